package play

import (
	"cubist/cube"
	"cubist/internal/attempt"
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
func Shown() (cube.Cube, *attempt.History) { return latest.scene().Cube, latest.history() }

// StartOfAttempt returns the position that the attempt in play began from.
func StartOfAttempt() cube.Cube { return latest.inPlay.Start() }

// Patterns returns the gallery's moves by name.
func Patterns() map[string]string {
	all := map[string]string{}
	for _, p := range patterns {
		all[p.name] = p.moves
	}
	return all
}
