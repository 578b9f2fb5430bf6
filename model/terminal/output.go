package terminal

import (
	"bytes"
	"context"
	"os"
	"sync"
	"time"

	"github.com/charmbracelet/x/ansi"

	"cubist/view"
)

// output is what is waiting for the terminal. Bubble Tea takes it for the terminal's
// file. Nothing that is handed to it blocks while frames are shown.
type output struct {
	ctx  context.Context
	file *os.File
	wake chan struct{}

	mu        sync.Mutex
	modes     []byte // what Bubble Tea has written
	written   []chan error
	alternate bool // the alternate screen is on
	leaving   bool // the program is about to stop or end
	cleared   bool // the screen no longer holds the last frame
	mustAsk   bool
	heldUntil time.Time // the first frame waits a little for the answers, so that blocks do not flash before pixels
	frame     view.Block
	newFrame  bool
	painting  painting
	link      link
}

// Fd, Read and Close make it a terminal for Bubble Tea.
func (o *output) Fd() uintptr                { return o.file.Fd() }
func (o *output) Read(p []byte) (int, error) { return o.file.Read(p) }
func (o *output) Close() error               { return nil }

// change runs a function on the shared state, and has the writer look at it.
func (o *output) change(do func()) {
	o.mu.Lock()
	do()
	o.mu.Unlock()
	select {
	case o.wake <- struct{}{}:
	default:
	}
}

// Write takes what Bubble Tea sends. Outside the alternate screen it waits
// until that is written, since the program is about to stop or end.
func (o *output) Write(p []byte) (int, error) {
	var written chan error
	o.change(func() {
		o.modes = append(o.modes, p...)
		if bytes.Contains(p, []byte(ansi.SetModeAltScreenSaveCursor)) {
			o.alternate, o.cleared, o.mustAsk = true, true, true
		}
		o.alternate = o.alternate && !bytes.Contains(p, []byte(ansi.ResetModeAltScreenSaveCursor))
		o.cleared = o.cleared || bytes.Contains(p, []byte(ansi.EraseEntireScreen)) || bytes.Contains(p, []byte(ansi.EraseScreenBelow))
		if !o.alternate {
			written = make(chan error, 1)
			o.written = append(o.written, written)
		}
	})
	if written == nil {
		return len(p), nil
	}
	select {
	case err := <-written:
		return len(p), err
	case <-o.ctx.Done():
	}
	select { // killed: a terminal that has stopped reading must not keep the program from ending
	case err := <-written:
		return len(p), err
	case <-time.After(time.Second):
		return 0, os.ErrDeadlineExceeded
	}
}

// show makes a frame the next to be painted, in place of any that is waiting.
func (o *output) show(frame view.Block, resized bool) {
	o.change(func() {
		resized = resized && o.frame.Width > 0 // the font may have changed too
		o.frame, o.newFrame = frame, true
		o.cleared, o.mustAsk = o.cleared || resized, o.mustAsk || resized
	})
}

// setPainting tells the painter of the terminal, and returns what the link is too slow for.
func (o *output) setPainting(p painting) (forAnimation, forImages bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.painting = p
	return o.link.tooSlow(time.Now())
}

func (o *output) answer(now time.Time) { o.change(func() { o.link.answer(now) }) }

// stopHolding ends the first frame's wait for answers.
func (o *output) stopHolding() { o.change(func() { o.heldUntil = time.Time{} }) }

// finish stops the frames, and waits a while for the answers that are on their way.
func (o *output) finish() {
	for began := time.Now(); ; time.Sleep(time.Millisecond) {
		o.mu.Lock()
		o.leaving = true
		patience, due := time.Second, o.link.unanswered
		if o.link.answers == 0 && len(due) > 0 {
			began, patience = due[0].sent, time.Second/4
		}
		o.mu.Unlock()
		if len(due) == 0 || time.Since(began) > patience {
			return
		}
	}
}

// resume undoes finish, after a suspend.
func (o *output) resume() { o.change(func() { o.leaving, o.cleared = false, true }) }

func (o *output) showing() bool { return o.alternate && !o.leaving }
