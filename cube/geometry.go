package cube

import (
	"slices"
	"sync"
)

// Point is a place in space, indexed by [Axis], with the origin at the middle
// of the cube. The unit is half a piece, so that every sticker of every size
// lies on whole numbers: a cube of size n reaches from -n to n.
type Point [3]int

// Rotate turns the point about an axis by quarter turns, clockwise as seen from
// the face that the axis points at. Negative amounts turn anticlockwise.
func (p Point) Rotate(axis Axis, quarters int) Point {
	a, b := (axis+1)%3, (axis+2)%3
	for range quarters & 3 {
		p[a], p[b] = p[b], -p[a]
	}
	return p
}

// Dot returns the dot product of two points.
func (p Point) Dot(q Point) int { return p[X]*q[X] + p[Y]*q[Y] + p[Z]*q[Z] }

// towards returns how far the point lies in the direction of a face.
func (p *Point) towards(face Face) int {
	if face.Positive() {
		return p[face.Axis()]
	}
	return -p[face.Axis()]
}

// Frame returns the unit steps along a row and down a column of the face, as
// the net shows it.
func (f Face) Frame() (right, down Point) { return frames[f][0].Normal(), frames[f][1].Normal() }

// frames holds the faces that lie right of and below each face in the net.
var frames = [...][2]Face{U: {R, F}, R: {B, D}, F: {R, D}, D: {R, B}, L: {F, D}, B: {L, D}}

// Index returns the number of a sticker, which is its place in a facelet string.
func Index(size int, face Face, row, col int) int { return (int(face)*size+row)*size + col }

// Locate is the inverse of [Index].
func Locate(size, index int) (face Face, row, col int) {
	return Face(index / (size * size)), index / size % size, index % size
}

// Position returns the middle of the sticker with the given index.
func Position(size, index int) Point {
	face, row, col := Locate(size, index)
	right, down := face.Frame()
	var p Point
	for axis, out := range face.Normal() {
		p[axis] = out*size + right[axis]*(2*col+1-size) + down[axis]*(2*row+1-size)
	}
	return p
}

// IndexAt is the inverse of [Position]. It returns -1 for a point that lies on
// no face's plane.
func IndexAt(size int, p Point) int {
	for face := U; face <= B; face++ {
		if p.towards(face) == size {
			return Index(size, face, (p.towards(frames[face][1])+size-1)/2, (p.towards(frames[face][0])+size-1)/2)
		}
	}
	return -1
}

// Layer returns which layer along an axis holds the point, counted from 0 at
// the face that the axis points at.
func Layer(size int, axis Axis, p Point) int { return min((size-p[axis])/2, size-1) }

// Piece returns the indices of the one to three stickers of the piece that
// carries the given sticker, in rising order.
func Piece(size, index int) []int {
	middle := Position(size, index)
	for axis, at := range middle {
		middle[axis] = max(1-size, min(at, size-1))
	}
	var stickers []int
	for _, face := range Faces {
		p := middle
		p[face.Axis()] += face.Normal()[face.Axis()]
		if p.towards(face) == size {
			stickers = append(stickers, IndexAt(size, p))
		}
	}
	return stickers
}

// Orientations returns, for each of the 24 ways to hold a cube, a shortest
// sequence of rotations that reaches it. The first is empty.
// The result is shared, so it must not be changed.
func Orientations(size int) []Moves { return orientations[size]() }

var orientations = func() (bySize [MaxSize + 1]func() []Moves) {
	for size := range bySize {
		bySize[size] = sync.OnceValue(func() []Moves { return findOrientations(size) })
	}
	return bySize
}()

func findOrientations(size int) []Moves {
	ways, seen := []Moves{nil}, []Cube{New(size)}
	for i := 0; i < len(ways); i++ {
		for _, axis := range []Axis{Y, X, Z} {
			for _, quarters := range []int{1, -1, 2} {
				rotation := Rotation(size, axis, quarters)
				if held := seen[i].Apply(rotation); !slices.Contains(seen, held) {
					seen = append(seen, held)
					ways = append(ways, slices.Clip(append(slices.Clone(ways[i]), rotation)))
				}
			}
		}
	}
	return slices.Clip(ways)
}

// HeldSo returns the shortest rotations after which the cube passes a test, or none.
func (c Cube) HeldSo(wanted func(Cube) bool) Moves {
	for _, rotations := range Orientations(c.Size()) {
		if wanted(c.Apply(rotations...)) {
			return rotations
		}
	}
	return nil
}
