package cubeview

import (
	"math"
	"slices"

	"cubist/cube"
	"cubist/internal/drawing"
)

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
