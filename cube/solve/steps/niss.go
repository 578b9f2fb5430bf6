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
			search := f.follow(ctx, routes, 2*f.generators.sequences(short), length-short)
			for searched := range sides {
				if searched == 1 && 2*short == length { // the first side has met these
					continue
				}
				more := f.generators.each(make([]*turn, 0, short), all, func(other []*turn) bool {
					otherEnd := after(sides[1-searched], other)
					from := otherEnd.inverse()
					return ctx.Err() == nil && search(&from, all, func(path []*turn) bool {
						end := after(sides[searched], path)
						if arrival(routes, end.inverse(), other) < 0 { // the other part could end sooner
							return true
						}
						parts := [2][]*turn{path, other}
						return found(Way{Moves: movesOf(parts[searched]), Inverse: movesOf(parts[1-searched])})
					})
				})
				if !more {
					return
				}
			}
		}
	}, err
}

// each fills the path to its capacity in every way, until visit returns false.
func (gs Generators) each(path []*turn, next []int, visit func([]*turn) bool) bool {
	if len(path) == cap(path) {
		return visit(path)
	}
	for _, i := range next {
		g := &gs.list[i]
		for j := range g.turns {
			if !gs.each(append(path, &g.turns[j]), g.next, visit) {
				return false
			}
		}
	}
	return true
}
