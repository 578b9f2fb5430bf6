package terminal

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/color"
	"image/png"
	"reflect"
	"slices"
	"strconv"

	"github.com/charmbracelet/x/ansi"
	"github.com/mattn/go-sixel"

	"cubist/view"
	"cubist/view/picture"
)

// images are those that the terminal shows, by kitty's protocol or as sixel.
type images struct {
	terminal painting
	shown    []placed
	lastID   int

	bitmap  picture.Bitmap
	encoded bytes.Buffer
	sixel   *sixel.Encoder
	buffer  *png.EncoderBuffer
}

// placed is an image in its cells.
type placed struct {
	image  *picture.Image
	area   image.Rectangle
	id     int     // in kitty's protocol
	pixels []uint8 // of a sixel image; 0 is the background
}

// madeFor reports whether what is shown was sent in the way that suits a terminal.
func (im *images) madeFor(terminal painting) bool {
	return len(im.shown) == 0 || im.terminal == terminal
}

// compare returns the images that a frame adds, and those that it no longer has.
func (im *images) compare(frame view.Block, terminal painting) (added, gone []placed) {
	im.terminal = terminal
	gone, im.shown = im.shown, nil
	window := image.Rect(0, 0, frame.Width, frame.Height()-1) // an image on the last line would scroll the screen
	for _, zone := range frame.Zones {
		p := placed{image: zone.Image, area: zone.Area().Intersect(window)}
		if p.image == nil || p.area.Empty() {
			continue
		}
		if i := slices.IndexFunc(gone, func(old placed) bool { return old.area == p.area && reflect.DeepEqual(old.image, p.image) }); i >= 0 {
			im.shown = append(im.shown, gone[i])
			gone = slices.Delete(gone, i, i+1)
		} else {
			added = append(added, p)
		}
	}
	return added, gone
}

// toErase returns the cells to write again, which is how sixel pixels are removed.
// That would flicker, so an image is drawn straight over the one before if the background is known.
func (im *images) toErase(added, gone []placed) (areas []image.Rectangle) {
	for _, old := range gone {
		covered := im.terminal.background.A != 0 && slices.ContainsFunc(added, func(p placed) bool { return p.area == old.area })
		if !im.terminal.kitty && !covered {
			areas = append(areas, old.area)
		}
	}
	return areas
}

// replace appends the new images, and only then deletes the old, so that no frame has neither.
func (im *images) replace(out []byte, added, gone []placed) []byte {
	for _, p := range added {
		if im.terminal.kitty {
			im.lastID = im.lastID%(1<<30) + 1
			p.id = im.lastID
			out = im.appendKitty(out, p)
		} else {
			out = im.appendSixel(out, &p, gone)
		}
		im.shown = append(im.shown, p)
	}
	return appendDeletions(out, gone)
}

func (im *images) deleteAll(out []byte) []byte {
	out, im.shown = appendDeletions(out, im.shown), nil
	return out
}

func appendDeletions(out []byte, gone []placed) []byte {
	for _, p := range gone {
		if p.id != 0 {
			out = append(out, ansi.KittyGraphics(nil, "a=d", "d=I", "q=2", "i="+strconv.Itoa(p.id))...)
		}
	}
	return out
}

func (im *images) appendKitty(out []byte, p placed) []byte {
	const longestChunk = 4096
	im.encoded.Reset()
	encoder := png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: im}
	im.bitmap.Draw(p.image, p.area.Size(), color.RGBA{}, picture.SmoothEdges)
	pixels, first := im.bitmap.Cropped()
	_ = encoder.Encode(&im.encoded, pixels) // fails only for an empty image
	out = append(out, cursorTo(p.area.Min.Add(first))...)
	options := []string{"a=T", "f=100", "C=1", "i=" + strconv.Itoa(p.id)}
	for text := base64.StdEncoding.AppendEncode(nil, im.encoded.Bytes()); len(text) > 0; options = nil {
		chunk, more := text[:min(len(text), longestChunk)], "m=1"
		text = text[len(chunk):]
		if len(text) == 0 {
			more = "m=0"
		}
		out = append(out, ansi.KittyGraphics(chunk, append(options, "q=2", more)...)...)
	}
	return out
}

// Get and Put let the PNG encoder keep its buffers.
func (im *images) Get() *png.EncoderBuffer       { return im.buffer }
func (im *images) Put(buffer *png.EncoderBuffer) { im.buffer = buffer }

// appendSixel leaves the background transparent, since sixel's colours are coarser
// than the terminal's, except where it must cover the image before.
func (im *images) appendSixel(out []byte, p *placed, gone []placed) []byte {
	const band = 6 // some terminals fill the rest of a last band, which would reach into the next line
	if im.sixel == nil {
		im.sixel = sixel.NewEncoder(&im.encoded)
		im.sixel.Transparent = true
	}
	im.encoded.Reset()
	edges := picture.CoarseEdges // the encoder goes through the image once for each colour
	if im.terminal.fewColours {
		edges = picture.HardEdges
	}
	im.bitmap.Draw(p.image, p.area.Size(), im.terminal.background, edges)
	pixels := &im.bitmap.Paletted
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
	_ = im.sixel.Encode(pixels) // a buffer takes every write
	return append(append(out, cursorTo(p.area.Min)...), im.encoded.Bytes()...)
}

// roundForSixel makes the encoder, which cuts colours down to whole percents, hit
// the nearest one, so that the image's background matches the terminal's.
func roundForSixel(c color.RGBA) color.RGBA {
	up := func(v uint8) uint8 { return uint8(min(int(v)+1, 255)) }
	return color.RGBA{up(c.R), up(c.G), up(c.B), c.A}
}
