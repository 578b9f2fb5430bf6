package paint

import (
	"slices"
	"strconv"
	"strings"

	"cubist/cube"
	"cubist/model/keymap"
	"cubist/model/screen"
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
	rubOutKey       = keys.Add("rub_out", "backspace", "rub a sticker out")
	nextPageKey     = keys.Add("next_page", keymap.NextPageKeys, "next face, or stage of the solution")
	previousPageKey = keys.Add("previous_page", keymap.PreviousPageKeys, "previous face or stage")
	nextMarkKey     = keys.Add("next", "n N", "next sticker that is empty or marked")
	largerKey       = keys.Add("size", "+ =", "paint a larger cube")
	smallerKey      = keys.Add("smaller", "-", "paint a smaller cube")
	clearKey        = keys.Add("clear", "ctrl+r", "start painting again")
	restoreKey      = keys.Add("previous_cube", "ctrl+u", "back to the cube before")
	earlierKey      = keys.Add("earlier_cubes", "ctrl+g", "choose an earlier painting")
	teachKey        = keys.Add("hints", "H", "solve it on screen, with hints")
	courseKey       = keys.Add("course", "I", "take the course on this cube")
	copyKey         = keys.Add("copy", "C", "copy the solution, or the stickers")
	stepKey         = keys.Add("step", "space", "the move is made")
	correctKey      = keys.Add("edit", "ctrl+e", "my cube looks different: correct it")
)

// Tab is the Paint screen.
var Tab = screen.Tab{Keys: keys, New: newScreen}

// Controls implements [screen.Screen].
func (s *Screen) Controls() screen.Controls {
	controls := screen.Controls{Paste: s.paste, Status: s.status()}
	clearLabel := "clear"
	switch {
	case s.search != nil:
		controls.Bindings, controls.Ticking = []screen.Binding{screen.Bind(keymap.Back, "stop", s.stopSearch)}, true
		return controls
	case s.walking:
		controls.Bindings, clearLabel = s.walkBindings(), "another cube"
	default:
		controls.Bindings = s.paintBindings()
	}
	controls.Bindings = append(controls.Bindings,
		screen.Bind(clearKey, clearLabel, s.clear),
		screen.Bind(restoreKey, "", s.restore).OncePerPress(), screen.Bind(earlierKey, "", s.pickEarlier))
	for i, b := range controls.Bindings {
		controls.Bindings[i].Do = s.keeping(b.Do)
	}
	return controls
}

func (s *Screen) paintBindings() (bindings []screen.Binding) {
	if s.solvable() {
		bindings = append(bindings, screen.Binding{Action: keymap.Accept, Do: s.solve, Label: "solve it"})
		bindings = append(bindings, s.teaching(s.cube)...)
	}
	if s.complete() {
		bindings = append(bindings, s.copying("the stickers", s.cube.Facelets))
	}
	for _, colour := range colourOrder {
		bindings = append(bindings, screen.Bind(colourKeys[colour], "", func() { s.paint(colour) }))
	}
	by := func(action *keymap.Action, stickers int) screen.Binding {
		return screen.Bind(action, "", func() { s.move(stickers) })
	}
	size := s.cube.Size()
	return slices.Concat(bindings, []screen.Binding{
		screen.Bind(nextMarkKey, screen.LabelIf(len(s.marked()) > 1, "next ✕"), s.goToNextInDoubt),
		screen.Bind(rubOutKey, "rub out", s.rubOut),
		by(keymap.Left, -1), by(keymap.Right, 1), by(keymap.Up, -size), by(keymap.Down, size),
		by(keymap.First, -s.cube.Len()), by(keymap.Last, s.cube.Len()),
		screen.Bind(nextPageKey, "next face", func() { s.goToFace(s.face() + 1) }),
		screen.Bind(previousPageKey, "", func() { s.goToFace(s.face() - 1) }),
		screen.Bind(largerKey, "larger", func() { s.resize(size + 1) }),
		screen.Bind(smallerKey, "smaller", func() { s.resize(size - 1) }),
	})
}
