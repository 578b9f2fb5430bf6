package square1

import (
	"math/rand/v2"
	"slices"
	"sync"

	"cubist/cube/solve/search"
)

// solver works in two phases. The first makes both layers square, with the pieces
// in an even order. The second keeps them square, and solves all but a last turn
// of each layer. Leaving that turn out makes its tables 16 times smaller.
type solver struct {
	toSquare, inSquare phase
	shapes             *search.Coordinate[position]
	slashes            []int // the fewest that make each shape square
}

// phase is a search in which one step may be several moves.
type phase struct {
	search.Problem[uint8]
	steps       [][]move
	coordinates []*search.Coordinate[position]
}

var sharedSolver = sync.OnceValue(func() *solver {
	s := &solver{toSquare: shapePhase(), inSquare: squarePhase()}
	s.shapes = s.toSquare.coordinates[0]
	s.slashes = s.countSlashes()
	return s
})

// newPhase takes turns of each layer by multiples of an angle, and some slashes.
func newPhase(angle int, slashes ...[]move) phase {
	p := phase{steps: slashes}
	for steps := angle; steps < slots; steps += angle {
		p.steps = append(p.steps, []move{{top: steps}}, []move{{bottom: steps}})
	}
	layer := func(step int) int { return min(step, len(slashes)+(step-len(slashes))&1) }
	p.Moves = search.FirstMoves(len(p.steps))
	p.After = search.Successors(len(p.steps), layer, func(a, b int) bool { return min(a, b) >= len(slashes) })
	return p
}

// follow adds a coordinate. It keeps to positions that are ready for a slash.
func (p *phase) follow(key func(position) uint32) *search.Coordinate[position] {
	c := search.Enumerate(p.Moves, func(from position, step int) (position, bool) {
		to := from.applyAll(p.steps[step])
		return to, to.canSlash()
	}, key, solved())
	p.coordinates, p.Coordinates = append(p.coordinates, c), append(p.Coordinates, c.MoveTable)
	return c
}

func (p *phase) solve(from position) (moves []move) {
	var values []int
	for _, c := range p.coordinates {
		values = append(values, c.Of(from))
	}
	for _, step := range p.Solve(values, 0) {
		moves = append(moves, p.steps[step]...)
	}
	return moves
}

func shapePhase() phase {
	p := newPhase(1, []move{slash})
	p.Pruning = append(p.Pruning, search.NewPruningTable(p.Moves, p.follow(position.shape).MoveTable, 0))
	return p
}

func squarePhase() phase {
	// A slash keeps both layers square if one of them is a step out of line.
	p := newPhase(3, []move{{top: 1}, slash, {top: -1}}, []move{{bottom: -1}, slash, {bottom: 1}})
	for _, kinds := range [][2]part{{cornerStart, edge}, {edge, cornerStart}} {
		order := p.follow(func(at position) uint32 { return at.orderUpToTurns(kinds[0]) })
		layers := p.follow(func(at position) uint32 { return at.layers(kinds[1]) })
		p.Pruning = append(p.Pruning, search.NewPairPruningTable(p.Moves, order.MoveTable, layers.MoveTable, [2]int{}))
	}
	// With the corners in order and the edges in order, one bond in each layer decides.
	for _, home := range []uint8{1, slots} {
		places := func(at position) (int, int) { return slices.Index(at.from[:], home), slices.Index(at.from[:], home+1) }
		bond := p.follow(func(at position) uint32 {
			first, second := places(at)
			return uint32(first<<8 | second)
		})
		p.Pruning = append(p.Pruning, search.NewPruningTable(p.Moves, bond.MoveTable, bond.Where(func(at position) bool {
			first, second := places(at)
			return second == first+1
		})...))
	}
	return p
}

// orderUpToTurns packs the order of one kind of piece. Each is numbered from the
// first that is met of its home layer, so that a turn of that layer beforehand
// changes nothing.
func (p position) orderUpToTurns(kind part) (key uint32) {
	first := [2]int{-1, -1}
	for _, home := range p.from {
		if partOf(home) != kind {
			continue
		}
		layer, quarter := int(home/slots), int(home%slots/3)
		if first[layer] < 0 {
			first[layer] = quarter
		}
		key = key<<3 | uint32(layer<<2|(quarter-first[layer])&3)
	}
	return key
}

// layers packs the home layer of each piece of one kind, and the middle layer.
func (p position) layers(kind part) (key uint32) {
	if p.kinked {
		key = 1
	}
	for _, home := range p.from {
		if partOf(home) == kind {
			key = key<<1 | uint32(home/slots)
		}
	}
	return key
}

func (s *solver) solve(p position) []move {
	moves := s.toSquare.solve(p)
	moves = append(moves, s.inSquare.solve(p.applyAll(moves))...)
	end := p.applyAll(moves)
	return simplify(append(moves, move{top: int(end.from[0]), bottom: int(end.from[slots])}))
}

// random returns a position that is ready for a slash, each as likely as any other.
func (s *solver) random(rng *rand.Rand) position {
	p := s.shapes.Examples[rng.IntN(s.shapes.Size())]
	var renamed [2 * slots]uint8
	for _, kind := range []part{cornerStart, edge} {
		home := solved().from
		homes := slices.DeleteFunc(home[:], func(h uint8) bool { return partOf(h) != kind })
		for i, j := range rng.Perm(len(homes)) {
			renamed[homes[i]] = homes[j]
			if kind == cornerStart {
				renamed[homes[i]+1] = homes[j] + 1
			}
		}
	}
	for slot, home := range p.from {
		p.from[slot] = renamed[home]
	}
	p.kinked = rng.IntN(2) == 1
	return p
}
