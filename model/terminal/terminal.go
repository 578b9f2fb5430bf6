// Package terminal runs a Bubble Tea model on a real terminal, with images and
// without ever waiting for output.
//
// Bubble Tea reads the keys and sets the terminal's modes. Its renderer knows
// nothing of images, and holds up Update while a write blocks, so the frames go
// through a goroutine of this package instead: it sends the newest frame whenever
// the link is free, and drops those that were overtaken.
package terminal

import (
	"context"
	"os"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"cubist/model/screen"
	"cubist/view"
)

// framesPerSecond is Bubble Tea's highest rate, which brings the first frame soonest.
const framesPerSecond = 120

// Model is a Bubble Tea model whose frames may hold images.
type Model interface {
	tea.Model
	// Frame returns the window's content, and a view without content that holds the terminal's modes.
	Frame() (view.Block, tea.View)
	// ShowOn is called, between updates, whenever more is known of the terminal.
	ShowOn(screen.Display)
}

// Run shows the model until it quits or the context ends, and restores the terminal.
func Run(ctx context.Context, model Model, in, out *os.File, profile colorprofile.Profile) error {
	p := &program{Model: model, out: &output{ctx: ctx, file: out, wake: make(chan struct{}, 1)}, features: newFeatures(out)}
	tp := tea.NewProgram(p, tea.WithoutSignalHandler(), tea.WithInput(in), tea.WithOutput(p.out),
		tea.WithFilter(p.filter), tea.WithFPS(framesPerSecond), tea.WithColorProfile(profile))
	p.send = tp.Send
	defer context.AfterFunc(ctx, func() { tp.Send(tea.QuitMsg{}) })()
	w := &writer{output: p.out, painter: painter{cells: cells{profile: profile}}, queries: p.features.queries(), send: tp.Send}
	stopped := make(chan struct{})
	defer close(stopped)
	go w.run(stopped)
	_, err := tp.Run()
	return err
}

// program stands between Bubble Tea and the model.
type program struct {
	Model
	out      *output
	features features
	display  screen.Display
	send     func(tea.Msg)
}

type (
	// linkChanged says that the link's speed may be another now.
	linkChanged struct{}
	// resized is a [tea.WindowSizeMsg] that Bubble Tea's renderer does not see, and so does not clear the screen for.
	resized tea.WindowSizeMsg
	// answered brings back a message that leaves the screen, once no answer is on its way.
	answered struct{ msg tea.Msg }
	// paintPanicked carries a panic to Bubble Tea, which restores the terminal for it.
	paintPanicked string
)

// filter takes the terminal's answers out of the messages, since most change nothing on screen.
func (p *program) filter(_ tea.Model, msg tea.Msg) tea.Msg {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		p.features.measure()
		p.refresh()
		return resized(msg)
	case tea.QuitMsg, tea.SuspendMsg:
		go func() { // a late answer would be typed into the shell
			p.out.finish()
			p.send(answered{msg})
		}()
		return nil
	case answered:
		return msg.msg
	case linkChanged:
	default:
		isAnswer, isLast := p.features.learn(msg)
		if !isAnswer {
			return msg
		}
		if !isLast {
			return nil
		}
		p.out.answer(time.Now())
	}
	if p.refresh() {
		return linkChanged{}
	}
	p.out.stopHolding()
	return nil
}

// refresh passes on what is known of the terminal, and reports whether that is news to the model.
func (p *program) refresh() bool {
	slow, tooSlowForImages := p.out.setPainting(p.features.painting())
	display := screen.Display{Light: p.features.light, Slow: slow}
	if !tooSlowForImages {
		display.Cell = p.features.imageCell()
	}
	if display == p.display {
		return false
	}
	p.display = display
	p.ShowOn(display)
	return true
}

// Update implements [tea.Model].
func (p *program) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var cmd tea.Cmd
	switch msg := msg.(type) {
	case linkChanged:
		frame, _ := p.Frame()
		p.out.show(frame, false)
		p.out.stopHolding()
	case paintPanicked:
		panic(string(msg))
	case tea.SuspendMsg: // it arrives once the program is back
		p.out.resume()
	case resized:
		_, cmd = p.Model.Update(tea.WindowSizeMsg(msg))
		frame, _ := p.Frame()
		p.out.show(frame, true)
	default:
		_, cmd = p.Model.Update(msg)
	}
	return p, cmd
}

// View implements [tea.Model].
func (p *program) View() tea.View {
	frame, modes := p.Frame()
	p.out.show(frame, false)
	return modes
}
