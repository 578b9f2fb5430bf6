package timing

import "time"

// Puzzle is what a session is about, by csTimer's name for its scrambles: 333,
// 222so, pyrso. Any name can be kept, also one that cubist does not know.
type Puzzle string

var cubePuzzles = [...]Puzzle{2: "222so", "333", "444wca", "555wca", "666wca", "777wca"}

// CubePuzzle returns the puzzle of a cube with so many layers.
func CubePuzzle(size int) Puzzle { return cubePuzzles[size] }

var puzzles = map[Puzzle]struct {
	name string
	size int
}{
	"222so": {"2x2", 2}, "222o": {"2x2", 2}, "2223": {"2x2", 2},
	"333": {"3x3", 3}, "333o": {"3x3", 3}, "333oh": {"3x3 one-handed", 3}, "333ft": {"3x3 with feet", 3},
	"333ni": {"3x3 blindfolded", 3}, "333fm": {"3x3 fewest moves", 3},
	"pll": {"PLL", 3}, "oll": {"OLL", 3}, "ll": {"last layer", 3}, "f2l": {"F2L", 3},
	"edges": {"edges", 3}, "corners": {"corners", 3}, "2gen": {"2-gen", 3},
	"444wca": {"4x4", 4}, "444m": {"4x4", 4}, "444": {"4x4", 4}, "444bld": {"4x4 blindfolded", 4},
	"555wca": {"5x5", 5}, "555": {"5x5", 5}, "555bld": {"5x5 blindfolded", 5},
	"666wca": {"6x6", 6}, "777wca": {"7x7", 7},
	"r3ni": {"multi-blind", 0}, "clkwca": {"Clock", 0}, "mgmp": {"Megaminx", 0},
	"pyrso": {"Pyraminx", 0}, "skbso": {"Skewb", 0}, "sqrs": {"Square-1", 0},
}

// Size returns the puzzle's number of layers, or 0 if it is no cube that cubist can draw.
func (p Puzzle) Size() int { return puzzles[p].size }

// Name returns the puzzle as people call it, such as 4x4 or Skewb.
func (p Puzzle) Name() string {
	if known, ok := puzzles[p]; ok {
		return known.name
	}
	return string(p)
}

// Session is a named series of solves of one puzzle. Names may repeat.
type Session struct {
	ID     int64 // given by the store; 0 until then
	Name   string
	Puzzle Puzzle
}

// Log is a session with its solves.
type Log struct {
	Session
	Solves []Solve

	// DateSlack is how far off the dates may be, if more than a second: a
	// spreadsheet saves them as coarsely as it shows them.
	DateSlack time.Duration
	// KeepOrder is set where the dates go back, and the file vouches for its order all the same.
	KeepOrder bool
}

// GoesBack reports whether a solve is dated before an earlier one, as after a clock is set back.
func (l Log) GoesBack() bool {
	var last time.Time
	for _, solve := range l.Solves {
		if solve.Date.IsZero() {
			continue
		}
		if solve.Date.Before(last) {
			return true
		}
		last = solve.Date
	}
	return false
}
