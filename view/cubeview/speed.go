package cubeview

import (
	"math"
	"slices"

	"cubist/cube"
	"cubist/internal/drawing"
	"cubist/internal/scheme"
	"cubist/view"
)

// Speed draws the cube for keyboard speedsolving: straight on at the edge between
// the top and the front, with the bordering stickers of both sides folded out.
func Speed(t *view.Theme, s Scene, width, height int) view.Block {
	const (
		eyeDistance, halfWide, halfHigh = 6, 2, 1.64 // in half sides
		blocksPerLayer                  = 17         // with fewer, slanted lines are ragged
	)
	n := s.Cube.Size()
	if !t.PictureStyle().Pixels() && min(width*4/5, 2*height) < blocksPerLayer*n {
		return Compact(t, s, width, height)
	}
	eye := Camera{Pitch: 45}.lens(1 / (eyeDistance * float64(n)))
	var flaps []drawing.Polygon
	for _, sl := range slabsOf(&s, eye) {
		for _, side := range cube.Faces {
			for _, face := range cube.Faces {
				if face.Axis() != side.Axis() && sl.shows(face) && !sl.shows(side) {
					flaps = append(flaps, flap(t, &s, sl, side, face)...)
				}
			}
		}
	}
	var d drawing.Drawing
	for _, p := range flaps {
		d.Add(scheme.Plastic, p.Points...)
	}
	solid := solidDrawing(t, &s, eye)
	d.Polygons, d.Arrows = slices.Concat(d.Polygons, flaps, solid.Polygons), solid.Arrows
	d.Frame = roundOrigin(halfWide*float64(n), halfHigh*float64(n))
	return t.Draw(d, width, height)
}

// flap returns the stickers of a hidden side that border a face, folded out into
// that face's plane. It folds away as a turn takes the side from the left or right.
func flap(t *view.Theme, s *Scene, sl slab, side, face cube.Face) (stickers []drawing.Polygon) {
	const foldedAt = 0.7        // the cosine of the side's turn
	const gap, wide = 0.1, 0.38 // in half sides
	out, normal, n := vectorOf(side.Normal()), vectorOf(face.Normal()), float64(sl.size)
	open := (math.Abs(out.dot(sl.lens.right)) - foldedAt) / (1 - foldedAt)
	if open <= 0 {
		return nil
	}
	unfold := func(v vector) drawing.Point {
		below := n - v.dot(normal)
		return sl.lens.project(v.plus(below, normal).plus(open*(gap*n+min(wide*n, 2)*below/2), out))
	}
	for _, sticker := range sl.stickers(side) {
		if cube.Position(sl.size, sticker).Dot(face.Normal()) == sl.size-1 {
			stickers = append(stickers, solidSticker(t, s, sticker, unfold))
		}
	}
	return stickers
}
