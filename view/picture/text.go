package picture

import (
	"image/color"
	"sync"

	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"cubist/internal/drawing"
)

// capitalHeight is a share of the height of a text.
const capitalHeight = 0.72

var typeface = sync.OnceValue(func() *sfnt.Font {
	font, err := sfnt.Parse(gomedium.TTF)
	if err != nil {
		panic(err)
	}
	return font
})

// write draws a text from the outlines of its letters. A letter that the
// typeface lacks is drawn as its box.
func (b *Bitmap) write(colour color.RGBA, text string, middle drawing.Point, height float64) {
	const em, curveSteps = fixed.Int26_6(2048), 4
	var (
		outlines []outline
		pen      float64
	)
	point := func(p fixed.Point26_6) drawing.Point {
		return drawing.Pt(pen+float64(p.X), float64(p.Y)).Mul(height / float64(em))
	}
	for _, letter := range text {
		glyph, _ := typeface().GlyphIndex(nil, letter)
		segments, _ := typeface().LoadGlyph(nil, glyph, em, nil)
		for _, s := range segments {
			if s.Op == sfnt.SegmentOpMoveTo {
				outlines = append(outlines, nil)
			}
			o, first := &outlines[len(outlines)-1], point(s.Args[0])
			if s.Op != sfnt.SegmentOpQuadTo {
				*o = append(*o, first)
				continue
			}
			from := (*o)[len(*o)-1]
			for step := 1.0; step <= curveSteps; step++ {
				*o = append(*o, drawing.OnCurve(from, first, point(s.Args[1]), step/curveSteps))
			}
		}
		advance, _ := typeface().GlyphAdvance(nil, glyph, em, 0)
		pen += float64(advance)
	}
	origin := middle.Add(drawing.Pt(-pen/float64(em), capitalHeight).Mul(height / 2))
	for _, o := range outlines {
		for i := range o {
			o[i] = o[i].Add(origin)
		}
	}
	b.fill(colour, outlines...)
}
