package model

import (
	"errors"
	"os"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
)

// FramesPerSecond is Bubble Tea's highest rate. It halves the time from a key to
// the screen, and costs nothing while nothing changes.
const FramesPerSecond = 120

// After is the real [ui.World.After].
func After(wait time.Duration, msg tea.Msg) tea.Cmd {
	return tea.Tick(wait, func(time.Time) tea.Msg { return msg })
}

// Run shows the program on a terminal until the player quits or the world's
// context ends. However it ends, the terminal is restored and the screens close.
func (r *Root) Run(in, out *os.File, profile colorprofile.Profile) error {
	defer r.Close()
	r.app.SetProfile(profile)
	_, err := tea.NewProgram(r, tea.WithContext(r.app.Context), tea.WithoutSignalHandler(), tea.WithInput(in), tea.WithOutput(out),
		tea.WithFPS(FramesPerSecond), tea.WithColorProfile(profile)).Run()
	if r.app.Context.Err() != nil && !errors.Is(err, tea.ErrProgramPanic) {
		return nil // a hang-up or a kill is a way to quit
	}
	return err
}
