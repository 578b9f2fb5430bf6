package cubeview

import (
	"cubist/cube"
	"cubist/internal/drawing"
	"cubist/view"
)

// Face draws one face by itself, as large as fits.
func Face(t *view.Theme, s Scene, face cube.Face, width, height int) view.Block {
	var d drawing.Drawing
	n := s.Cube.Size()
	for i := range n * n {
		row, column := i/n, i%n
		sticker := s.sticker(t, cube.Index(n, face, row, column))
		sticker.Points = drawing.Box(float64(column), float64(row), 1, 1)
		d.Polygons = append(d.Polygons, sticker)
	}
	return t.Draw(d, width, height)
}
