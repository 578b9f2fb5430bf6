// Package model is the full-screen program. This package is the root model, which
// only routes; each screen is a package below it, and package ui is what they share.
package model

import (
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"cubist/internal/config"
	"cubist/model/overlay"
	"cubist/model/play"
	"cubist/model/ui"
	"cubist/view"
)

// Options is what the command line asks for. Each may be left out.
type Options struct {
	Tab    string
	Keymap string
	Start  play.Start
}

// Root is the Bubble Tea model.
type Root struct {
	app     *ui.App
	screens []ui.Screen // by tab; nil until first opened
	current int
	overlay ui.Screen

	width, height int
	frame         view.Block // the last one drawn, for the mouse
	beating       bool       // whether a beat is on its way
	start         tea.Cmd
}

// beat is the root's own timer, behind [ui.Frame].
type beat struct{}

// New returns the program's model, or the mistake in the settings' keys.
func New(world ui.World, settings *config.File, options Options) (*Root, error) {
	app, err := ui.NewApp(world, settings, tabs)
	if err != nil {
		return nil, err
	}
	if options.Keymap != "" {
		app.Keys.Use(options.Keymap)
	}
	app.Size = options.Start.Size
	r := &Root{app: app, screens: make([]ui.Screen, len(tabs)), current: -1}
	app.Open(ui.PlayTab, options.Start)
	if options.Tab != "" {
		app.Open(options.Tab, nil)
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
		return r.focus().Update(ui.Frame{})
	case tea.WindowSizeMsg:
		r.width, r.height = msg.Width, msg.Height
	case tea.ColorProfileMsg:
		r.app.SetProfile(msg.Profile)
	case tea.KeyboardEnhancementsMsg:
		r.app.KeyReleases = msg.SupportsEventTypes()
	case ui.Failed:
		r.app.Fail(msg.Err)
	default:
		return r.broadcast(msg)
	}
	return nil
}

func (r *Root) broadcast(msg tea.Msg) tea.Cmd {
	var cmds []tea.Cmd
	for _, screen := range append(slices.Clip(r.screens), r.overlay) {
		if screen != nil {
			cmds = append(cmds, screen.Update(msg))
		}
	}
	return tea.Batch(cmds...)
}

func (r *Root) focus() ui.Screen {
	if r.overlay != nil {
		return r.overlay
	}
	return r.screens[r.current]
}

// settle does what the screens have asked for, and keeps the beat while anything
// moves. When nothing does there is no timer, so an idle program draws nothing.
func (r *Root) settle(cmd tea.Cmd) tea.Cmd {
	for len(r.app.Requests) > 0 {
		request := r.app.Requests[0]
		r.app.Requests = r.app.Requests[1:]
		if r.overlay = request.Overlay; request.Tab != "" {
			cmd = tea.Batch(cmd, r.open(request.Tab, request.With))
		}
	}
	animating := r.app.Now().Before(r.app.AnimateUntil)
	if r.beating || !animating && !r.focus().Controls().Ticking {
		return cmd
	}
	r.beating = true
	wait := ui.FrameInterval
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
			cmds = append(cmds, r.screens[r.current].Update(ui.Hidden{}))
		}
		if isNew {
			r.screens[i] = tabs[i].New(r.app)
		}
		r.current = i
		cmds = append(cmds, r.screens[i].Update(ui.Shown{}))
	}
	if perform, ok := with.(overlay.Perform); ok && isNew { // it has yet to load what the action works on
		r.app.Say("Here " + r.app.Keys.Show(perform.Action) + " is the key for “" + perform.Action.Does + "”.")
	} else if ok {
		cmds = append(cmds, r.perform(perform.Action))
	} else if with != nil {
		cmds = append(cmds, r.screens[i].Update(with))
	}
	return tea.Batch(cmds...)
}

// Close lets the screens store what they hold, and waits for that.
func (r *Root) Close() {
	r.broadcast(ui.Closing{})
	r.app.FinishWrites()
}
