package play

import (
	"cmp"
	"fmt"

	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/cube/solve/steps"
	"cubist/internal/plain"
	"cubist/model/widget"
)

// ownGoal is what was last typed for a goal that has no name.
type ownGoal struct{ goal, moves string }

// keeping lists, for the steps of a domino reduction, the generators that keep the step before.
var keeping = []struct{ goal, reached, moves string }{
	{"dr", "eofb", "U D L R F2 B2"}, {"dr", "eorl", "U D F B L2 R2"}, {"dr", "eoud", "L R F B U2 D2"},
	{"htr", "drud", "U D L2 R2 F2 B2"}, {"htr", "drfb", "F B L2 R2 U2 D2"}, {"htr", "drrl", "L R U2 D2 F2 B2"},
}

func generatorsFor(goal string, c cube.Cube) steps.Generators {
	for _, k := range keeping {
		if k.goal == goal && steps.MustGoal(k.reached).Reached(c) {
			return steps.MustGenerators(3, k.moves)
		}
	}
	return steps.Faces(3)
}

func (s *Screen) chooseGoal() tea.Cmd {
	switch s.size() {
	case 2:
		s.askGoal()
	case 3:
		var items []widget.Item
		for _, name := range steps.Names() {
			items = append(items, widget.Item{Title: name, Note: steps.About(name), Choose: func() tea.Cmd {
				return s.startFind(name, steps.MustGoal(name), generatorsFor(name, s.cube()))
			}})
		}
		items = append(items, widget.Item{Title: "other", Note: "your own goal, or your own set of moves", Choose: func() tea.Cmd { s.askGoal(); return nil }})
		s.app.Overlay(widget.NewPicker(s.app, "Find the ways to", items, 0))
	default:
		s.app.Say("Ways to a goal are found on the 2x2 and the 3x3.")
	}
	return nil
}

func (s *Screen) askGoal() {
	s.prompt.Ask(s.app, widget.Question{
		Title: "Goal", Text: cmp.Or(s.ownGoal.goal, "solved"),
		Hint: "Names and pieces, such as cross FR DFR, or stickers with a dot for any colour.",
		Accept: func(text string) (tea.Cmd, error) {
			goal, err := steps.ParseGoal(text)
			if text == "solved" {
				goal = steps.Solved(s.size())
			}
			if err == nil && goal.Size() != s.size() {
				err = fmt.Errorf("that goal is for a %dx%[1]d", goal.Size())
			}
			if err != nil {
				return nil, err
			}
			s.ownGoal.goal = text
			s.askMoves(goal)
			return nil, nil
		},
	})
}

func (s *Screen) askMoves(goal steps.Goal) {
	s.prompt.Ask(s.app, widget.Question{
		Title: "Moves that may be used", Text: cmp.Or(s.ownGoal.moves, steps.Faces(s.size()).String()),
		Hint: "Such as R U F2 or M U r. R allows R, R2 and R', and R2 only itself.",
		Accept: func(text string) (tea.Cmd, error) {
			generators, err := steps.ParseGenerators(s.size(), text)
			if err != nil {
				return nil, err
			}
			s.ownGoal.moves = text
			name := plain.Line(s.ownGoal.goal)
			if len(name) > len("cross FR DFR") {
				name = "the goal"
			}
			return s.startFind(name, goal, generators), nil
		},
	})
}
