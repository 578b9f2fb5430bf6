package play

import (
	"slices"

	"cubist/cube"
	"cubist/model/keymap"
	"cubist/model/screen"
)

var (
	keys = &keymap.Group{Name: screen.PlayTab, Title: "Play", Turns: true}

	scrambleKey = keys.Add("scramble", "space", "scramble")
	typeKey     = keys.Add("type", "enter", "type moves")
	giveUpKey   = keys.Add("give_up", "esc", "give up, or stop help")
	undoKey     = keys.Add("undo", "left", "undo")
	redoKey     = keys.Add("redo", "right", "redo")
	startKey    = keys.Add("start", "home <", "undo all")
	endKey      = keys.Add("end", "end >", "redo all")
	watchKey    = keys.Add("watch", "P", "watch the moves, or pause")
	scrollUp    = keys.Add("scroll_up", "up", "scroll the history up")
	scrollDown  = keys.Add("scroll_down", "down", "scroll the history down")
	hintKey     = keys.Add("hint", "H", "hint; again for more")
	nextMoveKey = keys.Add("next_move", "N", "the solver's next move")
	answerKey   = keys.Add("solve", "A", "the solver's whole answer")
	distanceKey = keys.Add("distance", "O", "prove how far from solved")
	methodKey   = keys.Add("method", "K", "change the hints' method")
	resetKey    = keys.Add("reset", "ctrl+r", "reset the cube")
	retryKey    = keys.Add("retry", "ctrl+a", "try this scramble again")
	previousKey = keys.Add("previous_cube", "ctrl+u", "back to the cube before")
	largerKey   = keys.Add("larger", "+ =", "larger cube")
	smallerKey  = keys.Add("smaller", "-", "smaller cube")
	patternsKey = keys.Add("patterns", "G", "patterns: superflip and more")
	copyKey     = keys.Add("copy", "C", "copy the history")
	linkKey     = keys.Add("link", "T", "copy a Twizzle link")
	newLineKey  = keys.Add("new_line", "ctrl+j alt+enter shift+enter", "new line in the input box")
	clearKey    = keys.Add("clear", "ctrl+l", "empty the input box")
)

// Tab is the play screen.
var Tab = screen.Tab{Keys: keys, New: func(app *screen.App) screen.Screen { return newScreen(app) }}

// Controls implements [screen.Screen].
func (s *Screen) Controls() screen.Controls {
	if s.box.open {
		return s.boxControls()
	}
	_, canRedo := s.history.Next()
	hint := "hint"
	if s.hint != nil {
		hint = s.hint.Label()
	}
	answer := "solve"
	if s.size() > 3 {
		answer = "retrace"
	}
	stepping := s.stepping && canRedo
	return screen.Controls{
		Bindings: slices.Concat([]screen.Binding{
			{Action: giveUpKey, Do: s.escape, Label: screen.LabelIf(s.running(), "give up")},
			{Action: scrambleKey, Do: s.scramble, Label: screen.LabelIf(!s.running() && !stepping && s.hint == nil, "scramble")},
			{Action: redoKey, Do: s.stepper(1), Label: screen.LabelIf(stepping, "next")},
			{Action: watchKey, Do: s.toggleWatching, Label: screen.LabelIf(stepping, map[bool]string{false: "watch", true: "pause"}[s.watching != nil])},
			{Action: typeKey, Do: s.openBox, Label: screen.LabelIf(!s.running() && !stepping && s.hint == nil, "type moves")},
			{Action: hintKey, Do: s.askHint, Label: screen.LabelIf(s.size() == 3 && !s.cube().Solved(), hint)},
			{Action: answerKey, Do: s.askSolver(true), Label: screen.LabelIf(!s.cube().Solved() && !stepping && s.hint == nil, answer)},
			{Action: nextMoveKey, Do: s.askSolver(false)},
			{Action: distanceKey, Do: s.askDistance},
			{Action: undoKey, Do: s.stepper(-1), Label: "undo"},
			{Action: startKey, Do: s.stepper(-everyMove)},
			{Action: endKey, Do: s.stepper(everyMove)},
			screen.Bind(scrollUp, "", func() { s.scroll(-1) }),
			screen.Bind(scrollDown, "", func() { s.scroll(1) }),
			screen.Bind(methodKey, screen.LabelIf(s.hint != nil, "method"), s.changeMethod),
			{Action: resetKey, Do: s.resizer(0)},
			{Action: retryKey, Do: s.retry},
			{Action: previousKey, Do: s.bringBack},
			{Action: largerKey, Do: s.resizer(1)},
			{Action: smallerKey, Do: s.resizer(-1)},
			screen.Bind(patternsKey, "", func() { s.app.Overlay(newGallery(s.app)) }),
			{Action: copyKey, Do: s.copyHistory},
			{Action: linkKey, Do: s.copyLink},
		}, s.stage.Bindings()),
		Turn:    s.turn,
		Size:    s.size(),
		Paste:   s.paste,
		Status:  s.status(),
		Ticking: s.ticking(),
	}
}

// ticking reports whether the screen changes by itself.
func (s *Screen) ticking() bool {
	_, inspecting := s.clock.Inspected(s.app.Now())
	return s.running() || inspecting || s.distance != nil && s.distance.busy
}

func (s *Screen) size() int       { return s.cube().Size() }
func (s *Screen) cube() cube.Cube { return s.history.Cube() }
