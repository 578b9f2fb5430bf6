package square1

import (
	"math"

	"cubist/internal/drawing"
	"cubist/internal/scheme"
)

// layerView is how a layer is drawn: the top from above, and the bottom after x2.
type layerView struct {
	middle drawing.Point
	first  float64 // where its slot 0 starts, in degrees clockwise from the top of the picture
	colour string
	sides  [4]string // clockwise from the top of the picture
}

// rim is how far the side stickers reach, where a square layer reaches 1.
const rim = 1.45

// Draw shows the top on the left and the bottom on the right, each with the sides of
// its pieces round it. Below them is the front of the middle layer.
func (p position) Draw() (d drawing.Drawing) {
	const reach = rim * math.Sqrt2
	views := [2]layerView{
		{drawing.Pt(-reach, 0), 195, "yellow", [4]string{"orange", "green", "red", "blue"}},
		{drawing.Pt(reach, 0), 345, "white", [4]string{"red", "green", "orange", "blue"}},
	}
	for slot, home := range p.from {
		on, from := views[slot/slots], views[home/slots]
		at := func(steps int, radius float64) drawing.Point {
			return on.middle.Add(drawing.Pt(0, -radius).Rotate(on.first + 30*float64(slot%slots+steps)))
		}
		short := 1 / math.Cos(math.Pi/slots)
		start, end := short, short
		switch partOf(home) {
		case cornerStart:
			end = math.Sqrt2
			d.Add(scheme.ByName(from.colour), on.middle, at(0, short), at(1, end), at(2, short))
		case cornerEnd:
			start = math.Sqrt2
		case edge:
			d.Add(scheme.ByName(from.colour), on.middle, at(0, short), at(1, short))
		}
		side := int(math.Round((from.first+30*float64(home%slots)+15)/90)) % len(from.sides)
		d.Add(scheme.ByName(from.sides[side]), at(0, start), at(0, start*rim), at(1, end*rim), at(1, end))
	}
	p.drawMiddle(&d, reach)
	d.Frame = drawing.Rectangle{Min: drawing.Pt(-2*reach, -reach), Max: drawing.Pt(2*reach, reach+middleHeight)}
	return d
}

const middleHeight = rim - 1

func (p position) drawMiddle(d *drawing.Drawing, top float64) {
	short := 1 - math.Tan(math.Pi/slots)
	right, colour := 2-short, "red"
	if p.kinked {
		right, colour = short, "orange"
	}
	d.Add(scheme.ByName("red"), drawing.Box(-1, top, short, middleHeight)...)
	d.Add(scheme.ByName(colour), drawing.Box(short-1, top, right, middleHeight)...)
}
