package twisty

import "math"

// Vector is a point or a direction. X points right, Y up and Z at the solver.
type Vector struct{ X, Y, Z float64 }

// tolerance is far above rounding errors, and far below any sticker's size.
const tolerance = 1e-6

// Direction returns the unit vector that rises so many degrees above the horizon,
// and lies so many round from the front towards the right.
func Direction(above, round float64) Vector {
	return Vector{Z: 1}.rotate(Vector{X: 1}, above).rotate(Vector{Y: 1}, -round)
}

// Opposite returns the vector that points the other way.
func (v Vector) Opposite() Vector { return v.times(-1) }

func (v Vector) plus(w Vector) Vector   { return Vector{v.X + w.X, v.Y + w.Y, v.Z + w.Z} }
func (v Vector) minus(w Vector) Vector  { return v.plus(w.Opposite()) }
func (v Vector) times(n float64) Vector { return Vector{v.X * n, v.Y * n, v.Z * n} }
func (v Vector) dot(w Vector) float64   { return v.X*w.X + v.Y*w.Y + v.Z*w.Z }
func (v Vector) length() float64        { return math.Sqrt(v.dot(v)) }
func (v Vector) unit() Vector           { return v.times(1 / v.length()) }

func (v Vector) near(w Vector) bool {
	gap := v.minus(w)
	return gap.dot(gap) < tolerance*tolerance
}

func (v Vector) cross(w Vector) Vector {
	return Vector{v.Y*w.Z - v.Z*w.Y, v.Z*w.X - v.X*w.Z, v.X*w.Y - v.Y*w.X}
}

// rotate turns the vector about a unit axis, clockwise as seen from where the axis points.
func (v Vector) rotate(axis Vector, degrees float64) Vector {
	sin, cos := math.Sincos(-degrees * math.Pi / 180)
	return v.times(cos).plus(axis.cross(v).times(sin)).plus(axis.times(axis.dot(v) * (1 - cos)))
}

// polygon is flat and convex.
type polygon []Vector

func (p polygon) middle() (sum Vector) {
	for _, corner := range p {
		sum = sum.plus(corner)
	}
	return sum.times(1 / float64(len(p)))
}

// below returns the part that lies no further than a height along a unit
// direction, or nil if that has no area.
func (p polygon) below(direction Vector, height float64) (part polygon) {
	inside := false
	for i, corner := range p {
		next := p[(i+1)%len(p)]
		here, there := corner.dot(direction)-height, next.dot(direction)-height
		inside = inside || here < -tolerance
		if here < tolerance {
			part = append(part, corner)
		}
		if min(here, there) < -tolerance && max(here, there) > tolerance {
			part = append(part, corner.plus(next.minus(corner).times(here/(here-there))))
		}
	}
	if !inside {
		return nil
	}
	return part
}
