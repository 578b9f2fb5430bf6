package steps

import (
	"context"
	"slices"

	"cubist/cube"
)

// planAUF searches from each turn of the top, for the goal with any turn of the top left.
func (f *Finder) planAUF(ctx context.Context, start permutation) (waysOf, error) {
	size, loose := f.goal.size, f.upToAUF()
	top := cube.Turn(size, cube.U, 1)
	aufs := []cube.Moves{nil, {top}, {top.Inverse()}, {top.Times(2)}}
	var turns, starts []permutation
	for i, auf := range aufs {
		turns = append(turns, permutationOf(size, auf...))
		starts = append(starts, start.then(&turns[i]))
	}
	turnsTop := func(t *turn) bool { return compareLayers(t.move, top) == 0 }
	first := slices.DeleteFunc(f.generators.all(), func(i int) bool { return turnsTop(&f.generators.list[i].turns[0]) })
	routes, err := loose.routesFrom(ctx, starts...)
	return func(length int, found func(Way) bool) {
		search := loose.follow(ctx, routes, float64(len(starts)), length)
		seen := map[string]bool{} // a symmetrical case takes the same moves from several sides
		for pre := range starts {
			more := search(&starts[pre], first, func(path []*turn) bool {
				way := Way{PreAUF: aufs[pre], Moves: movesOf(path)}
				if seen[way.Moves.String()] || slices.ContainsFunc(lastOnAxis(path), turnsTop) {
					return true
				}
				seen[way.Moves.String()] = true
				end := after(starts[pre], path)
				way.PostAUF = aufs[slices.IndexFunc(turns, func(auf permutation) bool {
					adjusted := end.then(&auf)
					return matchesAny(f.goal.patterns, &adjusted)
				})]
				return found(way)
			})
			if !more {
				return
			}
		}
	}, err
}

// lastOnAxis returns the turns at the end of a path that share an axis, and so could each be last.
func lastOnAxis(path []*turn) []*turn {
	from := len(path)
	for from > 0 && path[from-1].move.Axis() == path[len(path)-1].move.Axis() {
		from--
	}
	return path[from:]
}

func after(position permutation, path []*turn) permutation {
	for _, t := range path {
		position = position.then(&t.from)
	}
	return position
}
