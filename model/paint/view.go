package paint

import (
	"fmt"
	"strings"

	"cubist/cube"
	"cubist/model/keymap"
	"cubist/view"
)

// View implements [screen.Screen].
func (s *Screen) View(width, height int) view.Block {
	if s.walk != nil {
		return s.walkView(width, height)
	}
	t, size := s.colours(), s.cube.Size()
	wide := view.StageWidth(size, width)
	inner := width - wide - view.TextMargin
	net := t.Net(s.scene(), wide-view.BorderSize, height-view.BorderSize).Centre(wide-view.BorderSize, height-view.BorderSize)
	swatches := s.swatches(inner)
	below := swatches.Height() + view.BorderSize
	title, words := fmt.Sprintf("Face %d of 6", s.at/s.area()+1), s.holding()
	if s.fault != nil {
		title, words = "Look again", capital(s.inOwnColours(s.fault.Reason))+"."
	}
	return view.Beside(t.Pane(fmt.Sprintf("Your %dx%[1]d", size), "", net, wide, height), view.Stack(
		t.TextPane(title, "", view.Wrap(inner, words), width-wide, height-below),
		t.TextPane("Colours", "", swatches, width-wide, below)))
}

func (s *Screen) colours() *view.Theme { return s.app.Theme.With(s.app.Settings.Unheld) }

// inOwnColours renames the standard colours that the player has replaced.
func (s *Screen) inOwnColours(text string) string {
	var names []string
	for face, colour := range s.colours().Scheme {
		names = append(names, cube.Face(face).Colour(), colour.Name)
	}
	return strings.NewReplacer(names...).Replace(text)
}

func (s *Screen) swatches(width int) (rows view.Block) {
	t := s.colours()
	for _, colour := range colourOrder {
		count, pen := s.count(colour), t.Dim
		if count > s.area() {
			pen = t.Bad
		} else if count == s.area() {
			pen = t.Good
		}
		name := t.Bold(s.app.Keys.Show(colourKeys[colour])) + " " + t.Swatch(colour) + " " + t.Scheme[colour].Name
		row := view.Text(width, view.Spread(width, name, pen(fmt.Sprintf("%d/%d", count, s.area()))))
		rows = view.Stack(rows, row.Zone(swatchZone, int(colour)))
	}
	return rows
}

// centre names the colour in the middle of a 3x3's face.
func (s *Screen) centre(face cube.Face) string {
	return s.colours().Scheme[s.cube.At(cube.Index(3, face, 1, 1))].Name
}

// holding says how to hold the cube so that the face under the cursor is seen as
// the net has it.
func (s *Screen) holding() string {
	first := "face 1"
	if s.cube.Size() == 3 && s.painted[cube.Index(3, cube.F, 1, 1)] {
		first = "the " + s.centre(cube.F) + " centre"
	}
	const again = "keep the same side on top. Turn the whole cube so that its right side faces you."
	return [...]string{
		cube.F: "Hold your cube any way up; " + s.inOwnColours("white on top and green facing you") + " is usual. Copy the side that faces you, row by row.",
		cube.R: capital(again),
		cube.B: "Once more: " + again,
		cube.L: "And again: " + again,
		cube.U: "Turn the cube until " + first + " faces you. Tip the top towards you, so that " + first + " points down.",
		cube.D: "Tip the cube the other way, until the old bottom faces you and " + first + " points up.",
	}[faceOrder[s.at/s.area()]]
}

func capital(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

func (s *Screen) status() string {
	t := s.app.Theme
	switch {
	case s.fault != nil && len(s.fault.Stickers) > 0:
		return t.Bad("This cube cannot be solved.") + " Check the stickers marked ✕, and paint over them."
	case s.fault != nil:
		return t.Bad("This cube cannot be solved.") + " If the copy is true, the cube was put together wrongly."
	case s.complete():
		return t.Good("This cube can be solved.") + " Press " + s.app.Keys.Show(keymap.Accept) + " to be led through it."
	}
	return "Press the key for the colour of the sticker at ◆. " + t.Dim("Or paste a facelet string.")
}
