package play

import (
	"cubist/cube"
	game "cubist/internal/attempt"
	"cubist/model/screen"
)

// latest is the screen of the program that was started last.
var latest *Screen

func init() {
	Tab.New = func(app *screen.App) screen.Screen {
		latest = newScreen(app)
		return latest
	}
}

// Shown returns the cube that is drawn, and its history.
func Shown() (cube.Cube, *game.History) { return latest.scene().Cube, latest.history }

// Patterns returns the gallery's moves by name.
func Patterns() map[string]string {
	all := map[string]string{}
	for _, p := range patterns {
		all[p.name] = p.moves
	}
	return all
}
