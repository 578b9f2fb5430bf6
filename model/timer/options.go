package timer

import (
	"fmt"
	"maps"
	"strconv"
	"time"

	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/internal/event"
	"cubist/internal/records/timing"
	"cubist/model/screen"
	"cubist/model/solves"
	"cubist/model/widget"
)

// options is what the screen remembers between runs. Its JSON is stored.
type options struct {
	Event    event.Event                  `json:"event,omitempty"`
	Import   time.Time                    `json:"import,omitzero"` // the latest when the event was chosen
	HideTime bool                         `json:"hide_time,omitempty"`
	Events   map[event.Event]eventOptions `json:"events,omitempty"`
}

type eventOptions struct {
	Phases int           `json:"phases,omitempty"`
	Cubes  int           `json:"cubes,omitempty"`
	Target timing.Result `json:"target,omitempty"`
}

const (
	optionsDocument = screen.Document[options]("timer.options")
	optionsEntry    = "timer"
	// sizeDocument is where the first release kept the size that was last timed.
	sizeDocument = "timer.size"

	maxPhases = 10
)

// optionsRead is the stored options, and the event that they lead to unless the player has chosen one.
type optionsRead struct {
	options options
	changes int // how many the screen had made when it asked
	open    event.Event
}

func (s *Screen) readOptions() tea.Cmd {
	records, changes, chosen := s.app.Store, s.changes, s.chosen
	return s.app.Write(func() tea.Msg {
		entries, _ := optionsDocument.Read(records) // reading the session reports a store that fails
		stored := entries[optionsEntry]
		if chosen {
			return optionsRead{options: stored, changes: changes}
		}
		data, _ := records.Get(sizeDocument)
		remembered := stored.Event
		if size, _ := strconv.Atoi(string(data)); remembered == "" && cube.CheckSize(size) == nil {
			remembered = event.Cube(size)
		}
		return optionsRead{stored, changes, solves.EventToOpen(records, remembered, stored.Import)}
	})
}

func (s *Screen) takeOptions(read optionsRead) tea.Cmd {
	if read.changes == s.changes {
		s.options = read.options
	}
	s.optionsKnown = true
	if !s.chosen && read.open.Canonical() != s.event {
		return s.open(timing.Session{Event: read.open})
	}
	return tea.Batch(s.list.Reload(), s.fill())
}

// change changes the options here, and as the store has them.
func (s *Screen) change(change func(*options)) tea.Cmd {
	s.changes++
	change(&s.options)
	return optionsDocument.Change(s.app, func(entries map[string]options) {
		stored := entries[optionsEntry]
		change(&stored)
		entries[optionsEntry] = stored
	})
}

// remember has the next run open on this event.
func (s *Screen) remember() tea.Cmd {
	records, e := s.app.Store, s.event
	s.options.Event = e
	var lastImport time.Time
	read := s.app.Write(func() tea.Msg {
		lastImport = solves.LastImport(records)
		return nil
	})
	write := optionsDocument.Change(s.app, func(entries map[string]options) {
		stored := entries[optionsEntry]
		stored.Event, stored.Import = e, lastImport
		entries[optionsEntry] = stored
	})
	return tea.Batch(read, func() tea.Msg {
		write() // not worth a complaint if it fails
		return nil
	})
}

func (s *Screen) eventOptions() eventOptions { return s.options.Events[s.event] }

func (s *Screen) changeEventOptions(changed eventOptions) tea.Cmd {
	e := s.event
	return s.change(func(o *options) {
		events := map[event.Event]eventOptions{}
		maps.Copy(events, o.Events)
		events[e], o.Events = changed, events
	})
}

func (s *Screen) toggleHiddenTime() tea.Cmd {
	hide := !s.options.HideTime
	s.app.Say(map[bool]string{true: "The time is now hidden while the clock runs.", false: "The time is now shown while the clock runs."}[hide])
	return s.change(func(o *options) { o.HideTime = hide })
}

func (s *Screen) askPhases() {
	changed := s.eventOptions()
	s.list.Prompt.Ask(s.app, widget.Question{
		Title: fmt.Sprintf("Phases in a solve, from 1 to %d", maxPhases), Hint: "Each key ends a phase, and the last stops the clock.",
		Accept: func(text string) (tea.Cmd, error) {
			changed.Phases, _ = strconv.Atoi(text)
			if changed.Phases < 1 || changed.Phases > maxPhases {
				return nil, fmt.Errorf("type a number from 1 to %d", maxPhases)
			}
			return s.changeEventOptions(changed), nil
		},
	})
}

// cubes returns how many scrambles one attempt takes.
func (s *Screen) cubes() int {
	if s.scoring() != timing.ByPoints {
		return 1
	}
	if given := len(timing.SplitCubes(s.deal.shown)); given >= timing.MinCubes {
		return given
	}
	return max(timing.MinCubes, min(s.eventOptions().Cubes, timing.MaxCubes))
}

func (s *Screen) changeCubes(by int) tea.Cmd {
	changed := s.eventOptions()
	changed.Cubes = max(timing.MinCubes, min(s.cubes()+by, timing.MaxCubes))
	if s.deal.shown != "" {
		s.deal.parts = timing.SplitCubes(s.deal.shown)
	}
	s.deal.shown, s.deal.cube = "", 0
	return tea.Batch(s.changeEventOptions(changed), s.fill())
}
