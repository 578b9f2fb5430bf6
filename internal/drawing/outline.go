package drawing

import (
	"math"
	"slices"
)

// Clockwise returns the polygon with its points going clockwise on the screen.
func Clockwise(points []Point) []Point {
	if Area(points) >= 0 {
		return points
	}
	points = slices.Clone(points)
	slices.Reverse(points)
	return points
}

// outwards returns the unit normals of the edges before and after a corner of a
// clockwise polygon.
func outwards(points []Point, corner int) (before, after Point) {
	n := len(points)
	in, out := points[corner].Sub(points[(corner+n-1)%n]).Unit(), points[(corner+1)%n].Sub(points[corner]).Unit()
	return Point{in.Y, -in.X}, Point{out.Y, -out.X}
}

// Shrink returns the polygon with every edge moved inwards by a distance, or by
// less if little of it would be left.
func Shrink(points []Point, distance float64) []Point {
	points = Clockwise(points)
	perimeter := 0.0
	for i, p := range points {
		perimeter += p.Sub(points[(i+1)%len(points)]).Length()
	}
	distance = min(distance, 0.6*Area(points)/max(perimeter, 1e-12))
	shrunk := make([]Point, len(points))
	for i, p := range points {
		a, b := outwards(points, i)
		shrunk[i] = p.Sub(a.Add(b).Mul(distance / max(1+a.X*b.X+a.Y*b.Y, 0.1)))
	}
	return shrunk
}

// Grow returns the outline of all that lies within a distance of a convex polygon.
// Two points give a line with round ends.
func Grow(points []Point, distance float64) (grown []Point) {
	const degreesPerStep = 20
	points = Clockwise(points)
	for i, p := range points {
		a, b := outwards(points, i)
		bend := math.Atan2(a.X*b.Y-a.Y*b.X, a.X*b.X+a.Y*b.Y) * 180 / math.Pi
		if bend < -179 {
			bend = 180
		}
		steps := max(1, math.Ceil(bend/degreesPerStep))
		for step := 0.0; step <= steps; step++ {
			grown = append(grown, p.Add(a.Rotate(bend*step/steps).Mul(distance)))
		}
	}
	return grown
}

// Round returns the polygon with each corner replaced by a curve that begins so
// far before it, or a third of the way along a shorter edge.
func Round(points []Point, reach float64) (rounded []Point) {
	const steps = 6
	n := len(points)
	for i, corner := range points {
		along := func(to Point) Point { return corner.Towards(to, min(reach/max(to.Sub(corner).Length(), 1e-12), 1.0/3)) }
		from, to := along(points[(i+n-1)%n]), along(points[(i+1)%n])
		for step := range steps + 1 {
			rounded = append(rounded, OnCurve(from, corner, to, float64(step)/steps))
		}
	}
	return rounded
}

// OnCurve returns the point a share of the way along a quadratic Bézier curve.
func OnCurve(from, control, to Point, share float64) Point {
	return from.Towards(control, share).Towards(control.Towards(to, share), share)
}

// rimShare is half the plastic between two stickers, as a share of their size.
const rimShare = 0.045

// Rim returns how far the plastic reaches to each side of the edge of a sticker of some size.
func Rim(size float64) float64 { return rimShare * size }

// Inner returns the coloured part of a sticker, among others of some size.
func Inner(points []Point, size float64) []Point { return Round(Shrink(points, Rim(size)), 0.18*size) }
