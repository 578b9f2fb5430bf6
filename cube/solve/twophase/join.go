package twophase

import (
	"slices"

	"cubist/cube/cubie"
	"cubist/cube/solve/coord"
)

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
		for twin := range s.twins() {
			posed := s.origins[n.parent].cube
			if s.premoves > 0 {
				posed = innermost(n, twin).Cube().Then(posed)
			}
			print.twins[twin] = p.position(&posed)
		}
		return &print.twins
	}
	from := s.replay(&s.first.levels[depth-1][n.parent], depth-1)
	for twin := range s.twins() {
		p.turn(&print.twins[twin], &from[twin], n.turn)
	}
	return &print.twins
}

// innermost returns the last premove of a root, or of its twin.
func innermost(root *node, twin int) cubie.Turn { return root.turn + cubie.Turn(2*twin) }

func (s *Search) twins() int { return 1 + min(s.premoves, 1) }

// visitFirst hands the nodes that end phase 1 on to phase 2.
func (s *Search) visitFirst(nodes []node, depth, togo int) bool {
	s.trail[depth].of = nil // the level holds new nodes
	if togo > 0 {
		return s.alive()
	}
	s.dominoes = s.dominoes[:0]
	for i := range nodes {
		n := &nodes[i]
		if n.key != dominoKey {
			continue
		}
		for twin, at := range s.replay(n, depth)[:s.twins()] {
			s.dominoes = append(s.dominoes, node{at: at, parent: uint16(2*i + twin), turn: n.turn})
		}
	}
	phase2{s.tables.steps}.complete(s.dominoes)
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
	goal := solvedPosition()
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
	if s.premoves > 0 {
		turns = append(append(turns, innermost(root, int(domino.parent%2))), o.outer[:s.premoves-1]...)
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
