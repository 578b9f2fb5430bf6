package twisty

import (
	"math"
	"slices"
	"strings"

	"cubist/internal/drawing"
)

// View is some of the faces, drawn together. A picture has its views side by side.
type View struct {
	// From is where the viewer is, and Up what is up in the picture.
	From, Up Vector
	// Faces names those that are drawn as they are seen from there.
	Faces string
	// Unfolded names further faces. Each is folded out flat from the first before
	// it that it borders, so From must be square to the face that they start from.
	Unfolded string
}

// flattening takes the points of one face to the picture.
type flattening func(Vector) drawing.Point

func (f flattening) all(p polygon) []drawing.Point {
	points := make([]drawing.Point, len(p))
	for i, corner := range p {
		points[i] = f(corner)
	}
	return points
}

// flatten lays the faces out, a little apart.
func (s Shape) flatten() []flattening {
	const spread, betweenViews = 0.1, 0.06 // shares of a view's size
	flat, left := make([]flattening, len(s.Faces)), 0.0
	for _, view := range s.Views {
		faces := s.facesOf(view)
		s.flattenView(view, flat)
		var points []drawing.Point
		for _, face := range faces {
			flat[face] = flat[face].moved(flat[face](s.Faces[face].Normal).Mul(spread))
			points = append(points, flat[face].all(s.outline(face))...)
		}
		bounds := drawing.BoundsOf(points)
		for _, face := range faces {
			flat[face] = flat[face].moved(drawing.Pt(left, 0).Sub(bounds.Min))
		}
		left += bounds.Size().X * (1 + betweenViews)
	}
	return flat
}

func (f flattening) moved(by drawing.Point) flattening {
	return func(v Vector) drawing.Point { return f(v).Add(by) }
}

// flattenView fills in the flattenings of a view's faces.
func (s Shape) flattenView(view View, flat []flattening) {
	right := view.Up.cross(view.From).unit()
	down := right.cross(view.From).unit()
	faces, seen := s.facesOf(view), len(strings.Fields(view.Faces))
	for _, face := range faces[:seen] {
		flat[face] = func(v Vector) drawing.Point { return drawing.Pt(v.dot(right), v.dot(down)) }
	}
	for _, face := range faces[seen:] {
		base := faces[slices.IndexFunc(faces, func(other int) bool { return other != face && len(s.border(face, other)) == 2 })]
		from, to, hinge := s.Faces[face].Normal, s.Faces[base].Normal, s.border(face, base)[0]
		axis, degrees, onBase := to.cross(from).unit(), math.Acos(from.dot(to))*180/math.Pi, flat[base]
		flat[face] = func(v Vector) drawing.Point { return onBase(v.minus(hinge).rotate(axis, degrees).plus(hinge)) }
	}
}

// border returns the corners that two faces share.
func (s Shape) border(face, other int) polygon {
	return slices.DeleteFunc(s.outline(face), func(corner Vector) bool { return corner.dot(s.Faces[other].Normal) < 1-tolerance })
}

func (s Shape) facesOf(view View) (faces []int) {
	for name := range strings.FieldsSeq(view.Faces + " " + view.Unfolded) {
		faces = append(faces, slices.IndexFunc(s.Faces, func(f Face) bool { return f.Name == name }))
	}
	return faces
}
