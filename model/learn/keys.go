package learn

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"cubist/model/cubes"
	"cubist/model/hint"
	"cubist/model/keymap"
	"cubist/model/screen"
)

var (
	keys = &keymap.Group{Name: screen.LearnTab, Title: "Learn", Turns: true}

	hintKey    = keys.Add("hint", "H", "hint; again for more")
	lessKey    = keys.Add("less_hint", "ctrl+w", "tell only the goal again")
	undoKey    = keys.Add("undo", "left", "undo")
	stepKey    = keys.Add("step", "right", "next move, where the moves are shown")
	anotherKey = keys.Add("another", "space", "another position like this one")
	earlierKey = keys.Add("previous_cube", "ctrl+u", "back to the cube before")
	readKey    = keys.Add("read", "I", "the lesson's text again")
	skipKey    = keys.Add("skip", "N K shift+right", "next exercise, or next course")
	backKey    = keys.Add("previous", "J shift+left", "the exercise or course before")
	realKey    = keys.Add("cube", "ctrl+k", "use a real cube, or correct its picture")
	exportKey  = keys.Add("save_sheet", "ctrl+s", "save the sheet for printing")
)

// Tab is the Learn screen.
var Tab = screen.Tab{Keys: keys, New: newScreen}

func command(action *keymap.Action, label string, do func() tea.Cmd) screen.Binding {
	return screen.Binding{Action: action, Do: do, Label: label}
}

// Controls implements [screen.Screen].
func (s *Screen) Controls() screen.Controls {
	var controls screen.Controls
	switch {
	case s.prompt.Open():
		return s.prompt.Controls()
	case s.reading != nil:
		controls = s.pageControls()
	case s.sitting == nil:
		controls = s.listControls()
	default:
		controls = s.exerciseControls()
	}
	controls.Bindings = append(controls.Bindings, s.pane.Bindings()...)
	return controls
}

func (s *Screen) listControls() screen.Controls {
	moves := s.cursor.Bindings(len(s.course().Lessons))
	for i, move := range moves {
		moves[i].Do = func() tea.Cmd {
			defer s.look()
			return move.Do()
		}
	}
	return screen.Controls{
		Bindings: append([]screen.Binding{
			command(keymap.Accept, "open the lesson", s.open),
			screen.Bind(keymap.Right, "next course", func() { s.choose(s.courseAt + 1) }),
			screen.Bind(keymap.Left, "", func() { s.choose(s.courseAt - 1) }),
			screen.Bind(skipKey, "", func() { s.choose(s.courseAt + 1) }),
			screen.Bind(backKey, "", func() { s.choose(s.courseAt - 1) }),
			command(realKey, "my real cube", s.resumeReal),
		}, moves...),
		Status: s.app.Theme.Dim(s.course().About),
	}
}

func (s *Screen) pageControls() screen.Controls {
	onward, back := command(keymap.Accept, "go on", s.leavePage), screen.Bind(keymap.Back, "lessons", s.close)
	if s.sitting != nil {
		onward.Label, back = "back to the cube", command(keymap.Back, "", s.leavePage)
	}
	controls := screen.Controls{Bindings: slices.Concat([]screen.Binding{onward, back}, s.reading.pager.Bindings())}
	if s.reading.lesson.Sheet {
		controls.Bindings = append(controls.Bindings, screen.Bind(exportKey, "save for printing", s.askExport))
	} else {
		controls.Bindings = append(controls.Bindings, command(readKey, "", s.leavePage))
	}
	if s.reading.pager.More() {
		controls.Status = "There is more below: press " + s.app.Key(keymap.Down) + "."
	}
	return controls
}

func (s *Screen) exerciseControls() screen.Controls {
	w := s.sitting
	now, controls := w.exercise(), screen.Controls{Size: s.lesson().Size}
	if s.real == nil {
		controls.Turn = s.turn
	}
	step := command(stepKey, "", func() tea.Cmd { return s.playAtOnce(now.rest()[:1]) })
	switch {
	case now.done():
		controls.Bindings = []screen.Binding{command(keymap.Accept, "go on", s.goOn)}
	case s.real != nil || w.Part.Kind != exercisePart:
		step.Label = "one move"
		controls.Bindings = []screen.Binding{s.playBinding(), step, command(hintKey, "", s.help)}
	default:
		controls.Bindings = []screen.Binding{command(hintKey, s.hintLabel(), s.help), screen.Bind(keymap.Accept, "", s.sayUnfinished)}
		if w.Level == hint.MovesHint {
			controls.Bindings = append(controls.Bindings, step)
		}
		if _, practised := now.hint(w.Level); practised && w.Level > w.Part.toldUnasked(*s.lesson()) {
			controls.Bindings = append(controls.Bindings, screen.Bind(lessKey, "tell less", func() { w.Level = w.Part.toldUnasked(*s.lesson()) }))
		}
	}
	if !now.done() {
		controls.Status = now.status(s.telling())
	}
	undo := command(undoKey, "undo", s.undo)
	if w.Part.Kind == ownCubePart {
		controls.Bindings = slices.Insert(controls.Bindings, 1, screen.Bind(realKey, "mine differs", s.repaint), undo)
	} else {
		controls.Bindings = append(controls.Bindings, undo,
			command(anotherKey, screen.LabelIf(now.done(), "again"), s.another).OncePerPress(),
			command(earlierKey, "", s.cubeBefore), command(skipKey, "skip", s.skip))
	}
	controls.Bindings = slices.Concat(controls.Bindings, []screen.Binding{
		screen.Bind(readKey, "text", s.reread), screen.Bind(keymap.Back, "lessons", s.close), command(backKey, "", s.goBack),
	}, s.player.Bindings())
	return controls
}

// playBinding shows the next thing to do. Pressed again meanwhile, it skips to the end of that.
func (s *Screen) playBinding() screen.Binding {
	w := s.sitting
	if s.player.Playing() {
		history := w.Attempt.History()
		return command(keymap.Accept, "finish", func() tea.Cmd {
			s.player.Pause()
			return s.playOn(len(history.Script().Moves) - history.Made())
		})
	}
	if w.Part.Kind == ownCubePart {
		return command(keymap.Accept, "I did that", func() tea.Cmd { return s.playAtOnce(w.exercise().next()) })
	}
	return command(keymap.Accept, "play", func() tea.Cmd { return s.play(w.exercise().next()) })
}

func (s *Screen) sayUnfinished() {
	s.app.Say("Not finished yet: turn the cube with its keys. " + s.app.Key(hintKey) + " helps, and " + s.app.Key(skipKey) + " skips this.")
}

func (s *Screen) hintLabel() string {
	h, practised := s.sitting.exercise().hint(s.sitting.Level)
	switch {
	case s.player.Playing():
		return "pause"
	case practised:
		return h.Label()
	}
	return "do it for me"
}

func (s *Screen) another() tea.Cmd {
	if kindOf(s.sitting) != cubes.Blank {
		s.app.Say("Here is a new cube. " + s.app.Key(earlierKey) + " brings back the one before.")
	}
	s.lookedBack = 0
	return s.begin(s.sitting.Part)
}
