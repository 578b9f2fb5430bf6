// Package cubie models the 3x3 as 8 corners and 12 edges that move between
// slots while the centres stay put. A 2x2 is the corners alone.
//
// [Read] takes the pieces from a cube of stickers, however it is held, and says
// what is wrong with one that turning cannot reach. Slots, turns and symmetries
// all come from the geometry of package [cubist/cube].
package cubie

// The corner slots. Each name lists the slot's faces clockwise.
const (
	URF = iota
	UFL
	ULB
	UBR
	DFR
	DLF
	DBL
	DRB
	CornerCount
)

// The edge slots.
const (
	UR = iota
	UF
	UL
	UB
	DR
	DF
	DL
	DB
	FR
	FL
	BL
	BR
	EdgeCount
)

// Piece is a corner or an edge as it sits in a slot.
type Piece uint8

// NewPiece returns the piece with the given [Piece.Home] and [Piece.Twist].
func NewPiece(home, twist int) Piece { return Piece(home | twist<<4) }

// Home returns the slot in which the piece belongs.
func (p Piece) Home() int { return int(p & 15) }

// Twist returns which of the faces in its slot's name shows the piece's first
// sticker: 0 to 2 for a corner, and 1 for a flipped edge. Turns of U and D twist
// nothing, and only quarter turns of F and B flip edges.
func (p Piece) Twist() int { return int(p >> 4) }

// Cube says which piece sits in each slot. It is comparable, and its zero value
// is no cube: use [Solved].
type Cube struct {
	Corners [CornerCount]Piece
	Edges   [EdgeCount]Piece
}

// Solved returns the cube with every piece at home.
func Solved() Cube {
	return Cube{
		[...]Piece{URF, UFL, ULB, UBR, DFR, DLF, DBL, DRB},
		[...]Piece{UR, UF, UL, UB, DR, DF, DL, DB, FR, FL, BL, BR},
	}
}

// Then returns c after the moves that take a solved cube to next.
func (c Cube) Then(next Cube) (product Cube) {
	for slot, p := range &next.Corners {
		sum := c.Corners[p&7] + p&^15
		product.Corners[slot] = min(sum, sum-3<<4) // three twists are none; below three, the difference wraps round
	}
	for slot, p := range &next.Edges {
		product.Edges[slot] = c.Edges[p&15] ^ p&^15
	}
	return product
}

// Inverse returns the cube that the solution of c makes of a solved cube.
func (c Cube) Inverse() (inverse Cube) {
	for slot, p := range &c.Corners {
		inverse.Corners[p.Home()] = NewPiece(slot, (3-p.Twist())%3)
	}
	for slot, p := range &c.Edges {
		inverse.Edges[p.Home()] = NewPiece(slot, p.Twist())
	}
	return inverse
}

// Odd reports whether an odd number of swaps would sort the pieces.
func Odd(pieces []Piece) bool {
	odd := false
	for i, p := range pieces {
		for _, earlier := range pieces[:i] {
			odd = odd != (earlier.Home() > p.Home())
		}
	}
	return odd
}

// TotalTwist adds up the pieces' twists. Turning keeps it a multiple of 3 for
// the corners, and of 2 for the edges.
func TotalTwist(pieces []Piece) int {
	total := 0
	for _, p := range pieces {
		total += p.Twist()
	}
	return total
}
