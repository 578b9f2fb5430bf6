package exercises

import (
	"fmt"
	"slices"

	"cubist/cube"
	"cubist/cube/notation"
	"cubist/internal/scheme"
	"cubist/model/screen"
	"cubist/view"
)

var errTooManyMoves = fmt.Errorf("the screen takes up to %d moves at once; the command takes more", notation.MaxMoves)

// palette is the colours that an exercise names, in the player's own shades.
type palette struct {
	app     *screen.App
	letters string // for each [cube.Face]
}

func (p *palette) theme() *view.Theme {
	colours, own := scheme.FromLetters(p.letters), p.app.Theme.Scheme
	for face, colour := range colours {
		if i := slices.IndexFunc(own[:], func(c scheme.Colour) bool { return c.Name == colour.Name }); i >= 0 {
			colours[face] = own[i]
		}
	}
	return p.app.Theme.With(colours)
}

// watch plays a script on the main cube in these colours. One that is all
// scramble is left there to be solved.
func (p *palette) watch(script notation.Script) {
	colours := p.theme().Scheme
	p.app.Open(screen.PlayTab, screen.Load{Origin: cube.New(3), Script: script, Colours: &colours, Watch: script.Setup < len(script.Moves)})
}

func startMotion(app *screen.App) screen.Motion {
	if !app.Theme.Colourful() { // bare letters would only jitter
		return screen.Motion{}
	}
	return app.StartMotion()
}

// centred returns a pane with a picture in the middle, drawn for the room in it.
func centred(t *view.Theme, title, note string, width, height int, draw func(width, height int) view.Block) view.Block {
	wide, high := width-view.BorderSize, height-view.BorderSize
	return t.Pane(title, note, draw(wide, high).Centre(wide, high), width, height)
}

// lastLines returns a pane with as many of the last of some lines as fit.
func lastLines(t *view.Theme, title, note string, count int, line func(i int) string, width, height int) view.Block {
	var lines []string
	for i := max(0, count-(height-view.BorderSize)); i < count; i++ {
		lines = append(lines, line(i))
	}
	return t.TextPane(title, note, view.Text(width-view.TextMargin, lines...), width, height)
}
