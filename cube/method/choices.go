package method

import (
	"cmp"
	"math"
	"slices"

	"cubist/cube"
	"cubist/cube/method/layers"
)

// listing is what the poses of one cube share while their steps are listed.
type listing struct {
	// easiestOnly lets a stage leave out the steps that cannot be chosen, since
	// putting one into words costs more than finding it.
	easiestOnly bool
	preferred   []layers.Piece // a step for these is chosen before any other
	least       int            // effort so far
	crosses     []cube.Moves   // of the cube as it is held, once they are found
}

// isWorthListing reports whether a step for the pieces may yet be chosen.
func (s scene) isWorthListing(turns cube.Moves, later int, pieces layers.Places) bool {
	l, effort := s.listing, effortOf(s.pose.Rotation, turns, later)
	if effort < l.least {
		l.least = effort
		return true
	}
	return !l.easiestOnly || len(l.preferred) == pieces.Len() && slices.Equal(s.piecesOf(pieces), l.preferred)
}

// next returns the easiest step, staying with the given pieces if there is one for them.
func (t Tutor) next(c cube.Cube, pieces []layers.Piece) Step {
	choices := t.list(c, &listing{easiestOnly: true, preferred: pieces, least: math.MaxInt})
	same := func(s Step) bool { return slices.Equal(s.pieces, pieces) }
	if slices.ContainsFunc(choices, same) {
		choices = slices.DeleteFunc(choices, func(s Step) bool { return !same(s) })
	}
	return slices.MinFunc(choices, func(a, b Step) int { return cmp.Compare(a.effort(), b.effort()) })
}

// choices returns every step that the method allows next.
func (t Tutor) choices(c cube.Cube) []Step { return t.list(c, &listing{}) }

func (t Tutor) list(c cube.Cube, l *listing) (all []Step) {
	progress, poses := t.furthest(c)
	stages := t.Method.Stages
	if progress.Stage == len(stages) {
		solved := Stage{Name: "Solved", Goal: solvedGoal}
		return []Step{{Stage: solved, Number: len(stages) + 1, Of: len(stages), Start: c, Goal: "The cube is solved.", scheme: poses[0].Scheme()}}
	}
	stage := &stages[progress.Stage]
	if stage.topOnly {
		poses = poses[:1]
	}
	if upright := uprightOf(poses); len(upright) > 0 {
		poses = upright
	}
	for _, pose := range poses {
		all = append(all, stage.steps(scene{Tutor: &t, listing: l, stage: progress.Stage, start: c, pose: pose, view: pose.View})...)
	}
	return all
}
