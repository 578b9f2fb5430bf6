package twophase

import "cubist/cube/cubie"

// ending is a whole phase 1: a node, and the turns after it that the [tailTable] gave.
type ending struct {
	node *node
	tail [tailLength]cubie.Turn
}

// An ending makes up to four dominoes, since a turn next to phase 2 can go either way.
// A domino's parent is its ending's index times four, plus these bits.
const (
	otherPremove = 1 << iota // the innermost
	otherLastTurn
	perEnding
)

// replayedNode is where the pieces are at the node last replayed at some depth.
type replayedNode struct {
	of   *node
	root *root
	at   locations
}

// replay follows the pieces to a node. Neighbours in a batch share most of
// their path, which is then replayed once.
func (s *Search) replay(n *node, depth int) *replayedNode {
	cached := &s.replayed[depth]
	switch {
	case cached.of == n:
	case depth == 0:
		r := &s.rootOf[n.parent]
		cached.of, cached.root, cached.at = n, r, r.inner.slots.then(&r.origin.slots)
	default:
		from := s.replay(&s.first.levels[depth-1][n.parent], depth-1)
		cached.of, cached.root = n, from.root
		s.pairs.follow(&cached.at, &from.at, []cubie.Turn{n.turn})
	}
	return cached
}

func (s *Search) newEnding(n *node) *ending {
	s.endings = s.endings[:len(s.endings)+1]
	e := &s.endings[len(s.endings)-1]
	e.node = n
	return e
}

// addDominoes makes the roots of phase 2 that the newest ending leads to.
func (s *Search) addDominoes(e *ending) {
	from, last := s.replay(e.node, s.joinDepth), e.node.turn
	at := &from.at
	if s.joinTail > 0 {
		var end locations
		s.pairs.follow(&end, at, e.tail[:s.joinTail])
		at, last = &end, e.tail[s.joinTail-1]
	} else if s.tables.hasTails() {
		last = noTurn // the root is a domino already
	}
	first, parent, d := len(s.dominoes), uint16(perEnding*(len(s.endings)-1)), at.domino()
	s.pairs.setPosition(&s.newDomino(parent, last).at, d)
	if s.premoves > 0 {
		s.pairs.setPosition(&s.newDomino(parent+otherPremove, last).at, s.pairs.afterHalfTurn(d, from.root.inner.innermost.Face()))
	}
	if s.joinTail > 0 {
		for i := range s.dominoes[first:] {
			twin := &s.dominoes[first+i] // R' is R and then R2
			phase2{s.tables.moveTables}.turn(&s.newDomino(twin.parent+otherLastTurn, last).at, &twin.at, halfTurn(last))
		}
	}
}

func halfTurn(t cubie.Turn) cubie.Turn { return cubie.NewTurn(t.Face(), 2) }

func (s *Search) newDomino(parent uint16, last cubie.Turn) *node {
	s.dominoes = s.dominoes[:len(s.dominoes)+1]
	n := &s.dominoes[len(s.dominoes)-1]
	n.parent, n.turn = parent, last
	return n
}
