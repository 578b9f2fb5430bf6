package picture

import (
	"encoding/binary"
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

// Bitmap makes the pixels of images, one after another, and keeps its buffers
// between them. The palette grows as colours meet.
type Bitmap struct {
	image.Paletted
	placement
	smooth     bool
	rasterizer vector.Rasterizer
	coverage   []uint8
	// blends holds, for each colour that is painted, the palette's entry plus one
	// for each entry under it and each step of coverage.
	blends map[color.RGBA]*[256][coverageSteps]uint16
}

func (b *Bitmap) reset(size image.Point, background color.RGBA) {
	b.Paletted = image.Paletted{Pix: resize(b.Pix, size), Stride: size.X, Rect: image.Rectangle{Max: size}, Palette: color.Palette{background}}
	clear(b.Pix)
	b.blends = map[color.RGBA]*[256][coverageSteps]uint16{}
}

func resize(pixels []uint8, size image.Point) []uint8 {
	return slices.Grow(pixels[:0], size.X*size.Y)[:size.X*size.Y]
}

func (b *Bitmap) fill(colour color.RGBA, outlines ...outline) {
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
	b.coverage = resize(b.coverage, area.Size())
	mask := &image.Alpha{Pix: b.coverage, Stride: area.Dx(), Rect: b.rasterizer.Bounds()}
	b.rasterizer.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	b.blend(colour, area)
}

// blend lays a colour over an area, as much as the coverage says.
func (b *Bitmap) blend(colour color.RGBA, area image.Rectangle) {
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
		coverage := b.coverage[y*len(row):][:len(row)]
		for x := 0; x < len(row); x++ {
			// Most pixels are far from an edge, and go eight at a time.
			for ; x+8 < len(row); x += 8 {
				const ones = 0x0101010101010101
				eight := binary.LittleEndian.Uint64(coverage[x:]) & (0xf0 * ones)
				if eight == 0xf0*ones {
					binary.LittleEndian.PutUint64(row[x:], uint64(solid)*ones)
				} else if eight != 0 {
					break
				}
			}
			switch covered := coverage[x]; {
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
func (b *Bitmap) entry(colour color.RGBA) uint8 {
	if len(b.Palette) < 255 && !slices.Contains(b.Palette, color.Color(colour)) {
		b.Palette = append(b.Palette, colour)
	}
	return uint8(b.Palette.Index(colour))
}

func mix(under, over color.RGBA, step int) color.RGBA {
	part := func(a, b uint8) uint8 { return uint8((int(a)*(coverageSteps-step) + int(b)*step) / coverageSteps) }
	return color.RGBA{part(under.R, over.R), part(under.G, over.G), part(under.B, over.B), part(under.A, over.A)}
}
