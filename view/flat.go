package view

import (
	"image/color"
	"math"
	"slices"

	"cubist/cube"
	"cubist/internal/drawing"
	"cubist/internal/scheme"
)

// patch is a rectangle of stickers in a flat picture: a face, or a strip of one.
type patch struct {
	column, row int // in the unfolding's table
	name        string
	sticker     func(x, y int) int // its index
}

// unfolding is a flat picture as a table of patches.
type unfolding struct {
	columns, rows []int // how many stickers each has
	patches       []patch
}

func facePatch(n int, face cube.Face, column, row int) patch {
	return patch{column: column, row: row, sticker: func(x, y int) int { return cube.Index(n, face, y, x) }}
}

// across returns the sticker that the same piece has on another face.
func across(n, sticker int, side cube.Face) int {
	face, _, _ := cube.Locate(n, sticker)
	p := cube.Position(n, sticker)
	p[face.Axis()] -= face.Normal()[face.Axis()]
	p[side.Axis()] += side.Normal()[side.Axis()]
	return cube.IndexAt(n, p)
}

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
func (t *Theme) blockSpacings() (options []spacing) {
	const largest = 15
	square := func(side float64) drawing.Point { return drawing.Pt(side, side) }
	if !t.Colourful() {
		return []spacing{{sticker: square(2), line: 2}, {sticker: square(2)}, {sticker: drawing.Pt(1, 2)}}
	}
	smallestLined := 2.0
	if t.needsLetters() {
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

func (t *Theme) needsLetters() bool {
	return slices.ContainsFunc(t.Scheme[:], func(c scheme.Colour) bool { return t.pictures.NeedsLetter(c, t.Scheme[:]) })
}

// layout is one way to draw a flat picture in blocks.
type layout struct {
	unfolding
	spacing
}

// firstThatFits draws, in blocks, the first of the layouts for which there is room.
func (t *Theme) firstThatFits(s *Scene, layouts []layout, arrows [][2]int, width, height int) Block {
	for _, l := range layouts {
		if wide, high := l.cells(l.unfolding); wide <= width && high <= height {
			return blockOf(t.pictures.Blocks(t.flatDrawing(s, l, arrows, true), wide, high))
		}
	}
	return tooSmall(width)
}

// flatDrawing lays out the stickers, with arrows from one sticker to another.
func (t *Theme) flatDrawing(s *Scene, l layout, arrows [][2]int, inBlocks bool) (d drawing.Drawing) {
	lefts, tops := l.table(l.unfolding)
	d.Frame.Max = drawing.Pt(lefts[len(l.columns)], tops[len(l.rows)])
	middles := make(map[int]drawing.Point, s.Cube.Len())
	for _, p := range l.patches {
		columns, rows := l.columns[p.column], l.rows[p.row]
		size := drawing.Pt(l.thickness(columns, l.sticker.X), l.thickness(rows, l.sticker.Y))
		corner, pitch := drawing.Pt(lefts[p.column], tops[p.row]), size.Add(drawing.Pt(l.line, l.line))
		whole := drawing.Pt(float64(columns)*pitch.X-l.line+2*l.rim, float64(rows)*pitch.Y-l.line+2*l.rim)
		if inBlocks {
			corner = corner.Sub(drawing.Pt(0.5, 0.5)) // from the middle of a pixel to its corner
		}
		if l.line > 0 && t.Colourful() {
			d.AddPlain(scheme.Plastic, drawing.Box(corner.X, corner.Y, whole.X, whole.Y)...)
		}
		for i := range columns * rows {
			x, y := i%columns, i/columns
			index := p.sticker(x, y)
			if l.strip > 0 && columns != rows && s.Marks[index].isGrey() {
				continue
			}
			sticker := t.sticker(s, index)
			sticker.Points = drawing.Box(corner.X+l.rim+float64(x)*pitch.X, corner.Y+l.rim+float64(y)*pitch.Y, size.X, size.Y)
			sticker.Plain = inBlocks && l.line > 0
			if inBlocks && l.rim == 0 && t.pictures.Light {
				sticker.Colour = offWhite(sticker.Colour)
			}
			d.Polygons, middles[index] = append(d.Polygons, sticker), drawing.Middle(sticker.Points)
		}
		if p.name != "" {
			d.Labels = append(d.Labels, l.label(p, corner, whole))
		}
	}
	onLight := len(arrows) > 0 && t.sticker(s, arrows[0][0]).Colour.Contrast() == scheme.Plastic
	d.Arrows = append(turnArrows(s.Next, middles), stickerArrows(arrows, middles, onLight)...)
	return d
}

// offWhite keeps white that has no rim from vanishing into a light background.
func offWhite(c scheme.Colour) scheme.Colour {
	if c == scheme.ByName("white") {
		c.RGB, c.Of256 = color.RGBA{R: 0xda, G: 0xda, B: 0xda, A: 0xff}, 253
	}
	return c
}

func (sp spacing) label(p patch, corner, size drawing.Point) drawing.Label {
	if sp.nameBeside && p.row != 1 {
		return drawing.Label{Text: p.name, At: corner.Add(drawing.Pt(-float64(len(p.name))/2-1, size.Y/2))}
	}
	return drawing.Label{Text: p.name, At: corner.Add(drawing.Pt(size.X/2, -sp.nameAbove))}
}

// turnArrows returns an arrow across the front for each layer of a move, or
// across the top if the move turns about the front.
func turnArrows(m cube.Move, middles map[int]drawing.Point) (arrows []drawing.Arrow) {
	face := cube.F
	if m.Axis() == cube.Z {
		face = cube.U
	}
	first, last := m.Layers()
	for layer := first; layer <= last && m.Quarters() != 0; layer++ {
		arrow := drawing.Arrow{Twice: m.Quarters() == 2}
		for _, p := range bandOn(m, layer, face.Normal()) {
			if middle, shown := middles[cube.IndexAt(m.Size(), p)]; shown {
				arrow.Path = append(arrow.Path, middle)
			}
		}
		arrows = append(arrows, arrow)
	}
	return arrows
}

// stickerArrows returns an arrow for each pair of stickers, and only one for a swap.
func stickerArrows(pairs [][2]int, middles map[int]drawing.Point, dark bool) (arrows []drawing.Arrow) {
	for _, pair := range pairs {
		if swap := slices.Contains(pairs, [2]int{pair[1], pair[0]}); !swap || pair[0] < pair[1] {
			arrows = append(arrows, drawing.Arrow{Path: []drawing.Point{middles[pair[0]], middles[pair[1]]}, BothWays: swap, Dark: dark})
		}
	}
	return arrows
}
