package twophase

import (
	"context"
	"math"

	"cubist/cube/cubie"
	"cubist/cube/solve/coord"
)

// MaxLength is the longest solution that a search can be asked for.
const MaxLength = 30

const (
	// longestPhase2 is the longest phase 2 that is tried at first. A longer one
	// costs more than finding another phase 1.
	longestPhase2 = 12
	// A solution's last turns can be made first instead, as premoves. Each choice
	// of them gives another cube, whose phase 1 is that much shorter.
	maxPremoves           = 6
	shortestAfterPremoves = 8
)

// Search looks for the solutions of one cube, on one thread.
//
// It works in rounds. Round n finds the solutions in which all but n turns are a
// phase 2. Since a last turn is a domino turn on its own axis, no solution of
// n+1 turns or fewer is left after the rounds 0 to n.
type Search struct {
	// Every asks also for the solutions of a symmetric cube that mirror others.
	Every bool
	// Budget, if positive, ends the search once it has made so many positions.
	Budget int

	tables *Tables
	ctx    context.Context
	goal   coord.Goal
	views  []view

	first, second depthFirst
	roots         []node   // of phase 1, waiting for a batch to fill
	origins       []origin // where each came from
	dominoes      []node   // roots of phase 2, likewise
	replayed      [MaxLength + 1]replayedNode

	length, phase2Length int // of the phase 1 under way, and the most for its phase 2
	premoves             int
	limit                int // when phase 2 set out
	checked              int // the work, when the context was last asked
}

// NewSearch prepares a search. [Search.Close] hands its memory on to the next.
func (t *Tables) NewSearch(ctx context.Context, c cubie.Cube, goal coord.Goal) *Search {
	s, ok := t.searches.Get().(*Search)
	if !ok {
		s = &Search{tables: t, roots: make([]node, 0, levelSize)}
		s.first = depthFirst{phase: t.phases()[0], filters: t.filters[0], visit: s.visitPhase1}
		s.second = depthFirst{phase: t.phases()[1], filters: t.filters[1], visit: s.visitPhase2}
	}
	s.ctx, s.goal, s.views, s.Every = ctx, goal, s.views[:0], false
	s.first.made, s.second.made, s.checked, s.Budget = 0, 0, 0, 0
	for i, transformed := range [...]cubie.Cube{c, c.Inverse()} {
		for axis := range 3 {
			axis := coord.AxisSymmetry(axis)
			s.views = append(s.views, view{axis.Cube(transformed), axis, i == 1, coord.AllTurns})
		}
	}
	return s
}

// Close ends the search.
func (s *Search) Close() {
	s.ctx, s.goal = nil, nil
	s.tables.searches.Put(s)
}

func (s *Search) work() int { return s.first.made + s.second.made }

// Spent reports whether the search has used up its budget.
func (s *Search) Spent() bool { return s.Budget > 0 && s.work() > s.Budget }

// UsualWork returns several times the positions that one part of a round makes
// for a random cube. For a domino it can make thousands of times more, since
// countless sequences leave the dominoes and return.
func UsualWork(round int) int {
	const branches, filtered = 13.35, 7
	return 10_000 + int(min(8*math.Pow(branches, float64(round-filtered)), 1<<60))
}

// Round searches all of a round.
func (s *Search) Round(n int) {
	// Premoves come first, as they yield two dominoes for each phase 1.
	for premoves := premoveCounts(n) - 1; premoves >= 0 && s.part(n, premoves, s.views); {
		premoves--
	}
}

// Parts returns into how many parts a round falls. The first [ProvingParts] are
// enough to leave no solution of n+1 turns; the others find more of the longer.
func Parts(round int) int { return 6 * premoveCounts(round) }

// ProvingParts is explained at [Parts].
const ProvingParts = 3

// Part is [Search.Round] for one of its [Parts], so that threads can share it.
func (s *Search) Part(n, part int) { s.part(n, part/6, s.views[part%6:][:1]) }

func premoveCounts(round int) int { return 1 + max(0, min(round-shortestAfterPremoves, maxPremoves)) }

func (s *Search) part(round, premoves int, views []view) bool {
	const mirrorsFrom = 12 // looking for them would slow the shorter rounds
	if round >= mirrorsFrom && !s.Every {
		s.skipMirrors()
	}
	phase2Length := max(longestPhase2, round+1)
	if premoves == 0 && phase2Length > longestPhase2 {
		// Earlier rounds stopped short of such long second phases.
		for length := 0; length < round && length+phase2Length <= s.goal.Limit(); length++ {
			if !s.fromRoots(views, 0, length, phase2Length) {
				return false
			}
		}
	}
	return s.fromRoots(views, premoves, round-premoves, phase2Length)
}

// worthContinuing reports whether there is reason to go on.
func (s *Search) worthContinuing() bool {
	const checkEvery = 1 << 12
	if s.work()-s.checked > checkEvery {
		if s.ctx.Err() != nil {
			return false
		}
		s.checked = s.work()
	}
	return s.goal.Limit() >= s.premoves+s.length && !s.Spent()
}
