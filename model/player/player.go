// Package player plays moves one after another, at a speed that the viewer chooses.
// It only keeps time: its screen makes the moves.
package player

import (
	"fmt"
	"time"

	tea "charm.land/bubbletea/v2"

	"cubist/model/keymap"
	"cubist/model/screen"
)

var (
	slowerKey = keymap.CubeKeys.Add("slower", "(", "play moves slower")
	fasterKey = keymap.CubeKeys.Add("faster", ")", "play moves faster")
)

var speeds = [...]float64{0.1, 0.25, 0.5, 1, 2, 4, 8}

const (
	usualSpeed = 3                      // of speeds
	lookFirst  = 400 * time.Millisecond // before the first move
	pause      = 250 * time.Millisecond // between one layer stopping and the next starting
)

// Player says when each move is due. Hand it every message.
type Player struct {
	app   *screen.App
	speed int
	run   *run // nil while paused
}

// run is a stretch of playing at one speed, on a clock of its own.
type run struct {
	dueAt       func(move int) time.Duration
	next, count int
	since       time.Time
	from        time.Duration // the run's clock then
}

type due struct{ run *run }

// New returns a player that is paused.
func New(app *screen.App) *Player { return &Player{app: app, speed: usualSpeed} }

// Play plays so many moves at an even pace.
func (p *Player) Play(count int) tea.Cmd {
	each := p.app.Settings.Animation() + pause
	return p.start(run{dueAt: func(move int) time.Duration { return time.Duration(move) * each }, count: count, from: -lookFirst})
}

// Replay plays moves at the times that were recorded for them.
func (p *Player) Replay(times []time.Duration) tea.Cmd {
	if len(times) == 0 {
		return nil
	}
	return p.start(run{dueAt: func(move int) time.Duration { return times[move] }, count: len(times), from: times[0] - lookFirst})
}

func (p *Player) start(r run) tea.Cmd {
	r.since, p.run = p.app.Now(), &r
	return p.wait()
}

func (p *Player) wait() tea.Cmd {
	if p.run.next >= p.run.count {
		p.run = nil
		return nil
	}
	left := p.run.dueAt(p.run.next) - p.Clock()
	return p.app.After(time.Duration(float64(left)/speeds[p.speed]), due{p.run})
}

// Due reports whether a message is the time for the next move, which the screen
// must then make. The command waits for the one after.
func (p *Player) Due(msg tea.Msg) (bool, tea.Cmd) {
	if due, ok := msg.(due); !ok || due.run != p.run {
		return false, nil
	}
	p.run.next++
	return true, p.wait()
}

// Pause stops the playing, if there is any.
func (p *Player) Pause() { p.run = nil }

// Playing reports whether more moves will come.
func (p *Player) Playing() bool { return p.run != nil }

// Clock returns how far into the recording a replay is, while it plays.
func (p *Player) Clock() time.Duration {
	return p.run.from + time.Duration(float64(p.app.Now().Sub(p.run.since))*speeds[p.speed])
}

// Speed returns the speed as it is shown, such as ×0.5.
func (p *Player) Speed() string { return fmt.Sprintf("×%g", speeds[p.speed]) }

// Bindings returns the keys for the speed.
func (p *Player) Bindings() []screen.Binding {
	return []screen.Binding{
		{Action: slowerKey, Do: func() tea.Cmd { return p.changeSpeed(-1) }, Label: screen.LabelIf(p.Playing(), "slower")},
		{Action: fasterKey, Do: func() tea.Cmd { return p.changeSpeed(1) }, Label: screen.LabelIf(p.Playing(), "faster")},
	}
}

func (p *Player) changeSpeed(by int) tea.Cmd {
	speed := max(0, min(p.speed+by, len(speeds)-1))
	if !p.Playing() {
		p.speed = speed
		p.app.Say("Moves will play at " + p.Speed() + " speed.")
		return nil
	}
	rest := *p.run
	rest.from, p.speed = p.Clock(), speed
	return p.start(rest)
}
