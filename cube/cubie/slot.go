package cubie

import (
	"strings"

	"cubist/cube"
)

// kind is what tells corners from edges.
type kind struct {
	name  string
	slots [][]cube.Face // the faces of each slot, in the order of its name
	homes [6][6]uint8   // by the first two faces that a piece shows: the piece, plus 1
}

var (
	corners = newKind("corner", "URF UFL ULB UBR DFR DLF DBL DRB")
	edges   = newKind("edge", "UR UF UL UB DR DF DL DB FR FL BL BR")
)

func newKind(name, slots string) *kind {
	k := &kind{name: name}
	for home, letters := range strings.Fields(slots) {
		n := len(letters)
		faces := make([]cube.Face, n)
		for i, letter := range letters {
			faces[i] = cube.Face(strings.IndexRune("URFDLB", letter))
		}
		k.slots = append(k.slots, faces)
		for twist := range n {
			k.homes[faces[(n-twist)%n]][faces[(n+1-twist)%n]] = uint8(NewPiece(home, twist)) + 1
		}
	}
	return k
}

// shows returns the home face of the sticker that a piece shows on the given
// side of its slot.
func (k *kind) shows(p Piece, side int) cube.Face {
	faces := k.slots[p.Home()]
	return faces[(side+len(faces)-p.Twist())%len(faces)]
}

// identify returns the piece whose stickers belong on these faces, if one does.
func (k *kind) identify(shown []cube.Face) (p Piece, ok bool) {
	p = Piece(k.homes[shown[0]][shown[1]] - 1)
	last := len(shown) - 1
	return p, p+1 != 0 && k.shows(p, last) == shown[last]
}

// sticker returns the [cube.Index] of one side of a slot.
func (k *kind) sticker(size, slot, side int) int {
	var p cube.Point
	for _, face := range k.slots[slot] {
		p[face.Axis()] = face.Normal()[face.Axis()] * (size - 1)
	}
	face := k.slots[slot][side]
	p[face.Axis()] += face.Normal()[face.Axis()]
	return cube.IndexAt(size, p)
}

func (k *kind) stickers(size, slot int) []int {
	stickers := make([]int, len(k.slots[slot]))
	for side := range stickers {
		stickers[side] = k.sticker(size, slot, side)
	}
	return stickers
}

// EdgeFaces returns the faces in the name of an edge slot.
func EdgeFaces(slot int) [2]cube.Face { return [2]cube.Face(edges.slots[slot]) }
