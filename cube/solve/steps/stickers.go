package steps

import (
	"fmt"
	"sync"

	"cubist/cube"
	"cubist/cube/cubie"
)

// places is the stickers of a 3x3, rounded up so that a mask replaces a bounds check.
const places = 64

// permutation says which sticker lies in each place. A sticker is named by the
// [cube.Index] of its home.
type permutation [places]uint8

func identity() (p permutation) {
	for i := range p {
		p[i] = uint8(i)
	}
	return p
}

func permutationOf(size int, moves ...cube.Move) permutation {
	p := identity()
	for place, sticker := range cube.Moves(moves).Permutation(size) {
		p[place] = uint8(sticker)
	}
	return p
}

func (p *permutation) then(next *permutation) (product permutation) {
	for place, from := range next {
		product[place] = p[from%places]
	}
	return product
}

func (p *permutation) inverse() (inverse permutation) {
	for place, sticker := range p {
		inverse[sticker%places] = uint8(place)
	}
	return inverse
}

// geometry is the shape of a cube of one size.
type geometry struct {
	size      int
	slots     [][]int        // the places of each piece: centres, then edges, then corners
	pieceOf   [places]uint64 // the stickers of each sticker's piece
	rotations []permutation  // together they bring every piece to every slot in every way
}

var geometries = sync.OnceValue(func() (bySize [4]*geometry) {
	for size := 2; size <= 3; size++ {
		g := &geometry{size: size}
		for sides := 1; sides <= 3; sides++ {
			for place := range 6 * size * size {
				if slot := cube.Piece(size, place); len(slot) == sides && slot[0] == place {
					g.slots = append(g.slots, slot)
				}
			}
		}
		for _, slot := range g.slots {
			for _, place := range slot {
				for _, other := range slot {
					g.pieceOf[place] |= 1 << other
				}
			}
		}
		for _, rotation := range cube.Orientations(size) {
			g.rotations = append(g.rotations, permutationOf(size, rotation...))
		}
		bySize[size] = g
	}
	return bySize
})

func checkSize(size int) error {
	if size > 3 {
		return fmt.Errorf("steps are found for the 2x2 and the 3x3, not the %dx%[1]d", size)
	}
	return cube.CheckSize(size)
}

func (g *geometry) face(place int) cube.Face { return cube.Face(place / (g.size * g.size)) }

// faces returns the faces of a slot, a bit for each.
func (g *geometry) faces(slot []int) (faces int) {
	for _, place := range slot {
		faces |= 1 << g.face(place)
	}
	return faces
}

// read names the stickers of a cube by their homes on the solved one. Without
// that, the centres say where home is, or on a 2x2 the corner at DBL.
func (g *geometry) read(c, solved cube.Cube) (permutation, error) {
	if c.Size() != g.size {
		return permutation{}, fmt.Errorf("this goal is for a %dx%[1]d, and the cube is a %dx%[2]d", g.size, c.Size())
	}
	_, scheme, err := cubie.Read(c)
	if err != nil {
		return permutation{}, err
	}
	var homeFace [6]cube.Face
	for _, face := range cube.Faces {
		if solved.Size() == g.size {
			scheme[face] = solved.At(cube.Index(g.size, face, 0, 0))
		}
		homeFace[scheme[face]] = face
	}
	var homes [1 << 6][6]uint8 // by a piece's faces, and the face of one of its stickers
	for _, slot := range g.slots {
		for _, place := range slot {
			homes[g.faces(slot)][g.face(place)] = uint8(place)
		}
	}
	p := identity()
	for _, slot := range g.slots {
		faces := 0
		for _, place := range slot {
			faces |= 1 << homeFace[c.At(place)]
		}
		for _, place := range slot {
			p[place] = homes[faces][homeFace[c.At(place)]]
		}
	}
	return p, nil
}
