package cubie

import (
	"fmt"
	"slices"
	"sync"

	"cubist/cube"
)

// Scheme gives, for each face, the colour that it has once the cube is solved as
// it is held.
type Scheme [6]cube.Face

// Standard returns the scheme of [cube.New].
func Standard() Scheme { return cube.Faces }

// faces returns the face on which each colour belongs.
func (s Scheme) faces() (faces [6]cube.Face) {
	for face, colour := range s {
		faces[colour] = cube.Face(face)
	}
	return faces
}

// group is the pieces of one kind, and where their stickers are.
type group struct {
	*kind
	places [][]int // by slot and side
}

// groups holds the corners of every size, and the middle edges of the odd ones.
var groups = sync.OnceValue(func() (bySize [cube.MaxSize + 1][]group) {
	for size := cube.MinSize; size <= cube.MaxSize; size++ {
		for _, k := range []*kind{corners, edges}[:1+size%2] {
			g := group{kind: k}
			for slot := range k.slots {
				g.places = append(g.places, k.stickers(size, slot))
			}
			bySize[size] = append(bySize[size], g)
		}
	}
	return bySize
})

func (c *Cube) pieces(k *kind) []Piece {
	if k == corners {
		return c.Corners[:]
	}
	return c.Edges[:]
}

// Stickers returns the cube as a 2x2 or 3x3 in the given colours. It undoes [Read].
// On a larger size, it paints what [ReadFrame] reads.
func (c Cube) Stickers(size int, scheme Scheme) cube.Cube {
	painted := cube.New(size)
	if size%2 == 1 {
		for face, colour := range scheme {
			painted = painted.With(centre(size, cube.Face(face)), colour)
		}
	}
	for _, g := range groups()[size] {
		for slot, p := range c.pieces(g.kind) {
			for side, index := range g.places[slot] {
				painted = painted.With(index, scheme[g.shows(p, side)])
			}
		}
	}
	return painted
}

func centre(size int, face cube.Face) int { return cube.Index(size, face, size/2, size/2) }

// Read returns the pieces of a 2x2 or 3x3 as it is held, so face turns that
// solve the one solve the other. A 3x3 takes its scheme from its centres. A 2x2
// takes it from the corner at DBL, which is therefore at home; so are its edges.
//
// A cube that turning cannot solve is refused with an [*Impossible].
func Read(c cube.Cube) (Cube, Scheme, error) {
	if c.Size() > 3 {
		return Cube{}, Scheme{}, fmt.Errorf("only the 2x2 and the 3x3 are made of corners and edges alone, not the %dx%[1]d", c.Size())
	}
	return ReadFrame(c)
}

// ReadFrame is [Read] for the part of any size that turns as a 2x2 or 3x3 does: the
// corners and, on an odd size, the middles of the edges and faces.
func ReadFrame(c cube.Cube) (Cube, Scheme, error) {
	var scheme Scheme
	if c.Size()%2 == 0 {
		scheme = schemeOfCorners(&c)
	} else {
		for face := range scheme {
			scheme[face] = c.At(centre(c.Size(), cube.Face(face)))
		}
		if err := checkCentres(c.Size(), scheme); err != nil {
			return Cube{}, Scheme{}, err
		}
	}
	r := readPieces(&c, scheme)
	if err := r.check(&c); err != nil {
		return Cube{}, Scheme{}, err
	}
	return r.cube, scheme, nil
}

// piecesShown is what the stickers show, before any check.
type piecesShown struct {
	cube    Cube
	unknown int // how many slots hold noPiece
}

// noPiece stands for stickers that make no piece.
const noPiece Piece = 255

func readPieces(c *cube.Cube, scheme Scheme) piecesShown {
	r, faces := piecesShown{cube: Solved()}, scheme.faces()
	for _, g := range groups()[c.Size()] {
		for slot, places := range g.places {
			var shown [3]cube.Face
			for side, index := range places {
				shown[side] = faces[c.At(index)]
			}
			p, ok := g.identify(shown[:len(places)])
			if !ok {
				p = noPiece
				r.unknown++
			}
			r.cube.pieces(g.kind)[slot] = p
		}
	}
	return r
}

// schemeOfCorners finds the colours of an even size, which has no fixed centres to tell. Any
// corner fixes three of them and leaves six ways to place the rest. Where none
// fits, it returns the scheme that fits best, so that the blame falls on few.
func schemeOfCorners(c *cube.Cube) Scheme {
	best, fewest := Standard(), readPieces(c, Standard()).unknown
	for _, slot := range [...]int{DBL, URF, UFL} {
		for _, scheme := range schemesAround(c, slot) {
			unknown := readPieces(c, scheme).unknown
			if unknown == 0 {
				return scheme
			}
			if unknown < fewest {
				best, fewest = scheme, unknown
			}
		}
	}
	return best
}

// schemesAround returns the schemes in which the corner in a slot is at home.
func schemesAround(c *cube.Cube, slot int) (schemes []Scheme) {
	var scheme Scheme
	faces, others := corners.slots[slot], slices.Clone(cube.Faces[:])
	for side, index := range groups()[c.Size()][0].places[slot] {
		scheme[faces[side]] = c.At(index)
		others = slices.DeleteFunc(others, func(colour cube.Face) bool { return colour == c.At(index) })
	}
	if len(others) != 3 {
		return nil
	}
	for first := range 3 {
		for step := 1; step <= 2; step++ {
			for side, face := range faces {
				scheme[face.Opposite()] = others[(first+side*step)%3]
			}
			schemes = append(schemes, scheme)
		}
	}
	return schemes
}
