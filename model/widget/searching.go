package widget

import "cubist/model/screen"

// Searching returns the status line while the solver works. The controls must be Ticking.
func Searching(app *screen.App, search *screen.Search) string {
	if done, making := search.MakingTables(); making {
		return "Making the solver's tables for this size, once. " + Progress(app.Theme, done, 20)
	}
	return Spinner(app) + " Solving."
}
