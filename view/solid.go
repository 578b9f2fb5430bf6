package view

import (
	"image"
	"math"
	"slices"
	"sync"

	"github.com/charmbracelet/colorprofile"

	"cubist/cube"
	"cubist/internal/drawing"
	"cubist/internal/scheme"
	"cubist/view/picture"
)

// Solid draws the cube in 3D. The block is no larger than the picture.
func (t *Theme) Solid(s Scene, camera Camera, width, height int) Block {
	return t.solid(&s, camera, turningReach, width, height)
}

// SolidDrawing returns the cube in 3D, for an SVG image.
func SolidDrawing(s Scene, camera Camera, colours scheme.Scheme) drawing.Drawing {
	t := Theme{Scheme: colours, pictures: picture.Style{Profile: colorprofile.TrueColor, Cell: image.Pt(1, 1)}}
	return t.inPerspective(&s, camera, restingReach)
}

// How far the frame reaches from the cube's middle, in half sides.
const (
	turningReach = 1.76 // half the diagonal, so that no turn or camera leaves it
	restingReach = 1.66 // enough for the usual view
)

func (t *Theme) solid(s *Scene, camera Camera, reach float64, width, height int) Block {
	if t.pictures.Pixels() {
		return t.Draw(t.inPerspective(s, camera, reach), width, height)
	}
	n := s.Cube.Size()
	perSticker := (min(width, 2*height) - 1) / n
	if perSticker < 2 {
		return tooSmall(width)
	}
	depth := (perSticker + 1) / 3
	l, ok := camera.obliqueLens(float64(perSticker-depth), float64(depth))
	if !ok {
		return t.Draw(t.inPerspective(s, camera, reach), width, height)
	}
	side := n * perSticker
	margin := min((width-side-1)/2, side/8) // for the corners of a turning layer
	l.middle = drawing.Pt(float64(margin)+float64(side)/2, float64(side)/2)
	return blockOf(t.pictures.Blocks(t.solidDrawing(s, l), side+1+2*margin, side/2+1))
}

func (t *Theme) inPerspective(s *Scene, camera Camera, reach float64) drawing.Drawing {
	const eyeDistance = 9 // in half sides
	n := float64(s.Cube.Size())
	d := t.solidDrawing(s, camera.lens(1/(eyeDistance*n)))
	corner := drawing.Pt(reach, reach).Mul(n)
	d.Frame = drawing.Rectangle{Min: corner.Mul(-1), Max: corner}
	return d
}

func (t *Theme) solidDrawing(s *Scene, l lens) (d drawing.Drawing) {
	for _, sl := range slabsOf(s, l) {
		for _, face := range cube.Faces {
			if !sl.shows(face) {
				continue
			}
			middle, size := sl.side(face)
			d.Add(scheme.Plastic, onFace(sl.lens.project, face, middle, drawing.Box(-size.X/2, -size.Y/2, size.X, size.Y))...)
			for _, sticker := range sl.stickers(face) {
				d.Polygons = append(d.Polygons, t.solidSticker(s, sticker, sl.lens.project))
			}
		}
	}
	d.Arrows = bandArrows(s.Next, l, t.pictures.Pixels())
	return d
}

func (t *Theme) solidSticker(s *Scene, sticker int, project func(vector) drawing.Point) drawing.Polygon {
	face, _, _ := cube.Locate(s.Cube.Size(), sticker)
	middle := vectorOf(cube.Position(s.Cube.Size(), sticker))
	p := t.sticker(s, sticker)
	p.Points = onFace(project, face, middle, drawing.Box(-1, -1, 2, 2))
	if t.pictures.Pixels() {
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

// slab is a range of layers that moves as one. Instead of turning the slab, its
// lens is turned the other way, so that its sides stay square to the axes.
type slab struct {
	size     int
	axis     cube.Axis
	from, to int // layers, the last left out
	lens     lens
}

// slabsOf cuts the cube into the layers that are turning and those either side,
// the farthest from the eye first.
func slabsOf(s *Scene, l lens) []slab {
	n, axis := s.Cube.Size(), s.Turning.Axis()
	if s.Remaining <= 0 || s.Turning.Quarters() == 0 {
		return []slab{{n, axis, 0, n, l}}
	}
	first, last := s.Turning.Layers()
	turned := l.rotate(axis, s.Remaining*float64(signedQuarters(s.Turning)))
	slabs := []slab{{n, axis, 0, first, l}, {n, axis, first, last + 1, turned}, {n, axis, last + 1, n, l}}
	slabs = slices.DeleteFunc(slabs, func(sl slab) bool { return sl.from == sl.to })
	// The eye lies beyond one of a slab's two cuts, or between them.
	distance := func(sl slab) int {
		switch {
		case sl.shows(axis.Face()):
			return sl.to
		case sl.shows(axis.Face().Opposite()):
			return n - sl.from
		}
		return 0
	}
	slices.SortStableFunc(slabs, func(a, b slab) int { return distance(b) - distance(a) })
	return slabs
}

// side returns the middle of one of the slab's six sides, and its size as the net has it.
func (sl slab) side(face cube.Face) (middle vector, size drawing.Point) {
	half := vector{1, 1, 1}.times(float64(sl.size))
	half[sl.axis], middle[sl.axis] = float64(sl.to-sl.from), float64(sl.size-sl.from-sl.to)
	right, down := face.Frame()
	return middle.plus(half[face.Axis()], vectorOf(face.Normal())), drawing.Pt(math.Abs(half.dot(vectorOf(right))), math.Abs(half.dot(vectorOf(down)))).Mul(2)
}

func (sl slab) shows(face cube.Face) bool {
	middle, _ := sl.side(face)
	return sl.lens.facing(middle, vectorOf(face.Normal())) > 1e-6
}

func (sl slab) stickers(face cube.Face) (stickers []int) {
	for i := range sl.size * sl.size {
		sticker := cube.Index(sl.size, face, 0, i)
		if layer := cube.Layer(sl.size, sl.axis, cube.Position(sl.size, sticker)); sl.from <= layer && layer < sl.to {
			stickers = append(stickers, sticker)
		}
	}
	return stickers
}

// bandArrows returns an arrow along each layer of a move, over the faces in sight
// or only over the best of them, since a slanted arrow is ragged in blocks.
func bandArrows(m cube.Move, l lens, everyFace bool) (arrows []drawing.Arrow) {
	if m.Quarters() == 0 {
		return nil
	}
	const flattest = 0.1 // a face seen at a sharper slant has no room for an arrow
	n, way := m.Size(), max(-1, min(signedQuarters(m), 1))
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
