package steps

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"
	"sync"

	"cubist/cube"
)

// ErrUnreachable says that no sequence of the generators leads to the goal.
var ErrUnreachable = errors.New("these moves can never reach that goal from this cube")

// Options says which ways are wanted. The zero value asks for all the shortest.
type Options struct {
	Max   int // every way up to this length, if it is not 0
	Slack int // without Max: every way up to so many moves longer than the shortest

	NISS bool // moves may also be made on the inverse scramble
	AUF  bool // a turn of the top is free before and after

	// Solved says where home is when the centres do not, as in the middle of a
	// Roux solve. It is the solved cube, held as this one will be.
	Solved cube.Cube
}

// Finder finds ways to one goal with one set of generators. It is safe for
// concurrent use, and gets quicker with use, as its tables grow.
type Finder struct {
	goal       Goal
	generators Generators
	upToAUF    func() *Finder

	mutex   sync.Mutex
	chains  map[string]chain  // by base
	routes  map[string]*route // by the patterns' numbers
	routeOf []int             // for each pattern, the first with the same classes
}

// route leads to those patterns of a goal that can be reached and share a table.
type route struct {
	*table
	patterns []pattern
}

// NewFinder returns a finder. It does next to no work until it is asked for a way.
func NewFinder(goal Goal, generators Generators) *Finder {
	f := &Finder{goal: goal, generators: generators, chains: map[string]chain{}, routes: map[string]*route{}}
	f.upToAUF = sync.OnceValue(func() *Finder { return NewFinder(goal.UpTo(cube.Turn(goal.size, cube.U, 1)), generators) })
	var classes [][]uint64
	for i := range goal.patterns {
		own := goal.classes(&goal.patterns[i])
		classes = append(classes, own)
		f.routeOf = append(f.routeOf, slices.IndexFunc(classes, func(other []uint64) bool { return slices.Equal(own, other) }))
	}
	return f
}

// Ways streams the ways from a cube to the goal, shortest first. No layers turn
// twice in a row, turns about one axis come in one order only, and a way ends the
// first time that it reaches the goal; so a cube at the goal has one, which is empty.
//
// An error comes last: the context's, [ErrUnreachable], or what is wrong with the cube.
func (f *Finder) Ways(ctx context.Context, c cube.Cube, options Options) iter.Seq2[Way, error] {
	return func(yield func(Way, error) bool) {
		waysOf, err := f.plan(ctx, c, options)
		last, stopped := min(cmp.Or(options.Max, MaxLength), MaxLength), false
		for length := 0; err == nil && length <= last; length++ {
			waysOf(length, func(way Way) bool {
				if options.Max == 0 {
					last = min(last, length+options.Slack)
				}
				stopped = !yield(way, nil) || length == 0
				return !stopped
			})
			if stopped {
				return
			}
			err = ctx.Err()
		}
		if err != nil {
			yield(Way{}, err)
		}
	}
}

// Shortest returns up to limit shortest ways, the kindest to the fingers first.
func (f *Finder) Shortest(ctx context.Context, c cube.Cube, limit int) ([]cube.Moves, error) {
	const mostCompared = 200
	var ways []Way
	for way, err := range f.Ways(ctx, c, Options{}) {
		if err != nil {
			return nil, err
		}
		ways = append(ways, way)
		if len(ways) >= max(limit, mostCompared) {
			break
		}
	}
	Rank(ways)
	shortest := make([]cube.Moves, min(limit, len(ways)))
	for i := range shortest {
		shortest[i] = ways[i].Moves
	}
	return shortest, nil
}

// waysOf calls found with each way of a length, until it returns false.
type waysOf func(length int, found func(Way) bool)

func (f *Finder) plan(ctx context.Context, c cube.Cube, options Options) (waysOf, error) {
	start, err := f.goal.read(c, options.Solved)
	switch {
	case err != nil:
		return nil, err
	case f.generators.size != f.goal.size:
		return nil, fmt.Errorf("the goal is for a %dx%[1]d, and the moves for a %dx%[2]d", f.goal.size, f.generators.size)
	case options.NISS && options.AUF:
		return nil, errors.New("a search takes NISS or free turns of the top, not both")
	case options.NISS:
		return f.planNISS(ctx, start)
	case options.AUF:
		return f.planAUF(ctx, start)
	}
	routes, err := f.routesFrom(ctx, start)
	return func(length int, found func(Way) bool) {
		f.follow(ctx, routes, 1, length)(&start, f.generators.all(), func(path []*turn) bool { return found(Way{Moves: movesOf(path)}) })
	}, err
}

// routesFrom returns the routes that can be followed from any of the positions.
func (f *Finder) routesFrom(ctx context.Context, starts ...permutation) (routes []*route, err error) {
	reached := make([][]int, len(f.goal.patterns))
	for i := range f.goal.patterns {
		p := &f.goal.patterns[i]
		c := f.chainFor(p)
		if slices.ContainsFunc(starts, func(start permutation) bool { return c.reaches(ctx, &start, p) }) {
			reached[f.routeOf[i]] = append(reached[f.routeOf[i]], i)
		}
	}
	for _, numbers := range reached {
		if numbers != nil {
			routes = append(routes, f.routeFor(ctx, numbers, starts))
		}
	}
	if routes == nil && ctx.Err() == nil {
		return nil, ErrUnreachable
	}
	return routes, ctx.Err()
}

func (f *Finder) chainFor(p *pattern) chain {
	base := f.goal.baseFor(p)
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.chains[string(base)] == nil {
		f.chains[string(base)] = newChain(base, f.generators)
	}
	return f.chains[string(base)]
}

// routeFor returns the route to some patterns. Each adds to the size of a table, so
// for many it uses their outline, unless the table is small anyway or the outline is
// so near that it would rule out little.
func (f *Finder) routeFor(ctx context.Context, numbers []int, starts []permutation) *route {
	const near, fewSequences = 5, 100_000
	if len(numbers) <= len(f.goal.rotations) || f.generators.sequences(near) < fewSequences {
		return f.routeTo(numbers, false)
	}
	outlined := f.routeTo(numbers, true)
	s := search{table: outlined.table, ctx: ctx, found: func([]*turn) bool { return false }}
	for length := 1; length <= near; length++ {
		s.filters = outlined.prepare(ctx, 1, length)
		if !s.from(&starts[0], f.generators.all(), length) {
			return f.routeTo(numbers, false)
		}
	}
	return outlined
}

func (f *Finder) routeTo(numbers []int, outlined bool) *route {
	key := fmt.Sprint(numbers, outlined)
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.routes[key] == nil {
		var patterns []pattern
		for _, i := range numbers {
			patterns = append(patterns, f.goal.patterns[i])
		}
		aims := patterns
		if outlined {
			aims = []pattern{outline(patterns)}
		}
		f.routes[key] = &route{newTable(f.generators, f.goal.classes(&aims[0]), aims), patterns}
	}
	return f.routes[key]
}

// follow readies the routes for so many searches of a length. The function that
// it returns makes one, and reports whether found wants more.
func (f *Finder) follow(ctx context.Context, routes []*route, searches float64, length int) func(start *permutation, first []int, found func([]*turn) bool) bool {
	var prepared []search
	for _, r := range routes {
		prepared = append(prepared, search{table: r.table, ctx: ctx, filters: r.prepare(ctx, searches, length)})
	}
	return func(start *permutation, first []int, found func([]*turn) bool) bool {
		for i := range prepared {
			prepared[i].found = func(path []*turn) bool { return arrival(routes, *start, path) != i || found(path) }
			if !prepared[i].from(start, first, length) {
				return false
			}
		}
		return true
	}
}

// arrival returns the first route whose goal the path reaches, or -1 if it reaches
// none or passes one on the way.
func arrival(routes []*route, position permutation, path []*turn) int {
	reached := func(r *route) bool { return matchesAny(r.patterns, &position) }
	for _, t := range path {
		if slices.ContainsFunc(routes, reached) {
			return -1
		}
		position = position.then(&t.from)
	}
	return slices.IndexFunc(routes, reached)
}
