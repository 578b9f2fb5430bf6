package cubeview

import (
	"slices"
	"sync"

	"cubist/cube"
	"cubist/internal/drawing"
	"cubist/internal/scheme"
	"cubist/view"
)

// Solid draws the cube in 3D.
func Solid(t *view.Theme, s Scene, camera Camera, width, height int) view.Block {
	return solid(t, &s, camera, turningReach, width, height)
}

// How far the frame reaches from the cube's middle, in half sides.
const (
	turningReach = 1.76 // half the diagonal, so that no turn or camera leaves it
	restingReach = 1.66 // enough for the usual view
)

func solid(t *view.Theme, s *Scene, camera Camera, reach float64, width, height int) view.Block {
	if t.PictureStyle().Pixels() {
		return t.Draw(inPerspective(t, s, camera, reach), width, height)
	}
	n := s.Cube.Size()
	perSticker := (min(width, 2*height) - 1) / n
	if perSticker < 2 {
		return tooSmall(width)
	}
	depth := (perSticker + 1) / 3
	l, ok := camera.obliqueLens(float64(perSticker-depth), float64(depth))
	if !ok {
		return t.Draw(inPerspective(t, s, camera, reach), width, height)
	}
	side := n * perSticker
	margin := min((width-side-1)/2, side/8) // for the corners of a turning layer
	l.middle = drawing.Pt(float64(margin)+float64(side)/2, float64(side)/2)
	return t.DrawBlocks(solidDrawing(t, s, l), side+1+2*margin, side/2+1)
}

func inPerspective(t *view.Theme, s *Scene, camera Camera, reach float64) drawing.Drawing {
	const eyeDistance = 9 // in half sides
	n := float64(s.Cube.Size())
	d := solidDrawing(t, s, camera.lens(1/(eyeDistance*n)))
	d.Frame = roundOrigin(reach*n, reach*n)
	return d
}

func roundOrigin(x, y float64) drawing.Rectangle {
	return drawing.Rectangle{Min: drawing.Pt(-x, -y), Max: drawing.Pt(x, y)}
}

func solidDrawing(t *view.Theme, s *Scene, l lens) (d drawing.Drawing) {
	for _, sl := range slabsOf(s, l) {
		for _, face := range cube.Faces {
			if !sl.shows(face) {
				continue
			}
			middle, size := sl.side(face)
			d.Add(scheme.Plastic, onFace(sl.lens.project, face, middle, drawing.Box(-size.X/2, -size.Y/2, size.X, size.Y))...)
			for _, sticker := range sl.stickers(face) {
				d.Polygons = append(d.Polygons, solidSticker(t, s, sticker, sl.lens.project))
			}
		}
	}
	d.Arrows = bandArrows(s.Next, l, t.PictureStyle().Pixels())
	return d
}

func solidSticker(t *view.Theme, s *Scene, sticker int, project func(vector) drawing.Point) drawing.Polygon {
	face, _, _ := cube.Locate(s.Cube.Size(), sticker)
	middle := vectorOf(cube.Position(s.Cube.Size(), sticker))
	p := s.sticker(t, sticker)
	p.Points = onFace(project, face, middle, drawing.Box(-1, -1, 2, 2))
	if t.PictureStyle().Pixels() {
		p.Inner = onFace(project, face, middle, slices.Clone(stickerInner()))
	}
	return p
}

var stickerInner = sync.OnceValue(func() []drawing.Point { return drawing.Inner(drawing.Box(-1, -1, 2, 2), 2) })

// onFace projects points that lie in the plane of a face, round a middle.
func onFace(project func(vector) drawing.Point, face cube.Face, middle vector, points []drawing.Point) []drawing.Point {
	right, down := face.Frame()
	for i, p := range points {
		points[i] = project(middle.plus(p.X, vectorOf(right)).plus(p.Y, vectorOf(down)))
	}
	return points
}
