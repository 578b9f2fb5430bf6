package cubeview

import (
	"math"
	"slices"

	"cubist/internal/drawing"
	"cubist/internal/scheme"
	"cubist/view"
)

// spacing is the measure of a flat picture: in pixels for blocks, and in stickers otherwise.
type spacing struct {
	sticker drawing.Point
	line    float64       // the plastic between stickers
	rim     float64       // the plastic round a patch
	apart   drawing.Point // the room between patches
	top     float64       // the room above the first
	// strip, if set, is the thickness of a strip, whose dimmed stickers are left out.
	strip float64
	// nameAbove is how far above its patch a name stands. With nameBeside, those
	// of the first and third row stand to the left instead.
	nameAbove  float64
	nameBeside bool
}

// starts returns where each column or row begins, and last where the table ends.
func (sp spacing) starts(counts []int, from, sticker, apart float64) []float64 {
	starts := []float64{from}
	for _, count := range counts {
		from += float64(count)*(sp.thickness(count, sticker)+sp.line) - sp.line + 2*sp.rim + apart
		starts = append(starts, from)
	}
	starts[len(counts)] -= apart
	return starts
}

func (sp spacing) thickness(count int, sticker float64) float64 {
	if count == 1 && sp.strip > 0 {
		return sp.strip
	}
	return sticker
}

func (sp spacing) table(u unfolding) (lefts, tops []float64) {
	return sp.starts(u.columns, 0, sp.sticker.X, sp.apart.X), sp.starts(u.rows, sp.top, sp.sticker.Y, sp.apart.Y)
}

// cells returns the columns and rows that the unfolding takes in blocks.
func (sp spacing) cells(u unfolding) (width, height int) {
	lefts, tops := sp.table(u)
	return int(lefts[len(u.columns)]), int(math.Ceil(tops[len(u.rows)] / 2))
}

// blockSpacings returns the sizes of stickers and lines for blocks, best first.
func blockSpacings(t *view.Theme) (options []spacing) {
	const largest = 15
	square := func(side float64) drawing.Point { return drawing.Pt(side, side) }
	if !t.Colourful() {
		return []spacing{{sticker: square(2), line: 2}, {sticker: square(2)}, {sticker: drawing.Pt(1, 2)}}
	}
	smallestLined := 2.0
	if needsLetters(t) {
		smallestLined = 3 // a letter needs a whole cell
	}
	for side := float64(largest); side >= smallestLined; side-- {
		options = append(options, spacing{sticker: square(side), line: 1, rim: 1})
		if side <= 3 { // only small stickers are worth losing the rim for
			options = append(options, spacing{sticker: square(side), line: 1})
		}
	}
	return append(options, spacing{sticker: square(2)}, spacing{sticker: drawing.Pt(1, 2)}, spacing{sticker: square(1)})
}

func needsLetters(t *view.Theme) bool {
	return slices.ContainsFunc(t.Scheme[:], func(c scheme.Colour) bool { return t.PictureStyle().NeedsLetter(c, t.Scheme[:]) })
}

func (sp spacing) label(p patch, corner, size drawing.Point) drawing.Label {
	if sp.nameBeside && p.row != 1 {
		return drawing.Label{Text: p.name, At: corner.Add(drawing.Pt(-float64(len(p.name))/2-1, size.Y/2))}
	}
	return drawing.Label{Text: p.name, At: corner.Add(drawing.Pt(size.X/2, -sp.nameAbove))}
}
