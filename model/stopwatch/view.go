package stopwatch

import (
	"cubist/internal/records/timing"
	"cubist/model/keymap"
	"cubist/model/widget"
	"cubist/view"
)

// View fills the window with the clock, while the stopwatch is busy.
func (s *Stopwatch) View(width, height int) view.Block {
	t, c, now, key := s.app.Theme, &s.clock, s.app.Now(), s.app.Keys.Show(s.key)
	digits, pen, call, help := "0.00", t.Bold, "", s.app.Keys.Show(keymap.Back)+" cancels"
	switch c.phase {
	case inspecting:
		digits, pen, call = widget.Countdown(t, now.Sub(c.inspected))
		if help = key + " starts · " + help; s.releases() {
			help = "holding and releasing " + help
		}
	case running:
		digits, help = timing.Format(now.Sub(c.began)), "any key stops · "+s.app.Keys.Show(keymap.Back)+" gives up"
	case stopping:
		digits, help = timing.Format(c.stopped.Sub(c.began)), ""
	}
	if c.armed(now) {
		pen, call = t.Good, "Release to start"
	} else if c.holding {
		pen, call = t.Bad, "Keep holding…"
	}
	inner, rows := width-view.BorderSize, min(height-8, max(10, width*5/54))
	// The digits keep their size as the time grows past ten seconds.
	rows = min(rows, (inner/len("### ### # ### ###")*5+1)/2)
	body := view.Stack(view.Digits(digits, pen, inner, rows), view.Gap(inner, 1),
		view.Tight(pen(call)).Centre(inner, 1), view.Tight(t.Dim(help)).Centre(inner, 1))
	return t.Pane("Time", "", body.Centre(inner, height-view.BorderSize), width, height)
}

// HowToStart returns the end of a sentence that tells the player what to do with the start key.
func (s *Stopwatch) HowToStart() string {
	key := s.app.Keys.Show(s.key)
	if s.releases() {
		return "hold " + key + " until the digits are green, and let go."
	}
	return "and tap " + key + " to start. Any key stops."
}
