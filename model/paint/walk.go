package paint

import (
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/cube/notation"
	"cubist/internal/attempt"
	"cubist/model/keymap"
	"cubist/model/screen"
	"cubist/view"
)

// solution is the solver's answer for a painted cube.
type solution struct {
	of    cube.Cube
	moves cube.Moves
	err   error
}

func (s *Screen) solve() tea.Cmd {
	c := s.cube
	return s.app.Solve(c, func(moves cube.Moves, err error) tea.Msg { return solution{c, moves, err} })
}

func (s *Screen) startWalk(answer solution) {
	switch {
	case answer.of != s.cube || !s.complete():
	case answer.err != nil:
		s.app.Fail(answer.err)
	default:
		s.walk = attempt.NewHistory(answer.of, notation.Script{})
		s.walk.Queue(notation.Script{Moves: answer.moves})
	}
}

func (s *Screen) step(by int) {
	next, ok := s.walk.Next()
	if s.walk.Seek(s.walk.Made() + by); ok && by == 1 {
		s.stage.Turned(next, s.walk.Cube())
	}
}

func (s *Screen) walkControls() screen.Controls {
	by := func(action *keymap.Action, label string, moves int) screen.Binding {
		return screen.Bind(action, label, func() { s.step(moves) })
	}
	all := len(s.walk.Script().Moves)
	_, more := s.walk.Next()
	status := screen.LabelIf(more, "Make the move on your cube, and then press "+s.app.Keys.Show(keymap.Right)+".")
	return screen.Controls{
		Bindings: slices.Concat([]screen.Binding{
			by(keymap.Right, screen.LabelIf(more, "next"), 1), by(stepKey, "", 1), by(keymap.Accept, "", 1), by(keymap.Left, "back", -1),
			by(keymap.First, "", -all), by(keymap.Last, "", all),
			screen.Bind(keymap.Back, "repaint", func() { s.walk = nil }),
			screen.Bind(clearKey, "another cube", s.clear),
		}, s.teaching(s.walk.Cube()), s.stage.Bindings()),
		Paste:  s.paste,
		Status: status,
	}
}

func (s *Screen) walkView(width, height int) view.Block {
	t, wide := s.app.Theme, view.StageWidth(s.cube.Size(), width)
	inner, script := width-wide-view.TextMargin, s.walk.Script()
	scene := view.Scene{Cube: s.walk.Cube()}
	next, more := s.walk.Next()
	scene.Next = next
	words := []string{t.Good("Solved!"), "", "Your cube should have one colour on each side now."}
	if more {
		words = []string{s.homeHold(), "", "Next " + t.Accent(next.String()) + ":", t.Bold(notation.Describe(next))}
	}
	const wordsHeight = 13
	note := fmt.Sprintf("%d of %d", min(s.walk.Made()+1, len(script.Moves)), len(script.Moves))
	top := min(wordsHeight, height)
	moves := t.History(view.History{Script: script, Made: s.walk.Made()}, inner, height-top-view.BorderSize)
	return view.Beside(s.stage.ViewIn(s.colours(), "Your cube", "", scene, wide, height), view.Stack(
		t.TextPane("Move", note, view.Wrap(inner, words...), width-wide, top),
		t.TextPane("Solution", "", moves, width-wide, height-top)))
}

// homeHold says how to hold the cube throughout the solution.
func (s *Screen) homeHold() string {
	if s.cube.Size() == 2 {
		return "Hold the cube as you did for face 1, and never turn it as a whole."
	}
	return fmt.Sprintf("Hold the %s centre on top and the %s centre facing you.", s.centre(cube.U), s.centre(cube.F))
}
