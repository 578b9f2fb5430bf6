package stopwatch

import (
	"fmt"
	"strings"
	"time"

	"cubist/internal/records/timing"
	"cubist/model/keymap"
	"cubist/model/widget"
	"cubist/view"
)

// View fills the window with the clock, while the stopwatch is busy.
func (s *Stopwatch) View(width, height int) view.Block {
	t, now := s.app.Theme, s.app.Now()
	digits, pen, call, help := "0.00", t.Bold, "", s.app.Key(keymap.Back)+" cancels"
	switch reading := s.clock.Reading(now); s.clock.State() {
	case timing.Inspecting:
		digits, pen, call = widget.Countdown(t, reading)
		help = s.app.Key(s.key) + " starts · " + help
		if s.clock.Releases {
			help = "holding and releasing " + help
		}
	case timing.Running, timing.Stopping:
		digits, call, help = s.running(reading)
	}
	if s.clock.Armed(now) {
		pen, call = t.Good, "Release to start"
	} else if s.clock.Holding() {
		pen, call = t.Bad, "Keep holding…"
	}
	inner := width - view.BorderSize
	// The digits keep their size as the time grows past ten seconds.
	rows := min(height-8, max(10, width*5/54), view.DigitRows("00.00", inner))
	body := view.Stack(view.Digits(digits, pen, inner, rows), view.Gap(inner, 1),
		view.Tight(pen(call)).Centre(inner, 1), view.Tight(t.Dim(help)).Centre(inner, 1))
	return t.Pane("Time", "", body.Centre(inner, height-view.BorderSize), width, height)
}

func (s *Stopwatch) running(reading time.Duration) (digits, call, help string) {
	digits, help = timing.Format(reading), "any key stops"
	splits := s.clock.Splits()
	var notes []string
	if s.clock.Phases > 1 {
		notes = append(notes, fmt.Sprintf("Phase %d of %d", len(splits)+1, s.clock.Phases))
	}
	if len(splits)+1 < s.clock.Phases {
		help = "any key ends the phase"
	}
	if s.HideTime {
		digits = "..."
	} else {
		notes = append(notes, timing.Solve{Splits: splits}.Phases()[:len(splits)]...)
	}
	if s.clock.Limit > 0 {
		notes = append(notes, "The limit is "+timing.WholeSeconds(s.clock.Limit))
	}
	return digits, strings.Join(notes, " · "), help + " · " + s.app.Key(keymap.Back) + " gives up"
}

// HowToStart returns the end of a sentence that tells the player what to do with the start key.
func (s *Stopwatch) HowToStart() string {
	key := s.app.Keys.Show(s.key)
	if s.app.KeyReleases {
		return "hold " + key + " until the digits are green, and let go."
	}
	return "and tap " + key + " to start. Any key stops."
}
