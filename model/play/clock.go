package play

import (
	"fmt"
	"time"

	"cubist/internal/attempt"
	"cubist/internal/records/timing"
	"cubist/model/widget"
	"cubist/view"
)

// clockFace is the large digits and the two lines below them.
type clockFace struct {
	digits string
	pen    view.Pen
	lines  [2]string
}

func (s *Screen) timePane(width, height int) view.Block {
	title, note, face := "Time", s.currentAverage(), s.attemptClock()
	if s.isReplay() && s.stepping {
		title, note, face = "Replay", s.player.Speed(), s.replayClock()
	}
	inner, rows := width-view.BorderSize, 3
	if inner >= 34 && height >= 30 {
		rows = 5
	}
	body := view.Digits(face.digits, face.pen, inner, rows)
	for _, line := range face.lines {
		body = view.Stack(body, view.Text(min(view.Width(line), inner), line).Centre(inner, 1))
	}
	return s.app.Theme.Pane(title, note, body, width, body.Height()+view.BorderSize)
}

func pace(turns int, elapsed time.Duration) string {
	if elapsed <= 0 {
		return countMoves(turns)
	}
	return fmt.Sprintf("%s · %.1f tps", countMoves(turns), float64(turns)/elapsed.Seconds())
}

func (s *Screen) attemptClock() clockFace {
	t, a := s.app.Theme, s.inPlay
	elapsed, turns := a.Elapsed(s.app.Now()), a.Turns()
	if s.report != nil && a.Phase == attempt.Stopped {
		turns, _ = s.report.Total()
	}
	face := clockFace{digits: timing.Format(elapsed), pen: t.Bold, lines: [2]string{"", pace(turns, elapsed)}}
	if a.Help() != "" && a.Live() {
		face.lines[0] = t.Dim("with help")
	}
	switch {
	case s.awaited != nil:
		return clockFace{timing.Format(0), t.Dim, [2]string{widget.Spinner(s.app) + " Scrambling"}}
	case a.Phase == attempt.Untimed:
		face.pen, face.lines[1] = t.Dim, t.Dim(s.app.Key(scrambleKey)+" scrambles")
	case a.Phase == attempt.Ready:
		face.lines = [2]string{t.Accent("Ready") + " " + face.lines[0], t.Dim("turn to start")}
		if inspected, ok := a.Inspected(s.app.Now()); ok {
			face.digits, face.pen, face.lines[0] = widget.Countdown(t, inspected)
		}
	case a.Phase == attempt.Running:
	case a.Penalty == timing.DidNotFinish:
		face.digits, face.pen, face.lines[0] = "DNF", t.Bad, "after "+face.digits
	default:
		face.digits, face.pen = a.Solve().String(), t.Good
	}
	if s.solved {
		face.lines[0] = t.Good(s.praise())
	}
	return face
}

func (s *Screen) praise() string {
	switch a := s.inPlay; {
	case a.Ending() != attempt.Finished:
	case a.Help() != "":
		return "Solved with help"
	case a.Penalty != timing.DidNotFinish:
		return "Solved! Well done."
	}
	return "Solved"
}

// replayClock shows the time at which the recorded solve was where the cube is now.
func (s *Screen) replayClock() clockFace {
	t, h := s.app.Theme, s.history()
	made, elapsed := h.Made()-h.Script().Setup, time.Duration(0)
	switch {
	case s.player.Playing():
		elapsed = max(0, s.player.Clock())
	case made > 0:
		elapsed = s.times[made-1]
	}
	face := clockFace{timing.Format(elapsed), t.Bold, [2]string{t.Accent(s.stageAt(made)), pace(s.turnsUpTo(h.Made()), elapsed)}}
	if s.cube().Solved() {
		face.pen, face.lines[0] = t.Good, t.Good("Solved")
	}
	return face
}

// progressPane stands in for the clock while moves without times are stepped through.
func (s *Screen) progressPane(width, _ int) view.Block {
	t, h, inner := s.app.Theme, s.history(), width-view.TextMargin
	made, all := h.Made()-h.Script().Setup, len(h.Script().Moves)-h.Script().Setup
	stage := t.Accent(s.stageAt(h.Made() - s.inPlay.StartPlace()))
	switch {
	case s.solved:
		stage = t.Good(s.praise())
	case s.report == nil:
		stage = t.Dim(s.app.Key(undoKey) + " " + s.app.Key(redoKey) + " step")
	}
	body := view.Text(inner, stage, widget.Progress(t, float64(made)/float64(max(1, all)), inner))
	return t.TextPane("Steps", s.player.Speed(), body, width, body.Height()+view.BorderSize)
}
