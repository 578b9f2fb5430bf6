package twophase

import (
	"context"
	"math"

	"cubist/cube"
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
	shortestAfterPremoves = tailLength + 1
	// From longRound on, it pays to look for the cube's symmetries, and to make more parts.
	longRound = 12
)

// Search looks for the solutions of one cube, on one thread.
//
// It works in rounds. Round n finds the solutions in which all but n turns are a
// phase 2. Since a last turn is a domino turn on its own axis, no solution of
// n+1 turns or fewer is left after the rounds 0 to n.
type Search struct {
	// Every asks also for the solutions of a symmetric cube that mirror others.
	Every bool

	tables *Tables
	ctx    context.Context
	goal   coord.Goal
	pairs  *pairTables
	views  [6]view
	share  coord.Turns // of the outermost turns, in the part under way

	first, second depthFirst
	roots         []node // of phase 1, waiting for a batch to fill
	rootOf        [levelSize]root
	buckets       [2 * levelSize]uint32 // of the tails of a batch
	near          []node                // the roots that may have a tail
	replayed      [MaxLength + 1]replayedNode
	endings       []ending // waiting for phase 2
	dominoes      []node   // that they lead to

	joinDepth, joinTail  int // how the endings' length is made up
	thorough             int // the length up to which no phase 2 was cut short
	length, phase2Length int // of the phase 1 under way, and the most for its phase 2
	premoves             int
	limit                int // when phase 2 set out
	skipsMirrors         bool
	budget               int // if positive, the work at which it ends
	checked              int // the work, when the context was last asked
}

// NewSearch prepares a search. [Search.Close] hands its memory on to the next.
func (t *Tables) NewSearch(ctx context.Context, c cubie.Cube, goal coord.Goal) *Search {
	s, ok := t.searches.Get().(*Search)
	if !ok {
		s = &Search{tables: t, pairs: pairMoves()}
		s.roots, s.endings, s.dominoes = make([]node, 0, levelSize), make([]ending, 0, levelSize), make([]node, 0, perEnding*levelSize)
		s.first = depthFirst{phase: t.phases()[0], filters: t.filters[0], batch: batch, visit: s.visitPhase1}
		s.second = depthFirst{phase: t.phases()[1], filters: t.filters[1], batch: batch, visit: s.visitPhase2}
		if t.hasTails() {
			s.first.floor, s.first.batch = tailLength, batch/2 // its batches cost more, so less should be wasted
		}
	}
	s.ctx, s.goal, s.Every, s.share, s.thorough = ctx, goal, false, coord.AllTurns, MaxLength
	s.first.made, s.second.made, s.checked, s.budget, s.skipsMirrors = 0, 0, 0, 0, false
	for i, transformed := range [...]cubie.Cube{c, c.Inverse()} {
		for axis := range 3 {
			v := &s.views[3*i+axis]
			v.axis, v.inverted, v.distinct, v.origin.view = coord.AxisSymmetry(axis), i == 1, coord.AllTurns, nil
			v.cube = v.axis.Cube(transformed)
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
func (s *Search) Spent() bool { return s.budget > 0 && s.work() > s.budget }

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
	for premoves := premoveCounts(n) - 1; premoves >= 0 && s.part(n, premoves, s.views[:]); {
		premoves--
	}
}

// Parts returns into how many parts a round falls. Later parts have more premoves.
func Parts(round int) int { return 6 * premoveCounts(round) * shares(round) }

// ProvingParts returns how many parts, the first, are enough to leave no solution of
// round+1 turns. The others find more of the longer.
func ProvingParts(round int) int { return 3 * shares(round) }

// shares returns among how many parts the faces of the outermost turn are shared.
func shares(round int) int {
	if round < longRound {
		return 1
	}
	return len(cube.Faces)
}

// Part is [Search.Round] for one of its [Parts], so that threads can share it.
func (s *Search) Part(n, part int) {
	if shares(n) > 1 {
		s.share = coord.FaceTurns(cube.Faces[part%shares(n)])
	}
	part /= shares(n)
	s.part(n, part/6, s.views[part%6:][:1])
	s.share = coord.AllTurns
}

// Reach returns how many turns may lie between a phase 2 and the nearer end of a solution, if the
// rounds up to n are to be sure to find it. It is negative for tables that promise nothing.
func (t *Tables) Reach(n int) int {
	if !t.hasTails() {
		return -1
	}
	return premoveCounts(n) - 1
}

// Thorough returns the greatest length of which the search has passed over no solution
// for the sake of a long phase 2.
func (s *Search) Thorough() int { return s.thorough }

// Allow sets the budget to so many more positions.
func (s *Search) Allow(work int) { s.budget = s.work() + work }

func premoveCounts(round int) int { return 1 + max(0, min(round-shortestAfterPremoves, maxPremoves)) }

func (s *Search) part(round, premoves int, views []view) bool {
	if round >= longRound && !s.Every && !s.skipsMirrors {
		s.skipMirrors()
		s.skipsMirrors = true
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
