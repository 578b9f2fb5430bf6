package optimal

import (
	"cubist/cube/cubie"
	"cubist/cube/solve/coord"
)

// Size is a choice of table. Each sees the twist of every corner and which layer
// it is from, and which edges are from the middle layer.
type Size struct {
	// Whether it also sees the flips of the edges from U and D, and of the others.
	outerFlips, middleFlips bool
	// An entry's two bits tell the two distances after the base from those below
	// and those above. The few at the base or below are told apart by [underBase].
	base int
}

// Small returns a size that is made in about a second.
func Small() Size { return Size{middleFlips: true, base: 6} }

// Standard returns the size for most people.
func Standard() Size { return Size{outerFlips: true, base: 8} }

// Huge returns a size eight times as large.
func Huge() Size { return Size{outerFlips: true, middleFlips: true, base: 9} }

// rows is the number of classes into which symmetry sorts the corners.
const rows = 9930

// columns returns the number of ways in which the table can see the edges,
// rounded up to fill whole words.
func (size Size) columns() int {
	flips := 1
	if size.outerFlips {
		flips <<= 8
	}
	if size.middleFlips {
		flips <<= 4
	}
	return (coord.EdgePlaces*min(flips, coord.Flips) + entriesInWord - 1) / entriesInWord * entriesInWord
}

// Bytes returns the size of the table.
func (size Size) Bytes() int { return 8 * (size.entryWords() + size.underBaseWords()) }

func (size Size) entryWords() int     { return rows * size.columns() / entriesInWord }
func (size Size) underBaseWords() int { return size.entryWords() / 32 }

// labels is what the table sees of the edges, in two bits for each slot.
type labels uint32

const (
	flipped labels = 1 << iota
	middle
)

func (size Size) label(edge cubie.Piece) (l labels) {
	seen := size.outerFlips
	if coord.LayerOf(edge) == coord.Middle {
		l, seen = middle, size.middleFlips
	}
	if seen && edge.Twist() != 0 {
		l |= flipped
	}
	return l
}

// pruningCoord is all that the table sees of a cube: the labels, then a bit for each
// slot with a corner from the U layer, then the [coord.Twist]. It is a plain sum
// of one share for each piece, so a turn changes even the inverse's by eight shares.
type pruningCoord uint64

const (
	upCornersAt = 24
	twistAt     = 32
	// A change of an inverse view also has a bit for each slot whose corner the turn moves.
	turnedAt = 48
)

func (pc pruningCoord) upCorners() uint8 { return uint8(pc >> upCornersAt) }

func (size Size) edgeShare(slot int, p cubie.Piece) pruningCoord {
	return pruningCoord(size.label(p)) << (2 * slot)
}

func cornerShare(slot int, p cubie.Piece) pruningCoord {
	return pruningCoord(p.Twist()*coord.TwistWeight(slot))<<twistAt | pruningCoord(coord.Down-coord.LayerOf(p))<<(upCornersAt+slot)
}

// relabelling is what a turn or a symmetry does to labels, a byte at a time.
type relabelling [3][256]labels

func (r *relabelling) of(l labels) labels {
	return r[0][uint8(l)] | r[1][uint8(l>>8)] | r[2][uint8(l>>16)]
}

// relabelling returns the effect of a change that treats the edges of a label alike.
func (size Size) relabelling(change func(slot int, edge cubie.Piece) (int, cubie.Piece)) (r relabelling) {
	for slot := range cubie.EdgeCount {
		var images [4]labels
		for label := range images {
			edge := cubie.NewPiece([...]int{cubie.UR, cubie.FR}[label/2], label%2)
			images[label] = labels(size.edgeShare(change(slot, edge)))
		}
		for four := range r[slot/4] {
			r[slot/4][four] |= images[four>>(slot%4*2)&3]
		}
	}
	return r
}

func (size Size) pruningCoord(c cubie.Cube) (sum pruningCoord) {
	for slot, p := range c.Corners {
		sum += cornerShare(slot, p)
	}
	for slot, p := range c.Edges {
		sum += size.edgeShare(slot, p)
	}
	return sum
}

// turnEdge returns where a turn takes the edge in a slot.
func turnEdge(t cubie.Turn, slot int, p cubie.Piece) (int, cubie.Piece) {
	to := t.Inverse().Cube().Edges[slot]
	return to.Home(), cubie.NewPiece(p.Home(), p.Twist()^to.Twist())
}

// turnCorner is [turnEdge] for a corner.
func turnCorner(t cubie.Turn, slot int, p cubie.Piece) (int, cubie.Piece) {
	to := t.Inverse().Cube().Corners[slot]
	return to.Home(), cubie.NewPiece(p.Home(), (p.Twist()+3-to.Twist())%3)
}
