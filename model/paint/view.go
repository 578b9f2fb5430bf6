package paint

import (
	"fmt"

	"cubist/model/keymap"
	"cubist/view"
	"cubist/view/cubeview"
)

// View implements [screen.Screen].
func (s *Screen) View(width, height int) view.Block {
	const roomForFace = 18 // and the words above it
	if s.walking {
		return s.walkView(width, height)
	}
	if s.search != nil {
		return s.searchView(width, height)
	}
	t, size := s.colours(), s.cube.Size()
	wide := cubeview.PaneWidth(size, width)
	side := width - wide
	title, words := s.advice(side - view.TextMargin)
	below := s.coloursPane(side)
	if faces := s.facesPane(side); height-below.Height()-faces.Height() >= roomForFace+view.BorderSize {
		below = view.Stack(faces, below)
	} else if words.Height()+view.BorderSize > height-below.Height() { // the reason matters more than the counts
		below = s.legend(side)
	}
	if spare := height - below.Height() - view.BorderSize - words.Height() - 1; spare >= max(size, 6) {
		inner := side - view.TextMargin
		words = view.Stack(words, view.Gap(1, 1), cubeview.Face(t, s.scene(), faceOrder[s.face()], inner, spare).Centre(inner, spare))
	}
	stage := cubeview.Pane{Title: fmt.Sprintf("Your %dx%[1]d", size), Note: s.place(), Scene: s.scene(), Camera: cubeview.CameraOn(size, s.sticker())}
	return view.Beside(stage.Draw(t, wide, height), view.Stack(t.FocusPane(title, "", words, side, height-below.Height()), below))
}

func (s *Screen) colours() *view.Theme { return s.app.Theme.With(s.app.Settings.Unheld) }

func (s *Screen) listed(action *keymap.Action) string {
	return s.app.Theme.ListedKey(s.app.Keys.Show(action))
}

func (s *Screen) advice(width int) (title string, words view.Block) {
	switch {
	case s.solvable():
		words = view.Wrap(width, "This cube is complete.", "")
		offer := func(action *keymap.Action, what string) {
			words = view.Stack(words, view.Wrap(width, s.listed(action)+" "+what))
		}
		offer(keymap.Accept, "follow a short solution")
		for _, b := range s.teaching(s.cube) {
			offer(b.Action, b.Action.Does)
		}
		return "Ready", words
	case s.fault != nil:
		return "Look again", view.Wrap(width, sentences(s.inOwnColours(s.fault.Reason)))
	}
	return fmt.Sprintf("Face %d of 6", s.face()+1), view.Wrap(width, s.holding())
}

func (s *Screen) facesPane(width int) view.Block {
	t := s.app.Theme
	var rows view.Block
	for i, face := range faceOrder {
		painted := s.paintedOn(face)
		line := checklistLine(t, painted == s.area(), i == s.face(), fmt.Sprintf("%d %s", i+1, face.Name()),
			t.Dim(fmt.Sprintf("%d/%d", painted, s.area())), width-view.TextMargin)
		rows = view.Stack(rows, line.Zone(faceZone, i))
	}
	return t.TextPane("Faces", "", rows, width, rows.Height()+view.BorderSize)
}

func (s *Screen) coloursPane(width int) view.Block {
	t, inner := s.colours(), width-view.TextMargin
	var rows view.Block
	for _, colour := range colourOrder {
		count, pen := s.count(colour), t.Dim
		if count > s.area() {
			pen = t.Bad
		} else if count == s.area() {
			pen = t.Good
		}
		name, figure := s.listed(colourKeys[colour])+" "+t.Swatch(colour), pen(fmt.Sprintf("%d/%d", count, s.area()))
		if inner > view.Width("[w]  W  yellow 49/49") {
			name += " " + t.Scheme[colour].Name
		}
		rows = view.Stack(rows, view.Text(inner, view.Spread(inner, name, figure)).Zone(swatchZone, int(colour)))
	}
	return t.TextPane("Colours", "", rows, width, rows.Height()+view.BorderSize)
}

// legend is [Screen.coloursPane] in one line: each colour's key, on that colour.
func (s *Screen) legend(width int) view.Block {
	t := s.colours()
	var row view.Block
	for _, colour := range colourOrder {
		row = view.Beside(row, view.Tight(t.OnColour(colour, " "+s.app.Keys.Show(colourKeys[colour])+" ")).Zone(swatchZone, int(colour)))
	}
	return t.Pane("Colours", "", row.Centre(width-view.BorderSize, 1), width, 1+view.BorderSize)
}
