package clock

import (
	"strconv"

	"github.com/charmbracelet/x/ansi"

	"cubist/internal/drawing"
	"cubist/internal/scheme"
)

// Draw shows the side that faces the solver on the left, and the other as it looks
// after y2. The side that began in front has white dials. Each dial has its hour
// written on it too, since a hand of a few blocks cannot show it.
func (p position) Draw() (d drawing.Drawing) {
	const betweenSides = 3.3
	dials := [2]scheme.Colour{scheme.ByName("white"), scheme.New("light blue", 'S', 0x6cb8ff, ansi.BrightCyan)}
	if p.turnedOver {
		dials[0], dials[1] = dials[1], dials[0]
	}
	for i, s := range []side{p.near, p.far} {
		for dial := range 9 {
			row, column := dial/3, dial%3
			drawDial(&d, drawing.Pt(float64(i)*betweenSides+float64(column), float64(row)), s[row][column], dials[i])
		}
	}
	return d
}

func drawDial(d *drawing.Drawing, middle drawing.Point, hour int, colour scheme.Colour) {
	const radius = 0.44
	at := func(x, y float64) drawing.Point {
		return middle.Add(drawing.Pt(x, y).Mul(radius).Rotate(30 * float64(hour)))
	}
	d.AddPlain(colour, drawing.Circle(middle, radius)...)
	d.AddPlain(scheme.ByName("red"), at(0, -1), at(0.3, -0.5), at(-0.3, -0.5))
	d.Labels = append(d.Labels, drawing.Label{At: middle, Text: strconv.Itoa((hour+hours-1)%hours + 1)})
}
