package terminal

import (
	"bytes"
	"encoding/base64"
	"image/color"
	"image/png"
	"strconv"

	"github.com/charmbracelet/x/ansi"

	"cubist/view/picture"
)

// kittyEncoder writes images by kitty's graphics protocol.
type kittyEncoder struct {
	encoded bytes.Buffer
	buffer  *png.EncoderBuffer
	lastID  int
}

func appendDeletions(out []byte, gone []placed) []byte {
	for _, p := range gone {
		if p.id != 0 {
			out = append(out, ansi.KittyGraphics(nil, "a=d", "d=I", "q=2", "i="+strconv.Itoa(p.id))...)
		}
	}
	return out
}

// encode appends what sends and places an image, under a new number.
func (e *kittyEncoder) encode(out []byte, p *placed, bitmap *picture.Bitmap) []byte {
	const longestChunk = 4096
	e.lastID = e.lastID%(1<<30) + 1
	p.id = e.lastID
	e.encoded.Reset()
	encoder := png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: e}
	bitmap.Draw(p.image, p.area.Size(), color.RGBA{}, picture.SmoothEdges)
	pixels, first := bitmap.Cropped()
	_ = encoder.Encode(&e.encoded, pixels) // fails only for an empty image
	out = append(out, cursorTo(p.area.Min.Add(first))...)
	options := []string{"a=T", "f=100", "C=1", "i=" + strconv.Itoa(p.id)}
	for text := base64.StdEncoding.AppendEncode(nil, e.encoded.Bytes()); len(text) > 0; options = nil {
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
func (e *kittyEncoder) Get() *png.EncoderBuffer       { return e.buffer }
func (e *kittyEncoder) Put(buffer *png.EncoderBuffer) { e.buffer = buffer }
