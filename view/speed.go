package view

import (
	"math"
	"slices"

	"cubist/cube"
	"cubist/internal/drawing"
	"cubist/internal/scheme"
)

// Speed draws the cube for keyboard speedsolving: straight on at the edge between
// the top and the front, with the bordering stickers of both sides folded out.
func (t *Theme) Speed(s Scene, width, height int) Block {
	const (
		eyeDistance        = 6 // in half sides, like the next two
		halfWide, halfHigh = 2, 1.64
		fewestBlocks       = 17 // pixels for each layer; with fewer, slanted lines are ragged
	)
	n := s.Cube.Size()
	if !t.pictures.Pixels() && min(width*4/5, 2*height) < fewestBlocks*n {
		return t.Compact(s, width, height)
	}
	eye := Camera{Pitch: 45}.lens(1 / (eyeDistance * float64(n)))
	var flaps []drawing.Polygon
	for _, sl := range slabsOf(&s, eye) {
		for _, side := range cube.Faces {
			for _, face := range cube.Faces {
				if face.Axis() != side.Axis() && sl.shows(face) && !sl.shows(side) {
					flaps = append(flaps, t.flap(&s, sl, side, face)...)
				}
			}
		}
	}
	var d drawing.Drawing
	for _, p := range flaps {
		d.Add(scheme.Plastic, p.Points...)
	}
	solid := t.solidDrawing(&s, eye)
	d.Polygons, d.Arrows = slices.Concat(d.Polygons, flaps, solid.Polygons), solid.Arrows
	corner := drawing.Pt(halfWide, halfHigh).Mul(float64(n))
	d.Frame = drawing.Rectangle{Min: corner.Mul(-1), Max: corner}
	return t.Draw(d, width, height)
}

// flap returns the stickers of a hidden side that border a face, folded out into
// that face's plane. It folds away as a turn takes the side from the left or right.
func (t *Theme) flap(s *Scene, sl slab, side, face cube.Face) (stickers []drawing.Polygon) {
	const foldedAt, gap, wide = 0.7, 0.1, 0.38 // the last two in half sides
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
			stickers = append(stickers, t.solidSticker(s, sticker, unfold))
		}
	}
	return stickers
}
