package cubie

import (
	"sync"

	"cubist/cube"
)

// Symmetry is one of the 48 ways to rotate or mirror the cube onto itself.
// Symmetry 0 changes nothing, and the first [UprightCount] keep the U-D axis.
// The odd ones are mirror images.
type Symmetry uint8

const (
	// SymmetryCount is the number of symmetries.
	SymmetryCount = 48
	// UprightCount is the number of symmetries that keep the U-D axis. It is also
	// the symmetry that tips the cube a third of the way round its URF corner.
	UprightCount = 16
)

// carry returns where the symmetry takes a point.
func (s Symmetry) carry(p cube.Point) cube.Point {
	for range s / UprightCount {
		p = p.Rotate(cube.X, 1).Rotate(cube.Y, 1)
	}
	if s&1 != 0 {
		p[cube.X] = -p[cube.X]
	}
	return p.Rotate(cube.Y, int(s>>1&3)).Rotate(cube.Z, int(s>>3&1)*2)
}

// Face returns the face to which the symmetry takes a face.
func (s Symmetry) Face(face cube.Face) cube.Face { return images()[s].faces[face] }

// Turn returns the image of a turn.
func (s Symmetry) Turn(t Turn) Turn {
	if s&1 != 0 {
		t = t.Inverse()
	}
	return NewTurn(s.Face(t.Face()), t.Quarters())
}

// Inverse returns the symmetry that undoes s.
func (s Symmetry) Inverse() Symmetry { return images()[s].inverse }

// Then returns the symmetry that does s and then next.
func (s Symmetry) Then(next Symmetry) (product Symmetry) {
	all := images()
	faces := all[s].faces
	for i, face := range faces {
		faces[i] = all[next].faces[face]
	}
	for all[product].faces != faces {
		product++
	}
	return product
}

// Cube returns the image of a cube: what the images of the turns that made it
// make of a solved cube. The two are equally far from solved.
func (s Symmetry) Cube(c Cube) (seen Cube) {
	im := &images()[s]
	for slot, p := range &c.Corners {
		to, image := im.corner(slot, p)
		seen.Corners[to] = image
	}
	for slot, p := range &c.Edges {
		to, image := im.edge(slot, p)
		seen.Edges[to] = image
	}
	return seen
}

// Corner is [Symmetry.Cube] for one corner in one slot.
func (s Symmetry) Corner(slot int, p Piece) (int, Piece) { return images()[s].corner(slot, p) }

// Edge is [Symmetry.Cube] for one edge in one slot.
func (s Symmetry) Edge(slot int, p Piece) (int, Piece) { return images()[s].edge(slot, p) }

func (im *image) corner(slot int, p Piece) (int, Piece) {
	to, home := im.corners[slot], im.corners[p&7]
	return int(to & 7), home&7 | (p>>4*im.sense+to>>4+3-home>>4)%3<<4
}

func (im *image) edge(slot int, p Piece) (int, Piece) {
	to := im.edges[slot]
	return to.Home(), im.edges[p&15] ^ (p^to)&^15
}

// image says where a symmetry takes each face and each slot. A slot's image is
// written as a piece, twisted to where the slot's first sticker lands.
type image struct {
	faces   [6]cube.Face
	corners [CornerCount]Piece
	edges   [EdgeCount]Piece
	sense   Piece // what becomes of a twist of 1: a mirror makes it 2
	inverse Symmetry
}

var images = sync.OnceValue(func() *[SymmetryCount]image {
	var all [SymmetryCount]image
	for s := range Symmetry(SymmetryCount) {
		im := &all[s]
		im.sense = 1 + Piece(s&1)
		for _, face := range cube.Faces {
			im.faces[face] = cube.Face(cube.IndexAt(1, s.carry(face.Normal()))) // on a cube of one piece, stickers are faces
		}
		corners.carrySlots(im.corners[:], im.faces, s&1 != 0)
		edges.carrySlots(im.edges[:], im.faces, false)
	}
	for s := range all {
		for Scheme(all[all[s].inverse].faces) != Scheme(all[s].faces).faces() {
			all[s].inverse++
		}
	}
	return &all
})

func (k *kind) carrySlots(to []Piece, faces [6]cube.Face, mirrored bool) {
	for slot, name := range k.slots {
		n, next := len(name), name[1]
		if mirrored {
			next = name[n-1]
		}
		p := Piece(k.homes[faces[name[0]]][faces[next]] - 1)
		to[slot] = NewPiece(p.Home(), (n-p.Twist())%n)
	}
}
