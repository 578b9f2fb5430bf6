package timer

import (
	"cmp"
	"fmt"
	"strings"

	"cubist/cube"
	"cubist/internal/plain"
	"cubist/internal/timing"
	"cubist/model/solves"
	"cubist/model/ui"
	"cubist/view"
)

// View implements [ui.Screen].
func (s *Screen) View(width, height int) view.Block {
	if s.watch.busy() {
		return s.clockAlone(width, height)
	}
	scramble := s.scramblePane(width, max(height*2/5, 10))
	height -= scramble.Height()
	side := max(30, min(width/2-2, width*2/5+8, 70))
	clock := s.timePane(side, height)
	list := s.book.List(solves.Excerpt(s.book.Name, side), "Your times will be listed here.", side, height-clock.Height())
	return s.book.Prompt.Over(view.Stack(scramble, view.Beside(s.picture(width-side, height), view.Stack(clock, list))))
}

func (s *Screen) scramblePane(width, most int) view.Block {
	t, inner := s.app.Theme, width-view.TextMargin
	text := view.Wrap(inner, t.Dim("Scrambling…"))
	if now := s.deal.now.text; now != "" {
		now = plain.Lines(now[:min(len(now), 2*width*most)])
		if spaced := strings.ReplaceAll(now, " ", "  "); len(spaced) <= inner {
			now = spaced
		}
		text = view.Wrap(inner, t.Bold(now))
	} else if s.size == 0 {
		text = view.Wrap(inner, t.Dim("cubist scrambles only cubes. You can paste a scramble here."))
	}
	note, names := "", t.ColourNames()
	if s.size != 0 {
		note = fmt.Sprintf("%s up, %s in front", names[cube.U], names[cube.F])
	}
	if text.Height()+view.BorderSize > most {
		note = "enlarge the window to see it all"
	}
	return t.TextPane("Scramble", note, text, width, min(text.Height()+view.BorderSize, most))
}

func (s *Screen) picture(width, height int) view.Block {
	t, scrambled := s.app.Theme, s.deal.now.cube
	title := solves.Excerpt(s.book.Puzzle.Name(), width)
	if s.size == 0 {
		return t.Pane(title, "", view.Tight(t.Dim("No picture")).Centre(width-view.BorderSize, height-view.BorderSize), width, height)
	}
	return s.stage.View(title, "", view.Scene{Cube: cmp.Or(scrambled, cube.New(s.size))}, width, height)
}

// timePane shows the latest solve, as it stands after any penalty.
func (s *Screen) timePane(width, height int) view.Block {
	t, inner := s.app.Theme, width-view.BorderSize
	digits, pen := "0.00", t.Dim
	if count := len(s.book.Solves); count > 0 {
		solve := s.book.Solves[count-1]
		if digits, pen = solve.String(), s.book.Pen(solve); solve.Result() == timing.DNF {
			digits = "DNF"
		}
	}
	rows := 3
	if height >= 32 && inner >= 54 {
		rows = 8
	} else if height >= 16 {
		rows = 5
	}
	sum := s.book.Summary
	averages := t.Dim("ao5 ") + sum.Current(timing.Ao5).String() + t.Dim(" · ao12 ") + sum.Current(timing.Ao12).String()
	body := view.Stack(view.Digits(digits, pen, inner, rows), view.Tight(averages).Centre(inner, 1))
	return t.Pane("Time", "", body, width, body.Height()+view.BorderSize)
}

// clockAlone fills the window with the clock, from the first press until the stop.
func (s *Screen) clockAlone(width, height int) view.Block {
	t, w, now, key := s.app.Theme, &s.watch, s.app.Now(), s.app.Keys.Show(startKey)
	digits, pen, call, help := "0.00", t.Bold, "", s.app.Keys.Show(ui.Back)+" cancels"
	switch w.phase {
	case inspecting:
		digits, pen, call = ui.Countdown(t, now.Sub(w.inspected))
		if help = key + " starts · " + help; s.releases() {
			help = "holding and releasing " + help
		}
	case running:
		digits, help = timing.Format(now.Sub(w.began)), "any key stops · "+s.app.Keys.Show(ui.Back)+" gives up"
	case stopping:
		digits, help = timing.Format(w.stopped.Sub(w.began)), ""
	}
	if w.armed(now) {
		pen, call = t.Good, "Release to start"
	} else if w.holding {
		pen, call = t.Bad, "Keep holding…"
	}
	inner, rows := width-view.BorderSize, min(height-8, max(10, width*5/54))
	// The digits keep their size as the time grows past ten seconds.
	rows = min(rows, (inner/len("### ### # ### ###")*5+1)/2)
	body := view.Stack(view.Digits(digits, pen, inner, rows), view.Gap(inner, 1),
		view.Tight(pen(call)).Centre(inner, 1), view.Tight(t.Dim(help)).Centre(inner, 1))
	return t.Pane("Time", "", body.Centre(inner, height-view.BorderSize), width, height)
}

// status says what became of the last solve, or else how to begin.
func (s *Screen) status() string {
	t, sum := s.app.Theme, s.book.Summary
	figures := fmt.Sprintf("best %s · mean %s · best ao5 %s", sum.Best(), sum.Mean(), sum.BestOf(timing.Ao5))
	switch chosen, _ := s.book.Chosen(); {
	case chosen.Comment != "":
		return t.Comment(solves.Excerpt(chosen.Comment, 200))
	case s.last == nil:
	case s.last.saved == nil:
		return t.Dim("Saving…")
	case s.last.saved.err != nil:
		return t.Bad(s.last.solve.String() + " is not saved yet; cubist will try again.")
	case chosen.ID == s.last.saved.Solve.ID:
		return "Saved " + t.Bold(chosen.String()) + t.Dim(" · "+figures)
	}
	key := s.app.Keys.Show(startKey)
	switch {
	case sum.Solves() > 0:
		return t.Dim(figures)
	case s.app.Settings.Inspection:
		return t.Dim("Scramble your cube, and press " + key + " to begin the inspection.")
	case s.releases():
		return t.Dim("Scramble your cube, hold " + key + " until the digits are green, and let go.")
	}
	return t.Dim("Scramble your cube, and tap " + key + " to start. Any key stops.")
}
