package view

import (
	"image"
	"strings"

	"cubist/cube"
)

// patch is a rectangle of stickers in a flat picture: a face, or a strip of one.
type patch struct {
	column, row   int // among the patches
	at            image.Point
	width, height int                // in stickers
	sticker       func(x, y int) int // its index
}

// sheet is the arrangement of a flat picture: its patches, which lie in so many
// columns and rows and span so many stickers.
type sheet struct {
	patches       []patch
	columns, rows int
	width, height int
}

func (sh *sheet) add(p patch) {
	sh.patches = append(sh.patches, p)
	sh.columns, sh.rows = max(sh.columns, p.column+1), max(sh.rows, p.row+1)
	sh.width, sh.height = max(sh.width, p.at.X+p.width), max(sh.height, p.at.Y+p.height)
}

func facePatch(n int, face cube.Face, column, row int, at image.Point) patch {
	return patch{column, row, at, n, n, func(x, y int) int { return cube.Index(n, face, y, x) }}
}

// netSheet unfolds all six faces into a cross.
func netSheet(n int) (sh sheet) {
	for face, at := range [...]image.Point{cube.U: {1, 0}, cube.L: {0, 1}, cube.F: {1, 1}, cube.R: {2, 1}, cube.B: {3, 1}, cube.D: {1, 2}} {
		sh.add(facePatch(n, cube.Face(face), at.X, at.Y, at.Mul(n)))
	}
	return sh
}

// compactSheet has U above F, with the stickers of L and R that border them.
func compactSheet(n int) (sh sheet) {
	for row, face := range []cube.Face{cube.U, cube.F} {
		sh.add(facePatch(n, face, 1, row, image.Pt(1, row*n)))
		sh.add(patch{0, row, image.Pt(0, row*n), 1, n, func(_, y int) int { return across(n, cube.Index(n, face, y, 0), cube.L) }})
		sh.add(patch{2, row, image.Pt(n+1, row*n), 1, n, func(_, y int) int { return across(n, cube.Index(n, face, y, n-1), cube.R) }})
	}
	return sh
}

// topSheet has U with the stickers round it, as algorithm sheets show a last layer.
func topSheet(n int) (sh sheet) {
	top := func(y, x int, side cube.Face) int { return across(n, cube.Index(n, cube.U, y, x), side) }
	sh.add(facePatch(n, cube.U, 1, 1, image.Pt(1, 1)))
	sh.add(patch{1, 0, image.Pt(1, 0), n, 1, func(x, _ int) int { return top(0, x, cube.B) }})
	sh.add(patch{1, 2, image.Pt(1, n+1), n, 1, func(x, _ int) int { return top(n-1, x, cube.F) }})
	sh.add(patch{0, 1, image.Pt(0, 1), 1, n, func(_, y int) int { return top(y, 0, cube.L) }})
	sh.add(patch{2, 1, image.Pt(n+1, 1), 1, n, func(_, y int) int { return top(y, n-1, cube.R) }})
	return sh
}

// across returns the sticker that the same piece has on another face.
func across(n, sticker int, side cube.Face) int {
	face, _, _ := cube.Locate(n, sticker)
	p := cube.Position(n, sticker)
	p[face.Axis()] -= face.Normal()[face.Axis()]
	p[side.Axis()] += side.Normal()[side.Axis()]
	return cube.IndexAt(n, p)
}

// spacing is the measure of a flat picture, in pixels.
type spacing struct {
	side  int         // of a sticker
	gap   int         // between stickers
	apart image.Point // further room between patches
	rim   int         // plastic round a patch, which sets white off from a light background
}

func (sp spacing) size(sh sheet) image.Point {
	pitch := sp.side + sp.gap
	return image.Pt(sh.width*pitch-sp.gap+(sh.columns-1)*sp.apart.X, sh.height*pitch-sp.gap+(sh.rows-1)*sp.apart.Y)
}

// spacingFor returns the largest spacing at which the sheet fits the cells.
func (t *Theme) spacingFor(sh sheet, width, height int) (spacing, bool) {
	const largest = 15
	var options []spacing
	if t.Colourful() {
		for side := largest; side >= 3; side-- {
			options = append(options, spacing{side, 1, image.Pt(1, 1).Mul((side + 1) / 3), 1})
		}
	} else {
		options = append(options, spacing{2, 2, image.Pt(4, 2), 0})
	}
	options = append(options, spacing{2, 0, image.Pt(2, 2), 1}, spacing{2, 0, image.Pt(1, 0), 1})
	if t.Colourful() {
		options = append(options, spacing{1, 0, image.Pt(1, 1), 1})
	}
	for _, sp := range options {
		size := sp.size(sh)
		if sp.side > 3 { // only small stickers are worth losing the rim for
			size = size.Add(image.Pt(2, 2))
		}
		if size.X <= width && size.Y <= 2*height {
			if !t.Colourful() {
				sp.rim = 0
			}
			return sp, true
		}
	}
	return spacing{}, false
}

// Net draws all six faces, with stickers as large as fit. The block is no larger
// than the picture.
func (t *Theme) Net(s Scene, width, height int) Block {
	return t.flat(netSheet(s.Cube.Size()), &s, width, height)
}

// Print returns the net for a command's output, in at most 80 columns.
func (t *Theme) Print(c cube.Cube) string {
	height := 3*c.Size() + 2
	if t.Colourful() && c.Size() <= 3 {
		height = 6*c.Size() + 2 // room for gaps between the stickers
	}
	lines := t.Net(Scene{Cube: c}, 80, height).Lines
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " ")
	}
	return strings.Join(lines, "\n")
}

// Compact draws the view that keyboard speedcubers use.
func (t *Theme) Compact(s Scene, width, height int) Block {
	return t.flat(compactSheet(s.Cube.Size()), &s, width, height)
}

// Top draws the last layer from above. On a 3x3 it needs 12x5 cells.
func (t *Theme) Top(s Scene, width, height int) Block {
	return t.flat(topSheet(s.Cube.Size()), &s, width, height)
}

func (t *Theme) flat(sh sheet, s *Scene, width, height int) Block {
	sp, ok := t.spacingFor(sh, width, height)
	if !ok {
		return Wrap(width, "The window is too small for this cube.")
	}
	size, pitch := sp.size(sh), sp.side+sp.gap
	tiled := sp.side == 2
	margin := image.Pt(min(sp.rim, (width-size.X)/2), min(sp.rim, 2*height-size.Y))
	if tiled { // stickers must stay on whole cells
		margin.Y = 2 * min(sp.rim, (2*height-size.Y)/4)
	}
	r := newRaster(size.X+2*margin.X, min(height, (size.Y+2*margin.Y+1)/2))
	r.tiled = tiled
	corner := func(p patch) image.Point {
		return p.at.Mul(pitch).Add(image.Pt(p.column*sp.apart.X, p.row*sp.apart.Y)).Add(margin)
	}
	for _, p := range sh.patches {
		at, rim := corner(p), 2*sp.rim-sp.gap
		r.fill(at.X-sp.rim, at.Y-sp.rim, p.width*pitch+rim, p.height*pitch+rim, pixel{sticker: plastic})
	}
	for _, p := range sh.patches {
		for i := range p.width * p.height {
			x, y := i%p.width, i/p.width
			at, sticker := corner(p).Add(image.Pt(x, y).Mul(pitch)), p.sticker(x, y)
			r.fill(at.X, at.Y, sp.side, sp.side, pixel{int16(sticker), lit})
			middle := at.Add(image.Pt((sp.side-1)/2, sp.side/2))
			l := p.label(s, x, y, middle)
			switch sign := l.sign(s.Marks[sticker]); {
			case sign != 0 && sp.side >= smallestStamped && !t.letters:
				r.stamp(sign, middle)
			case sp.side > 1 || s.Marks[sticker].sign() != 0:
				r.labels = append(r.labels, l)
			}
		}
	}
	return t.develop(r, s)
}

// label places a sticker's label at a pixel. Only whole faces lie as the net
// has them, so only they get arrows.
func (p patch) label(s *Scene, x, y int, at image.Point) label {
	l := label{sticker: p.sticker(x, y), x: at.X, row: at.Y / 2}
	if p.width == p.height {
		face, _, _ := cube.Locate(p.width, l.sticker)
		right, down := face.Frame()
		way := heading(s.Next, l.sticker)
		l.right, l.down = float64(way.Dot(right)), float64(way.Dot(down))
	}
	return l
}
