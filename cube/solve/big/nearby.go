package big

import (
	"context"
	"hash/maphash"

	"cubist/cube"
	"cubist/cube/cubie"
	"cubist/cube/solve/search"
)

// stickerSpace is whole cubes. A cube costs the number of neighbouring stickers that
// differ, which falls with nearly every move that undoes a short scramble.
type stickerSpace struct {
	moves      cube.Moves
	neighbours [][2]uint16
	seed       maphash.Seed
}

func newStickerSpace(g *geometry) *stickerSpace {
	s := &stickerSpace{seed: maphash.MakeSeed()}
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

// Nearby returns a solution of a cube that is a few moves from solved. It needs no
// tables, and gives up at once on a cube that looks well mixed.
func Nearby(ctx context.Context, c cube.Cube) (solution cube.Moves, found bool) {
	const width, patience, longest = 400, 5, 20
	g := geometryOf(c.Size())
	space := newStickerSpace(g)
	cost := space.cost(&c)
	if 10*int(cost) > 7*len(space.neighbours) { // on a random cube, five in six differ
		return nil, false
	}
	var b beam[cube.Cube]
	b.reset(space, successors(g.turns), width)
	err := b.advance(ctx, func() { b.offerStart(&c, 0, cost) })
	for improved := 0; len(b.goals) == 0; err = b.advance(ctx, func() {}) {
		if err != nil || b.level > min(improved+patience, longest) {
			return nil, false
		}
		if b.cheapest() < cost {
			cost, improved = b.cheapest(), b.level
		}
	}
	b.solutions(b.firstGoalLevel(), search.FirstMoves(len(g.turns)), func(_ int32, moves []uint8) bool {
		for _, move := range moves {
			solution = append(solution, space.moves[move])
		}
		return false
	})
	return solution, true
}

// As3x3 returns the 3x3 that a cube is, if its centres and edges are whole and outer
// turns can solve it.
func As3x3(c cube.Cube) (pieces cubie.Cube, ok bool) {
	size, small := c.Size(), cube.New(3)
	line := func(i int) int { return min(i, 1) + i/(size-1) }
	large := [3]int{0, 1, size - 1}
	for _, face := range cube.Faces {
		for i := range size * size {
			row, col := line(i/size), line(i%size)
			colour := c.At(cube.Index(size, face, large[row], large[col]))
			if c.At(cube.Index(size, face, i/size, i%size)) != colour {
				return cubie.Cube{}, false
			}
			small = small.With(cube.Index(3, face, row, col), colour)
		}
	}
	pieces, _, err := cubie.Read(small)
	return pieces, err == nil
}
