package cubie

import (
	"fmt"
	"slices"
	"strings"

	"cubist/cube"
)

// Fault is a reason why turning cannot solve a cube.
type Fault uint8

// The faults, in the order in which [Read] looks for them.
const (
	RepeatedCentre Fault = iota + 1
	Miscounted           // a colour has too many stickers, and another too few
	NoSuchPiece
	RepeatedPiece
	TwistedCorner
	FlippedEdge
	SwappedPieces
	MiscountedCentres // of one kind, on a big cube
)

// Impossible is the refusal of a cube that turning cannot solve.
type Impossible struct {
	Fault  Fault
	Reason string
	// Stickers holds the [cube.Index] of each sticker to look at again, in rising
	// order. It is empty where the fault could lie with any piece, as with a
	// twisted corner on a mixed cube.
	Stickers []int
}

func (e *Impossible) Error() string { return e.Reason }

// NewImpossible returns a refusal. The stickers may be in any order, and repeat.
func NewImpossible(fault Fault, stickers []int, reason string) *Impossible {
	slices.Sort(stickers)
	return &Impossible{fault, reason, slices.Compact(stickers)}
}

// WithCounts returns the refusal as [Miscounted], if a colour of the cube is.
func (e *Impossible) WithCounts(c cube.Cube) *Impossible {
	if err := c.CheckColours(); err != nil {
		return &Impossible{Miscounted, err.Error() + "; " + e.Reason, e.Stickers}
	}
	return e
}

func checkCentres(size int, scheme Scheme) error {
	for face, colour := range scheme {
		if first := slices.Index(scheme[:], colour); first != face {
			a, b := cube.Face(first), cube.Face(face)
			return NewImpossible(RepeatedCentre, []int{centre(size, a), centre(size, b)},
				fmt.Sprintf("the %s and %s centres are both %s, but each face has a colour of its own", a.Name(), b.Name(), colour.Colour()))
		}
	}
	return nil
}

func (r *piecesShown) check(c *cube.Cube) error {
	if fault, stickers, reason := r.checkPieces(c); fault != 0 {
		return NewImpossible(fault, stickers, reason).WithCounts(*c)
	}
	const remedy = ", which no turn can do: check the colours, or "
	all := groups()[c.Size()]
	switch {
	case TotalTwist(r.cube.Corners[:])%3 != 0:
		return NewImpossible(TwistedCorner, r.twistedAtHome(all[0]), "a corner is twisted"+remedy+"twist one corner by hand")
	case TotalTwist(r.cube.Edges[:])%2 != 0:
		return NewImpossible(FlippedEdge, r.twistedAtHome(all[1]), "an edge is flipped"+remedy+"take one edge out and flip it")
	case c.Size()%2 == 1 && Odd(r.cube.Corners[:]) != Odd(r.cube.Edges[:]):
		return NewImpossible(SwappedPieces, r.lonePair(all), "two pieces are swapped"+remedy+"take two edges out and swap them")
	}
	return nil
}

// checkPieces blames the pieces that cannot exist or, without any, those that
// appear twice. It describes the first.
func (r *piecesShown) checkPieces(c *cube.Cube) (fault Fault, stickers []int, reason string) {
	for _, g := range groups()[c.Size()] {
		pieces := r.cube.pieces(g.kind)
		for slot, p := range pieces {
			twin := slices.IndexFunc(pieces, func(o Piece) bool { return o.Home() == p.Home() })
			switch {
			case p == noPiece:
				if fault == 0 {
					fault, reason = NoSuchPiece, fmt.Sprintf("the %s %s is %s, and no %[2]s has those colours%[4]s",
						g.place(slot), g.name, g.colours(c, slot), map[*kind]string{corners: " in that order"}[g.kind])
				}
				stickers = append(stickers, g.places[slot]...)
			case r.unknown == 0 && twin != slot:
				if fault == 0 {
					fault, reason = RepeatedPiece, fmt.Sprintf("the %s %s appears twice, at %s and at %s",
						g.colours(c, twin), g.name, g.place(twin), g.place(slot))
				}
				stickers = slices.Concat(stickers, g.places[twin], g.places[slot])
			}
		}
	}
	return fault, stickers, reason
}

// twistedAtHome returns the stickers of the twisted pieces, if all are at home.
func (r *piecesShown) twistedAtHome(g group) (stickers []int) {
	for slot, p := range r.cube.pieces(g.kind) {
		if p.Home() != slot {
			return nil
		}
		if p.Twist() != 0 {
			stickers = append(stickers, g.places[slot]...)
		}
	}
	return stickers
}

// lonePair returns the stickers of the pieces away from home, if they are two.
func (r *piecesShown) lonePair(all []group) (stickers []int) {
	away := 0
	for _, g := range all {
		for slot, p := range r.cube.pieces(g.kind) {
			if p.Home() != slot {
				away++
				stickers = append(stickers, g.places[slot]...)
			}
		}
	}
	if away != 2 {
		return nil
	}
	return stickers
}

// place names a slot, such as "up-right-front".
func (g group) place(slot int) string {
	var words []string
	for _, face := range g.slots[slot] {
		words = append(words, face.Name())
	}
	return strings.Join(words, "-")
}

// colours names what a slot shows, such as "white-red-green".
func (g group) colours(c *cube.Cube, slot int) string {
	var words []string
	for _, index := range g.places[slot] {
		words = append(words, c.At(index).Colour())
	}
	return strings.Join(words, "-")
}
