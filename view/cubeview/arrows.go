package cubeview

import (
	"cmp"
	"slices"

	"cubist/cube"
	"cubist/internal/drawing"
)

// bandOn returns the middles of the stickers that one layer of a move has on a
// face, in the direction in which they slide.
func bandOn(m cube.Move, layer int, normal cube.Point) []cube.Point {
	n, ahead := m.Size(), normal.Rotate(m.Axis(), wayOf(m))
	row := make([]cube.Point, n)
	for i := range row {
		for axis := range normal {
			row[i][axis] = n*normal[axis] + (2*i+1-n)*ahead[axis]
		}
		row[i][m.Axis()] = n - 1 - 2*layer
	}
	return row
}

// signedQuarters returns a move's amount about its axis, the way that a hand
// turns it: a half turn goes clockwise as seen from its own face.
func signedQuarters(m cube.Move) int {
	face, _, _, quarters := m.FromFace()
	if face.Positive() {
		return quarters
	}
	return -quarters
}

// wayOf returns the sign of [signedQuarters].
func wayOf(m cube.Move) int { return cmp.Compare(signedQuarters(m), 0) }

// bandArrows returns an arrow along each layer of a move, over the faces in sight
// or only over the best of them, since a slanted arrow is ragged in blocks.
func bandArrows(m cube.Move, l lens, everyFace bool) (arrows []drawing.Arrow) {
	if m.Quarters() == 0 {
		return nil
	}
	const flattest = 0.1 // a face seen at a sharper slant has no room for an arrow
	n, way := m.Size(), wayOf(m)
	facing := func(normal cube.Point) float64 { return l.facing(vectorOf(normal).times(float64(n)), vectorOf(normal)) }
	start := ((m.Axis() + 1) % 3).Face().Normal()
	best := start
	for quarters := range 4 {
		if normal := start.Rotate(m.Axis(), quarters); facing(normal) > facing(best)+1e-9 {
			best = normal
		}
	}
	inSight := func(normal cube.Point) bool { return facing(normal) > flattest && (everyFace || normal == best) }
	for i := 0; i < 4 && (!inSight(start) || inSight(start.Rotate(m.Axis(), -way))); i++ {
		start = start.Rotate(m.Axis(), way)
	}
	first, last := m.Layers()
	for layer := first; layer <= last && inSight(start); layer++ {
		arrow := drawing.Arrow{Twice: m.Quarters() == 2}
		for normal := start; inSight(normal); normal = normal.Rotate(m.Axis(), way) {
			row := bandOn(m, layer, normal)
			if len(arrow.Path) > 0 { // round the edge
				arrow.Path = append(arrow.Path, l.project(vectorOf(row[0]).plus(-1, vectorOf(normal.Rotate(m.Axis(), way)))))
			}
			for _, p := range row {
				arrow.Path = append(arrow.Path, l.project(vectorOf(p)))
			}
		}
		arrows = append(arrows, arrow)
	}
	return arrows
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
