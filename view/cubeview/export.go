package cubeview

import (
	"image"
	"math"

	"github.com/charmbracelet/colorprofile"

	"cubist/cube"
	"cubist/internal/drawing"
	"cubist/internal/scheme"
	"cubist/view"
	"cubist/view/picture"
)

// SVG returns the net as an image.
func SVG(c cube.Cube, colours scheme.Scheme) string {
	return picture.SVG(netDrawing(inFullDetail(colours), &Scene{Cube: c}, 0.8))
}

// SolidSVG returns the cube in 3D as an image.
func SolidSVG(s Scene, camera Camera, colours scheme.Scheme) string {
	return picture.SVG(inPerspective(inFullDetail(colours), &s, camera, restingReach))
}

// inFullDetail returns the theme of a terminal that has all colours and pixels.
func inFullDetail(colours scheme.Scheme) *view.Theme {
	t := view.NewTheme(colorprofile.TrueColor, colours, false)
	t.ShowOn(image.Pt(1, 1), false)
	return t
}

// Print returns the lines of the net for a command's output, without names and in at most 80 columns.
func Print(t *view.Theme, c cube.Cube) []string {
	u, sp := cross(c.Size()), spacing{sticker: drawing.Pt(2, 2), apart: drawing.Pt(2, 2)}
	if t.Colourful() && c.Size() <= 3 {
		sp = spacing{sticker: drawing.Pt(3, 3), line: 1, rim: 1, apart: drawing.Pt(1, 1)}
	}
	for i := range u.patches {
		u.patches[i].name = ""
	}
	return firstThatFits(t, &Scene{Cube: c}, []layout{{u, sp}}, nil, 80, math.MaxInt).Lines
}
