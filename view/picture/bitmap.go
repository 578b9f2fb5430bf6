package picture

import (
	"bytes"
	"image"
	"image/color"
	"math"
	"slices"

	"cubist/internal/drawing"
)

// Edges is how many steps of coverage are merged into one shade. An encoder is the quicker the fewer colours there are.
type Edges int

// The kinds of edge.
const (
	SmoothEdges Edges = 1
	CoarseEdges Edges = 2
	HardEdges   Edges = coverageSteps // no colours but the drawing's own
)

// Bitmap makes the pixels of images, one after another, and keeps its buffers
// between them. The palette grows as colours meet.
type Bitmap struct {
	image.Paletted
	placement
	cell     image.Point
	painted  image.Rectangle
	edges    Edges
	coverage coverage
	// blends holds, for each colour that is painted, the palette's entry plus one
	// for each entry under it and each step of coverage.
	blends map[color.RGBA]*[256][coverageSteps]uint16
}

// Draw fills the bitmap with an image's first columns and rows, on a background that
// may be transparent.
func (b *Bitmap) Draw(im *Image, cells image.Point, background color.RGBA, edges Edges) {
	width, height := cells.X*im.style.Cell.X, cells.Y*im.style.Cell.Y
	b.Pix = append(b.Pix[:0], make([]uint8, width*height)...)
	b.Stride, b.Rect, b.Palette = width, image.Rect(0, 0, width, height), color.Palette{background}
	b.placement, b.edges, b.blends = im.placement, edges, map[color.RGBA]*[256][coverageSteps]uint16{}
	b.cell, b.painted = im.style.Cell, image.Rectangle{}
	paint(b, &im.drawing, im.style.Letters, im.labelHeight())
}

// Cropped returns the pixels without the blank cells round them, and the cell at which they begin.
func (b *Bitmap) Cropped() (pixels image.Image, first image.Point) {
	first = image.Pt(b.painted.Min.X/b.cell.X, b.painted.Min.Y/b.cell.Y)
	return b.SubImage(image.Rect(first.X*b.cell.X, first.Y*b.cell.Y, max(b.painted.Max.X, 1), max(b.painted.Max.Y, 1))), first
}

func (b *Bitmap) fill(colour color.RGBA, outlines ...outline) {
	extent := drawing.BoundsOf(slices.Concat(outlines...))
	low, high := b.of(extent.Min), b.of(extent.Max)
	area := image.Rect(int(math.Floor(low.X)), int(math.Floor(low.Y)), int(high.X)+1, int(high.Y)+1).Intersect(b.Rect)
	b.painted = b.painted.Union(area)
	b.coverage.begin(area)
	for _, o := range outlines {
		for i, p := range o {
			b.coverage.addEdge(b.of(p), b.of(o[(i+1)%len(o)]))
		}
	}
	if b.blends[colour] == nil {
		b.blends[colour] = new([256][coverageSteps]uint16)
	}
	blends, solid := b.blends[colour], bytes.Repeat([]uint8{b.entry(colour)}, area.Dx())
	b.coverage.sweep(int(b.edges), func(y, from, to, steps int) {
		run := b.Pix[y*b.Stride:][from:to]
		if steps == coverageSteps {
			copy(run, solid)
			return
		}
		for x, under := range run {
			known := &blends[under][steps]
			if *known == 0 {
				*known = 1 + uint16(b.entry(mix(b.Palette[under].(color.RGBA), colour, steps)))
			}
			run[x] = uint8(*known - 1)
		}
	})
}

// entry returns a colour's place in the palette, or the nearest once that is full.
func (b *Bitmap) entry(colour color.RGBA) uint8 {
	if len(b.Palette) < 255 && !slices.Contains(b.Palette, color.Color(colour)) {
		b.Palette = append(b.Palette, colour)
	}
	return uint8(b.Palette.Index(colour))
}

func mix(under, over color.RGBA, steps int) color.RGBA {
	part := func(a, b uint8) uint8 { return uint8((int(a)*(coverageSteps-steps) + int(b)*steps) / coverageSteps) }
	return color.RGBA{part(under.R, over.R), part(under.G, over.G), part(under.B, over.B), part(under.A, over.A)}
}
