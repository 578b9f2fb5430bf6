package play

import (
	"slices"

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
	lessHintKey = keys.Add("less_hint", "ctrl+w", "hints tell less again")
	nextMoveKey = keys.Add("next_move", "N", "the solver's next move")
	answerKey   = keys.Add("solve", "A", "the solver's whole answer")
	distanceKey = keys.Add("distance", "O", "prove how far from solved")
	methodKey   = keys.Add("method", "K", "change the hints' method")
	resetKey    = keys.Add("reset", "ctrl+r", "reset the cube")
	retryKey    = keys.Add("retry", "ctrl+a", "try this scramble again")
	previousKey = keys.Add("previous_cube", "ctrl+u", "back to the cube before")
	findKey     = keys.Add("find", "ctrl+f", "find a cross, EO or any step")
	inverseKey  = keys.Add("inverse", "^", "switch to the inverse scramble")
	reviewKey   = keys.Add("review", "Q", "review the solve")
	earlierKey  = keys.Add("earlier_cubes", "ctrl+g", "choose an earlier cube")
	returnKey   = keys.Add("return", "backspace", "back to the moves that you left")
	courseKey   = keys.Add("read", "I", "open the course for beginners")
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
	if s.prompt.Open() {
		return s.prompt.Controls()
	}
	_, canRedo := s.history().Next()
	stepping, mixed := s.stepping && canRedo, !s.cube().Solved()
	idle := !s.running() && !stepping && s.hint == nil
	hint, watch := "hint", "watch"
	if s.hint != nil {
		hint = s.hint.Label()
	}
	if s.player.Playing() {
		watch = "pause"
	}
	return screen.Controls{
		Bindings: slices.Concat([]screen.Binding{
			{Action: giveUpKey, Do: s.escape, Label: screen.LabelIf(s.running(), "give up"), Once: true},
			{Action: scrambleKey, Do: s.scramble, Label: screen.LabelIf(idle, "scramble"), Once: s.running()},
			{Action: redoKey, Do: s.stepper(1), Label: screen.LabelIf(stepping, "next")},
			{Action: scrollDown, Do: s.climber(1), Label: screen.LabelIf(s.find != nil && len(s.find.ways) > 1, "another way")},
			{Action: watchKey, Do: s.toggleWatching, Label: screen.LabelIf(stepping, watch)},
		}, s.player.Bindings(), []screen.Binding{
			{Action: typeKey, Do: s.openBox, Label: screen.LabelIf(idle, "type moves")},
			{Action: hintKey, Do: s.askHint, Label: screen.LabelIf(s.size() <= 3 && mixed, hint)},
			{Action: answerKey, Do: s.askSolver(true), Label: screen.LabelIf(mixed && !stepping && s.hint == nil, "solve")},
			{Action: nextMoveKey, Do: s.askSolver(false)},
			{Action: distanceKey, Do: s.askDistance},
			{Action: undoKey, Do: s.stepper(-1), Label: "undo"},
			{Action: startKey, Do: s.stepper(-everyMove)},
			{Action: endKey, Do: s.stepper(everyMove)},
			{Action: returnKey, Do: s.returnToLine},
			{Action: scrollUp, Do: s.climber(-1)},
			{Action: findKey, Do: s.chooseGoal, Label: screen.LabelIf(s.usesNISS() || s.find != nil, "find")},
			{Action: inverseKey, Do: s.switchSide, Label: screen.LabelIf(s.usesNISS(), "switch")},
			{Action: reviewKey, Do: s.openReview, Label: screen.LabelIf(s.report != nil, "review")},
			screen.Bind(methodKey, screen.LabelIf(s.hint != nil, "method"), s.changeMethod),
			screen.Bind(lessHintKey, "", s.tellLess),
			{Action: resetKey, Do: s.resizer(0)},
			{Action: retryKey, Do: s.retry},
			{Action: previousKey, Do: s.cubeBefore},
			{Action: earlierKey, Do: s.listEarlier},
			{Action: largerKey, Do: s.resizer(1)},
			{Action: smallerKey, Do: s.resizer(-1)},
			screen.Bind(patternsKey, "", func() { s.app.Overlay(newGallery(s.app)) }),
			{Action: copyKey, Do: s.copier(false)},
			{Action: linkKey, Do: s.copier(true)},
			screen.Bind(courseKey, "", func() { s.app.Open(screen.LearnTab, nil) }),
		}, s.pane.Bindings()),
		Turn:    s.turn,
		Size:    s.size(),
		Paste:   s.paste,
		Status:  s.status(),
		Ticking: s.ticking(),
	}
}

// ticking reports whether the screen changes by itself.
func (s *Screen) ticking() bool {
	_, inspecting := s.inPlay.Inspected(s.app.Now())
	waiting := s.awaited != nil || s.solving != nil || s.copying != nil || s.find != nil && s.find.busy || s.distance != nil && s.distance.busy
	return s.running() || inspecting || waiting || s.player.Playing() && s.isReplay()
}
