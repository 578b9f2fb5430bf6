package terminal

import (
	"testing"
	"time"
)

// wire is a link of some speed and delay, in simulated time.
type wire struct {
	link
	bytesPerSecond int
	roundTrip      time.Duration
	now, freeAt    time.Time
	answersAt      []time.Time
}

func newWire(bytesPerSecond int, roundTrip time.Duration) *wire {
	w := &wire{bytesPerSecond: bytesPerSecond, roundTrip: roundTrip, now: time.Unix(1, 0)}
	w.sending(w.now, 0, false, true)
	w.answersAt = append(w.answersAt, w.now.Add(roundTrip))
	w.run(time.Second, 0, false)
	return w
}

// run offers a frame every 16 ms. It returns how many were sent, and the longest
// that one lay behind another.
func (w *wire) run(duration time.Duration, bytes int, images bool) (frames int, queued time.Duration) {
	var next time.Time
	for end := w.now.Add(duration); w.now.Before(end); w.now = w.now.Add(time.Millisecond) {
		for len(w.answersAt) > 0 && !w.answersAt[0].After(w.now) {
			w.answer(w.now)
			w.answersAt = w.answersAt[1:]
		}
		if bytes == 0 {
			if padding, due, _ := w.ownProbe(w.now); due {
				w.answersAt = append(w.answersAt, w.now.Add(w.roundTrip+time.Duration(padding)*time.Second/time.Duration(w.bytesPerSecond)))
			}
		}
		if bytes == 0 || w.now.Before(next) || w.wait(w.now) > 0 {
			continue
		}
		ahead := max(w.freeAt.Sub(w.now), 0)
		frames, queued, next = frames+1, max(queued, ahead), w.now.Add(16*time.Millisecond)
		w.freeAt = w.now.Add(ahead + time.Duration(bytes)*time.Second/time.Duration(w.bytesPerSecond))
		if w.sending(w.now, bytes, images, false) {
			w.answersAt = append(w.answersAt, w.freeAt.Add(w.roundTrip))
		}
	}
	return frames, queued
}

// frame sends one frame, and waits.
func (w *wire) frame(bytes int, images bool) {
	w.run(time.Millisecond, bytes, images)
	w.run(2500*time.Millisecond, 0, false)
}

func TestNoFrameQueuesBehindAnother(t *testing.T) {
	for _, c := range []struct {
		bytesPerSecond int
		roundTrip      time.Duration
		fewest         int
		slow           bool
	}{
		{125_000, time.Millisecond, 11, true},
		{125_000, 80 * time.Millisecond, 11, true},
		{20_000, 30 * time.Millisecond, 2, true},
		{50_000_000, time.Millisecond, 60, false},
		{5_000_000, 25 * time.Millisecond, 60, false},
	} {
		w := newWire(c.bytesPerSecond, c.roundTrip)
		w.frame(10_000, false)
		frames, queued := w.run(time.Second, 10_000, false)
		if slow, _ := w.tooSlow(w.now); frames < c.fewest || queued > 2*time.Millisecond || slow != c.slow {
			t.Errorf("%+v: %d frames, queued for %v, slow %v", c, frames, queued, slow)
		}
	}
}

func TestImagesGiveWayOnASlowLinkAndComeBack(t *testing.T) {
	w := newWire(125_000, 10*time.Millisecond)
	for i, step := range []struct {
		bytesPerSecond, bytes int
		images, wantBlocks    bool
	}{
		{125_000, 60_000, true, true},
		{125_000, 8_000, false, true},
		{10_000_000, 100, false, false}, // found by a test, since this frame is too small to tell
		{100_000, 60_000, true, false},  // one slow frame is a busy machine
	} {
		w.bytesPerSecond = step.bytesPerSecond
		w.frame(step.bytes, step.images)
		if _, blocks := w.tooSlow(w.now); blocks != step.wantBlocks {
			t.Errorf("step %d: blocks %v", i, blocks)
		}
	}
}

func TestATerminalThatStopsAnsweringStillGetsFrames(t *testing.T) {
	w := newWire(10_000_000, time.Millisecond)
	w.frame(10_000, false)
	w.roundTrip = time.Hour
	w.run(answerPatience+time.Second, 10_000, false)
	if frames, _ := w.run(time.Second, 10_000, false); frames < 60 {
		t.Errorf("%d frames", frames)
	}
}
