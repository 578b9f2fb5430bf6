package hint

import (
	"cubist/cube"
	"cubist/cube/method"
	"cubist/view"
)

// TutorFor returns a tutor that uses a theme's names for the colours, and
// begins with white wherever they keep it.
func TutorFor(theme *view.Theme) method.Tutor { return method.Naming(theme.ColourNames()) }

// Marked returns a cube with a tutor's marks on it.
func Marked(c cube.Cube, marks method.Marks) view.Scene {
	scene := view.Scene{Cube: c}
	scene.Marks.Set(view.Dimmed, marks.Dim...)
	for _, sticker := range marks.Place {
		if scene.Marks[sticker] == view.Dimmed {
			scene.Marks[sticker] = view.DimmedPlace
		} else {
			scene.Marks[sticker] = view.Place
		}
	}
	scene.Marks.Set(view.Piece, marks.Piece...)
	return scene
}
