package big

import (
	"context"
	"hash/maphash"

	"cubist/cube"
	"cubist/cube/solve/search"
)

// stickerSpace is whole cubes. A cube costs the number of neighbouring stickers that
// differ, which falls with nearly every move that undoes a short scramble.
type stickerSpace struct {
	moves      cube.Moves
	after      []search.MoveSet
	neighbours [][2]uint16
	seed       maphash.Seed
}

func newStickerSpace(g *geometry) *stickerSpace {
	s := &stickerSpace{after: successors(g.turns), seed: maphash.MakeSeed()}
	for _, t := range g.turns {
		s.moves = append(s.moves, t.move(g.size))
	}
	for i := range uint16(6 * g.size * g.size) {
		_, row, col := cube.Locate(g.size, int(i))
		if col > 0 {
			s.neighbours = append(s.neighbours, [2]uint16{i - 1, i})
		}
		if row > 0 {
			s.neighbours = append(s.neighbours, [2]uint16{i - uint16(g.size), i})
		}
	}
	return s
}

func (s *stickerSpace) cost(c *cube.Cube) (cost int32) {
	var colours [cube.MaxStickers]cube.Face
	c.CopyStickers(colours[:])
	for _, pair := range s.neighbours {
		cost += (int32(colours[pair[0]]^colours[pair[1]]) + 7) >> 3
	}
	return cost
}

func (s *stickerSpace) addChildCosts(parents []opened[cube.Cube], costs []int32, _ *scratch) {
	for i := range costs {
		child := parents[i/len(s.moves)].position.Apply(s.moves[i%len(s.moves)])
		costs[i] += s.cost(&child)
	}
}

func (s *stickerSpace) child(c *cube.Cube, move int, to *cube.Cube) { *to = c.Apply(s.moves[move]) }
func (s *stickerSpace) hash(c *cube.Cube) uint64                    { return maphash.Comparable(s.seed, *c) }

// looksMixed reports whether a cube has nearly as many differing neighbours as a random one's five in six.
func (s *stickerSpace) looksMixed(c cube.Cube) bool { return 10*int(s.cost(&c)) > 7*len(s.neighbours) }

// tidiest returns the moves, of those that a beam meets, whose number and the cost that
// they leave are least together.
func (s *stickerSpace) tidiest(ctx context.Context, c cube.Cube) (moves cube.Moves) {
	const width, patience, longest = 400, 5, 20
	var b beam[cube.Cube]
	b.reset(s, s.after, width)
	cost := s.cost(&c)
	err := b.advance(ctx, func() { b.offerStart(&c, 0, cost) })
	best, least := int32(0), cost
	for improved := 0; err == nil && cost > 0 && b.level <= min(improved+patience, longest); {
		err = b.advance(ctx, func() {})
		if len(b.open) == 0 {
			break
		}
		cheapest := &b.open[0]
		if left := s.cost(&cheapest.position); left < cost {
			cost, improved = left, b.level
		}
		if total := cost + int32(b.level-1); cost == 0 || improved == b.level && total < least {
			best, least = cheapest.node, total
		}
	}
	b.waysTo(best, int(b.nodes[best].level), search.FirstMoves(len(s.moves)), func(_ int32, way []uint8) bool {
		for _, move := range way {
			moves = append(moves, s.moves[move])
		}
		return false
	})
	return moves
}
