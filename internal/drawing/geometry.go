package drawing

import "math"

// Point is a place in a drawing, or a step between two.
type Point struct{ X, Y float64 }

// Pt returns a point.
func Pt(x, y float64) Point { return Point{x, y} }

// Add returns the sum of two points.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns the step from q to p.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Mul returns the point scaled about the origin.
func (p Point) Mul(times float64) Point { return Point{p.X * times, p.Y * times} }

// Towards returns the point that lies a share of the way to q.
func (p Point) Towards(q Point, share float64) Point { return p.Add(q.Sub(p).Mul(share)) }

// Length returns the distance from the origin.
func (p Point) Length() float64 { return math.Sqrt(p.X*p.X + p.Y*p.Y) }

// Unit returns the step of length one in the same direction, or zero for zero.
func (p Point) Unit() Point { return p.Mul(1 / max(p.Length(), 1e-12)) }

// Rotate turns the point about the origin, clockwise on the screen.
func (p Point) Rotate(degrees float64) Point {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return Point{p.X*cos - p.Y*sin, p.X*sin + p.Y*cos}
}

// Rectangle has upright sides.
type Rectangle struct{ Min, Max Point }

// Size returns the width and height.
func (r Rectangle) Size() Point { return r.Max.Sub(r.Min) }

// Middle returns the point in the middle.
func (r Rectangle) Middle() Point { return r.Min.Towards(r.Max, 0.5) }

// BoundsOf returns the least rectangle that holds the points.
func BoundsOf(points []Point) Rectangle {
	if len(points) == 0 {
		return Rectangle{}
	}
	r := Rectangle{points[0], points[0]}
	for _, p := range points {
		r = Rectangle{Point{min(r.Min.X, p.X), min(r.Min.Y, p.Y)}, Point{max(r.Max.X, p.X), max(r.Max.Y, p.Y)}}
	}
	return r
}

// Box returns the corners of a rectangle, clockwise from the top left.
func Box(x, y, width, height float64) []Point {
	return []Point{{x, y}, {x + width, y}, {x + width, y + height}, {x, y + height}}
}

// Circle returns a polygon that passes for a circle.
func Circle(middle Point, radius float64) []Point {
	points := make([]Point, 40)
	for i := range points {
		points[i] = middle.Add(Point{radius, 0}.Rotate(360 * float64(i) / float64(len(points))))
	}
	return points
}

// Area returns a polygon's area, which is negative if its points go anticlockwise.
func Area(points []Point) (area float64) {
	for i, p := range points {
		q := points[(i+1)%len(points)]
		area += (p.X*q.Y - q.X*p.Y) / 2
	}
	return area
}

// Middle returns the mean of the points.
func Middle(points []Point) (middle Point) {
	for _, p := range points {
		middle = middle.Add(p)
	}
	return middle.Mul(1 / float64(max(len(points), 1)))
}

// Contains reports whether a polygon holds a point.
func Contains(points []Point, point Point) (inside bool) {
	for i, p := range points {
		if x, crosses := Crossing(p, points[(i+1)%len(points)], point.Y); crosses && x <= point.X {
			inside = !inside
		}
	}
	return inside
}

// Crossing returns where the edge from p to q passes a height, if it does. An
// edge includes its upper end only, so that neighbours never share a point.
func Crossing(p, q Point, y float64) (x float64, crosses bool) {
	if p.Y > q.Y {
		p, q = q, p
	}
	if y < p.Y || y >= q.Y {
		return 0, false
	}
	return p.X + (y-p.Y)*(q.X-p.X)/(q.Y-p.Y), true
}
