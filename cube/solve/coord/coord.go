// Package coord numbers parts of a cube, such as the twists of its corners, so
// that the searches can look them up in tables. It also holds what else the
// searches share: sets of turns, and classes of numbers under symmetry.
package coord

import (
	"math/bits"

	"cubist/cube/cubie"
)

// How many values each coordinate has.
const (
	Twists       = 2187 // of the corners: 3^7
	Flips        = 2048 // of the edges: 2^11
	EdgePlaces   = 495  // ways to choose 4 slots of 12
	CornerPlaces = 70   // and of 8
	Orders       = 24   // of four pieces
)

// Twist numbers the twists of the corners. The last follows from the others.
func Twist(c *cubie.Cube) (twist int) {
	for _, p := range c.Corners[:cubie.CornerCount-1] {
		twist = twist*3 + p.Twist()
	}
	return twist
}

// TwistWeight returns what each twist of the corner in a slot adds to [Twist].
func TwistWeight(slot int) int { return twistWeights[slot] }

var twistWeights = [cubie.CornerCount]int{729, 243, 81, 27, 9, 3, 1, 0}

// Flip numbers the flips of the edges. The last follows from the others.
func Flip(c *cubie.Cube) (flip int) {
	for _, p := range c.Edges[:cubie.EdgeCount-1] {
		flip = flip*2 + p.Twist()
	}
	return flip
}

// SetTwist is the inverse of [Twist].
func SetTwist(c *cubie.Cube, twist int) { setDigits(c.Corners[:], twist, 3) }

// SetFlip is the inverse of [Flip].
func SetFlip(c *cubie.Cube, flip int) { setDigits(c.Edges[:], flip, 2) }

func setDigits(pieces []cubie.Piece, number, base int) {
	last, total := len(pieces)-1, 0
	for slot := last - 1; slot >= 0; slot-- {
		pieces[slot] = cubie.NewPiece(pieces[slot].Home(), number%base)
		total, number = total+number%base, number/base
	}
	pieces[last] = cubie.NewPiece(pieces[last].Home(), (base-total%base)%base)
}

// Layer names the four corners or four edges that belong in one layer.
type Layer int

// The layers, in the order of the slots. The middle one has only edges.
const (
	Up Layer = iota
	Down
	Middle
)

// LayerOf returns the layer in which a piece belongs.
func LayerOf(p cubie.Piece) Layer { return Layer(p >> 2 & 3) }

// Slots returns a bit for each slot that holds a piece of the layer.
func Slots(pieces []cubie.Piece, layer Layer) (slots uint) {
	for slot, p := range pieces {
		if LayerOf(p) == layer {
			slots |= 1 << slot
		}
	}
	return slots
}

// Place numbers a set of four slots. Sets within the first eight come first.
func Place(slots uint) (place int) {
	for k := 1; slots != 0; k, slots = k+1, slots&(slots-1) {
		ways := 1 // to choose k of the slots below this one
		for i := range k {
			ways = ways * (bits.TrailingZeros(slots) - i) / (i + 1)
		}
		place += ways
	}
	return place
}

// Places returns the sets of four slots, by their [Place].
func Places() (places [EdgePlaces]uint) {
	for slots, next := uint(0), 0; next < len(places); slots++ {
		if bits.OnesCount(slots) == 4 {
			places[next] = slots
			next++
		}
	}
	return places
}

// Arrange puts the pieces of a layer into four slots, in the given order, and
// fills the other slots with copies of a piece from another layer.
func Arrange(pieces []cubie.Piece, layer Layer, slots uint, order [4]uint8) {
	placed := 0
	for slot := range pieces {
		pieces[slot] = cubie.NewPiece(4*int(1-min(layer, 1)), 0)
		if slots>>slot&1 != 0 {
			pieces[slot] = cubie.NewPiece(4*int(layer)+int(order[placed]), 0)
			placed++
		}
	}
}
