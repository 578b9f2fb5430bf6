// Package drill makes positions to practise one step on, and chooses which case
// comes next, within a drill and from day to day.
package drill

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"sort"
	"strconv"

	"cubist/cube"
	"cubist/cube/method/cases"
	"cubist/cube/method/layers"
	"cubist/cube/solve/steps"
)

// Sheet is what can be drilled: an algorithm set or, as the zero value, crosses.
type Sheet struct{ Set cases.Set }

// Crosses is the sheet of crosses of each length.
var Crosses = Sheet{}

// Sheets lists the crosses, the built-in sets and then a person's own.
func Sheets(own ...cases.Set) []Sheet {
	sheets := []Sheet{Crosses}
	for _, set := range slices.Concat(cases.All(), own) {
		sheets = append(sheets, Sheet{set})
	}
	return sheets
}

// String returns the sheet's title.
func (s Sheet) String() string {
	if s == Crosses {
		return "Cross"
	}
	return s.Set.String()
}

// Key returns the name under which the sheet's attempts are stored.
func (s Sheet) Key() string {
	if s == Crosses {
		return "cross"
	}
	return s.Set.Key()
}

// About says in a few words what the sheet is for.
func (s Sheet) About() string {
	if s == Crosses {
		return "plan the four bottom edges"
	}
	return s.Set.About()
}

// Size returns the size of cube that the sheet is for.
func (s Sheet) Size() int {
	if s == Crosses {
		return layers.Size
	}
	return s.Set.Size()
}

// Solved names the least that must be solved for a scramble to give its case.
func (s Sheet) Solved() string {
	if s == Crosses {
		return "the bottom cross"
	}
	return s.Set.Solved()
}

// Finished reports whether a cube, held in any way, has finished the drill that began at start.
func (s Sheet) Finished(start, now cube.Cube) bool {
	if s == Crosses {
		return layers.See(now.Apply(layers.HoldLike(now, start)...)).Home().Holds(layers.Cross)
	}
	return s.Set.Finished(start, now)
}

// Topic is one thing that a drill can ask for: a case, or a cross of some length.
type Topic struct {
	Case  cases.Case // none for a cross
	Turns int        // that a cross needs
}

// Topics lists all that the sheet can ask for.
func (s Sheet) Topics() (topics []Topic) {
	if s == Crosses {
		for turns := 1; turns <= steps.LongestCross; turns++ {
			topics = append(topics, Topic{Turns: turns})
		}
		return topics
	}
	topics = make([]Topic, len(s.Set.Cases()))
	for i, c := range s.Set.Cases() {
		topics[i].Case = c
	}
	return topics
}

// Sheet returns the sheet that the topic is on.
func (t Topic) Sheet() Sheet { return Sheet{t.Case.Set} }

// Label tells the topic from the others of its sheet, such as "27", "Ua" or, for a cross, "5".
func (t Topic) Label() string {
	if t.Sheet() == Crosses {
		return strconv.Itoa(t.Turns)
	}
	return t.Case.Label
}

// Name returns the topic's full name, such as "OLL 27" or "Cross in 5".
func (t Topic) Name() string {
	if t.Sheet() == Crosses {
		return "Cross in " + t.Label()
	}
	return t.Case.Name()
}

// Task says what to do, without giving the case away.
func (t Topic) Task() string {
	switch {
	case t.Sheet() != Crosses:
		return t.Case.Set.Task()
	case t.Turns == 1:
		return "Make the bottom cross. It can be done in 1 turn."
	}
	return fmt.Sprintf("Make the bottom cross. It can be done in %d turns.", t.Turns)
}

// Answers returns what solves the topic's position: some shortest crosses, or the case's algorithm with its AUFs.
func (t Topic) Answers(position cube.Cube) []cube.Moves {
	if t.Sheet() == Crosses {
		const shown = 3
		return steps.Cross(position, layers.See(position).Colour(cube.D), shown)
	}
	moves, _ := t.Case.Fit(position, t.Case.Moves())
	return []cube.Moves{moves}
}

// Choices returns the topic among others of its sheet, in a random order, for
// naming a case by sight. The others come from its own group as far as possible.
func (t Topic) Choices(count int, rng *rand.Rand) []Topic {
	others := slices.DeleteFunc(t.Sheet().Topics(), func(other Topic) bool { return other.Label() == t.Label() })
	shuffle(others, rng)
	unlike := func(other Topic) int {
		if other.Case.Group == t.Case.Group {
			return 0
		}
		return 1
	}
	sort.SliceStable(others, func(i, j int) bool { return unlike(others[i]) < unlike(others[j]) })
	choices, position := []Topic{t}, t.Case.Position(cube.New(t.Sheet().Size()))
	for _, other := range others {
		if len(choices) == count {
			break
		}
		if _, alsoRight := t.Case.Fit(position, other.Case.Moves()); !alsoRight { // an own set may list a case twice
			choices = append(choices, other)
		}
	}
	shuffle(choices, rng)
	return choices
}

func shuffle(topics []Topic, rng *rand.Rand) {
	rng.Shuffle(len(topics), func(i, j int) { topics[i], topics[j] = topics[j], topics[i] })
}
