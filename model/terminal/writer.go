package terminal

import (
	"fmt"
	"runtime/debug"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"cubist/view"
)

// writer is the goroutine behind an [output]. It alone writes to the terminal, and it alone may block.
type writer struct {
	*output
	painter  painter
	queries  queries
	send     func(tea.Msg)
	toldSlow bool
}

// job is what one write has to carry.
type job struct {
	bytes    []byte
	written  []chan error
	leaving  bool
	frame    *view.Block // nil if none is due
	cleared  bool
	painting painting
}

func (w *writer) run(stopped <-chan struct{}) {
	var retry <-chan time.Time
	for {
		select {
		case <-stopped:
			return
		case <-w.wake:
		case <-retry:
		}
		j, wait := w.take(time.Now())
		if wait > 0 {
			retry = time.After(wait)
		}
		w.write(j)
	}
}

// take returns what is due, and how soon more may be.
func (w *writer) take(now time.Time) (j job, wait time.Duration) {
	const answerTime = 60 * time.Millisecond
	w.mu.Lock()
	defer w.mu.Unlock()
	j = job{bytes: w.modes, written: w.written, leaving: !w.showing(), painting: w.painting}
	w.modes, w.written = nil, nil
	if j.leaving {
		return j, 0
	}
	if w.mustAsk {
		j.bytes = append(j.bytes, w.queries.text+ansi.RequestPrimaryDeviceAttributes...)
		if w.queries.awaited && w.link.answers == 0 {
			w.heldUntil = now.Add(answerTime)
		}
		w.link.sending(now, 0, false, true)
		w.mustAsk, w.cleared = false, true // a terminal may print a query that it does not know
	}
	if !w.newFrame && !w.cleared {
		padding, due, wait := w.link.ownProbe(now)
		if due {
			j.bytes = append(j.bytes, strings.Repeat(ansi.ResetStyle, padding/len(ansi.ResetStyle))+ansi.RequestPrimaryDeviceAttributes...)
		}
		return j, wait
	}
	wait = max(w.link.wait(now), w.heldUntil.Sub(now))
	if wait <= 0 {
		j.frame, j.cleared = new(w.frame), w.cleared
		w.newFrame, w.cleared = false, false
	}
	return j, wait
}

func (w *writer) write(j job) {
	out := j.bytes
	if j.leaving {
		out = append(w.painter.images.deleteAll(nil), out...)
	}
	if j.frame != nil {
		out = append(out, w.paint(&j)...)
	}
	var err error
	began := time.Now()
	if len(out) > 0 {
		_, err = w.file.Write(out)
	}
	for _, written := range j.written {
		written <- err
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	now := time.Now()
	w.link.wrote(now, len(out), now.Sub(began))
	if slow, _ := w.link.tooSlow(now); slow != w.toldSlow {
		w.toldSlow = slow
		go w.send(linkChanged{})
	}
}

// paint returns a frame's bytes, with a probe after them if one is due.
func (w *writer) paint(j *job) []byte {
	defer func() {
		if cause := recover(); cause != nil {
			go w.send(paintPanicked(fmt.Sprintf("%v\n%s", cause, debug.Stack())))
		}
	}()
	out, hadImages := w.painter.paint(nil, *j.frame, j.cleared, j.painting)
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.showing() && w.link.sending(time.Now(), len(out), hadImages, false) {
		out = append(out, ansi.RequestPrimaryDeviceAttributes...)
	}
	return out
}
