package big

import (
	"context"
	"slices"
	"sort"

	"cubist/cube"
	"cubist/cube/cubie"
	"cubist/cube/solve/twophase"
)

// Nearby returns a solution of a cube that is a few moves from solved, or has few pieces
// left once outer turns have done what they can. It needs no tables of its own, and
// gives up at once on a cube that looks well mixed. The cube must pass [Check].
func Nearby(ctx context.Context, c cube.Cube) (solution cube.Moves, found bool) {
	const shortestCommutator = 8
	g := geometryOf(c.Size())
	space := newStickerSpace(g)
	if space.looksMixed(c) {
		return nil, false
	}
	limit, openings := usualLength(g.size), []cube.Moves{nil}
	switch tidiest := space.tidiest(ctx, c); {
	case c.Apply(tidiest...).Solved():
		solution, found, limit = tidiest, true, len(tidiest)-1
	case len(tidiest) > 0:
		openings = append(openings, tidiest)
	}
	if limit < shortestCommutator {
		return solution, found
	}
	in := newInserter(g)
	for _, opening := range openings {
		s, _ := read(c.Apply(opening...))
		g.chooseHomesByCentres(&s)
		for _, outer := range g.frameSolutions(ctx, &s) {
			start := in.newSkeleton(slices.Concat(opening, outer), new(in.after(s, outer)))
			if moves, ok := in.finish(ctx, start, limit); ok {
				solution, found = PlainTurns(moves), true
				limit = len(solution) - 1
			}
		}
	}
	return solution, found
}

// usualLength returns about how long the solution of a random cube is.
func usualLength(size int) int { return [...]int{4: 44, 5: 70, 6: 114, 7: 159}[size] }

// chooseHomesByCentres makes an even size's pieces belong where most of its centres are.
func (g *geometry) chooseHomesByCentres(s *state) {
	from := &g.upright(s).from
	for _, kind := range g.kinds {
		*s.at(kind) = from.permuted(s.at(kind))
	}
}

// frameSolutions returns outer turns that solve the easiest of a cube's [geometry.frames].
func (g *geometry) frameSolutions(ctx context.Context, s *state) (solutions []cube.Moves) {
	const few, rounds = 3, 9
	for _, frame := range g.frames(s) {
		if turns, found := twophase.BuiltIn().Short(ctx, frame, twophase.Options{Limit: twophase.MaxLength, Rounds: rounds}); found {
			solutions = append(solutions, cubie.Moves(g.size, turns))
		}
	}
	sort.SliceStable(solutions, func(i, j int) bool { return len(solutions[i]) < len(solutions[j]) })
	return solutions[:min(len(solutions), few)]
}
