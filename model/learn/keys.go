package learn

import (
	"slices"

	"cubist/cube/method/course"
	"cubist/cube/method/layers"
	"cubist/model/ui"
)

var (
	keys = &ui.Group{Name: ui.LearnTab, Title: "Learn", Turns: true}

	hintKey    = keys.Add("hint", "H", "hint; again for more")
	undoKey    = keys.Add("undo", "left", "undo")
	stepKey    = keys.Add("step", "right", "next move of a demonstration")
	anotherKey = keys.Add("another", "space", "another position like this one")
	readKey    = keys.Add("read", "T", "the lesson's text again")
	skipKey    = keys.Add("skip", "N", "skip to the next exercise")
	backKey    = keys.Add("previous", "P", "back to the exercise before")
)

// Tab is the Learn screen.
var Tab = ui.Tab{Keys: keys, New: newScreen}

// Controls implements [ui.Screen].
func (s *Screen) Controls() ui.Controls {
	var controls ui.Controls
	switch {
	case s.reading != nil:
		controls = s.pageControls()
	case s.moments == nil:
		controls.Bindings = append([]ui.Binding{ui.Bind(ui.Accept, "open the lesson", s.open)}, s.cursor.Bindings(len(course.Lessons))...)
		controls.Status = s.app.Theme.Dim("From your first turn to a whole cube, and then on towards speed.")
	default:
		controls = s.exerciseControls()
	}
	controls.Bindings = append(controls.Bindings, s.stage.Bindings()...)
	return controls
}

func (s *Screen) pageControls() ui.Controls {
	onward, back := ui.Bind(ui.Accept, "go on", s.leavePage), ui.Bind(ui.Back, "lessons", s.close)
	if s.moments != nil {
		onward.Label, back = "back to the cube", ui.Bind(ui.Back, "", s.leavePage)
	}
	more := ""
	if s.reading.top < s.reading.lastTop {
		more = "more"
	}
	return ui.Controls{Bindings: []ui.Binding{
		onward, back, ui.Bind(readKey, "", s.leavePage),
		ui.Bind(ui.Down, more, func() { s.reading.scroll(1) }), ui.Bind(ui.Up, "", func() { s.reading.scroll(-1) }),
	}}
}

func (s *Screen) exerciseControls() ui.Controls {
	now := s.exercise()
	next := func() { s.begin(s.number + 1) }
	hint := ui.Binding{Action: hintKey, Do: s.help, Label: now.hintLabel()}
	if s.playing != nil {
		hint.Label = "pause"
	}
	another := ui.Bind(anotherKey, "", func() { s.begin(s.number) })
	controls := ui.Controls{Turn: s.turn, Size: layers.Size}
	switch {
	case now.done():
		another.Label = "again"
		controls.Bindings = []ui.Binding{ui.Bind(ui.Accept, "go on", next)}
	case s.number == demonstration:
		play := hint
		if play.Action, hint.Label = ui.Accept, ""; s.playing == nil {
			play.Label = "play"
		}
		controls.Bindings, controls.Status = []ui.Binding{play, {Action: stepKey, Do: s.step, Label: "one move"}, hint}, now.status()
	default:
		controls.Bindings, controls.Status = []ui.Binding{hint}, now.status()
	}
	controls.Bindings = slices.Concat(controls.Bindings, []ui.Binding{
		another,
		ui.Bind(undoKey, "undo", s.undo),
		ui.Bind(readKey, "text", s.reread),
		ui.Bind(skipKey, "skip", next),
		ui.Bind(ui.Back, "lessons", s.close),
		ui.Bind(backKey, "", s.previous),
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
