package journey

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"cubist/internal/config"
	"cubist/internal/records/store"
	"cubist/model"
	"cubist/model/screen"
)

// standInVariable makes the test binary run as a program that cubist is not.
const standInVariable = "CUBIST_STAND_IN"

func standIn(tb testing.TB, name string) *exec.Cmd {
	cmd := exec.Command(os.Args[0])
	cmd.Env = append(homeIn(tb.TempDir()), standInVariable+"="+name)
	return cmd
}

func runStandIn(name string) error {
	if name == "empty" {
		_, err := tea.NewProgram(counter(0), tea.WithFPS(120)).Run()
		return err
	}
	settings, err := config.Load(os.Getenv("HOME"))
	if err != nil {
		return err
	}
	root, err := model.New(screen.World{
		Context: context.Background(), Now: time.Now, After: model.After, Store: store.Open(os.Getenv("HOME")),
		Seed: func() uint64 { return 1 }, ReadClipboard: func() (string, error) { panic("on purpose") },
	}, settings, model.Options{})
	if err != nil {
		return err
	}
	return root.Run(os.Stdin, os.Stdout, colorprofile.ASCII)
}

// counter is the least that a Bubble Tea program can do for a key.
type counter int

func (c counter) Init() tea.Cmd { return nil }

func (c counter) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if _, ok := msg.(tea.KeyPressMsg); ok {
		c++
	}
	return c, nil
}

func (c counter) View() tea.View {
	v := tea.NewView(fmt.Sprint("cubist ", int(c)))
	v.AltScreen = true
	return v
}
