package method

import (
	"fmt"
	"slices"

	"cubist/cube"
)

// Slip says what the learner's last turns have done wrong, or returns "". A
// sequence of their own may yet mend it.
func (g Guide) Slip() string {
	if len(g.detour) == 0 || g.slotIsOpen() {
		return ""
	}
	first := g.detour[0]
	switch {
	case first.IsRotation() && g.MustHoldStill():
		return "Do not turn the whole cube while you twist corners, or the lower layers will not come back."
	case g.begun() && len(g.left.Rotation) == 0 && !first.IsRotation():
		return WrongTurn(g.detour, g.left.Turns[0])
	}
	turns := "That turn"
	if len(g.detour) > 1 {
		turns = "Those turns"
	}
	sequence := slices.IndexFunc(g.plan.Actions, func(a Action) bool { return a.ByHeart })
	tooSoon := false
	if sequence >= 0 {
		moves := g.plan.Actions[sequence].Moves
		tooSoon = moves[slices.IndexFunc(moves, isBelowTop)] == first
	}
	switch {
	case g.MustHoldStill() && tooSoon:
		return "The corner at the front right needs no more twisting. The top must turn first, to bring the next one there."
	case g.MustHoldStill():
		return turns + " did not belong here. Between two corners, turn only the top."
	case tooSoon:
		return turns + " " + g.harm() + ". The cube was not lined up for the sequence yet."
	}
	return turns + " " + g.harm() + "."
}

// WrongTurn names the first of the moves that were made in place of the next one.
func WrongTurn(made cube.Moves, next cube.Move) string {
	if len(made) > 1 {
		return fmt.Sprintf("You turned %s instead of %s, and went on from there.", made[0], next)
	}
	return fmt.Sprintf("You turned %s, but the next move was %s.", made[0], next)
}

// WayBack introduces the moves that undo a slip.
func WayBack(moves cube.Moves) string {
	if len(moves) == 1 {
		return "To get back, make this move."
	}
	return "To get back, make these moves from left to right."
}

// harm names the finished work that the detour has undone.
func (g Guide) harm() string {
	stages, planned := g.tutor.Method.Stages, g.plan.Number-1
	fallen := g.tutor.Progress(g.now).Stage
	for fallen+1 < planned && stages[fallen+1].Goal == stages[fallen].Goal {
		fallen++ // the daisy was only a way to the cross
	}
	if fallen == planned || fallen+1 == planned && stages[fallen].Goal == stages[planned].Goal && stages[fallen].piece != "" {
		return g.tutor.Words(g.plan.scheme, "moved "+stages[fallen].piece)
	}
	return g.tutor.Words(g.plan.scheme, "broke "+stages[fallen].work)
}

// slotIsOpen reports whether the detour is a turn that lifts an unfinished slot,
// and then only the top. That is how pairs are made, and no mistake.
func (g Guide) slotIsOpen() bool {
	if !g.plan.Stage.opensSlots || len(g.detour) == 0 || len(g.detour) > 2 || len(g.detour) == 2 && !isTop(g.detour[1]) {
		return false
	}
	lift, before, top := g.detour[0], g.now.Apply(g.detour.Inverse()...), cube.Turn(g.now.Size(), cube.U, 1)
	closed := before.Apply(lift, top, lift.Inverse())
	return closed != before.Apply(top) && !g.tutor.Progress(closed).Before(g.tutor.Progress(g.plan.Start))
}
