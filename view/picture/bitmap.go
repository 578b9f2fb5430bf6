package picture

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"

	"golang.org/x/image/vector"

	"cubist/internal/drawing"
)

// coverageSteps is how finely an edge is smoothed. So few steps keep an image
// within one palette, which makes it many times quicker to encode.
const coverageSteps = 6

// bitmap is the surface of an image. Its palette grows as colours meet.
type bitmap struct {
	*image.Paletted
	placement
	smooth     bool
	rasterizer vector.Rasterizer
	coverage   []uint8
	// blends holds, for each colour that is painted, the palette's entry plus one
	// for each entry under it and each step of coverage.
	blends map[color.RGBA]*[256][coverageSteps]uint16
}

func newBitmap(size image.Point, background color.RGBA, pl placement, smooth bool) *bitmap {
	return &bitmap{
		Paletted:  image.NewPaletted(image.Rectangle{Max: size}, color.Palette{background}),
		placement: pl, smooth: smooth, blends: map[color.RGBA]*[256][coverageSteps]uint16{},
	}
}

func (b *bitmap) fill(colour color.RGBA, outlines ...outline) {
	extent := drawing.BoundsOf(slices.Concat(outlines...))
	low, high := b.of(extent.Min), b.of(extent.Max)
	area := image.Rect(int(math.Floor(low.X)), int(math.Floor(low.Y)), int(high.X)+1, int(high.Y)+1).Intersect(b.Rect)
	if area.Empty() {
		return
	}
	b.rasterizer.Reset(area.Dx(), area.Dy())
	b.rasterizer.DrawOp = draw.Src
	for _, o := range outlines {
		to := b.rasterizer.MoveTo
		for _, p := range o {
			p = b.of(p)
			to(float32(p.X-float64(area.Min.X)), float32(p.Y-float64(area.Min.Y)))
			to = b.rasterizer.LineTo
		}
		b.rasterizer.ClosePath()
	}
	b.coverage = slices.Grow(b.coverage[:0], area.Dx()*area.Dy())[:area.Dx()*area.Dy()]
	mask := &image.Alpha{Pix: b.coverage, Stride: area.Dx(), Rect: b.rasterizer.Bounds()}
	b.rasterizer.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	b.blend(colour, area)
}

// blend lays a colour over an area, as much as the coverage says.
func (b *bitmap) blend(colour color.RGBA, area image.Rectangle) {
	faint := uint8(256 / coverageSteps / 2)
	if !b.smooth {
		faint = 127
	}
	blends, solid := b.blends[colour], b.entry(colour)
	if blends == nil {
		blends = new([256][coverageSteps]uint16)
		b.blends[colour] = blends
	}
	for y := range area.Dy() {
		row := b.Pix[b.PixOffset(area.Min.X, area.Min.Y+y):][:area.Dx()]
		for x, covered := range b.coverage[y*len(row):][:len(row)] {
			switch {
			case covered <= faint:
			case covered >= 255-faint:
				row[x] = solid
			default:
				step := (int(covered)*coverageSteps + 127) / 255
				known := &blends[row[x]][step]
				if *known == 0 {
					*known = 1 + uint16(b.entry(mix(b.Palette[row[x]].(color.RGBA), colour, step)))
				}
				row[x] = uint8(*known - 1)
			}
		}
	}
}

// entry returns a colour's place in the palette, or the nearest once that is full.
func (b *bitmap) entry(colour color.RGBA) uint8 {
	if len(b.Palette) < 255 && !slices.Contains(b.Palette, color.Color(colour)) {
		b.Palette = append(b.Palette, colour)
	}
	return uint8(b.Palette.Index(colour))
}

func mix(under, over color.RGBA, step int) color.RGBA {
	part := func(a, b uint8) uint8 { return uint8((int(a)*(coverageSteps-step) + int(b)*step) / coverageSteps) }
	return color.RGBA{part(under.R, over.R), part(under.G, over.G), part(under.B, over.B), part(under.A, over.A)}
}
