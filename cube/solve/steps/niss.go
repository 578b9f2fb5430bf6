package steps

import (
	"context"
	"errors"
	"slices"
)

// planNISS finds ways with some moves on the scramble and some on its inverse.
//
// Moves on one side are, inverted, premoves for the other. The goal holds for a
// position if it holds for the inverse, so either side can be searched: the
// shorter part is tried in every way, and the longer one is left to the table.
func (f *Finder) planNISS(ctx context.Context, start permutation) (waysOf, error) {
	solved := identity()
	if !slices.ContainsFunc(f.goal.patterns, func(p pattern) bool { return p.isSubgroup() }) || !matchesAny(f.goal.patterns, &solved) {
		return nil, errors.New("NISS needs a goal that holds for a cube and its inverse alike, such as eo, dr, htr or pieces at home")
	}
	sides := [2]permutation{start, start.inverse()}
	routes, err := f.routesFrom(ctx, sides[:]...)
	all := f.generators.all()
	return func(length int, found func(Way) bool) {
		for short := 0; 2*short <= length; short++ {
			count := f.generators.sequences(short)
			search := f.follow(ctx, routes, 2*count, length-short)
			searchedSides := 2
			if 2*short == length { // either side meets all of these
				searchedSides = 1
			}
			for i := range searchedSides * int(count) {
				searched, other := i/int(count), f.generators.appendSequence(nil, all, short, i%int(count))
				otherEnd := after(sides[1-searched], other)
				from := otherEnd.inverse()
				more := search(&from, all, func(path []*turn) bool {
					end := after(sides[searched], path)
					if arrival(routes, end.inverse(), other) < 0 { // the other part could end sooner
						return true
					}
					parts := [2][]*turn{path, other}
					return found(Way{Moves: movesOf(parts[searched]), Inverse: movesOf(parts[1-searched])})
				})
				if !more || ctx.Err() != nil {
					return
				}
			}
		}
	}, err
}
