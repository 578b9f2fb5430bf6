package screen

import (
	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/internal/attempt"
)

func helpKey(c cube.Cube) string { return "helped/" + attempt.Pattern(c) }

// RememberHelp notes that the player has been shown a way on from a position, for
// however and whenever they meet it again. Any screen that shows one calls it.
func (a *App) RememberHelp(c cube.Cube) tea.Cmd {
	key, records := helpKey(c), a.Store
	if a.helped[key] || c.Solved() {
		return nil
	}
	a.helped[key] = true
	return a.Write(func() tea.Msg {
		_ = records.Put(key, []byte("1")) // a store that fails is reported when a cube or a solve is saved
		return nil
	})
}

// HadHelp reports whether [App.RememberHelp] was called for a position, in any run. That
// is one look-up, and waits for it, since a solve could be over before a command answers.
func (a *App) HadHelp(c cube.Cube) bool {
	key := helpKey(c)
	stored, _ := a.Store.Get(key)
	return stored != nil || a.helped[key]
}
