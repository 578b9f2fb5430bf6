package fto

import (
	"context"
	"slices"
	"sync"

	"cubist/cube/solve/search"
	"cubist/internal/puzzle/twisty"
)

// solver works in three phases, each with fewer faces than the last:
//
//  1. All faces bring the edges and centres of D home, up to a turn of it.
//  2. U, D, B, R and L do the same for B, R and L, and join each corner to its two
//     centres on the other faces, in a triple.
//  3. D, B, R and L, which break none of that, solve the rest.
//
// The second phase is nearly all of the work. It starts from many ends of the first.
type solver struct {
	phases   [3]phase
	corners  twisty.Coordinate
	shuffled [][]uint8 // the edges, and each set of centres
}

type phase struct {
	*search.Problem[uint8]
	generators  twisty.Generators
	coordinates []twisty.Coordinate
}

func newPhase(g twisty.Generators, coordinates ...twisty.Coordinate) phase {
	return phase{g.Problem(coordinates...), g, coordinates}
}

func (p phase) values(position twisty.Position) []int {
	values := make([]int, len(p.coordinates))
	for i, c := range p.coordinates {
		values[i] = c.In(position)
	}
	return values
}

var sharedSolver = sync.OnceValue(func() *solver {
	s := &solver{shuffled: [][]uint8{stickersOn(lastFaces, edge), stickersOn(lastFaces, centre), stickersOn(otherFaces, centre)}}
	s.phases[0] = facePhase(geometry().Generators(lastFaces+" "+otherFaces), "D")
	s.phases[1] = withTriples(facePhase(geometry().Generators(lastFaces+" U"), "B R L"))
	g := geometry().Generators(lastFaces)
	s.corners = g.Coordinate(stickersOn(otherFaces, corner), nil)
	last := newPhase(g, s.corners, g.Coordinate(stickersOn(lastFaces, edge), nil))
	for _, c := range last.Coordinates {
		last.Pruning = append(last.Pruning, search.NewPruningTable(last.Moves, c, 0))
	}
	s.phases[2] = last
	return s
})

// facePhase has the edges and centres of some faces as its goal.
func facePhase(g twisty.Generators, faces string) phase {
	const deepest = 12 // further levels take longer to fill than they save
	p := newPhase(g, g.Coordinate(stickersOn(faces, edge), upToATurn), g.Coordinate(stickersOn(faces, centre), alikeOnEachFace))
	p.Pruning = []*search.PruningTable{search.NewShallowPruningTable(p.Moves, p.Coordinates[0], p.Coordinates[1], deepest, [2]int{})}
	p.EndsAtGoal = true
	return p
}

// withTriples adds the triples to a phase's goal. A table of all four colours would
// be too large, so each of three tables takes two colours as one.
func withTriples(p phase) phase {
	centres := stickersOn(otherFaces, centre)
	for _, colours := range []string{"U F", "U BR", "U BL"} {
		ofCorners := p.generators.Coordinate(stickersOn(colours, corner), slices.Sort)
		ofCentres := p.generators.Coordinate(stickersOn(colours, centre), slices.Sort)
		var joined [][2]int
		for value, places := range ofCorners.Examples {
			for i := range ofCorners.Stickers {
				places[i] = geometry().Nearest(places[i], centres)
			}
			joined = append(joined, [2]int{value, ofCentres.Of(places)})
		}
		p.coordinates = append(p.coordinates, ofCorners, ofCentres)
		p.Coordinates = append(p.Coordinates, ofCorners.MoveTable, ofCentres.MoveTable)
		p.Pruning = append(p.Pruning, search.NewPairPruningTable(p.Moves, ofCorners.MoveTable, ofCentres.MoveTable, joined...))
	}
	return p
}

// opening is a way through the first phase.
type opening struct {
	moves  []twisty.Move
	values []int // for the second phase
	bound  int
}

// openingCount trades the time to list openings against the length of a scramble.
const openingCount = 200

func (s *solver) openings(position twisty.Position) (openings []opening) {
	first, second := s.phases[0], s.phases[1]
	start, after := first.values(position), slices.Clone(position)
	keep := func(solution []uint8) bool {
		moves := first.generators.Moves(solution)
		copy(after, position)
		geometry().Turn(after, moves...)
		values := second.values(after)
		openings = append(openings, opening{moves, values, second.LowerBound(values)})
		return len(openings) < openingCount && len(solution) > 0
	}
	for length := 0; first.Solutions(context.Background(), start, length, keep); {
		length++
	}
	return openings
}

func (s *solver) solve(position twisty.Position) []twisty.Move {
	moves := s.firstTwoPhases(position)
	after, last := slices.Clone(position), s.phases[2]
	geometry().Turn(after, moves...)
	return append(moves, last.generators.Moves(last.Solve(last.values(after), 0))...)
}

func (s *solver) firstTwoPhases(position twisty.Position) (moves []twisty.Move) {
	openings, second := s.openings(position), s.phases[1]
	for total := 0; ; total++ {
		// A long opening leaves a short search, which is the cheaper way to a solution.
		for _, o := range slices.Backward(openings) {
			keep := func(solution []uint8) bool {
				moves = slices.Concat(o.moves, second.generators.Moves(solution))
				return false
			}
			if length := total - len(o.moves); length >= o.bound && !second.Solutions(context.Background(), o.values, length, keep) {
				return moves
			}
		}
	}
}
