package modeltest

import (
	"context"
	"sync/atomic"
	"time"
)

// patience is the program's context. It ends for a command that takes too long, and
// then begins anew, so that random use can start searches that would take hours.
type patience struct {
	parent  context.Context
	current atomic.Pointer[period]
}

type period struct {
	context.Context
	end context.CancelFunc
}

func newPatience(parent context.Context) *patience {
	p := &patience{parent: parent}
	p.renew()
	return p
}

func (p *patience) renew() {
	ctx, end := context.WithCancel(p.parent)
	p.current.Store(&period{ctx, end})
}

// within runs work, and ends the context for it after the limit, unless that is 0.
func (p *patience) within(limit time.Duration, work func()) {
	if limit == 0 {
		work()
		return
	}
	timer := time.AfterFunc(limit, p.current.Load().end)
	work()
	if !timer.Stop() {
		p.renew()
	}
}

func (p *patience) Deadline() (time.Time, bool) { return p.current.Load().Deadline() }
func (p *patience) Done() <-chan struct{}       { return p.current.Load().Done() }
func (p *patience) Err() error                  { return p.current.Load().Err() }
func (p *patience) Value(key any) any           { return p.current.Load().Value(key) }
