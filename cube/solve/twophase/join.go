package twophase

import (
	"slices"

	"cubist/cube/cubie"
	"cubist/cube/solve/coord"
)

// replayedNode is the phase 2 position of the node last replayed at some depth, and
// its variant: the same with the innermost premove turned the other way. The two
// share every phase 1.
type replayedNode struct {
	of       *node
	variants [2]position
}

// replay returns the phase 2 positions of a node. Neighbours in a batch share most of
// their path, which is then replayed once.
func (s *Search) replay(n *node, depth int) *[2]position {
	p, cached := phase2{s.tables.moveTables}, &s.replayed[depth]
	if cached.of == n {
		return &cached.variants
	}
	cached.of = n
	if depth == 0 {
		for variant := range s.variants() {
			transformed := s.origins[n.parent].cube
			if s.premoves > 0 {
				transformed = innermost(n, variant).Cube().Then(transformed)
			}
			cached.variants[variant] = p.position(&transformed)
		}
		return &cached.variants
	}
	from := s.replay(&s.first.levels[depth-1][n.parent], depth-1)
	for variant := range s.variants() {
		p.turn(&cached.variants[variant], &from[variant], n.turn)
	}
	return &cached.variants
}

// innermost returns the last premove of a root, or of its variant.
func innermost(root *node, variant int) cubie.Turn { return root.turn + cubie.Turn(2*variant) }

func (s *Search) variants() int { return 1 + min(s.premoves, 1) }

// visitPhase1 hands the nodes that end phase 1 on to phase 2.
func (s *Search) visitPhase1(nodes []node, depth, togo int) bool {
	s.replayed[depth].of = nil // the level holds new nodes
	if togo > 0 {
		return s.worthContinuing()
	}
	s.dominoes = s.dominoes[:0]
	for i := range nodes {
		n := &nodes[i]
		if n.key != dominoKey {
			continue
		}
		for variant, at := range s.replay(n, depth)[:s.variants()] {
			s.dominoes = append(s.dominoes, node{at: at, parent: uint16(2*i + variant), turn: n.turn})
		}
	}
	phase2{s.tables.moveTables}.complete(s.dominoes)
	for dominoes := range slices.Chunk(s.dominoes, levelSize) {
		for ended := false; !ended; { // again whenever the limit falls
			s.limit = s.goal.Limit()
			if !s.worthContinuing() {
				return false
			}
			ended = s.second.from(dominoes, max(0, min(s.phase2Length, s.limit-s.premoves-s.length)))
		}
	}
	return true
}

// visitPhase2 reports the nodes that are solved.
func (s *Search) visitPhase2(nodes []node, depth, _ int) bool {
	goal := solvedPosition()
	for i := range nodes {
		if nodes[i].at == goal && s.goal.Limit() == s.limit {
			s.report(&nodes[i], depth)
		}
	}
	return s.goal.Limit() == s.limit && s.worthContinuing()
}

func (s *Search) report(solved *node, phase2Length int) {
	var buffer [MaxLength]cubie.Turn
	turns := buffer[:s.length+phase2Length]
	domino := s.second.path(solved, turns[s.length:])
	root := s.first.path(&s.first.levels[s.length][domino.parent/2], turns[:s.length])
	o := &s.origins[root.parent]
	if s.premoves > 0 {
		turns = append(append(turns, innermost(root, int(domino.parent%2))), o.outer[:s.premoves-1]...)
	}
	back := o.view.axis.Inverse()
	for i, t := range turns {
		turns[i] = back.Turn(t)
	}
	if o.view.inverted {
		coord.Invert(turns)
	}
	if coord.Canonicalize(turns) && len(turns) <= s.limit {
		s.goal.Found(turns)
	}
}
