package hint

import (
	"strings"

	"cubist/cube"
	"cubist/cube/method"
	"cubist/model/screen"
	"cubist/view"
)

// TutorFor returns a tutor that uses a theme's names for the colours, and
// begins with white wherever they keep it.
func TutorFor(theme *view.Theme) method.Tutor { return method.Naming(theme.ColourNames()) }

// WithKeys returns moves and, below them, the keys that make them. Keys that fit
// the width only without their label get a line of their own.
func WithKeys(app *screen.App, moves cube.Moves, width int) string {
	each := make([]string, len(moves))
	for i, m := range moves {
		each[i] = app.Keys.KeysFor(m)
	}
	label, keys := "Keys: ", strings.Join(each, " ")
	if wide := view.Width(keys); wide <= width && len(label)+wide > width {
		keys = "\n" + keys
	}
	return app.Theme.Accent(moves.String()) + "\n" + app.Theme.Dim(label) + keys
}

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
