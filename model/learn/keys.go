package learn

import (
	"slices"

	"cubist/cube/method/course"
	"cubist/cube/method/layers"
	"cubist/model/keymap"
	"cubist/model/screen"
)

var (
	keys = &keymap.Group{Name: screen.LearnTab, Title: "Learn", Turns: true}

	hintKey    = keys.Add("hint", "H", "hint; again for more")
	undoKey    = keys.Add("undo", "left", "undo")
	stepKey    = keys.Add("step", "right", "next move of a demonstration")
	anotherKey = keys.Add("another", "space", "another position like this one")
	readKey    = keys.Add("read", "T", "the lesson's text again")
	skipKey    = keys.Add("skip", "N", "skip to the next exercise")
	backKey    = keys.Add("previous", "P", "back to the exercise before")
)

// Tab is the Learn screen.
var Tab = screen.Tab{Keys: keys, New: newScreen}

// Controls implements [screen.Screen].
func (s *Screen) Controls() screen.Controls {
	var controls screen.Controls
	switch {
	case s.reading != nil:
		controls = s.pageControls()
	case s.moments == nil:
		controls.Bindings = append([]screen.Binding{screen.Bind(keymap.Accept, "open the lesson", s.open)}, s.cursor.Bindings(len(course.Lessons))...)
		controls.Status = s.app.Theme.Dim("From your first turn to a whole cube, and then on towards speed.")
	default:
		controls = s.exerciseControls()
	}
	controls.Bindings = append(controls.Bindings, s.stage.Bindings()...)
	return controls
}

func (s *Screen) pageControls() screen.Controls {
	onward, back := screen.Bind(keymap.Accept, "go on", s.leavePage), screen.Bind(keymap.Back, "lessons", s.close)
	if s.moments != nil {
		onward.Label, back = "back to the cube", screen.Bind(keymap.Back, "", s.leavePage)
	}
	more := ""
	if s.reading.top < s.reading.lastTop {
		more = "more"
	}
	return screen.Controls{Bindings: []screen.Binding{
		onward, back, screen.Bind(readKey, "", s.leavePage),
		screen.Bind(keymap.Down, more, func() { s.reading.scroll(1) }), screen.Bind(keymap.Up, "", func() { s.reading.scroll(-1) }),
	}}
}

func (s *Screen) exerciseControls() screen.Controls {
	now := s.exercise()
	next := func() { s.begin(s.number + 1) }
	hint := screen.Binding{Action: hintKey, Do: s.help, Label: now.hintLabel()}
	if s.playing != nil {
		hint.Label = "pause"
	}
	another := screen.Bind(anotherKey, "", func() { s.begin(s.number) })
	controls := screen.Controls{Turn: s.turn, Size: layers.Size}
	switch {
	case now.done():
		another.Label = "again"
		controls.Bindings = []screen.Binding{screen.Bind(keymap.Accept, "go on", next)}
	case s.number == demonstration:
		play := hint
		if play.Action, hint.Label = keymap.Accept, ""; s.playing == nil {
			play.Label = "play"
		}
		controls.Bindings, controls.Status = []screen.Binding{play, {Action: stepKey, Do: s.step, Label: "one move"}, hint}, now.status()
	default:
		controls.Bindings, controls.Status = []screen.Binding{hint}, now.status()
	}
	controls.Bindings = slices.Concat(controls.Bindings, []screen.Binding{
		another,
		screen.Bind(undoKey, "undo", s.undo),
		screen.Bind(readKey, "text", s.reread),
		screen.Bind(skipKey, "skip", next),
		screen.Bind(keymap.Back, "lessons", s.close),
		screen.Bind(backKey, "", s.previous),
	})
	return controls
}

func (s *Screen) previous() {
	if s.number > 0 || s.number == 0 && s.lesson().Demo != (course.Round{}) {
		s.begin(s.number - 1)
	} else {
		s.open()
	}
}
