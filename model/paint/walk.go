package paint

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"cubist/cube/notation"
	"cubist/cube/solve"
	"cubist/internal/attempt"
	"cubist/model/keymap"
	"cubist/model/screen"
	"cubist/view/moveview"
)

const stageZone = "stage of the solution"

// solve goes back to the solution where it was left, or has one found.
func (s *Screen) solve() (cmd tea.Cmd) {
	if s.walk == nil && s.former != nil && s.former.Origin() == s.cube {
		s.walk = s.former
	}
	if s.walk != nil {
		s.walking = true
		return nil
	}
	s.search, cmd = s.app.StartSearch(s.cube)
	return tea.Batch(cmd, s.app.RememberHelp(s.cube))
}

func (s *Screen) stopSearch() {
	if s.search != nil {
		s.search.Stop()
		s.search = nil
	}
}

func (s *Screen) takeSolution(found screen.Solution) {
	s.search = nil
	if found.Err != nil {
		s.app.Fail(found.Err)
		return
	}
	s.follow(scriptOf(found.Phases))
	s.walking = true
}

// scriptOf ends each of several phases with its name, as a comment. Rotations at
// the very end are left out: a solved cube may be held any way.
func scriptOf(phases []solve.Phase) (script notation.Script) {
	for i, phase := range phases {
		script.Moves = append(script.Moves, phase.Moves...)
		for i == len(phases)-1 && len(script.Moves) > 0 && script.Moves[len(script.Moves)-1].IsRotation() {
			script.Moves = script.Moves[:len(script.Moves)-1]
		}
		if len(phases) > 1 {
			script.Comments = append(script.Comments, notation.Comment{After: len(script.Moves), Text: phase.Name})
		}
	}
	return script
}

func (p *painting) follow(solution notation.Script) {
	p.walk = attempt.NewHistory(p.cube, notation.Script{})
	p.walk.Queue(solution)
}

// stages returns the solution's stages, each with the count of moves at its end.
func (p *painting) stages() []notation.Comment { return p.walk.Script().Comments }

// stage returns the stage of the next move, or the number of stages at the end.
func (p *painting) stage() int {
	i, _ := slices.BinarySearchFunc(p.stages(), p.walk.Made()+1, func(c notation.Comment, made int) int { return c.After - made })
	return i
}

func (p *painting) stageStart(stage int) int {
	if stage <= 0 || len(p.stages()) == 0 {
		return 0
	}
	return p.stages()[min(stage, len(p.stages()))-1].After
}

func (s *Screen) step(by int) {
	next, ok := s.walk.Next()
	s.walk.Seek(s.walk.Made() + by)
	if ok && by == 1 {
		s.pane.Turned(next, s.walk.Cube())
	}
}

// backAStage goes to the start of this stage or, from there, of the one before.
func (s *Screen) backAStage() {
	s.walk.Seek(s.walk.Made() - 1)
	s.walk.Seek(s.stageStart(s.stage()))
}

func (s *Screen) pointInWalk(p screen.Pointer) {
	s.pane.Point(p) // for the camera alone: the cube in the hand is the one that turns
	switch {
	case p.Clicked(moveview.MoveZone):
		s.walk.Seek(p.Index)
	case p.Clicked(stageZone):
		s.walk.Seek(s.stageStart(p.Index))
	default:
		s.step(p.Rows)
	}
}

func (s *Screen) walkBindings() []screen.Binding {
	by := func(action *keymap.Action, label string, moves int) screen.Binding {
		return screen.Bind(action, label, func() { s.step(moves) })
	}
	all := len(s.walk.Script().Moves)
	_, more := s.walk.Next()
	bindings := []screen.Binding{
		by(keymap.Right, screen.LabelIf(more, "next"), 1), by(stepKey, "", 1), by(keymap.Accept, "", 1), by(keymap.Left, "back", -1),
		by(keymap.First, "", -all), by(keymap.Last, "", all),
		screen.Bind(keymap.Back, "repaint", func() { s.walking = false }),
		screen.Bind(correctKey, screen.LabelIf(more && s.walk.Made() > 0, "mine differs"), func() { s.correct(s.walk.Cube()) }),
		s.copying("the solution", s.walk.Script().String),
	}
	if len(s.stages()) > 0 {
		bindings = append(bindings,
			screen.Bind(nextPageKey, "", func() { s.walk.Seek(s.stageStart(s.stage() + 1)) }), screen.Bind(previousPageKey, "", s.backAStage))
	}
	return slices.Concat(bindings, s.teaching(s.walk.Cube()), s.pane.Bindings())
}
