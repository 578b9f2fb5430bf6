package twophase

import (
	"slices"

	"cubist/cube/cubie"
	"cubist/cube/solve/coord"
)

// visitPhase1 hands the nodes that end phase 1, or have a tail, on to phase 2.
func (s *Search) visitPhase1(nodes []node, depth, togo int) bool {
	s.replayed[depth].of = nil // the level holds new nodes
	switch {
	case togo > s.first.floor:
		return (depth > 0 || s.joinNearRoots(nodes)) && s.worthContinuing()
	case s.tables.hasTails():
		return s.joinTails(nodes, depth, togo)
	}
	s.startJoin(depth, 0)
	for i := range nodes {
		if nodes[i].key == dominoKey {
			s.addDominoes(s.newEnding(&nodes[i]))
		}
	}
	return s.join()
}

// joinNearRoots tries the shorter first phases of the roots that may have one. No earlier round
// had so many premoves.
func (s *Search) joinNearRoots(roots []node) bool {
	s.near = s.near[:0]
	for i := range roots {
		if roots[i].turns&hasTail != 0 {
			roots[i].turns &^= hasTail
			s.near = append(s.near, roots[i])
		}
	}
	for length := 0; length <= tailLength && len(s.near) > 0; length++ {
		if !s.joinTails(s.near, 0, length) {
			return false
		}
	}
	s.replayed[0].of = nil
	return true
}

// joinTails hands on to phase 2 the tails of one length that the nodes have.
func (s *Search) joinTails(nodes []node, depth, length int) bool {
	s.tables.tails.locate(nodes, s.buckets[:])
	s.startJoin(depth, length)
	for i := range nodes {
		n := &nodes[i]
		image := &s.tables.images[n.symmetry%coord.Upright]
		for _, t := range s.tables.tails.tails[s.buckets[2*i]:s.buckets[2*i+1]] {
			if t.longerThan(length) {
				break
			}
			if t.key() != n.key || !t.longerThan(length-1) || depth > 0 && n.turns>>t.turn(0)&1 == 0 {
				continue
			}
			e := s.newEnding(n)
			for j := range e.tail[:length] {
				e.tail[j] = image.from[t.turn(j)]
			}
			s.addDominoes(e)
			s.first.made++
			if len(s.endings) == cap(s.endings) && !s.join() {
				return false
			}
		}
	}
	return s.join()
}

// startJoin prepares for endings with so many turns before their tail, and in it.
func (s *Search) startJoin(depth, tail int) {
	s.joinDepth, s.joinTail, s.endings, s.dominoes = depth, tail, s.endings[:0], s.dominoes[:0]
}

// join searches phase 2 from the dominoes that are waiting.
func (s *Search) join() bool {
	phase2{s.tables.moveTables}.complete(s.dominoes)
	for i := 0; i < len(s.dominoes) && s.joinTail > 0; i++ {
		n := &s.dominoes[i] // may start with the opposite face, which a tail leaves to phase 2
		n.turns = dominoTurns &^ (1 << s.tables.images[n.symmetry%coord.Upright].to[halfTurn(n.turn)%32])
	}
	outside := s.premoves + s.joinDepth + s.joinTail
	for dominoes := range slices.Chunk(s.dominoes, levelSize) {
		for ended := false; !ended; { // again whenever the limit falls
			s.limit = s.goal.Limit()
			if !s.worthContinuing() {
				return false
			}
			if s.limit-outside > s.phase2Length {
				s.thorough = min(s.thorough, outside+s.phase2Length)
			}
			ended = s.second.from(dominoes, max(0, min(s.phase2Length, s.limit-outside)))
		}
	}
	s.startJoin(s.joinDepth, s.joinTail)
	return true
}

// visitPhase2 reports the nodes that are solved.
func (s *Search) visitPhase2(nodes []node, depth, _ int) bool {
	for i := range nodes {
		if nodes[i].at == solvedPosition() && s.goal.Limit() == s.limit {
			s.report(&nodes[i], depth)
		}
	}
	return s.goal.Limit() == s.limit && s.worthContinuing()
}

func (s *Search) report(solved *node, phase2Length int) {
	var buffer [MaxLength]cubie.Turn
	length := s.joinDepth + s.joinTail
	turns := buffer[:length+phase2Length]
	domino := s.second.path(solved, turns[length:]).parent
	e := &s.endings[domino/perEnding]
	root := &s.rootOf[s.first.path(e.node, turns[:s.joinDepth]).parent]
	copy(turns[s.joinDepth:], e.tail[:s.joinTail])
	if domino&otherLastTurn != 0 {
		turns[length-1] = turns[length-1].Inverse()
	}
	turns = root.appendPremoves(turns, domino&otherPremove != 0)
	view := root.origin.view
	back := view.axis.Inverse()
	for i, t := range turns {
		turns[i] = back.Turn(t)
	}
	if view.inverted {
		coord.Invert(turns)
	}
	if coord.Canonicalize(turns) && len(turns) <= s.limit {
		s.goal.Found(turns)
	}
}
