package terminal

import (
	"bytes"
	"image/color"
	"slices"

	"github.com/mattn/go-sixel"

	"cubist/view/picture"
)

// sixelEncoder writes images as sixel.
type sixelEncoder struct {
	encoded bytes.Buffer
	encoder *sixel.Encoder
}

// encode appends an image. It leaves the background transparent, since sixel's colours are coarser
// than the terminal's, except where it must cover the image before.
func (e *sixelEncoder) encode(out []byte, p *placed, bitmap *picture.Bitmap, terminal painting, gone []placed) []byte {
	const band = 6 // some terminals fill the rest of a last band, which would reach into the next line
	if e.encoder == nil {
		e.encoder = sixel.NewEncoder(&e.encoded)
		e.encoder.Transparent = true
	}
	e.encoded.Reset()
	edges := picture.CoarseEdges // the encoder goes through the image once for each colour
	if terminal.fewColours {
		edges = picture.HardEdges
	}
	bitmap.Draw(p.image, p.area.Size(), terminal.background, edges)
	pixels := &bitmap.Paletted
	pixels.Rect.Max.Y -= pixels.Rect.Max.Y % band
	p.pixels = slices.Clone(pixels.Pix)
	pixels.Palette = append(pixels.Palette, pixels.Palette[0])
	pixels.Palette[0] = color.RGBA{}
	for _, old := range gone {
		if old.area == p.area && len(old.pixels) == len(p.pixels) {
			for i, before := range old.pixels {
				if before != 0 && pixels.Pix[i] == 0 {
					pixels.Pix[i] = uint8(len(pixels.Palette) - 1)
				}
			}
		}
	}
	for i, c := range pixels.Palette {
		pixels.Palette[i] = roundForSixel(c.(color.RGBA))
	}
	_ = e.encoder.Encode(pixels) // a buffer takes every write
	return append(append(out, cursorTo(p.area.Min)...), e.encoded.Bytes()...)
}

// roundForSixel makes the encoder, which cuts colours down to whole percents, hit
// the nearest one, so that the image's background matches the terminal's.
func roundForSixel(c color.RGBA) color.RGBA {
	up := func(v uint8) uint8 { return uint8(min(int(v)+1, 255)) }
	return color.RGBA{up(c.R), up(c.G), up(c.B), c.A}
}
