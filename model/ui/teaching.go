package ui

import (
	"slices"
	"strings"

	"cubist/cube"
	"cubist/cube/method"
	"cubist/view"
)

// Tutor returns a tutor that uses the player's names for the colours, and
// begins with white wherever they keep it.
func (a *App) Tutor() method.Tutor { return TutorFor(a.Theme) }

// TutorFor is [App.Tutor] for a cube in colours of its own.
func TutorFor(theme *view.Theme) method.Tutor {
	names := theme.ColourNames()
	return method.Tutor{Names: names, Base: cube.Face(max(0, slices.Index(names[:], cube.U.Colour())))}
}

// WithKeys returns moves on one line and the keys that make them on the next.
func WithKeys(app *App, moves cube.Moves) string {
	keys := make([]string, len(moves))
	for i, m := range moves {
		keys[i] = app.Keys.KeysFor(m)
	}
	return app.Theme.Accent(moves.String()) + "\n" + app.Theme.Dim("Keys: ") + strings.Join(keys, " ")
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
