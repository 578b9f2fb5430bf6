package model

import (
	"errors"
	"os"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"cubist/model/screen"
	"cubist/model/terminal"
)

// After is the real [screen.World.After].
func After(wait time.Duration, msg tea.Msg) tea.Cmd {
	return tea.Tick(wait, func(time.Time) tea.Msg { return msg })
}

// Run shows the program on a terminal until the player quits or the world's
// context ends. However it ends, the terminal is restored and the screens close.
func (r *Root) Run(in, out *os.File, profile colorprofile.Profile) error {
	defer r.Close()
	r.app.SetProfile(profile)
	err := terminal.Run(r.app.Context, r, in, out, profile)
	if r.app.Context.Err() != nil && !errors.Is(err, tea.ErrProgramPanic) {
		return nil // a hang-up or a kill is a way to quit
	}
	return err
}

// ShowOn implements [terminal.Model].
func (r *Root) ShowOn(display screen.Display) { r.app.ShowOn(display) }
