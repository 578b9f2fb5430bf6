package exchange

import (
	"cmp"
	"regexp"
	"slices"
	"sort"
	"strings"
	"sync"
	"time"

	"cubist/internal/event"
	"cubist/internal/records/timing"
)

// scrambleStyle tells an event by its competition scrambles.
type scrambleStyle struct {
	event event.Event
	moves int // at least
	marks func() *regexp.Regexp
}

// scrambleStyles are tried in turn.
var scrambleStyles = sync.OnceValue(func() []scrambleStyle {
	return []scrambleStyle{
		{"mgmp", 1, pattern(`R(\+\+|--)`)},
		{"clkwca", 1, pattern(`ALL\d`)},
		{"sqrs", 1, pattern(`\d\) ?/`)},
		{"r3ni", 30, pattern(`^1[.)] .* 2[.)] `)},
		{"ftoso", 15, pattern(`\bB[RL]\b`)},
		{"777wca", 90, pattern(`3[URFDLB]w`)},
		{"666wca", 70, pattern(`3[URFDLB]w`)},
		{"555bld", 56, pattern(`3[URF]w['2]?$`)},
		{"555wca", 56, pattern(`w`)},
		{"444bld", 30, pattern(`w.*[xyz]['2]?$`)},
		{"444wca", 30, pattern(`w`)},
		{"333ni", 15, pattern(`^[^w]*( [RFU]w['2]?){1,2}$`)},
		{"333fm", 15, pattern(`^R' U' F .* R' U' F$`)},
		{"pyrso", 7, pattern(`^([URLB]'? )+([urlb]'? ?)+$`)},
		{"skbso", 7, pattern(`^([URLB]'? ?){7,12}$`)},
		{"222so", 7, pattern(`^([URF]['2]? ?){7,12}$`)},
		{"333", 15, pattern(`^([URFDLB]['2]? ?)+$`)},
	}
})

// eventOfScramble returns nothing for a scramble in no competition's style.
func eventOfScramble(scramble string) event.Event {
	moves := strings.Fields(scramble[:min(len(scramble), 1000)])
	line := strings.Join(moves, " ")
	for _, style := range scrambleStyles() {
		if len(moves) >= style.moves && style.marks().MatchString(line) {
			return style.event
		}
	}
	return ""
}

// guessEvent returns the event of a session that names none, from some of its scrambles, its name and its file.
func (c *collector) guessEvent(log *timing.Log) event.Event {
	const sampled = 200
	if !slices.ContainsFunc(log.Solves, lacksCubes) && slices.ContainsFunc(log.Solves, func(s timing.Solve) bool { return s.Time > 0 }) {
		return eventNamed("333mbf")
	}
	counts, scrambled := map[event.Event]int{}, 0
	for i := 0; i < len(log.Solves); i += 1 + len(log.Solves)/sampled {
		if scramble := log.Solves[i].Scramble; hasText(scramble) {
			counts[eventOfScramble(scramble)]++
			scrambled++
		}
	}
	var guess event.Event
	for e, count := range counts {
		if count > scrambled/2 {
			guess = e
		}
	}
	named := cmp.Or(c.heading, eventIn(log.Name))
	if named == "" || named == event.Cube(3) {
		named = cmp.Or(c.implied, named)
	}
	// Scrambles do not tell OH from 3x3, and there may be none.
	if named != "" && (guess == "" || guess == event.Cube(3) && named.Size() == 3) {
		guess = named
	}
	return cmp.Or(guess, event.Cube(3))
}

var cubesFirst = pattern(`^\d+/\d+(?: |$)`)

// lacksCubes reports whether a solve has a time, but is no multi-blind result such as 8/10 54:03.
func lacksCubes(solve timing.Solve) bool {
	return solve.Time > 0 && (solve.Time < time.Minute || solve.Time%time.Second != 0 || !cubesFirst().MatchString(solve.Comment))
}

// isPlain3x3 is the quick way for most scrambles: too many face turns for a smaller puzzle.
func isPlain3x3(scramble string) bool {
	return strings.Count(scramble, " ") >= 14 && strings.Trim(scramble, "URFDLB'2 ") == "" && !strings.Contains(scramble, "  ") && !strings.Contains(scramble, "BR") && !strings.Contains(scramble, "BL")
}

// byPuzzle parts solves whose scrambles are of different puzzles. Those that show none stay with the most.
func byPuzzle(solves []timing.Solve) [][]timing.Solve {
	var puzzles []event.Event
	of, counts := make([]event.Event, len(solves)), map[event.Event]int{}
	for i := range solves {
		e := event.Cube(3)
		if !isPlain3x3(solves[i].Scramble) {
			e = eventOfScramble(solves[i].Scramble)
		}
		switch {
		case e == "":
			continue
		case e.Size() != 0:
			e = event.Cube(e.Size())
		case e == "skbso": // as a Pyraminx's looks when no tip turns
			e = "pyrso"
		}
		if counts[e] == 0 {
			puzzles = append(puzzles, e)
		}
		of[i] = e
		counts[e]++
	}
	if len(puzzles) < 2 {
		return [][]timing.Solve{solves}
	}
	sort.SliceStable(puzzles, func(i, j int) bool { return counts[puzzles[i]] > counts[puzzles[j]] })
	parts := make([][]timing.Solve, len(puzzles))
	for i, solve := range solves {
		part := max(0, slices.Index(puzzles, of[i]))
		parts[part] = append(parts[part], solve)
	}
	return parts
}
