package exchange

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"cubist/internal/event"
	"cubist/internal/plain"
	"cubist/internal/records/timing"
)

// fold keeps of a name only its letters, digits and pluses, in lower case.
func fold(name string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '×':
			return 'x'
		case unicode.IsLetter(r), unicode.IsDigit(r), r == '+':
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKC.String(name))
}

// eventNames has what timers and people call the events, folded.
var eventNames = sync.OnceValue(func() map[string]event.Event {
	names := map[string]event.Event{}
	add := func(id string, spellings ...string) {
		e, _ := event.ByID(id)
		for _, spelling := range spellings {
			names[spelling] = e
		}
	}
	blind := []string{"bf", "bl", "bld", "blind", "blindfold", "blindfolded"}
	variants := map[string][]string{
		"": {"", "cube"}, "bf": blind, "oh": {"oh", "onehanded", "onehand"}, "ft": {"ft", "feet", "withfeet"},
		"fm": {"fm", "fmc", "fewestmoves"}, "mbf": {"mbf", "mbld", "multi", "multibld", "multiblind", "multiblindfolded"},
	}
	for _, n := range strings.Split("234567", "") {
		for variant, endings := range variants {
			if _, known := event.ByID(n + n + n + variant); !known {
				continue
			}
			for _, ending := range endings {
				add(n+n+n+variant, n+n+n+ending, n+"x"+n+ending, n+"x"+n+"x"+n+ending, n+ending)
				if n == "3" && variant != "" {
					add("333"+variant, ending)
				}
			}
		}
	}
	add("333", "rubikscube")
	add("clock", "rubiksclock")
	add("minx", "mega")
	add("pyram", "pyra")
	add("sq1", "squan", "squareone")
	for _, e := range event.All() {
		add(e.ID(), fold(e.ID()), fold(e.Name()), fold(string(e)))
	}
	return names
})

func knownEvent(name string) (event.Event, bool) {
	e, known := eventNames()[fold(name)]
	return e, known
}

// eventNamed returns the event of a name. An unknown name is an event of its own,
// so that its times never count for another.
func eventNamed(name string) event.Event {
	e, _ := knownEvent(name)
	return cmp.Or(e, event.Event(strings.ToLower(strings.TrimSpace(name))))
}

// eventOfCategory returns the event of a puzzle's category, which may name one, as OH or PLL do.
func eventOfCategory(puzzle event.Event, category string) event.Event {
	if e, known := knownEvent(puzzle.ID() + category); known && puzzle.ID() != "" {
		return e
	}
	if e, known := knownEvent(category); known && e.Size() != 0 && e.Size() == puzzle.Size() && e != event.Cube(e.Size()) {
		return e
	}
	return puzzle
}

// eventIn returns the event that a name such as "my 4x4 times" mentions, if it mentions one.
func eventIn(name string) (found event.Event) {
	words := strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	for i := 0; i < len(words); i++ {
		phrase := words[i]
		if i+1 < len(words) && namesEvent(phrase+words[i+1]) {
			i++
			phrase += words[i]
		}
		if !namesEvent(phrase) {
			continue
		}
		if found != "" {
			return ""
		}
		found, _ = knownEvent(phrase)
	}
	return found
}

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

// guessEvent returns the event of a session that names none, from some of its scrambles and its name.
func (c *collector) guessEvent(log *timing.Log) event.Event {
	const sampled = 200
	styles, counts, scrambled := scrambleStyles(), map[event.Event]int{}, 0
	for i := 0; i < len(log.Solves); i += 1 + len(log.Solves)/sampled {
		solve := log.Solves[i]
		moves := strings.Fields(solve.Scramble[:min(len(solve.Scramble), 1000)])
		style := slices.IndexFunc(styles, func(s scrambleStyle) bool {
			return len(moves) >= s.moves && s.marks().MatchString(strings.Join(moves, " "))
		})
		if style >= 0 {
			counts[styles[style].event]++
		}
		scrambled += min(1, len(moves))
	}
	var guess event.Event
	for e, count := range counts {
		if count > scrambled/2 {
			guess = e
		}
	}
	// Scrambles do not tell OH from 3x3, and there may be none.
	if named := eventIn(log.Name); named != "" && (guess == "" || guess == event.Cube(3) && named.Size() == 3) {
		guess = named
	}
	guess = cmp.Or(guess, event.Cube(3))
	if counts["333"] > 0 && counts["222so"]+counts["444wca"]+counts["555wca"]+counts["mgmp"]+counts["sqrs"] > 0 {
		c.notef("the scrambles of %s are of several puzzles, but all count as %s; a column named Puzzle would part them", plain.Line(log.Name), guess.Name())
	}
	return guess
}
