package cubeview

import (
	"image/color"

	"cubist/cube"
	"cubist/internal/drawing"
	"cubist/internal/scheme"
	"cubist/view"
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

// layout is one way to draw a flat picture in blocks.
type layout struct {
	unfolding
	spacing
}

// firstThatFits draws, in blocks, the first of the layouts for which there is room.
func firstThatFits(t *view.Theme, s *Scene, layouts []layout, arrows [][2]int, width, height int) view.Block {
	for _, l := range layouts {
		if wide, high := l.cells(l.unfolding); wide <= width && high <= height {
			return t.DrawBlocks(flatDrawing(t, s, l, arrows), wide, high)
		}
	}
	return tooSmall(width)
}

// flatDrawing lays out the stickers, with arrows from one sticker to another.
func flatDrawing(t *view.Theme, s *Scene, l layout, arrows [][2]int) (d drawing.Drawing) {
	lefts, tops := l.table(l.unfolding)
	d.Frame.Max = drawing.Pt(lefts[len(l.columns)], tops[len(l.rows)])
	for _, p := range l.patches {
		l.addPatch(&d, t, s, p, drawing.Pt(lefts[p.column], tops[p.row]))
	}
	middles := make(map[int]drawing.Point, s.Cube.Len()) // by sticker
	for i := range d.Polygons {
		middles[d.Polygons[i].ID-1] = drawing.Middle(d.Polygons[i].Points)
	}
	onLight := len(arrows) > 0 && s.sticker(t, arrows[0][0]).Colour.Contrast() == scheme.Plastic
	d.Arrows = append(turnArrows(s.Next, middles), stickerArrows(arrows, middles, onLight)...)
	return d
}

// addPatch adds a patch's plastic, stickers and name, from its top left corner.
func (l layout) addPatch(d *drawing.Drawing, t *view.Theme, s *Scene, p patch, corner drawing.Point) {
	style, columns, rows := t.PictureStyle(), l.columns[p.column], l.rows[p.row]
	size := drawing.Pt(l.thickness(columns, l.sticker.X), l.thickness(rows, l.sticker.Y))
	pitch := size.Add(drawing.Pt(l.line, l.line))
	whole := drawing.Pt(float64(columns)*pitch.X-l.line+2*l.rim, float64(rows)*pitch.Y-l.line+2*l.rim)
	if !style.Pixels() {
		corner = corner.Sub(drawing.Pt(0.5, 0.5)) // from the middle of a pixel to its corner
	}
	if l.line > 0 && style.Colourful() {
		d.AddPlain(scheme.Plastic, drawing.Box(corner.X, corner.Y, whole.X, whole.Y)...)
	}
	for i := range columns * rows {
		x, y := i%columns, i/columns
		index := p.sticker(x, y)
		if l.strip > 0 && columns != rows && s.Marks[index].isGrey() {
			continue
		}
		sticker := s.sticker(t, index)
		sticker.Points = drawing.Box(corner.X+l.rim+float64(x)*pitch.X, corner.Y+l.rim+float64(y)*pitch.Y, size.X, size.Y)
		sticker.Plain = l.line > 0
		if !style.Pixels() && style.Light && l.rim == 0 {
			sticker.Colour = offWhite(sticker.Colour)
		}
		d.Polygons = append(d.Polygons, sticker)
	}
	if p.name != "" {
		d.Labels = append(d.Labels, l.label(p, corner, whole))
	}
}

// offWhite keeps white that has no rim from vanishing into a light background.
func offWhite(c scheme.Colour) scheme.Colour {
	if c == scheme.ByName("white") {
		c.RGB, c.Of256 = color.RGBA{R: 0xda, G: 0xda, B: 0xda, A: 0xff}, 253
	}
	return c
}
