// Package training is what the trainer remembers: chosen cases, own algorithms
// and sets, the schedule of reviews, and the times of every drill.
package training

import (
	"errors"
	"slices"
	"time"

	"cubist/cube/method/cases"
	"cubist/cube/method/drill"
	"cubist/internal/records/store"
)

const (
	choices    = store.Map[[]string]("train/chosen")      // labels, by sheet
	algorithms = store.Map[string]("train/algorithms")    // by the case's name
	reviews    = store.Map[drill.Review]("train/reviews") // by the topic's ID
	switches   = store.Map[bool]("train/switches")
	place      = store.Map[string]("train/place")
)

// Memory holds it all. A change shows at once, and returns the work of storing it.
type Memory struct {
	store      *store.Store
	own        []cases.Set
	chosen     map[string][]string
	algorithms map[string]string
	reviews    map[string]drill.Review
	place      map[string]string
	physical   bool
	times      Times
	noted      int // tries since it was opened
}

// Save stores a change. It may run on another goroutine, but saves must keep their order.
type Save func() error

// Open reads all but the times. With an error, it holds what could be read.
func Open(records *store.Store) (*Memory, error) {
	m := &Memory{store: records, times: newTimes()}
	var errs [6]error
	var on map[string]bool
	m.chosen, errs[0] = choices.Read(records)
	m.algorithms, errs[1] = algorithms.Read(records)
	m.reviews, errs[2] = reviews.Read(records)
	on, errs[3] = switches.Read(records)
	m.own, errs[4] = readSets(records)
	m.place, errs[5] = place.Read(records)
	m.physical = on[string(Physical)]
	for _, err := range errs { // a store that cannot be opened fails them all alike
		if err != nil {
			return m, err
		}
	}
	return m, nil
}

// change makes the same change to a map in memory and in the store.
func change[V any](m *Memory, key store.Map[V], held map[string]V, edit func(map[string]V)) Save {
	edit(held)
	records := m.store
	return func() error { return key.Change(records, edit) }
}

func inOrder(saves ...Save) Save {
	return func() (err error) {
		for _, save := range saves {
			err = errors.Join(err, save())
		}
		return err
	}
}

// Sheets lists all that can be drilled.
func (m *Memory) Sheets() []drill.Sheet { return drill.Sheets(m.own...) }

const lastSheet = "sheet"

// LastSheet returns the sheet that was last drilled from, or else that of PLL.
func (m *Memory) LastSheet() drill.Sheet {
	for _, sheet := range m.Sheets() {
		if sheet.Key() == m.place[lastSheet] {
			return sheet
		}
	}
	return drill.Sheet{Set: cases.PLL}
}

// SetLastSheet makes a sheet the one to open next time.
func (m *Memory) SetLastSheet(sheet drill.Sheet) Save {
	return change(m, place, m.place, func(all map[string]string) { all[lastSheet] = sheet.Key() })
}

// Cube returns the kind of cube that the player drills on.
func (m *Memory) Cube() Mode {
	if m.physical {
		return Physical
	}
	return Keyboard
}

// SwitchCube changes between the keyboard and a physical cube.
func (m *Memory) SwitchCube() Save {
	physical := !m.physical
	m.physical = physical
	return change(m, switches, map[string]bool{}, func(on map[string]bool) { on[string(Physical)] = physical })
}

// IsChosen begins with every case, and with the crosses of middling length.
func (m *Memory) IsChosen(topic drill.Topic) bool {
	if labels, ok := m.chosen[topic.Sheet().Key()]; ok {
		return slices.Contains(labels, topic.Label())
	}
	return topic.Sheet() != drill.Crosses || topic.Turns == 5
}

// Chosen returns the topics of a sheet that are to be drilled.
func (m *Memory) Chosen(sheet drill.Sheet) []drill.Topic {
	return slices.DeleteFunc(sheet.Topics(), func(t drill.Topic) bool { return !m.IsChosen(t) })
}

// Toggle chooses some topics of a sheet or, if they all are, leaves them out.
func (m *Memory) Toggle(sheet drill.Sheet, among func(drill.Topic) bool) Save {
	add := slices.ContainsFunc(sheet.Topics(), func(t drill.Topic) bool { return among(t) && !m.IsChosen(t) })
	labels := []string{}
	for _, t := range sheet.Topics() {
		if among(t) && add || !among(t) && m.IsChosen(t) {
			labels = append(labels, t.Label())
		}
	}
	return change(m, choices, m.chosen, func(all map[string][]string) { all[sheet.Key()] = labels })
}

// Preferred returns a set's case with the player's own algorithm, if they have one that solves it.
func (m *Memory) Preferred(c cases.Case) cases.Case {
	if text, ok := m.algorithms[c.Name()]; ok && c != (cases.Case{}) {
		c, _ = c.With(text)
	}
	return c
}

// Prefer makes an algorithm the player's own for a set's case. With none, the usual one is back.
func (m *Memory) Prefer(c cases.Case, algorithm string) Save {
	return change(m, algorithms, m.algorithms, func(own map[string]string) {
		own[c.Name()] = algorithm
		if algorithm == "" || algorithm == c.Algorithm {
			delete(own, c.Name())
		}
	})
}

// Review returns where a topic stands in its schedule.
func (m *Memory) Review(topic drill.Topic) drill.Review { return m.reviews[topic.ID()] }

// Mark gives topics a status. Those that have it already keep their place in the schedule.
func (m *Memory) Mark(topics []drill.Topic, status drill.Status, now time.Time) Save {
	return change(m, reviews, m.reviews, func(all map[string]drill.Review) {
		for _, topic := range topics {
			if status == drill.Unmarked {
				delete(all, topic.ID())
			} else if all[topic.ID()].Status() != status {
				all[topic.ID()] = drill.Mark(status, now)
			}
		}
	})
}

// Due returns the topics of every sheet that should be reviewed today.
func (m *Memory) Due(now time.Time) (due []drill.Topic) {
	sheets := map[string]bool{} // so that no other set is read
	for id, review := range m.reviews {
		if review.IsDue(now) {
			sheets[drill.SheetKey(id)] = true
		}
	}
	for _, sheet := range m.Sheets() {
		if sheets[sheet.Key()] {
			due = append(due, slices.DeleteFunc(sheet.Topics(), func(t drill.Topic) bool { return !m.Review(t).IsDue(now) })...)
		}
	}
	return due
}
