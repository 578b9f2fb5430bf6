package exercises

import (
	"fmt"
	"slices"
	"time"

	"cubist/cube"
	"cubist/cube/notation"
	"cubist/internal/scheme"
	"cubist/model/ui"
	"cubist/view"
)

var errTooManyMoves = fmt.Errorf("the screen takes up to %d moves at once; the command takes more", notation.MaxMoves)

// palette is the colours that an exercise names, in the player's own shades.
type palette struct {
	app     *ui.App
	letters string // for each [cube.Face]

	base, made *view.Theme
}

func (p *palette) theme() *view.Theme {
	if p.base != p.app.Theme {
		colours, own := scheme.FromLetters(p.letters), p.app.Theme.Scheme
		for face, colour := range colours {
			if i := slices.IndexFunc(own[:], func(c scheme.Colour) bool { return c.Name == colour.Name }); i >= 0 {
				colours[face] = own[i]
			}
		}
		p.base, p.made = p.app.Theme, p.app.Theme.With(colours)
	}
	return p.made
}

// watch plays a script on the main cube in these colours. One that is all
// scramble is left there to be solved.
func (p *palette) watch(script notation.Script) {
	colours := p.theme().Scheme
	p.app.Open(ui.PlayTab, ui.Load{Origin: cube.New(3), Script: script, Colours: &colours, Watch: script.Setup < len(script.Moves)})
}

// motion is the time since something last slid or rolled.
type motion struct {
	began    time.Time
	duration time.Duration
}

func startMotion(app *ui.App) motion {
	m := motion{app.Now(), time.Duration(app.Settings.AnimationMS) * time.Millisecond}
	if !app.Theme.Colourful() { // bare letters would only jitter
		return motion{}
	}
	app.AnimateUntil = m.began.Add(m.duration)
	return m
}

// remaining returns the share of the way that is left.
func (m motion) remaining(now time.Time) float64 {
	passed := now.Sub(m.began)
	if passed < 0 || passed >= m.duration {
		return 0
	}
	left := 0.8 * (1 - float64(passed)/float64(m.duration)) // so that the first frame answers the key
	return left * left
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
