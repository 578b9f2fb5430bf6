package screen

import (
	"context"
	"math/rand/v2"
	"sync"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"cubist/cube/solve"
	"cubist/internal/config"
	"cubist/internal/plain"
	"cubist/internal/records/store"
	"cubist/internal/tables"
	"cubist/model/keymap"
	"cubist/view"
	"cubist/view/cubeview"
)

// World is all that the screens take from outside. Tests bring their own.
type World struct {
	Context context.Context // ends with the program
	Now     func() time.Time
	After   func(wait time.Duration, msg tea.Msg) tea.Cmd
	Seed    func() uint64
	Store   *store.Store
	Tables  *tables.Cache
	// The system's clipboard, which may be out of reach.
	ReadClipboard  func() (string, error)
	WriteClipboard func(text string) error
}

// App is the state that the screens share. Only Update and View may use it;
// a command takes copies of what it needs.
type App struct {
	World
	Settings *config.File
	Theme    *view.Theme // replaced when the settings change, so do not keep it
	Keys     *keymap.Keymap
	Solver   *solve.Solver // one for the whole run, since it keeps what it builds
	Picture  cubeview.View
	Camera   cubeview.Camera
	// Width and Height are the room that a screen has. [Resized] tells of a change.
	Width, Height int
	Size          int // as the command line gave it, or 0
	Display       Display
	// KeyReleases is whether the terminal reports them.
	KeyReleases bool

	// What screens have asked of the root model, which acts on it after each update.
	Notice       string
	Requests     []Request
	AnimateUntil time.Time

	groups    []*keymap.Group
	profile   colorprofile.Profile
	lastWrite func() tea.Msg
	helped    map[string]bool // what [App.RememberHelp] may not have written yet
	scrambles map[ScrambleSource]*scrambleQueue
}

// Request asks the root model for a tab or an overlay; for neither, it closes the
// overlay. It is no message, since a key typed next could overtake that.
type Request struct {
	Tab     string
	With    tea.Msg
	Overlay Screen
}

// NewApp returns the shared state, or the first mistake among the settings' keys.
func NewApp(world World, settings *config.File, tabs []Tab) (*App, error) {
	app := &App{World: world, helped: map[string]bool{}, scrambles: map[ScrambleSource]*scrambleQueue{}, Solver: world.Tables.Solver(), Camera: cubeview.UsualCamera, Width: view.MinWidth, Height: view.MinHeight - view.FrameLines, profile: colorprofile.ANSI256, lastWrite: func() tea.Msg { return nil }}
	app.groups = []*keymap.Group{keymap.Everywhere, keymap.Common, keymap.CubeKeys, keymap.Letters.Group, keymap.CSTimer.Group}
	for _, tab := range tabs {
		app.groups = append(app.groups, tab.Keys)
	}
	return app, app.Adopt(settings)
}

// Open goes to a tab, and then hands it the message, unless that is nil.
func (a *App) Open(tab string, with tea.Msg) {
	a.Requests = append(a.Requests, Request{Tab: tab, With: with})
}

// Overlay puts a screen over the tab, and over any overlay that is open.
func (a *App) Overlay(s Screen) { a.Requests = append(a.Requests, Request{Overlay: s}) }

// CloseOverlay closes the overlay on top.
func (a *App) CloseOverlay() { a.Requests = append(a.Requests, Request{}) }

// Say puts a notice in the status line until the next key. The text may be
// styled, so users' own words in it must have been through package plain.
func (a *App) Say(text string) { a.Notice = text }

// Fail puts an error in the status line until the next key.
func (a *App) Fail(err error) { a.Notice = a.Theme.Bad(plain.Line(err.Error())) }

// Rand returns a fresh source of randomness, which one command may take along.
func (a *App) Rand() *rand.Rand { return rand.New(rand.NewPCG(a.Seed(), a.Seed())) }

// Write returns a command for work on the store. Such commands run in the order
// in which they were made, and quitting waits for them.
func (a *App) Write(job func() tea.Msg) tea.Cmd {
	earlier := a.lastWrite
	a.lastWrite = sync.OnceValue(func() tea.Msg {
		earlier()
		return job()
	})
	return a.lastWrite
}

// FinishWrites runs what is left of the commands from [App.Write].
func (a *App) FinishWrites() { a.lastWrite() }

// Copy returns a command that puts a text on the clipboard, both through the
// terminal, which works over SSH, and through the system.
func (a *App) Copy(text string) tea.Cmd {
	write := a.WriteClipboard
	return tea.Batch(tea.SetClipboard(text), func() tea.Msg {
		_ = write(text) // the terminal's way needs no clipboard tool
		return nil
	})
}

// Report returns the result for a command that has nothing to say unless it failed.
func Report(err error) tea.Msg {
	if err != nil {
		return Failed{err}
	}
	return nil
}
