package view

import (
	"fmt"
	"strings"

	"cubist/cube"
	"cubist/internal/scheme"
)

// SVG returns the net as an image.
func SVG(c cube.Cube, colours scheme.Scheme) string {
	const pitch, gap, apart = 32, 3, 8
	sh := netSheet(c.Size())
	var svg strings.Builder
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d">`+"\n",
		sh.width*pitch+(sh.columns-1)*apart+gap, sh.height*pitch+(sh.rows-1)*apart+gap)
	square := func(x, y, side int, fill string) {
		fmt.Fprintf(&svg, `<rect x="%d" y="%d" width="%d" height="%[3]d" rx="4" fill="%s"/>`+"\n", x, y, side, fill)
	}
	for _, p := range sh.patches {
		left, top := p.at.X*pitch+p.column*apart, p.at.Y*pitch+p.row*apart
		square(left, top, p.width*pitch+gap, "#000000")
		for i := range p.width * p.height {
			x, y := i%p.width, i/p.width
			fill := colours[c.At(p.sticker(x, y))].RGB
			square(left+gap+x*pitch, top+gap+y*pitch, pitch-gap, fmt.Sprintf("#%02x%02x%02x", fill.R, fill.G, fill.B))
		}
	}
	return svg.String() + "</svg>"
}
