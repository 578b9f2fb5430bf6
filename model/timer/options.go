package timer

import (
	"fmt"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"cubist/internal/records/timing"
	"cubist/model/screen"
	"cubist/model/widget"
)

// options is what the screen remembers of one event between runs. Its JSON is stored.
type options struct {
	HideTime bool          `json:"hide_time,omitempty"`
	Phases   int           `json:"phases,omitempty"`
	Cubes    int           `json:"cubes,omitempty"`
	Target   timing.Result `json:"target,omitempty"`
}

// optionsDocument holds the options by event. HideTime is that of allEvents.
const (
	optionsDocument = screen.Document[options]("timer.options")
	allEvents       = "*"
)

const maxPhases = 10

func (s *Screen) eventOptions() options { return s.options[string(s.event)] }

func (s *Screen) changeEventOptions(changed options) tea.Cmd {
	return s.changeOptions(string(s.event), changed)
}

func (s *Screen) changeOptions(entry string, changed options) tea.Cmd {
	s.options[entry] = changed
	return optionsDocument.Change(s.app, func(entries map[string]options) { entries[entry] = changed })
}

func (s *Screen) toggleHiddenTime() tea.Cmd {
	hide := !s.options[allEvents].HideTime
	s.app.Say(map[bool]string{true: "The time is now hidden while the clock runs.", false: "The time is now shown while the clock runs."}[hide])
	return s.changeOptions(allEvents, options{HideTime: hide})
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
