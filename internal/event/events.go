package event

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"sync"

	"cubist/cube/scramble"
)

var (
	averageOf5  = Rules{Inspection: true, Round: Round{5, Average}}
	meanOf3     = Rules{Inspection: true, Round: Round{3, Mean}}
	blindOf5    = Rules{Blindfolded: true, Round: Round{5, Best}}
	blindOf3    = Rules{Blindfolded: true, Round: Round{3, Best}}
	fewestMoves = Rules{Scoring: ByMoves, Round: Round{3, Mean}}
	multiBlind  = Rules{Blindfolded: true, Scoring: ByPoints, Round: Round{1, Best}}
)

// definitions lists the competition events in the WCA's order, and then the training scrambles.
var definitions = sync.OnceValue(func() []definition {
	return []definition{
		{"333", "333", "3x3", 3, averageOf5, cubeScramble(3, scramble.Full), []Event{"333o"}},
		{"222so", "222", "2x2", 2, averageOf5, cubeScramble(2, scramble.Full), []Event{"222o", "2223"}},
		{"444wca", "444", "4x4", 4, averageOf5, cubeScramble(4, scramble.Full), []Event{"444m", "444"}},
		{"555wca", "555", "5x5", 5, averageOf5, cubeScramble(5, scramble.Full), []Event{"555"}},
		{"666wca", "666", "6x6", 6, meanOf3, cubeScramble(6, scramble.Full), nil},
		{"777wca", "777", "7x7", 7, meanOf3, cubeScramble(7, scramble.Full), nil},
		{"333ni", "333bf", "3x3 blindfolded", 3, blindOf5, cubeScramble(3, scramble.Full), nil},
		{"333fm", "333fm", "3x3 fewest moves", 3, fewestMoves, cubeScramble(3, scramble.Full), nil},
		{"333oh", "333oh", "3x3 one-handed", 3, averageOf5, cubeScramble(3, scramble.Full), nil},
		{"clkwca", "clock", "Clock", 0, averageOf5, nil, nil},
		{"mgmp", "minx", "Megaminx", 0, averageOf5, nil, nil},
		{"pyrso", "pyram", "Pyraminx", 0, averageOf5, nil, nil},
		{"skbso", "skewb", "Skewb", 0, averageOf5, nil, nil},
		{"sqrs", "sq1", "Square-1", 0, averageOf5, nil, nil},
		{"ftoso", "fto", "FTO", 0, averageOf5, nil, nil},
		{"444bld", "444bf", "4x4 blindfolded", 4, blindOf3, cubeScramble(4, scramble.Full), nil},
		{"555bld", "555bf", "5x5 blindfolded", 5, blindOf3, cubeScramble(5, scramble.Full), nil},
		{"r3ni", "333mbf", "multi-blind", 0, multiBlind, nil, nil},

		{"333ft", "333ft", "3x3 with feet", 3, averageOf5, cubeScramble(3, scramble.Full), nil},
		{"pll", "pll", "PLL", 3, averageOf5, cubeScramble(3, scramble.PLL), nil},
		{"oll", "oll", "OLL", 3, averageOf5, cubeScramble(3, scramble.OLL), nil},
		{"ll", "ll", "last layer", 3, averageOf5, cubeScramble(3, scramble.LastLayer), nil},
		{"f2l", "f2l", "F2L", 3, averageOf5, cubeScramble(3, scramble.F2L), nil},
		{"edges", "edges", "edges", 3, averageOf5, cubeScramble(3, scramble.Edges), nil},
		{"corners", "corners", "corners", 3, averageOf5, cubeScramble(3, scramble.Corners), nil},
		{"2gen", "2gen", "2-gen", 3, averageOf5, cubeScramble(3, scramble.TwoGen), nil},
	}
})

func cubeScramble(size int, kind scramble.Type) func(*rand.Rand) string {
	return func(rng *rand.Rand) string {
		moves, _ := scramble.New(size, kind, rng) // the list above has only types that exist
		return moves.String()
	}
}

func (e Event) definition() definition {
	for _, d := range definitions() {
		if d.event == e || slices.Contains(d.aliases, e) {
			return d
		}
	}
	return definition{event: e, name: string(e), rules: averageOf5}
}

// All returns the competition events in the WCA's order, and then the training scrambles.
func All() []Event {
	all := make([]Event, len(definitions()))
	for i, d := range definitions() {
		all[i] = d.event
	}
	return all
}

// ByID returns the event with an [Event.ID], in any letter case.
func ByID(id string) (Event, bool) {
	for _, d := range definitions() {
		if strings.EqualFold(d.id, id) {
			return d.event, true
		}
	}
	return "", false
}

// Cube returns the speedsolving event for a cube with so many layers.
func Cube(size int) Event {
	e, _ := ByID(strings.Repeat(strconv.Itoa(size), 3))
	return e
}
