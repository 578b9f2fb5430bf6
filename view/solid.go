package view

import (
	"math"

	"github.com/charmbracelet/colorprofile"

	"cubist/cube"
)

// Camera is where the solid cube is seen from, in degrees: round to the right
// of the front face, and above it.
type Camera struct{ Yaw, Pitch float64 }

// UsualCamera shows the up, front and right faces.
var UsualCamera = Camera{Yaw: 32, Pitch: 28}

// Orbit returns the camera moved. It stops short of the poles.
func (c Camera) Orbit(yaw, pitch float64) Camera {
	return Camera{math.Mod(c.Yaw+yaw, 360), max(-80, min(c.Pitch+pitch, 80))}
}

// vector is a place or direction in the units of [cube.Point].
type vector [3]float64

func vectorOf(p cube.Point) vector { return vector{float64(p[0]), float64(p[1]), float64(p[2])} }

func (v vector) dot(w vector) float64 { return v[0]*w[0] + v[1]*w[1] + v[2]*w[2] }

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

// lens is the camera's own axes. A ray leaves the eye towards a point of the
// plane through the cube's middle that right and up span.
type lens struct {
	right, up, back vector
	distance        float64
}

func (c Camera) lens(size int) lens {
	turn := func(v vector) vector { return v.rotate(cube.X, c.Pitch/90).rotate(cube.Y, -c.Yaw/90) }
	return lens{turn(vector{1, 0, 0}), turn(vector{0, 1, 0}), turn(vector{0, 0, 1}), 8 * float64(size)}
}

func (l lens) rotate(axis cube.Axis, quarters float64) lens {
	return lens{l.right.rotate(axis, quarters), l.up.rotate(axis, quarters), l.back.rotate(axis, quarters), l.distance}
}

func (l lens) project(v vector) (right, up float64) {
	nearer := l.distance / (l.distance - v.dot(l.back))
	return v.dot(l.right) * nearer, v.dot(l.up) * nearer
}

// slab is a range of layers that moves as one. Instead of turning the slab, its
// lens is turned the other way, so that its sides stay square to the axes.
type slab struct {
	low, high vector
	lens      lens
	eye       vector
	light     [3]float64 // of the side that faces the eye, on each axis
	blur      [3][3]float64
}

// Solid draws the cube as a shaded body, by following a ray through each pixel.
// The block is no larger than the picture.
func (t *Theme) Solid(s Scene, camera Camera, width, height int) Block {
	n := s.Cube.Size()
	const reach = 3.5 // how much of the plane is seen, in sizes: a little under the cube's diagonal
	side := min(width, 2*height) &^ 1
	if side < 2*n+2 {
		return Wrap(width, "The window is too small for this cube.")
	}
	r := newRaster(min(width, side+side/16), side/2)
	unit := reach * float64(n) / float64(side) // the width of a pixel
	gap := max(0.09, 0.4*unit)                 // half the plastic between two stickers
	if unit > 0.5 && t.profile >= colorprofile.ANSI256 {
		gap = 0 // stickers of three pixels would be nothing but edge
	}
	view := camera.lens(n)
	slabs := slabsOf(&s, view, unit)
	for y := range side {
		up := (float64(side-1)/2 - float64(y) - float64(side)/40) * unit
		for x := range r.width {
			r.pixels[y*r.width+x] = t.trace(slabs, n, (float64(x)-float64(r.width-1)/2)*unit, up, gap)
		}
	}
	r.outline()
	for sticker := range s.Cube.Len() {
		p, seen := cube.Position(n, sticker), slabs[0].lens
		for _, sl := range slabs {
			if axis := s.Turning.Axis(); sl.low[axis] <= float64(p[axis]) && float64(p[axis]) <= sl.high[axis] {
				seen = sl.lens
			}
		}
		right, up := seen.project(vectorOf(p))
		x, y := int(right/unit+float64(r.width)/2), int(float64(side)/2-float64(side)/40-up/unit)
		if 0 <= x && x < r.width && 0 <= y && y < side && int(r.pixels[y*r.width+x].sticker) == sticker {
			toRight, toUp := seen.project(vectorOf(p).plus(1, vectorOf(heading(s.Next, sticker))))
			r.labels = append(r.labels, label{sticker, x, y / 2, toRight - right, up - toUp})
		}
	}
	return t.develop(r, &s)
}

// slabsOf cuts the cube into the layers that are turning and those either side.
func slabsOf(s *Scene, view lens, unit float64) []slab {
	n, axis := s.Cube.Size(), s.Turning.Axis()
	var slabs []slab
	add := func(from, to int, l lens) {
		if from == to {
			return
		}
		half := float64(n)
		sl := slab{low: vector{-half, -half, -half}, high: vector{half, half, half}, lens: l, eye: vector{}.plus(l.distance, l.back)}
		sl.low[axis], sl.high[axis] = float64(n-2*to), float64(n-2*from)
		lamp := vector{}.plus(-0.3, l.right).plus(0.65, l.up).plus(0.7, l.back)
		for side := range sl.light {
			sl.light[side] = min(1, 0.72+0.36*max(0, lamp[side]*math.Copysign(1, sl.eye[side])))
			for along := range sl.blur[side] {
				// A side seen at a slant covers more of itself with each pixel.
				sl.blur[side][along] = unit * min(2, math.Hypot(1, l.back[along]/max(math.Abs(l.back[side]), 0.01)))
			}
		}
		slabs = append(slabs, sl)
	}
	if s.Remaining <= 0 || s.Turning.Quarters() == 0 {
		add(0, n, view)
		return slabs
	}
	first, last := s.Turning.Layers()
	add(0, first, view)
	add(first, last+1, view.rotate(axis, s.Remaining*float64(signedQuarters(s.Turning))))
	add(last+1, n, view)
	return slabs
}

// trace returns what the ray through a point of the lens's plane meets first.
func (t *Theme) trace(slabs []slab, n int, right, up, gap float64) pixel {
	var (
		nearest = math.Inf(1)
		met     *slab
		side    int
		at      vector
	)
	for i := range slabs {
		sl := &slabs[i]
		var ray vector
		enter, leave, through := 0.0, nearest, 0
		for axis := range ray {
			ray[axis] = right*sl.lens.right[axis] + up*sl.lens.up[axis] - sl.eye[axis]
			per := 1 / ray[axis]
			near, far := (sl.low[axis]-sl.eye[axis])*per, (sl.high[axis]-sl.eye[axis])*per
			if near > far {
				near, far = far, near
			}
			if near > enter {
				enter, through = near, axis
			}
			if far < leave {
				leave = far
			}
		}
		if enter < leave {
			nearest, met, side, at = enter, sl, through, sl.eye.plus(enter, ray)
		}
	}
	if met == nil {
		return pixel{sticker: nothing}
	}
	return t.surface(met, n, side, at, gap)
}

// surface returns the pixel for a point on a slab's side. Near a sticker's edge
// it darkens by how much of the pixel is plastic, which smooths the steps.
func (t *Theme) surface(sl *slab, n, side int, at vector, gap float64) pixel {
	var p cube.Point
	if p[side] = int(math.Round(at[side])); p[side] != n && p[side] != -n {
		return pixel{sticker: plastic} // inside the cube, between two layers
	}
	cover, smooth := 1.0, t.profile >= colorprofile.ANSI256
	for axis := range p {
		if axis == side {
			continue
		}
		p[axis] = 2*max(0, min(int((at[axis]+float64(n))/2), n-1)) + 1 - n
		fromEdge, blur := 1-math.Abs(at[axis]-float64(p[axis])), sl.blur[side][axis]
		if gap == 0 || fromEdge >= gap+blur/2 {
			continue
		}
		if !smooth && fromEdge < max(gap, blur/2) {
			return pixel{sticker: plastic}
		}
		cover *= 1 - (min(fromEdge+blur/2, gap)-max(fromEdge-blur/2, -gap))/blur
	}
	if gap == 0 && (p[0]+p[1]+p[2])&2 == 0 {
		cover = 0.88 // a faint checker tells them apart instead
	}
	shade := uint8(lit)
	if smooth {
		if shade = uint8(sl.light[side]*cover*lit + 0.5); cover < 0.25 {
			return pixel{sticker: plastic}
		}
	}
	return pixel{int16(cube.IndexAt(n, p)), shade}
}
