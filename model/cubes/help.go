package cubes

import (
	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/internal/attempt"
)

func helpKey(c cube.Cube) string { return "helped/" + attempt.Pattern(c) }

// RememberHelp notes that the player has had help from these positions on, for
// however and whenever they meet them again.
func (k *Keeper) RememberHelp(positions ...cube.Cube) tea.Cmd {
	var cmds []tea.Cmd
	records := k.app.Store
	for _, c := range positions {
		if key := helpKey(c); !k.helped[key] && !c.Solved() {
			k.helped[key] = true
			cmds = append(cmds, k.app.Write(func() tea.Msg {
				if err := records.Put(key, []byte("1")); err != nil {
					return keepFailed{k, err}
				}
				return nil
			}))
		}
	}
	return tea.Batch(cmds...)
}

// RecallHelp marks the attempt in play if its position has had help. That is one
// look-up, and waits for it, since the solve could be over before a command answers.
func (k *Keeper) RecallHelp() {
	if !k.Live() || k.Help() != "" {
		return
	}
	key := helpKey(k.Start())
	if stored, _ := k.app.Store.Get(key); stored != nil || k.helped[key] { // a store that fails is reported on saving
		k.Helped(attempt.EarlierHelp)
	}
}
