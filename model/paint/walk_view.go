package paint

import (
	"cmp"
	"fmt"

	"cubist/cube/notation"
	"cubist/internal/plain"
	"cubist/model/widget"
	"cubist/view"
	"cubist/view/cubeview"
	"cubist/view/moveview"
)

func (s *Screen) walkView(width, height int) view.Block {
	const linesForMove, fewestMoveLines = 7, 4
	t, wide := s.app.Theme, cubeview.PaneWidth(s.cube.Size(), width)
	side, script := width-wide, s.walk.Script()
	inner := side - view.TextMargin
	scene := cubeview.Scene{Cube: s.walk.Cube()}
	scene.Next, _ = s.walk.Next()

	title := fmt.Sprintf("Move %d of %d", min(s.walk.Made()+1, len(script.Moves)), len(script.Moves))
	words := s.moveWords(inner)
	steady := view.Wrap(inner, s.walkHold(s.cube)).Height() + linesForMove // so that the panes below stay where they are
	column := t.FocusPane(title, "", words, side, min(max(words.Height(), steady)+view.BorderSize, height))
	if stages := s.stagesPane(side); len(s.stages()) > 0 && height-column.Height()-stages.Height() >= fewestMoveLines+view.BorderSize {
		column = view.Stack(column, stages)
	}
	rest := height - column.Height()
	moves := moveview.DrawHistory(t, moveview.History{Script: script, Made: s.walk.Made()}, inner, rest-view.BorderSize)
	return view.Beside(s.pane.ViewIn(s.colours(), cmp.Or(s.stageName(), "Your cube"), "", scene, wide, height),
		view.Stack(column, t.TextPane("Solution", "", moves, side, rest)))
}

// searchView is drawn many times a second, so its picture is the pane's, which is kept.
func (s *Screen) searchView(width, height int) view.Block {
	wide := cubeview.PaneWidth(s.cube.Size(), width)
	words := view.Wrap(width-wide-view.TextMargin, "Looking for a short solution.", "", s.walkHold(s.cube))
	return view.Beside(s.pane.ViewIn(s.colours(), "Your cube", "", cubeview.Scene{Cube: s.cube}, wide, height),
		s.app.Theme.FocusPane("Solving", "", words, width-wide, height))
}

func (s *Screen) moveWords(width int) view.Block {
	t := s.app.Theme
	next, more := s.walk.Next()
	if !more {
		return view.Wrap(width, t.Good("Solved!"), "", "Your cube should have one colour on each side now.")
	}
	share := float64(s.walk.Made()) / float64(len(s.walk.Script().Moves))
	return view.Wrap(width, widget.Progress(t, share, width), "Next "+t.Accent(next.String())+":", t.Bold(notation.Describe(next)), "", t.Dim(s.walkHold(s.walk.Cube())))
}

// stageName says where in the solution the next move is, if that has stages.
func (s *Screen) stageName() string {
	at := s.stage()
	if at == len(s.stages()) {
		return ""
	}
	return fmt.Sprintf("Stage %d of %d: %s", at+1, len(s.stages()), plain.Line(s.stages()[at].Text))
}

func (s *Screen) stagesPane(width int) view.Block {
	t, inner := s.app.Theme, width-view.TextMargin
	var rows view.Block
	for i, stage := range s.stages() {
		line := checklistLine(t, i < s.stage(), i == s.stage(), plain.Line(stage.Text), t.Dim(fmt.Sprint(stage.After-s.stageStart(i))), inner)
		rows = view.Stack(rows, line.Zone(stageZone, i))
	}
	return t.TextPane("Stages", "moves", rows, width, rows.Height()+view.BorderSize)
}

// checklistLine draws one of several things to do in turn, with a figure at its right.
func checklistLine(t *view.Theme, done, current bool, name, figure string, width int) view.Block {
	switch {
	case current:
		name = t.Accent("▸ " + name)
	case done:
		name = t.Good("✓ ") + name
	default:
		name = "  " + name
	}
	return view.Beside(view.Text(width-view.Width(figure)-1, name), view.Tight(" "+figure))
}
