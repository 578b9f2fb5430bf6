package modeltest

import (
	"slices"

	tea "charm.land/bubbletea/v2"
)

// Send delivers a message, and then all that follows from it without time passing.
// With [Setup.Shuffle], only some of that follows.
func (p *Program) Send(msg tea.Msg) {
	p.deliver(msg)
	p.release()
}

// Hold makes commands wait until [Program.Settle], to test one order of events.
func (p *Program) Hold() { p.holding = true }

// Settle runs every command that is held, and all that follows.
func (p *Program) Settle() {
	p.holding = false
	for len(p.held) > 0 {
		p.releaseOne()
	}
}

// SettleChecking is [Program.Settle] with a check after each command and each answer.
func (p *Program) SettleChecking(check func()) {
	for len(p.held) > 0 {
		p.releaseOne()
		check()
	}
	p.holding = false
}

func (p *Program) deliver(msg tea.Msg) {
	_, cmd := p.Root.Update(msg)
	if p.draws {
		p.Root.View()
	}
	p.run(cmd)
}

func (p *Program) run(cmd tea.Cmd) {
	if cmd == nil {
		return
	}
	p.later(func() {
		var answer tea.Msg
		p.context.within(p.patience, func() { answer = cmd() })
		switch msg := answer.(type) {
		case nil:
		case tea.BatchMsg:
			for _, cmd := range msg {
				p.run(cmd)
			}
		case tea.QuitMsg:
			p.Quit = true
		default:
			p.later(func() { p.deliver(msg) })
		}
	})
}

func (p *Program) later(work func()) {
	if p.shuffle == nil && !p.holding {
		work()
		return
	}
	p.held = append(p.held, work)
}

// release lets some held work through. It comes in bursts, so that a command is
// often overtaken by several keys.
func (p *Program) release() {
	const oneIn, longestBurst = 3, 16
	if p.shuffle == nil || p.holding || p.shuffle.IntN(oneIn) > 0 {
		return
	}
	for burst := p.shuffle.IntN(longestBurst); burst > 0 && len(p.held) > 0; burst-- {
		p.releaseOne()
	}
}

func (p *Program) releaseOne() {
	i := 0
	if p.shuffle != nil {
		i = p.shuffle.IntN(len(p.held))
	}
	work := p.held[i]
	p.held = slices.Delete(p.held, i, i+1)
	work()
}
