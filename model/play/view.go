package play

import (
	"fmt"
	"time"

	"cubist/cube"
	game "cubist/internal/attempt"
	"cubist/internal/records/timing"
	"cubist/model/hint"
	"cubist/model/keymap"
	"cubist/model/widget"
	"cubist/view"
)

// View implements [screen.Screen].
func (s *Screen) View(width, height int) view.Block {
	wide := view.StageWidth(s.size(), width)
	topPane := s.timePane
	if s.hint != nil {
		topPane = s.hintPane
	}
	side := topPane(width-wide, height)
	if s.distance != nil {
		side = view.Stack(side, s.distancePane(width-wide, height-side.Height()))
	} else if s.review != nil {
		side = view.Stack(side, s.coachPane(width-wide, height-side.Height()))
	}
	screen := view.Beside(
		s.stage.ViewIn(s.colours(), fmt.Sprintf("Cube %dx%[1]d", s.size()), "", s.scene(), wide, height),
		view.Stack(side, s.historyPane(width-wide, height-side.Height())))
	if s.box.open {
		return screen.Under(s.box.view(s.app.Theme, width))
	}
	return screen
}

// paneHeight returns the height for a pane above the history. It takes all the
// room rather than leave the history none for a line.
func paneHeight(body view.Block, room int) int {
	if height := body.Height() + view.BorderSize; room-height > view.BorderSize {
		return height
	}
	return room
}

func (s *Screen) colours() *view.Theme {
	if s.own != nil {
		return s.app.Theme.With(*s.own)
	}
	return s.app.Theme
}

func (s *Screen) scene() view.Scene {
	if s.hint != nil {
		return s.hint.Scene()
	}
	scene := view.Scene{Cube: s.cube()}
	if s.watching == nil {
		scene.Next, _ = s.nextMove()
	}
	return scene
}

// nextMove returns the move that the player is being shown, if any.
func (s *Screen) nextMove() (cube.Move, bool) {
	switch {
	case len(s.plan) > 0:
		return s.plan[0], true
	case s.stepping:
		return s.history.Next()
	}
	return cube.Move{}, false
}

func (s *Screen) hintPane(width, height int) view.Block {
	const leftForHistory = 4
	text := s.hint.Text(s.app, width-view.TextMargin, height-leftForHistory-view.BorderSize)
	return s.app.Theme.TextPane("Hint", methodNames[s.method], text, width, min(text.Height()+view.BorderSize, height))
}

func (s *Screen) historyPane(width, height int) view.Block {
	t, script := s.app.Theme, s.history.Script()
	s.pane.width, s.pane.height = width-view.TextMargin, height-view.BorderSize
	made, all := s.history.Made()-script.Setup, len(script.Moves)-script.Setup
	note := countMoves(made)
	if made < all {
		note = fmt.Sprintf("%d of %d", made, all)
	}
	body := t.History(*s.historyView(), s.pane.width, s.pane.height)
	if len(script.Moves) == 0 {
		keys := s.app.Keys
		body = view.Wrap(s.pane.width, t.Dim("Your moves will be listed here."), "",
			t.Dim(fmt.Sprintf("New to the cube? %s goes to the other screens, and Learn starts from nothing.", keys.Show(keymap.NextTab))))
	}
	return t.TextPane("History", note, body, width, height)
}

func (s *Screen) timePane(width, height int) view.Block {
	t, inner := s.app.Theme, width-view.BorderSize
	digits, pen, lines := s.clockFace()
	rows := 3
	if inner >= 34 && height >= 30 {
		rows = 5
	}
	body := view.Digits(digits, pen, inner, rows)
	for _, line := range lines {
		body = view.Stack(body, view.Text(min(view.Width(line), inner), line).Centre(inner, 1))
	}
	return t.Pane("Time", s.averages(), body, width, body.Height()+view.BorderSize)
}

// clockFace returns the large digits and the two lines below them.
func (s *Screen) clockFace() (digits string, pen view.Pen, lines [2]string) {
	t, elapsed := s.app.Theme, s.clock.Elapsed(s.app.Now())
	digits, pen = timing.Format(elapsed), t.Bold
	pace := countMoves(s.clock.Turns())
	if elapsed > 0 {
		pace += fmt.Sprintf(" · %.1f tps", float64(s.clock.Turns())/elapsed.Seconds())
	}
	switch s.clock.Phase {
	case game.Untimed:
		pen, lines[1] = t.Dim, t.Dim(s.app.Keys.Show(scrambleKey)+" to scramble")
	case game.Ready:
		lines[0], lines[1] = t.Accent("Ready"), t.Dim("turn to start")
		if inspected, ok := s.clock.Inspected(s.app.Now()); ok {
			digits, pen, lines[0] = widget.Countdown(t, inspected)
		}
	case game.Running:
		if lines[1] = pace; s.helped {
			lines[0] = t.Dim("with help")
		}
	case game.Stopped:
		switch pen, lines[1] = t.Good, pace; s.clock.Penalty {
		case timing.DidNotFinish:
			digits, pen, lines[0] = "DNF", t.Bad, "after "+digits
		case timing.PlusTwo:
			digits = timing.Format(elapsed+time.Duration(timing.PlusTwo)) + "+"
		}
	}
	if s.solved {
		if lines[0] = t.Good("Solved"); s.helped {
			lines[0] += " with help"
		} else if s.clock.Phase == game.Stopped && s.clock.Penalty != timing.DidNotFinish {
			lines[0] = t.Good("Solved! Well done.")
		}
	}
	return digits, pen, lines
}

func (s *Screen) averages() string {
	if ao5 := s.standing.Summary.Current(timing.Ao5); s.standing.size == s.size() && ao5 != timing.None {
		return "ao5 " + ao5.String()
	}
	return ""
}

// status is the line below the panes: what comes next, what became of the last
// solve, or else the way into the input box.
func (s *Screen) status() string {
	t := s.app.Theme
	next, shown := s.nextMove()
	switch {
	case s.hint != nil:
		return s.hint.Status(s.app)
	case shown:
		return hint.NextMove(s.app, next)
	case s.clock.Phase == game.Stopped:
		return s.verdict()
	}
	return t.Accent(">") + t.Dim(" Paste moves here, or press "+s.app.Keys.Show(typeKey)+" to type them.")
}

func (s *Screen) verdict() string {
	if s.outcome == nil {
		return s.app.Theme.Dim("This solve stays out of the records: " + s.unranked + ".")
	}
	sum := s.outcome.Summary
	return s.outcome.Status(s.app.Theme, fmt.Sprintf("solve %d · best %s · ao5 %s · ao12 %s",
		sum.Solves(), sum.Best(), sum.Current(timing.Ao5), sum.Current(timing.Ao12)))
}
