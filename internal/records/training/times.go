package training

import (
	"strings"
	"time"

	"cubist/cube/method/drill"
	"cubist/internal/records/store"
)

// Mode is a way to drill. Each has its own times, since hands, keys and eyes differ in speed.
type Mode string

// The modes, as the store names them after a sheet's key.
const (
	Keyboard    Mode = ""
	Physical    Mode = "physical"
	Recognition Mode = "recognition"
)

func (mode Mode) storedName(sheet drill.Sheet) string {
	return strings.TrimSpace(sheet.Key() + " " + string(mode))
}

// Times is the record of every topic in every mode.
type Times struct {
	byMode map[Mode]drill.Records
	noted  int // how many tries had been noted when they were read
}

func newTimes() Times {
	return Times{byMode: map[Mode]drill.Records{Keyboard: {}, Physical: {}, Recognition: {}}}
}

// ReadTimes returns work that reads the times, in order with the saves. Hand its result to [Memory.Take].
func (m *Memory) ReadTimes() func() (Times, error) {
	stored, sheets, times := m.store, m.Sheets(), newTimes()
	times.noted = m.noted
	return func() (Times, error) {
		for mode, records := range times.byMode {
			for _, sheet := range sheets {
				attempts, err := stored.Attempts(mode.storedName(sheet))
				if err != nil {
					return Times{}, err
				}
				for _, a := range attempts {
					id := sheet.ID(a.Case)
					records[id] = records[id].With(drill.Try{Time: a.Time, Failed: a.Failed})
				}
			}
		}
		return times, nil
	}
}

// Take puts times in force, unless a try has been noted since they were asked for. Then they must be read again.
func (m *Memory) Take(times Times) (taken bool) {
	if times.noted == m.noted {
		m.times = times
	}
	return times.noted == m.noted
}

// Records returns the times in one mode.
func (m *Memory) Records(mode Mode) drill.Records { return m.times.byMode[mode] }

// Note keeps a try, and reports whether it beats every earlier one. Unless the case
// was only named, the try also counts as its review.
func (m *Memory) Note(topic drill.Topic, mode Mode, try drill.Try, now time.Time) (best bool, save Save) {
	records, id, stored := m.Records(mode), topic.ID(), m.store
	before := records[id]
	records[id] = before.With(try)
	m.noted++
	save = func() error {
		return stored.AddAttempt(store.Attempt{Set: mode.storedName(topic.Sheet()), Case: topic.Label(), Date: now, Time: try.Time, Failed: try.Failed})
	}
	if review := m.Review(topic).After(try, now); mode != Recognition && review != m.Review(topic) {
		save = inOrder(save, change(m, reviews, m.reviews, func(all map[string]drill.Review) { all[id] = review }))
	}
	return records[id].Best < before.Best, save
}
