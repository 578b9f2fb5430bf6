package hint

import (
	"cubist/cube"
	"cubist/cube/method"
	"cubist/view"
	"cubist/view/cubeview"
)

// TutorFor returns a tutor that uses a theme's names for the colours, and
// begins with white wherever they keep it.
func TutorFor(theme *view.Theme) method.Tutor { return method.Naming(theme.ColourNames()) }

// Marked returns a cube with a tutor's marks on it.
func Marked(c cube.Cube, marks method.Marks) cubeview.Scene {
	scene := cubeview.Scene{Cube: c}
	scene.Marks.Set(cubeview.Dimmed, marks.Dim...)
	for _, sticker := range marks.Place {
		if scene.Marks[sticker] == cubeview.Dimmed {
			scene.Marks[sticker] = cubeview.DimmedPlace
		} else {
			scene.Marks[sticker] = cubeview.Place
		}
	}
	scene.Marks.Set(cubeview.Piece, marks.Piece...)
	return scene
}
