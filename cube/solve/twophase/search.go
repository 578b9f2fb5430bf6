package twophase

import (
	"context"
	"slices"

	"cubist/cube/cubie"
	"cubist/cube/solve/coord"
)

// MaxLength is the longest solution that a search can be asked for.
const MaxLength = 30

const (
	// longestTail is the longest phase 2 that is tried at first. A longer one
	// costs more than finding another phase 1.
	longestTail = 12
	// A solution's last turns can be made first instead, as premoves. Each choice
	// of them poses a new cube, whose phase 1 is that much shorter.
	mostPremoves          = 4
	shortestAfterPremoves = 8
)

// Goal is what a search looks for, and where it reports.
type Goal interface {
	// Limit returns the greatest length that is still of interest, or a negative
	// number to end the search. It may fall at any time.
	Limit() int
	// Found takes a solution within the limit, in the order of [coord.Tidy]. The
	// same one may come again, and the slice is reused.
	Found(solution []cubie.Turn)
}

// Search looks for the solutions of one cube, on one thread.
//
// It works in rounds. Round n finds the solutions in which all but n turns are a
// phase 2. Since a last turn is a domino turn on its own axis, no solution of
// n+1 turns or fewer is left after the rounds 0 to n.
type Search struct {
	tables *Tables
	ctx    context.Context
	goal   Goal
	views  []view

	first, second walk
	roots         []node   // of phase 1, waiting for a batch to fill
	origins       []origin // where each came from
	dominoes      []node   // roots of phase 2, likewise
	trail         [MaxLength + 1]footprint

	length, tail int // of the phase 1 under way, and the most for its phase 2
	premoves     int
	limit        int // when phase 2 set out
	checked      int // Work, when the context was last asked
}

// view is one of six ways to pose the cube: on each axis, and inverted.
type view struct {
	cube     cubie.Cube
	tip      cubie.Symmetry
	inverted bool
}

// NewSearch prepares a search. [Search.Close] hands its memory on to the next.
func (t *Tables) NewSearch(ctx context.Context, c cubie.Cube, goal Goal) *Search {
	s, ok := t.searches.Get().(*Search)
	if !ok {
		s = &Search{tables: t}
		s.first = walk{phase: t.phases()[0], filters: t.filters[0], visit: s.visitFirst}
		s.second = walk{phase: t.phases()[1], filters: t.filters[1], visit: s.visitSecond}
	}
	s.ctx, s.goal, s.views = ctx, goal, s.views[:0]
	s.first.made, s.second.made, s.checked = 0, 0, 0
	for i, posed := range [...]cubie.Cube{c, c.Inverse()} {
		for axis := range 3 {
			tip := coord.Tip(axis)
			s.views = append(s.views, view{tip.Cube(posed), tip, i == 1})
		}
	}
	return s
}

// Close ends the search.
func (s *Search) Close() {
	s.ctx, s.goal = nil, nil
	s.tables.searches.Put(s)
}

// Work returns how many positions the search has made.
func (s *Search) Work() int { return s.first.made + s.second.made }

// Round searches all of a round, and reports whether it came to its end.
func (s *Search) Round(n int) bool {
	for premoves := range premoveCounts(n) {
		if !s.part(n, premoves, s.views) {
			return false
		}
	}
	return true
}

// Parts returns into how many parts a round falls. The first [ProvingParts] are
// enough to leave no solution of n+1 turns; the others find more of the longer.
func Parts(round int) int { return 6 * premoveCounts(round) }

// ProvingParts is explained at [Parts].
const ProvingParts = 3

// Part is [Search.Round] for one of its [Parts], so that threads can share it.
func (s *Search) Part(n, part int) bool { return s.part(n, part/6, s.views[part%6:][:1]) }

func premoveCounts(round int) int { return 1 + max(0, min(round-shortestAfterPremoves, mostPremoves)) }

func (s *Search) part(round, premoves int, views []view) bool {
	tail := max(longestTail, round+1)
	if premoves == 0 && tail > longestTail {
		// Earlier rounds stopped short of these tails.
		for length := 0; length < round && length+tail <= s.goal.Limit(); length++ {
			if !s.pose(views, 0, length, tail) {
				return false
			}
		}
	}
	return s.pose(views, premoves, round-premoves, tail)
}

// origin is a view of the cube after premoves.
type origin struct {
	view     *view
	premoves [mostPremoves]cubie.Turn // as they end the solution
	cube     cubie.Cube
}

// pose tries each phase 1 of one length, after each choice of so many premoves.
func (s *Search) pose(views []view, premoves, length, tail int) bool {
	s.premoves, s.length, s.tail = premoves, length, tail
	s.roots, s.origins = s.roots[:0], s.origins[:0]
	for i := range views {
		if !s.premove(&origin{view: &views[i], cube: views[i].cube}, premoves, coord.AllTurns) {
			return false
		}
	}
	return s.flush()
}

func (s *Search) premove(o *origin, togo int, turns coord.Turns) bool {
	if togo == 0 {
		root := s.first.phase.root(phase1{s.tables.steps}.position(&o.cube), noTurn)
		root.parent = uint16(len(s.origins))
		s.roots, s.origins = append(s.roots, root), append(s.origins, *o)
		return len(s.roots) < batch || s.flush()
	}
	if togo == 1 {
		turns &= 0o110110 // a domino turn belongs to phase 2, and R' is the twin of R
	}
	for next := *o; turns != 0; turns = turns.Rest() {
		t := turns.First()
		next.premoves[togo-1], next.cube = t, t.Cube().Then(o.cube)
		if !s.premove(&next, togo-1, coord.After(t)) {
			return false
		}
	}
	return true
}

func (s *Search) flush() bool {
	ended := s.first.from(s.roots, s.length)
	s.roots, s.origins = s.roots[:0], s.origins[:0]
	return ended
}

// alive reports whether there is reason to go on.
func (s *Search) alive() bool {
	const checkEvery = 1 << 12
	if s.Work()-s.checked > checkEvery {
		if s.ctx.Err() != nil {
			return false
		}
		s.checked = s.Work()
	}
	return s.goal.Limit() >= s.premoves+s.length
}

// footprint is the phase 2 position of the node last replayed at some depth, and
// its twin: the same with the innermost premove turned the other way. The two
// share every phase 1.
type footprint struct {
	of    *node
	twins [2]position
}

// replay returns the footprint of a node. Neighbours in a batch share most of
// their path, which is then replayed once.
func (s *Search) replay(n *node, depth int) *[2]position {
	p, print := phase2{s.tables.steps}, &s.trail[depth]
	if print.of == n {
		return &print.twins
	}
	print.of = n
	if depth == 0 {
		o := &s.origins[n.parent]
		print.twins[0] = p.position(&o.cube)
		if s.premoves > 0 {
			twin := cubie.NewTurn(o.premoves[0].Face(), 2).Cube().Then(o.cube)
			print.twins[1] = p.position(&twin)
		}
		return &print.twins
	}
	from := s.replay(&s.first.levels[depth-1][n.parent], depth-1)
	for twin := range s.twins() {
		p.turn(&print.twins[twin], &from[twin], n.turn)
	}
	return &print.twins
}

func (s *Search) twins() int { return 1 + min(s.premoves, 1) }

// visitFirst hands the nodes that end phase 1 on to phase 2.
func (s *Search) visitFirst(nodes []node, depth, togo int) bool {
	s.trail[depth].of = nil // the level holds new nodes
	if togo > 0 {
		return s.alive()
	}
	p := phase2{s.tables.steps}
	goal, _ := s.first.phase.goal()
	s.dominoes = s.dominoes[:0]
	for i := range nodes {
		n := &nodes[i]
		if [3]quad(n.at[:]) != [3]quad(goal[:]) {
			continue
		}
		for twin, at := range s.replay(n, depth)[:s.twins()] {
			s.dominoes = append(s.dominoes, node{at: at, parent: uint16(2*i + twin), turn: n.turn})
			p.complete(&s.dominoes[len(s.dominoes)-1])
		}
	}
	for dominoes := range slices.Chunk(s.dominoes, room) {
		for ended := false; !ended; { // again whenever the limit falls
			if s.limit = s.goal.Limit(); !s.alive() {
				return false
			}
			ended = s.second.from(dominoes, max(0, min(s.tail, s.limit-s.premoves-s.length)))
		}
	}
	return true
}

// visitSecond reports the nodes that are solved.
func (s *Search) visitSecond(nodes []node, depth, _ int) bool {
	goal, _ := s.second.phase.goal()
	for i := range nodes {
		if nodes[i].at == goal && s.goal.Limit() == s.limit {
			s.report(&nodes[i], depth)
		}
	}
	return s.goal.Limit() == s.limit && s.alive()
}

func (s *Search) report(solved *node, tail int) {
	var buffer [MaxLength]cubie.Turn
	turns := buffer[:s.length+tail]
	domino := s.second.path(solved, turns[s.length:])
	root := s.first.path(&s.first.levels[s.length][domino.parent/2], turns[:s.length])
	o := &s.origins[root.parent]
	turns = append(turns, o.premoves[:s.premoves]...)
	if twin := domino.parent%2 == 1; twin {
		turns[s.length+tail] = o.premoves[0].Inverse()
	}
	back := o.view.tip.Inverse()
	for i, t := range turns {
		turns[i] = back.Turn(t)
	}
	if o.view.inverted {
		coord.Invert(turns)
	}
	if coord.Tidy(turns) && len(turns) <= s.limit {
		s.goal.Found(turns)
	}
}
