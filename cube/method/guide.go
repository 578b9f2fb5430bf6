package method

import (
	"slices"

	"cubist/cube"
	"cubist/cube/method/layers"
)

// longestDetour is more turns than any usual algorithm has. A learner who has
// made more since breaking something is not in the middle of one.
const longestDetour = 24

const finishing = "From here, finish like this."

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
	notice string
	// earlier is the position before the turn that led to the plan. A sequence
	// may have begun there, with a harmless turn of the top.
	earlier cube.Cube
}

// Guide starts to follow a cube. It refuses what [Tutor.Solve] refuses.
func (t Tutor) Guide(c cube.Cube) (Guide, error) {
	t, err := t.Settle(c)
	if err != nil {
		return Guide{}, err
	}
	return Guide{tutor: t, now: c, earlier: c}.Replan(), nil
}

// Cube returns the position that the learner has reached.
func (g Guide) Cube() cube.Cube { return g.now }

// Notice says why the step has changed, if that was not by finishing it.
func (g Guide) Notice() string { return g.notice }

// Step returns what to do now, with only the moves that are still to make. Its
// Actions stay whole: [Guide.Made] says how far they have come. After a
// [Guide.Slip], it is the way back.
func (g Guide) Step() Step {
	if g.fromAnotherSide() {
		asHeld := g.left
		asHeld.Rotation, asHeld.Turns, asHeld.homes = nil, g.left.Turns.After(g.left.Rotation.Inverse()...), nil
		asHeld.Actions = []Action{{Say: finishing, Moves: asHeld.Turns, Times: 1}}
		return asHeld
	}
	if len(g.detour) == 0 {
		return g.left
	}
	back := g.left
	back.Start, back.Rotation, back.Turns, back.homes = g.now, nil, g.detour.Inverse(), nil
	say := WayBack(back.Turns)
	if g.slotIsOpen() {
		back.Turns, say = slices.Concat(back.Turns, g.left.Moves()).Simplify(), finishing
	}
	back.Actions = []Action{{Say: say, Moves: back.Turns, Times: 1}}
	return back
}

// fromAnotherSide reports whether the learner is making the step without holding
// the cube as it says. Unless it has a sequence, that does as well.
func (g Guide) fromAnotherSide() bool {
	return len(g.detour) == 0 && len(g.left.Rotation) > 0 && g.begun() && !g.plan.hasSequence()
}

// Made counts the turns of the step's actions that the learner has finished.
func (g Guide) Made() int {
	if len(g.detour) > 0 || g.fromAnotherSide() {
		return 0
	}
	return len(g.made())
}

func (g Guide) made() cube.Moves { return g.plan.Turns[:len(g.plan.Turns)-len(g.left.Turns)] }

// NextAction returns the moves that are one thing to do: the rotation, or else what
// is left of the present action or of one repeat of it.
func (g Guide) NextAction() cube.Moves {
	step, made := g.Step(), g.Made()
	if len(step.Rotation) > 0 {
		return step.Rotation
	}
	for _, action := range step.Actions {
		length := len(action.Moves)
		if made < length*action.Times {
			return step.Turns[:length-made%length]
		}
		made -= length * action.Times
	}
	return nil
}

// LineUp reports whether the cube is ready for the step's sequence. If the top
// must still be turned for that, it returns the sentence that says how.
func (g Guide) LineUp() (say string, ready bool) {
	step := g.Step()
	if step.hasSequence() && !step.Actions[0].ByHeart && g.Made() == 0 {
		say = step.Actions[0].Say
	}
	return say, say == "" && len(step.Rotation) == 0
}

// Underway reports whether the learner has made more of the step than a turn of
// the top, so that its pieces no longer lie as it says.
func (g Guide) Underway() bool { return len(g.detour) > 0 || g.begun() }

func (g Guide) begun() bool {
	halfMade := len(g.left.Turns) > 0 && g.left.Turns[0] != g.plan.Turns[len(g.made())] && !isTop(g.left.Turns[0])
	return halfMade || slices.ContainsFunc(g.made(), isBelowTop)
}

func isTop(m cube.Move) bool {
	face, _, inner, _ := m.FromFace()
	return face == cube.U && inner == 1
}

func isBelowTop(m cube.Move) bool { return !isTop(m) && !m.IsRotation() }

// Follow returns the guide after the learner has made the moves. An undo is the
// inverse move.
func (g Guide) Follow(moves ...cube.Move) Guide {
	from, turned := g.now, slices.ContainsFunc(moves, isBelowTop)
	g.now = from.Apply(moves...)
	if turned {
		g.notice = ""
	}
	was, is := g.tutor.Progress(g.plan.Start), g.tutor.Progress(g.now)
	left, onPlan := g.plan.rest(g.now, len(g.made()))
	heldOtherwise := onPlan && len(left.Rotation) > 0
	broken := is.Before(was) && !g.plan.Solved()
	// On a 2x2 with one finished corner, even the middle of a sequence breaks nothing.
	beginning := turned && g.plan.hasSequence() && !g.Underway()
	if (broken || beginning) && (!onPlan || heldOtherwise && turned && !g.begun()) {
		if other, ok := g.onAnotherStep(was); ok && (!onPlan || len(other.left.Rotation) == 0) {
			return other
		}
	}
	switch {
	case heldOtherwise && g.MustHoldStill():
		return g.straying(moves)
	// A sequence may reach its goal before its last turn, and the learner move on.
	case heldOtherwise && (was.Before(is) || was == is && g.mayHoldAnew(left)):
		return g.goingOn(from, was == is)
	case onPlan:
		g.left, g.detour = left, nil
		return g
	case broken:
		return g.straying(moves)
	}
	return g.goingOn(from, was == is)
}

// straying adds moves to the detour.
func (g Guide) straying(moves cube.Moves) Guide {
	g.detour = slices.Concat(g.detour, moves).Simplify()
	if g.detour.Count().STM > longestDetour {
		g = g.Replan()
		g.notice = "The way back has grown too long. The steps start again from the cube as it is now."
	}
	return g
}

// onAnotherStep returns the guide on another step that the learner has begun, if there is one.
func (g Guide) onAnotherStep(was Progress) (Guide, bool) {
	others := g.tutor.choices(g.plan.Start)
	if g.earlier != g.plan.Start && g.tutor.Progress(g.earlier) == was {
		others = append(others, g.tutor.choices(g.earlier)...)
	}
	var best, bestLeft Step
	for _, other := range others {
		if left, ok := other.rest(g.now, 0); ok && (best.Turns == nil || len(left.Rotation) < len(bestLeft.Rotation)) {
			best, bestLeft = other, left
		}
	}
	if best.Turns == nil || len(bestLeft.Rotation) > 0 && g.MustHoldStill() {
		return g, false
	}
	if best.Goal != g.plan.Goal {
		g.notice = "That turn begins the step for another piece. That is fine too."
	}
	return g.taking(best, bestLeft), true
}

// mayHoldAnew reports whether a learner who has turned the cube round may be
// choosing how to hold it, so that a step from there would suit them better.
func (g Guide) mayHoldAnew(left Step) bool {
	g.left = left
	return !g.begun() && left.Upright()
}

// MustHoldStill reports whether the lower layers are broken on purpose, and come
// back only if the cube stays as it is held.
func (g Guide) MustHoldStill() bool {
	if !g.plan.Stage.holdsStill || len(g.left.Rotation) > 0 {
		return false
	}
	_, poses := g.tutor.furthest(g.plan.Start)
	return g.begun() || !poses[0].Home().Holds(layers.F2L)
}

// goingOn plans again from a cube on which nothing is broken.
func (g Guide) goingOn(from cube.Cube, noFurther bool) Guide {
	strayed, old := g.detour.Count().STM > 1 && !g.slotIsOpen(), g.plan
	g.earlier = from
	g = g.Replan()
	switch {
	case !noFurther:
		g.notice = ""
	case strayed && old.hasSequence():
		g.notice = "Nothing is broken now, but those turns did not finish the step. A sequence works only if the cube is lined up for it. Look again."
	case strayed && old.Goal != g.plan.Goal:
		g.notice = "Nothing is broken now, but the pieces have moved. Here is a new step."
	}
	return g
}

// Replan gives up the way back, and plans from the cube as it is.
func (g Guide) Replan() Guide {
	step := g.tutor.next(g.now, g.plan.pieces)
	return g.taking(step, step)
}

func (g Guide) taking(plan, left Step) Guide {
	g.plan, g.left, g.detour = plan, left, nil
	return g
}
