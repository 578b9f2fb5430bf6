package cubeview

import (
	"math"

	"cubist/cube"
	"cubist/internal/drawing"
)

// vector is a place or direction in the units of [cube.Point].
type vector [3]float64

func vectorOf(p cube.Point) vector { return vector{float64(p[0]), float64(p[1]), float64(p[2])} }

func (v vector) dot(w vector) float64 { return v[0]*w[0] + v[1]*w[1] + v[2]*w[2] }

func (v vector) times(by float64) vector { return vector{}.plus(by, v) }

func (v vector) plus(times float64, w vector) vector {
	return vector{v[0] + times*w[0], v[1] + times*w[1], v[2] + times*w[2]}
}

// rotate is [cube.Point.Rotate] for any angle.
func (v vector) rotate(axis cube.Axis, quarters float64) vector {
	sin, cos := math.Sincos(quarters * math.Pi / 2)
	a, b := (axis+1)%3, (axis+2)%3
	v[a], v[b] = cos*v[a]+sin*v[b], cos*v[b]-sin*v[a]
	return v
}

// lens projects the cube's space on a drawing.
type lens struct {
	right, up, back vector
	perspective     float64 // one over the eye's distance; zero keeps parallel lines parallel
	middle          drawing.Point
}

func (c Camera) lens(perspective float64) lens {
	turn := func(v vector) vector { return v.rotate(cube.X, c.Pitch/90).rotate(cube.Y, -c.Yaw/90) }
	return lens{right: turn(vector{1, 0, 0}), up: turn(vector{0, 1, 0}), back: turn(vector{0, 0, 1}), perspective: perspective}
}

// obliqueLens keeps the nearest face square, with stickers so many units wide,
// and runs the edges behind it at 45 degrees, so many units for each sticker. All
// lines are then straight in blocks. It serves only for the view of a corner.
func (c Camera) obliqueLens(front, depth float64) (l lens, ok bool) {
	aside := math.Remainder(c.Yaw, 90)
	if math.Abs(math.Abs(aside)-UsualCamera.Yaw) > 1 || math.Abs(math.Abs(c.Pitch)-UsualCamera.Pitch) > 1 {
		return lens{}, false
	}
	square := Camera{Yaw: c.Yaw - aside}.lens(0)
	x, y := math.Copysign(depth, aside), math.Copysign(depth, c.Pitch)
	return lens{
		right: square.right.times(front/2).plus(-x/2, square.back),
		up:    square.up.times(front/2).plus(-y/2, square.back),
		back:  square.back.times(front).plus(x, square.right).plus(y, square.up),
	}, true
}

// rotate returns the lens that shows things as if they were turned the other way.
func (l lens) rotate(axis cube.Axis, quarters float64) lens {
	l.right, l.up, l.back = l.right.rotate(axis, quarters), l.up.rotate(axis, quarters), l.back.rotate(axis, quarters)
	return l
}

func (l lens) project(v vector) drawing.Point {
	return drawing.Pt(v.dot(l.right), -v.dot(l.up)).Mul(1 / (1 - l.perspective*v.dot(l.back))).Add(l.middle)
}

// facing is positive if the eye lies on that side of a plane to which its normal points.
func (l lens) facing(on, normal vector) float64 { return normal.dot(l.back.plus(-l.perspective, on)) }
