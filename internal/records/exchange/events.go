package exchange

import (
	"cmp"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"cubist/internal/event"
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
				add(n+n+n+variant, n+n+n+ending, n+"x"+n+ending, n+"by"+n+ending, n+"x"+n+"x"+n+ending, n+ending)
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
	e, known := eventNames()[fold(strings.TrimSuffix(name, ".0"))] // as a spreadsheet may save 333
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
func eventIn(name string) event.Event { return mentionedEvent(name, namesEvent) }

var headingFiller = pattern(`(?i)\b(?:my|times?|solves?|session|practice|results?|log|puzzle|event)\b`)

// eventHeaded returns the event of a text that says nothing else, such as "2x2 times:".
func eventHeaded(text string) event.Event {
	if len(text) > 60 {
		return ""
	}
	name := headingFiller().ReplaceAllString(text, "")
	if !hasLetter(name) || !namesEvent(name) {
		return ""
	}
	return eventNamed(name)
}

// eventInWords is [eventIn] for any text. There 222 may be a number, and PLL a step of a whole solve.
func eventInWords(text string) event.Event {
	if headed := eventHeaded(text); headed != "" || len(text) > 200 {
		return headed
	}
	return mentionedEvent(text, func(phrase string) bool {
		e, _ := knownEvent(phrase)
		return hasLetter(phrase) && e.Official() && (!strings.EqualFold(phrase, "oh") || phrase == "OH")
	})
}

func mentionedEvent(name string, namesEvent func(string) bool) (found event.Event) {
	words := strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	for i := 0; i < len(words); i++ {
		phrase := words[i]
		if i+1 < len(words) && hasLetter(phrase+words[i+1]) && namesEvent(phrase+words[i+1]) { // 2-22 is a day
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
