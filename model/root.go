// Package model is the full-screen program. This package is the root model, which
// only routes; each screen is a package below it, and package screen is what they share.
package model

import (
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"cubist/internal/config"
	"cubist/model/overlay"
	"cubist/model/play"
	"cubist/model/screen"
	"cubist/view"
)

// Options is what the command line asks for. Each may be left out.
type Options struct {
	Tab    string
	With   tea.Msg // for that tab, as by [screen.App.Open]
	Keymap string
	Start  play.Start
}

// Root is the Bubble Tea model.
type Root struct {
	app      *screen.App
	screens  []screen.Screen // by tab; nil until first opened
	current  int
	overlays []screen.Screen // the last is on top

	width, height int
	beating       bool // whether a beat is on its way
	start         tea.Cmd
}

// beat is the root's own timer, behind [screen.Frame].
type beat struct{}

// New returns the program's model, or the mistake in the settings' keys.
func New(world screen.World, settings *config.File, options Options) (*Root, error) {
	app, err := screen.NewApp(world, settings, tabs)
	if err != nil {
		return nil, err
	}
	if options.Keymap != "" {
		app.Keys.Use(options.Keymap)
	}
	app.Size = options.Start.Size
	r := &Root{app: app, screens: make([]screen.Screen, len(tabs)), current: -1}
	app.Open(screen.PlayTab, options.Start)
	if options.Tab != "" {
		app.Open(options.Tab, options.With)
	}
	r.start = r.settle(nil)
	return r, nil
}

// Init implements [tea.Model].
func (r *Root) Init() tea.Cmd { return r.start }

// Update implements [tea.Model].
func (r *Root) Update(msg tea.Msg) (tea.Model, tea.Cmd) { return r, r.settle(r.route(msg)) }

func (r *Root) route(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		return r.press(msg)
	case tea.PasteMsg:
		return r.paste(msg.Content)
	case tea.MouseMsg:
		return r.point(msg)
	case tea.KeyReleaseMsg:
		return r.focus().Update(msg)
	case beat:
		r.beating = false
		return r.focus().Update(screen.Frame{})
	case tea.WindowSizeMsg:
		r.width, r.height = msg.Width, msg.Height
		r.app.Width, r.app.Height = max(r.width, view.MinWidth), max(r.height, view.MinHeight)-view.FrameLines
		return r.broadcast(screen.Resized{})
	case screen.ScrambleMade:
		return tea.Batch(r.app.Enqueue(msg), r.broadcast(msg))
	case tea.ColorProfileMsg:
		r.app.SetProfile(msg.Profile)
	case tea.KeyboardEnhancementsMsg:
		r.app.KeyReleases = msg.SupportsEventTypes()
	case screen.Failed:
		r.app.Fail(msg.Err)
	default:
		return r.broadcast(msg)
	}
	return nil
}

func (r *Root) broadcast(msg tea.Msg) tea.Cmd {
	var cmds []tea.Cmd
	for _, s := range slices.Concat(r.screens, r.overlays) {
		if s != nil {
			cmds = append(cmds, s.Update(msg))
		}
	}
	return tea.Batch(cmds...)
}

func (r *Root) focus() screen.Screen {
	if len(r.overlays) > 0 {
		return r.overlays[len(r.overlays)-1]
	}
	return r.screens[r.current]
}

// settle does what the screens have asked for, and keeps the beat while anything
// moves. When nothing does there is no timer, so an idle program draws nothing.
func (r *Root) settle(cmd tea.Cmd) tea.Cmd {
	for len(r.app.Requests) > 0 {
		request := r.app.Requests[0]
		r.app.Requests = r.app.Requests[1:]
		switch {
		case request.Tab != "":
			r.overlays = nil
			cmd = tea.Batch(cmd, r.open(request.Tab, request.With))
		case request.Overlay != nil:
			r.overlays = append(r.overlays, request.Overlay)
		case len(r.overlays) > 0:
			r.overlays = r.overlays[:len(r.overlays)-1]
		}
	}
	animating := r.app.Now().Before(r.app.AnimateUntil)
	if r.beating || !animating && !r.focus().Controls().Ticking {
		return cmd
	}
	r.beating = true
	wait := screen.FrameInterval
	if animating {
		wait = time.Second / 60
	}
	return tea.Batch(cmd, r.app.After(wait, beat{}))
}

func (r *Root) open(name string, with tea.Msg) tea.Cmd {
	i := slices.Index(TabNames(), name)
	if i < 0 {
		return nil
	}
	var cmds []tea.Cmd
	isNew := r.screens[i] == nil
	if i != r.current {
		if r.current >= 0 {
			cmds = append(cmds, r.screens[r.current].Update(screen.Hidden{}))
		}
		if isNew {
			r.screens[i] = tabs[i].New(r.app)
		}
		r.current = i
		cmds = append(cmds, r.screens[i].Update(screen.Shown{}))
	}
	if perform, ok := with.(overlay.Perform); ok && isNew { // it has yet to load what the action works on
		r.app.Say("Here " + r.app.Key(perform.Action) + " is the key for “" + perform.Action.Does + "”.")
	} else if ok {
		cmds = append(cmds, r.perform(perform.Action))
	} else if with != nil {
		cmds = append(cmds, r.screens[i].Update(with))
	}
	return tea.Batch(cmds...)
}

// Close lets the screens store what they hold, and waits for that.
func (r *Root) Close() {
	r.broadcast(screen.Closing{})
	r.app.FinishWrites()
}
