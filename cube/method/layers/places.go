package layers

import (
	"math/bits"

	"cubist/cube"
)

// Places is a set of places.
type Places uint64

const u, r, f, d, l, b = 1 << cube.U, 1 << cube.R, 1 << cube.F, 1 << cube.D, 1 << cube.L, 1 << cube.B

// The places, each as a set of one.
const (
	UF, UR, UB, UL     Places = 1 << (u | f), 1 << (u | r), 1 << (u | b), 1 << (u | l)
	DF, DR, DB, DL     Places = 1 << (d | f), 1 << (d | r), 1 << (d | b), 1 << (d | l)
	FR, BR, BL, FL     Places = 1 << (f | r), 1 << (b | r), 1 << (b | l), 1 << (f | l)
	UFR, UBR, UBL, UFL Places = 1 << (u | f | r), 1 << (u | b | r), 1 << (u | b | l), 1 << (u | f | l)
	DFR, DBR, DBL, DFL Places = 1 << (d | f | r), 1 << (d | b | r), 1 << (d | b | l), 1 << (d | f | l)

	TopCentre, LeftCentre, RightCentre Places = 1 << u, 1 << l, 1 << r
)

// The groups of places that methods speak of.
const (
	Centres       = TopCentre | LeftCentre | RightCentre | 1<<d | 1<<f | 1<<b
	Cross         = DF | DR | DB | DL
	BottomCorners = DFR | DBR | DBL | DFL
	MiddleEdges   = FR | BR | BL | FL
	TopEdges      = UF | UR | UB | UL
	TopCorners    = UFR | UBR | UBL | UFL
	AllEdges      = Cross | MiddleEdges | TopEdges
	F2L           = Centres | Cross | BottomCorners | MiddleEdges
	Whole         = F2L | TopEdges | TopCorners
	LeftBlock     = LeftCentre | DL | FL | BL | DFL | DBL
	RightBlock    = RightCentre | DR | FR | BR | DFR | DBR
)

// Alone returns the set that holds only this place.
func (p Piece) Alone() Places { return 1 << p }

// Holds reports whether every one of the other places is in the set.
func (ps Places) Holds(others Places) bool { return ps&others == others }

// Len returns the number of places.
func (ps Places) Len() int { return bits.OnesCount64(uint64(ps)) }

// First returns the place that [Places.Each] yields first.
func (ps Places) First() Piece { return Piece(bits.TrailingZeros64(uint64(ps))) }

// Each yields the places in a fixed order.
func (ps Places) Each(yield func(Piece) bool) {
	for ; ps != 0 && yield(ps.First()); ps &= ps - 1 {
	}
}

// Pairs counts the middle edges that are in the set together with the corner below them.
func (ps Places) Pairs() (count int) {
	for edge := range (ps & MiddleEdges).Each {
		if ps.Holds((edge | d).Alone()) {
			count++
		}
	}
	return count
}
