package method

import (
	"fmt"
	"slices"

	"cubist/cube"
	"cubist/cube/method/layers"
)

// longestDetour is more turns than any usual algorithm has. A learner who has
// made more since breaking something is not in the middle of one.
const longestDetour = 24

// Guide follows a learner through a solve. It stays with its step while they
// take it, changes to whichever other step they choose, plans again after any
// harmless turn, and remembers the way back from a harmful one. It is a value:
// keeping an old one is a way to undo.
type Guide struct {
	tutor  Tutor
	now    cube.Cube
	plan   Step       // as it was when it was chosen
	left   Step       // the plan from the last position that was on it
	detour cube.Moves // made since then
	goals  int
	// earlier is the position before the turn that led to the plan. A sequence
	// may have begun there, with a harmless turn of the top.
	earlier cube.Cube
}

// Guide starts to follow a cube. It refuses what [Tutor.Solve] refuses.
func (t Tutor) Guide(c cube.Cube) (Guide, error) {
	t, err := t.settle(c)
	if err != nil {
		return Guide{}, err
	}
	return Guide{tutor: t, now: c, earlier: c}.Replan(), nil
}

// Cube returns the position that the learner has reached.
func (g Guide) Cube() cube.Cube { return g.now }

// Goals counts how often the goal has changed. A hint starts small again when it does.
func (g Guide) Goals() int { return g.goals }

// Stage returns the stage that the learner is working on, also during a detour.
func (g Guide) Stage() Stage { return g.plan.Stage }

// Step returns what to do now, with only the moves that are still to make. While
// something is [Guide.Broken], that is the way back. Its Stage is Solved at the end.
func (g Guide) Step() Step {
	if len(g.detour) == 0 {
		return g.left
	}
	back := g.left
	back.Start, back.Rotation, back.Turns = g.now, nil, g.detour.Inverse()
	back.Hold = g.tutor.holding(g.now)
	if g.slotIsOpen() {
		back.Turns = slices.Concat(back.Turns, g.left.Moves()).Simplify()
		back.How = "Take back the turns that opened the slot. " + back.How
		return back
	}
	back.Goal = "Go back to the last good position."
	back.Piece = "That was " + counted(len(g.detour), "move", "moves") + " ago."
	if back.How = "Take it back:"; len(g.detour) > 1 {
		back.How = "Undo these moves, the last one first:"
	}
	return back
}

// slotIsOpen reports whether the detour is a turn that lifts an unfinished slot,
// and then only the top. That is how pairs are made, and no mistake.
func (g Guide) slotIsOpen() bool {
	if g.plan.Stage != Pairs || len(g.detour) > 2 {
		return false
	}
	lift, before := g.detour[0], g.now.Apply(g.detour.Inverse()...)
	top := layers.See(before).Face(g.tutor.Base).Opposite()
	if len(g.detour) == 2 && !slices.ContainsFunc(layers.Amounts[1:], func(amount int) bool { return layers.Turn(top, amount)[0] == g.detour[1] }) {
		return false
	}
	closed := before.Apply(lift).Apply(layers.Turn(top, 1)...).Apply(lift.Inverse())
	return closed != before.Apply(layers.Turn(top, 1)...) && !g.tutor.standing(closed).before(g.tutor.standing(g.plan.Start))
}

// Made returns the turns of the step that the learner has made, before any detour.
func (g Guide) Made() cube.Moves { return g.plan.Turns[:len(g.plan.Turns)-len(g.left.Turns)] }

// Underway reports whether the learner has made more of the step than a turn of
// the top, so that its pieces no longer lie as it says.
func (g Guide) Underway() bool { return slices.ContainsFunc(g.Made(), isBelowTop) }

func isBelowTop(m cube.Move) bool {
	face, _, _, _ := m.FromFace()
	return face != cube.U
}

// Slip says in a sentence what has gone wrong, while something is [Guide.Broken].
func (g Guide) Slip() string {
	if g.Underway() && len(g.left.Rotation) == 0 && !g.detour[0].IsRotation() {
		return fmt.Sprintf("That was %s, but the sequence goes on with %s.", g.detour[0], g.left.Turns[0])
	}
	slip := "That turn broke " + g.Broken() + "."
	if len(g.detour) > 1 {
		slip = "Those turns broke " + g.Broken() + "."
	}
	first := slices.IndexFunc(g.plan.Turns, isBelowTop)
	if bySequence := Corners <= g.plan.Stage && g.plan.Stage <= TwistCorners; bySequence && first >= 0 && g.plan.Turns[first] == g.detour[0] {
		slip += " The cube was not lined up for the sequence yet."
	}
	return slip
}

// Broken names the finished work that the learner's last turns have undone, such
// as "the white cross", or returns "". A sequence of their own may yet mend it.
func (g Guide) Broken() string {
	if len(g.detour) == 0 || g.slotIsOpen() {
		return ""
	}
	view := layers.See(g.now)
	base, top := g.tutor.Name(g.tutor.Base), g.tutor.Name(view.Colour(view.Face(g.tutor.Base).Opposite()))
	switch fallen := g.tutor.Stage(g.now); {
	case fallen == TwistCorners:
		return "a finished corner"
	case g.plan.Stage == TwistCorners:
		return "the lower layers in a way that the sequence will not mend"
	case g.plan.Stage <= Cross && g.tutor.crossEdges(g.now) < g.tutor.crossEdges(g.plan.Start):
		return "an edge of the " + base + " cross that was home already"
	case fallen == Daisy && g.plan.Stage <= Cross:
		return "the daisy"
	case fallen <= Cross:
		return "the " + base + " cross"
	case fallen == Corners:
		return "the " + base + " layer"
	case fallen == Middle:
		return "the middle layer"
	case fallen == Pairs:
		return "a finished pair"
	case fallen == TopCross:
		return "the " + top + " cross"
	case fallen == TopEdges:
		return "the match of the " + top + " edges"
	}
	return "the " + top + " face"
}

// Follow returns the guide after the learner has made the moves. An undo is the
// inverse move.
func (g Guide) Follow(moves ...cube.Move) Guide {
	from := g.now
	g.now = from.Apply(moves...)
	was, is := g.tutor.standing(g.plan.Start), g.tutor.standing(g.now)
	// A sequence may reach its goal before its last turn, and the learner move on.
	if left, ok := g.tutor.rest(g.plan, g.now); ok && (len(left.Rotation) == 0 || !was.before(is)) {
		g.left, g.detour = left, nil
		return g
	}
	if was.stage == Solved || !is.before(was) {
		g.earlier = from
		return g.Replan()
	}
	others := g.tutor.choices(g.plan.Start)
	if g.earlier != g.plan.Start && g.tutor.standing(g.earlier) == was {
		others = append(others, g.tutor.choices(g.earlier)...)
	}
	for _, other := range others {
		if left, ok := g.tutor.rest(other, g.now); ok {
			return g.taking(other, left)
		}
	}
	if g.detour = slices.Concat(g.detour, moves).Simplify(); g.detour.Count().STM > longestDetour {
		return g.Replan()
	}
	return g
}

// Replan gives up the way back, and plans from the cube as it is.
func (g Guide) Replan() Guide {
	step := g.tutor.next(g.now, g.plan.pieces)
	return g.taking(step, step)
}

func (g Guide) taking(plan, left Step) Guide {
	if plan.Goal != g.plan.Goal {
		g.goals++
	}
	g.plan, g.left, g.detour = plan, left, nil
	return g
}

// rest returns what is left of a step, if the cube is on its way, however it is
// held.
func (t Tutor) rest(step Step, c cube.Cube) (Step, bool) {
	at := step.End()
	if _, ok := heldAs(c, at); ok {
		return step, false
	}
	for i, turn := range slices.Backward(step.Turns) {
		for _, way := range endings(turn) {
			before := at.Apply(way.Inverse())
			if rotation, ok := heldAs(c, before); ok {
				step.Start, step.Rotation, step.Hold = c, rotation, t.holding(before)
				step.Turns = slices.Concat(cube.Moves{way}, step.Turns[i+1:])
				return step, true
			}
		}
		at = at.Apply(turn.Inverse())
	}
	return step, false
}

// endings returns the turn, and what is left of it after the first of two keys:
// either quarter of a half turn, or the slice of a wide one.
func endings(turn cube.Move) cube.Moves {
	switch face, outer, inner, quarters := turn.FromFace(); {
	case quarters == 2:
		return cube.Moves{turn, cube.TurnLayers(layers.Size, face, outer, inner, 1), cube.TurnLayers(layers.Size, face, outer, inner, -1)}
	case outer == 1 && inner == 2:
		return cube.Moves{turn, cube.Slice(layers.Size, face, quarters)}
	}
	return cube.Moves{turn}
}

// heldAs returns the rotation that makes one cube the other, if any does.
func heldAs(c, other cube.Cube) (cube.Moves, bool) {
	rotation := layers.HoldLike(c, other)
	return rotation, c.Apply(rotation...) == other
}
