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

const reach = rim * math.Sqrt2

var views = [2]layerView{
	{drawing.Point{X: -reach}, 195, "yellow", [4]string{"orange", "green", "red", "blue"}},
	{drawing.Point{X: reach}, 345, "white", [4]string{"red", "green", "orange", "blue"}},
}

// colours returns those of what starts in a slot: on the top or bottom, and on the side.
func colours(home uint8) (flat, side scheme.Colour) {
	v := views[home/slots]
	quarter := int(math.Round((v.first+30*float64(home%slots)+15)/90)) % len(v.sides)
	return scheme.ByName(v.colour), scheme.ByName(v.sides[quarter])
}

// Draw shows the top on the left and the bottom on the right, each with the sides of
// its pieces round it. Below them is the front of the middle layer.
func (p position) Draw() (d drawing.Drawing) {
	for slot, home := range p.from {
		on := views[slot/slots]
		flat, side := colours(home)
		at := func(steps int, radius float64) drawing.Point {
			return on.middle.Add(drawing.Pt(0, -radius).Rotate(on.first + 30*float64(slot%slots+steps)))
		}
		short := 1 / math.Cos(math.Pi/slots)
		start, end := short, short
		switch partOf(home) {
		case cornerStart:
			end = math.Sqrt2
			d.Add(flat, on.middle, at(0, short), at(1, end), at(2, short))
		case cornerEnd:
			start = math.Sqrt2
		case edge:
			d.Add(flat, on.middle, at(0, short), at(1, short))
		}
		d.Add(side, at(0, start), at(0, start*rim), at(1, end*rim), at(1, end))
	}
	p.drawMiddle(&d, reach)
	d.Coarse = p.unrolled()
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

// unrolled shows the sides in three rows, as seen on a walk round the puzzle from
// the back, with a gap at the front end of the cut. Above and below them are the
// top and the bottom, where a corner is twice as wide as an edge.
func (p position) unrolled() *drawing.Drawing {
	const half = slots / 2
	d := &drawing.Drawing{}
	for column := range slots {
		x := float64(column + column/half)
		top, bottom := (slots+half-1-column)%slots, slots+(half+column)%slots
		middle := top
		if p.kinked && column >= half {
			middle = column
		}
		for row, home := range []uint8{p.from[top], uint8(middle), p.from[bottom]} {
			flat, side := colours(home)
			d.Add(side, drawing.Box(x, float64(row+2), 1, 1)...)
			// The top's slots run from right to left here, and the bottom's the other way.
			leftHalf, width := [...]part{cornerEnd, 0, cornerStart}[row], 1.0
			if partOf(home) == leftHalf {
				width = 2
			}
			if row != 1 && (width == 2 || partOf(home) == edge || column%half == 0) {
				d.Add(flat, drawing.Box(x, float64(3*row), min(width, float64(half-column%half)), 1)...)
			}
		}
	}
	return d
}
