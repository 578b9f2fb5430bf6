package picture

import (
	"fmt"
	"html"
	"image/color"
	"math"
	"strings"

	"cubist/internal/drawing"
)

// SVG returns the drawing as an image in which a sticker is about 32 pixels wide.
func SVG(d drawing.Drawing) string {
	const stickerPixels, margin, labelPixels = 32, 3, 16
	scale, bounds := stickerPixels/d.StickerSize(), d.Bounds()
	svg := &svgText{placement: placement{scale, drawing.Pt(margin, margin).Sub(bounds.Min.Mul(scale))}}
	size := bounds.Size().Mul(scale)
	fmt.Fprintf(&svg.text, `<svg xmlns="http://www.w3.org/2000/svg" width="%.0f" height="%.0f" viewBox="0 0 %.0[1]f %.0[2]f">`+"\n",
		math.Round(size.X)+2*margin, math.Round(size.Y)+2*margin)
	paint(svg, &d, false, labelPixels/scale)
	return svg.text.String() + "</svg>"
}

type svgText struct {
	text strings.Builder
	placement
}

func (svg *svgText) fill(colour color.RGBA, outlines ...outline) {
	svg.text.WriteString(`<path d="`)
	for _, o := range outlines {
		command := 'M'
		for _, p := range svg.all(o, nil) {
			fmt.Fprintf(&svg.text, "%c%g %g", command, math.Round(10*p.X)/10, math.Round(10*p.Y)/10)
			command = ' '
		}
		svg.text.WriteByte('Z')
	}
	fmt.Fprintf(&svg.text, `" fill="%s"/>`+"\n", hex(colour))
}

func (svg *svgText) write(colour color.RGBA, text string, middle drawing.Point, height float64) {
	at := svg.of(middle.Add(drawing.Pt(0, capitalHeight*height/2)))
	fmt.Fprintf(&svg.text, `<text x="%.1f" y="%.1f" font-size="%.1f" font-family="sans-serif" text-anchor="middle" fill="%s">%s</text>`+"\n",
		at.X, at.Y, height*svg.scale, hex(colour), html.EscapeString(text))
}

func hex(c color.RGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }
