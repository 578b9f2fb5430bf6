package timer

import (
	"cmp"
	"fmt"
	"strings"

	"cubist/cube"
	"cubist/internal/plain"
	"cubist/internal/records/timing"
	"cubist/model/solves"
	"cubist/view"
)

// View implements [ui.Screen].
func (s *Screen) View(width, height int) view.Block {
	if s.watch.Busy() {
		return s.watch.View(width, height)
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
	title := solves.Excerpt(s.book.Event.Name(), width)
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

// status says what became of the last solve, or else how to begin.
func (s *Screen) status() string {
	t, sum := s.app.Theme, s.book.Summary
	figures := fmt.Sprintf("best %s · mean %s · best ao5 %s", sum.Best(), sum.Mean(), sum.BestOf(timing.Ao5))
	switch chosen, _ := s.book.Chosen(); {
	case chosen.Comment != "":
		return t.Comment(solves.Excerpt(chosen.Comment, 200))
	case s.last == nil:
	case !s.last.OnDisk():
		return s.last.Status(t, figures)
	case chosen.ID == s.last.Solve.ID:
		amended := *s.last
		amended.Solve = chosen
		return amended.Status(t, figures)
	}
	switch {
	case sum.Solves() > 0:
		return t.Dim(figures)
	case s.app.Settings.Inspection:
		return t.Dim("Scramble your cube, and press " + s.app.Keys.Show(startKey) + " to begin the inspection.")
	}
	return t.Dim("Scramble your cube, " + s.watch.HowToStart())
}
