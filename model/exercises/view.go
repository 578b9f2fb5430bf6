package exercises

import (
	"slices"
	"strings"

	"cubist/model/screen"
	"cubist/view"
	"cubist/view/cubeview"
)

// View implements [screen.Screen]. The rule is beneath the stage, or in a tall window beside it.
func (s *Screen) View(width, height int) view.Block {
	const tall, shortestLog = 30, 8
	wide := cubeview.PaneWidth(3, width)
	side, foot := s.listPane(width-wide), view.Block{}
	switch {
	case s.prompt.Open():
		foot = s.prompt.View(width)
	case height < tall:
		foot = s.rulePane(width)
	}
	high := height - foot.Height()
	if height >= tall {
		for _, pane := range []view.Block{s.rulePane(side.Width), s.keysPane(side.Width)} {
			if side.Height()+pane.Height()+shortestLog <= high {
				side = view.Stack(side, pane)
			}
		}
	}
	side = view.Stack(side, s.toy().log(side.Width, high-side.Height()))
	return view.Stack(view.Beside(s.toy().stage(titles[s.chosen.At].name, wide, high), side), foot)
}

func (s *Screen) rulePane(width int) view.Block {
	const usualLines = 3
	title := titles[s.chosen.At]
	text := view.Wrap(width-view.TextMargin, strings.ReplaceAll(title.rule, "\n", " "))
	return s.app.Theme.TextPane("Rule", "cubist "+title.command, text, width, max(text.Height(), usualLines)+view.BorderSize)
}

// keysPane lists the exercise's own keys.
func (s *Screen) keysPane(width int) view.Block {
	t, inner := s.app.Theme, width-view.TextMargin
	bindings := slices.DeleteFunc(s.ownBindings(), func(b screen.Binding) bool { return b.Action.Group != keys })
	caps := make([]string, len(bindings))
	for i, b := range bindings {
		caps[i] = t.ListedKey(s.app.Keys.Show(b.Action)) + " "
	}
	left, rows := view.Tight(caps...).Width, view.Block{}
	for i, b := range bindings {
		rows = view.Stack(rows, view.Beside(view.Text(left, caps[i]), view.Wrap(inner-left, b.Action.Does)))
	}
	return t.TextPane("Keys", "", rows, width, rows.Height()+view.BorderSize)
}

func (s *Screen) listPane(width int) view.Block {
	t, cursor := s.app.Theme, s.chosen.At
	if s.playing {
		cursor = -1
	}
	row := func(i int) string {
		name := titles[i].name
		if i == s.chosen.At {
			name = t.Accent(name)
		}
		return t.ListedKey(s.app.Keys.Show(goKeys[i])) + " " + name
	}
	pane := t.FocusPane
	if s.playing {
		pane = t.TextPane
	}
	return pane("Exercises", "", t.List(listZone, len(titles), cursor, row, width-view.TextMargin, len(titles)), width, len(titles)+view.BorderSize)
}
