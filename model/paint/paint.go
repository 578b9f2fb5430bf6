// Package paint is the screen on which someone copies a physical cube, and is
// then led through its solution.
package paint

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/internal/attempt"
	"cubist/model/cubepane"
	"cubist/model/keymap"
	"cubist/model/screen"
	"cubist/view"
)

var (
	keys = &keymap.Group{Name: screen.PaintTab, Title: "Paint"}

	// colourOrder pairs opposite colours, as people list them.
	colourOrder = [...]cube.Face{cube.U, cube.D, cube.F, cube.B, cube.R, cube.L}
	colourKeys  = func() (actions [6]*keymap.Action) {
		for i, colour := range colourOrder {
			letter := colour.ColourLetter()
			actions[colour] = keys.Add(colour.Colour(), strings.ToLower(letter)+" "+letter+" "+strconv.Itoa(i+1), "paint "+colour.Colour())
		}
		return actions
	}()
	rubOutKey  = keys.Add("rub_out", "backspace", "rub a sticker out")
	sizeKey    = keys.Add("size", "+ - =", "paint a 2x2 or a 3x3")
	clearKey   = keys.Add("clear", "ctrl+r", "start painting again")
	restoreKey = keys.Add("previous_cube", "ctrl+u", "back to the cube before")
	teachKey   = keys.Add("hints", "H", "solve it step by step, with hints")
	stepKey    = keys.Add("step", "space", "the move is made")
)

// Tab is the Paint screen.
var Tab = screen.Tab{Keys: keys, New: func(app *screen.App) screen.Screen {
	return &Screen{app: app, stage: cubepane.New(app), canvas: newCanvas(3), other: newCanvas(2)}
}}

// Screen is a canvas and, once that is solved, the walk through its solution.
type Screen struct {
	app   *screen.App
	stage *cubepane.Pane
	canvas
	other   canvas           // of the other size, so that a stray key loses nothing
	cleared canvas           // likewise
	walk    *attempt.History // nil while painting
}

const swatchZone = "swatch"

// Update implements [screen.Screen].
func (s *Screen) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case solution:
		s.startWalk(msg)
	case screen.Pointer:
		s.point(msg)
	}
	return nil
}

func (s *Screen) point(p screen.Pointer) {
	switch {
	case s.walk != nil:
		s.stage.Point(p) // for the camera alone: the cube in the hand is the one that turns
		s.step(p.Rows)
	case p.Clicked(swatchZone):
		s.paint(cube.Face(p.Index))
	case p.Clicked(view.StickerZone) && p.Index == s.sticker():
		next := 0
		if s.painted[p.Index] {
			next = slices.Index(colourOrder[:], s.cube.At(p.Index)) + 1
		}
		s.set(colourOrder[next%len(colourOrder)])
	case p.Clicked(view.StickerZone) && p.Index < s.cube.Len():
		s.goTo(p.Index)
	}
}

func (s *Screen) paint(colour cube.Face) {
	s.set(colour)
	s.move(1)
}

func (s *Screen) paste(text string) tea.Cmd {
	if !cube.LooksLikeFacelets(text) {
		s.app.Open(screen.PlayTab, tea.PasteMsg{Content: text})
		s.app.Say("That is no facelet string, so it came here as moves. Your painting is kept.")
		return nil
	}
	whole, err := cube.ParseFacelets(text)
	if err == nil && whole.Size() > 3 {
		err = errors.New("only a 2x2 or a 3x3 can be painted")
	}
	if err != nil {
		s.app.Fail(err)
		return nil
	}
	if whole.Size() != s.cube.Size() {
		s.switchSize()
	}
	s.clear()
	s.fill(whole)
	s.app.Say("")
	return nil
}

func (s *Screen) switchSize() { s.canvas, s.other = s.other, s.canvas }

func (s *Screen) clear() {
	if slices.Contains(s.painted, true) {
		s.cleared = s.canvas
		s.app.Say(s.app.Theme.Dim(s.app.Keys.Show(restoreKey) + " brings back the cube before this one."))
	}
	s.walk, s.canvas = nil, newCanvas(s.cube.Size())
}

func (s *Screen) restore() {
	if s.cleared.painted == nil {
		return
	}
	if s.cleared.cube.Size() != s.cube.Size() {
		s.switchSize()
	}
	s.canvas, s.cleared = s.cleared, s.canvas
}

// Controls implements [screen.Screen].
func (s *Screen) Controls() screen.Controls {
	if s.walk != nil {
		return s.walkControls()
	}
	var bindings []screen.Binding
	if s.complete() && s.fault == nil {
		bindings = append(bindings, screen.Binding{Action: keymap.Accept, Do: s.solve, Label: "solve it"})
		bindings = append(bindings, s.teaching(s.cube)...)
	}
	for _, colour := range colourOrder {
		bindings = append(bindings, screen.Bind(colourKeys[colour], "", func() { s.paint(colour) }))
	}
	by := func(action *keymap.Action, label string, stickers int) screen.Binding {
		return screen.Bind(action, label, func() { s.move(stickers) })
	}
	size := s.cube.Size()
	return screen.Controls{
		Bindings: append(bindings,
			screen.Bind(rubOutKey, "rub out", s.rubOut),
			by(keymap.Left, "", -1), by(keymap.Right, "skip", 1), by(keymap.Up, "", -size), by(keymap.Down, "", size),
			by(keymap.First, "", -s.cube.Len()), by(keymap.Last, "", s.cube.Len()),
			screen.Bind(sizeKey, map[int]string{2: "3x3", 3: "2x2"}[size], s.switchSize),
			screen.Bind(restoreKey, "", s.restore),
			screen.Bind(clearKey, "clear", s.clear)),
		Paste:  s.paste,
		Status: s.status(),
	}
}

// teaching offers the tutor, which is on the play screen, for a mixed 3x3.
func (s *Screen) teaching(c cube.Cube) []screen.Binding {
	if c.Size() != 3 || c.Solved() {
		return nil
	}
	return []screen.Binding{screen.Bind(teachKey, "learn with hints", func() {
		s.app.Open(screen.PlayTab, screen.Load{Origin: c, Colours: &s.app.Settings.Unheld, Hint: true})
	})}
}
