package widget

import (
	"time"

	"charm.land/bubbles/v2/progress"
	"charm.land/bubbles/v2/spinner"

	"cubist/model/screen"
	"cubist/view"
)

// Progress draws a bar that is filled to a share between 0 and 1.
func Progress(t *view.Theme, share float64, width int) string {
	bar := progress.New(progress.WithWidth(max(width, 0)), progress.WithFillCharacters('━', '─'), progress.WithoutPercentage())
	bar.FullColor, bar.EmptyColor = t.BarColours()
	return bar.ViewAs(share)
}

// Spinner draws one cell that moves for as long as the screen's controls are Ticking.
func Spinner(app *screen.App) string {
	dots := spinner.MiniDot
	beats := time.Duration(app.Now().UnixNano()) / dots.FPS
	return app.Theme.Accent(dots.Frames[int(beats%time.Duration(len(dots.Frames)))])
}
