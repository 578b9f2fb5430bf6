package keymap

import (
	"fmt"

	"cubist/cube"
	"cubist/cube/notation"
)

// hands is which layers the move keys reach, on cubes of one size.
type hands struct {
	size        int
	left, right int  // further layers that L and R take along, in the cstimer map
	layer       int  // for the next move, in the letters map
	wide        bool // likewise
}

// RestHands makes the move keys reach the outer layers again.
func (k *Keymap) RestHands() { k.hands = hands{} }

// Move returns the move that an action of the layout makes. If it makes none, it
// returns a notice that says why.
func (k *Keymap) Move(action *Action, size int) (m cube.Move, notice string) {
	if k.hands.size != size {
		k.hands = hands{size: size}
	}
	if choose := k.Layout.layers[action]; choose != nil {
		choose(&k.hands)
		return cube.Move{}, k.hands.describe(k.Layout)
	}
	h := k.hands
	k.hands.layer, k.hands.wide = 0, false
	moves, err := notation.Parse(size, action.Move())
	if err != nil {
		return cube.Move{}, "A 2x2 has no middle layer."
	}
	face, outer, inner, quarters := moves[0].FromFace()
	switch {
	case moves[0].IsSlice() && k.Layout == CSTimer:
		return h.slice(moves[0], action.Name != action.Move()), ""
	case moves[0].IsRotation() || moves[0].IsSlice():
		return moves[0], ""
	case h.wide:
		inner = max(2, h.layer)
	case h.layer > 0:
		outer, inner = h.layer, h.layer
	case face == cube.L:
		inner += h.left
	case face == cube.R:
		inner += h.right
	}
	return cube.TurnLayers(size, face, min(outer, size), min(inner, size), quarters), ""
}

// slice returns what csTimer turns for a middle slice: for M the layer next to
// those in the hand, and for E and S every inner layer.
func (h hands) slice(middle cube.Move, right bool) cube.Move {
	size, outer, inner := middle.Size(), 2, middle.Size()-1
	if middle.Axis() == cube.X {
		outer = size - 1 - h.left
		if right {
			outer = 2 + h.right
		}
		inner = outer
	}
	return cube.TurnLayers(size, middle.Axis().Face(), outer, inner, middle.Quarters())
}

func (h hands) describe(l *Layout) string {
	switch {
	case l == CSTimer:
		return fmt.Sprintf("Layers in each hand: left %d, right %d.", h.left+1, h.right+1)
	case h.wide:
		return fmt.Sprintf("The next turn takes %d layers.", max(2, h.layer))
	case h.layer > 0:
		return fmt.Sprintf("The next turn is of layer %d.", h.layer)
	}
	return "The next turn is of one face."
}
