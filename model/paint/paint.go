// Package paint is the screen on which someone copies a physical cube, and is
// then led through its solution.
package paint

import (
	"cmp"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/cube/notation"
	"cubist/internal/plain"
	"cubist/model/cubepane"
	"cubist/model/cubes"
	"cubist/model/screen"
	"cubist/view"
	"cubist/view/cubeview"
)

// Screen is a painting and, once that is solved, the walk through its solution.
type Screen struct {
	app  *screen.App
	pane *cubepane.Pane
	*painting
	keeper *cubes.Keeper[*painting]
	search *screen.Search // nil unless the solver is at work
}

const (
	swatchZone = "swatch"
	faceZone   = "face"
)

func newScreen(app *screen.App) screen.Screen {
	s := &Screen{app: app, pane: cubepane.New(app)}
	s.pane.Prefer(cubeview.SolidView)
	var last keptPainting
	s.keeper, last = cubes.Load(app, screen.PaintTab, mostKept+cubes.Blank.Most, kindOf)
	last.Work = cmp.Or(last.Work, newPainting(3))
	s.show(last)
	return s
}

// Update implements [screen.Screen].
func (s *Screen) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case screen.Solution:
		if msg.Search != s.search {
			return nil
		}
		s.takeSolution(msg)
	case screen.RealCube:
		s.correct(msg.Cube)
	case screen.Pointer:
		s.point(msg)
	default:
		return s.keeper.Update(msg)
	}
	return s.keeper.Change()
}

func (s *Screen) point(p screen.Pointer) {
	switch {
	case s.search != nil:
	case s.walking:
		s.pointInWalk(p)
	case p.Clicked(swatchZone):
		s.paint(cube.Face(p.Index))
	case p.Clicked(faceZone):
		s.goToFace(p.Index)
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

func (s *Screen) paste(text string) tea.Cmd {
	if !notation.DescribesCube(text) {
		s.app.Open(screen.PlayTab, tea.PasteMsg{Content: text})
		s.app.Say("That describes no cube, so it came here as moves. Your painting is kept.")
		return nil
	}
	input, err := notation.ReadCube(text)
	if err != nil && input.Cube.Size() == 0 { // a miscounted colour is shown on the cube instead
		s.app.Say(s.app.Theme.Bad(s.inOwnColours(plain.Line(err.Error()))))
		return nil
	}
	s.startFrom(input.Cube)
	if len(input.Remarks) > 0 {
		s.app.Say(s.app.Theme.Warn(s.inOwnColours(plain.Line(strings.Join(input.Remarks, " ")))))
	}
	return s.keeper.Change()
}

// teaching offers the course and the tutor for a mixed cube that they can teach.
func (s *Screen) teaching(c cube.Cube) (bindings []screen.Binding) {
	if c.Size() > 3 || c.Solved() {
		return nil
	}
	bindings = append(bindings, screen.Bind(courseKey, "teach me", func() { s.app.Open(screen.LearnTab, screen.RealCube{Cube: c}) }))
	if c.Size() == 3 {
		bindings = append(bindings, screen.Bind(teachKey, "hints", func() {
			s.app.Open(screen.PlayTab, screen.Load{Origin: c, Colours: &s.app.Settings.Unheld, Hint: true})
		}))
	}
	return bindings
}

func (s *Screen) copying(what string, text func() string) screen.Binding {
	return screen.Binding{Action: copyKey, Do: func() tea.Cmd {
		s.app.Say("Copied " + what + ".")
		return s.app.Copy(text())
	}}
}
