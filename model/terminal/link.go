package terminal

import (
	"slices"
	"time"
)

// link estimates what is still on its way to the terminal. That a write has
// returned says little, since the system and ssh hold many frames' worth. So a
// query follows every few kilobytes, and its answer says that they have arrived.
type link struct {
	unanswered []probe
	unprobed   int // bytes sent since the last probe
	answers    int
	roundTrip  time.Duration // the shortest seen
	recent     []transfer
	// wantsRoundTrip asks for a probe by itself. The first may have met a terminal that was still starting.
	wantsRoundTrip bool

	// For a terminal that does not answer, all there is to go by is a write that blocked.
	congestedUntil, freeAt time.Time

	imageBytes     int // of the frame for which images were given up, or 0
	imagesNotUntil time.Time
	imagePause     time.Duration
	speedTests     []time.Time // when to see whether it was only a busy moment
}

// probe is a query that followed a frame.
type probe struct {
	sent      time.Time
	bytes     int
	hadImages bool
}

// transfer is how long the answer after a frame took.
type transfer struct {
	bytes int
	took  time.Duration
}

const (
	probeEvery      = 2 << 10 // bytes
	speedTestBytes  = 12 << 10
	recentTransfers = 8
	answerPatience  = 3 * time.Second
	congestedRate   = 100_000 // bytes a second
	slowRate        = 400_000 // likewise
)

// How long a frame may take.
const (
	slowestAnimation = 70 * time.Millisecond
	// On a slow link, the frames of an animation would also hold up the next turn.
	slowestAnimationOnLink = 20 * time.Millisecond
	slowestImages          = 160 * time.Millisecond
)

// answering reports whether the terminal answers more than the first query.
func (l *link) answering() bool { return l.answers > 1 }

// wait returns how long the next frame must be held back.
func (l *link) wait(now time.Time) time.Duration {
	switch {
	case !l.answering():
		return l.freeAt.Sub(now)
	case len(l.unanswered) == 0:
		return 0
	case len(l.unanswered) == 1: // by then the frame has left, though its answer takes longer
		return min(l.timeFor(l.unanswered[0].bytes), answerPatience) - now.Sub(l.unanswered[0].sent)
	}
	return answerPatience - now.Sub(l.unanswered[0].sent)
}

// sending notes a frame, and reports whether a probe is to follow it.
func (l *link) sending(now time.Time, bytes int, hadImages, mustProbe bool) bool {
	if len(l.unanswered) > 0 && now.Sub(l.unanswered[0].sent) >= answerPatience {
		l.unanswered, l.answers = nil, 0 // it has stopped answering, or never did
	}
	if now.Before(l.congestedUntil) {
		l.freeAt = now.Add(time.Duration(bytes) * time.Second / congestedRate)
	}
	l.unprobed += bytes
	if l.unprobed < probeEvery && !mustProbe {
		return false
	}
	l.unanswered, l.unprobed = append(l.unanswered, probe{now, bytes, hadImages}), 0
	return true
}

// ownProbe reports whether a probe that follows no frame is due, and with how many
// bytes of padding before it. Otherwise it says how soon one may be.
func (l *link) ownProbe(now time.Time) (padding int, due bool, wait time.Duration) {
	switch {
	case len(l.unanswered) > 0:
		return 0, false, 0
	case l.wantsRoundTrip:
		l.wantsRoundTrip = false
	case len(l.speedTests) == 0:
		return 0, false, 0
	case now.Before(l.speedTests[0]):
		return 0, false, l.speedTests[0].Sub(now)
	default:
		padding, l.speedTests = speedTestBytes, l.speedTests[1:]
	}
	return padding, l.sending(now, padding, false, true), 0
}

// wrote notes how long a write took.
func (l *link) wrote(now time.Time, bytes int, took time.Duration) {
	const blocked, remembered = 25 * time.Millisecond, 30 * time.Second
	if !l.answering() && took > blocked && float64(bytes)/took.Seconds() < slowRate {
		l.congestedUntil = now.Add(remembered)
	}
}

// answer notes the answer to the oldest probe.
func (l *link) answer(now time.Time) {
	if len(l.unanswered) == 0 {
		return
	}
	p := l.unanswered[0]
	l.unanswered = l.unanswered[1:]
	took := now.Sub(p.sent)
	if l.roundTrip == 0 || took < l.roundTrip {
		l.roundTrip = took
	}
	l.answers++
	if p.bytes < probeEvery {
		return
	}
	l.wantsRoundTrip = len(l.recent) < recentTransfers
	l.recent = append(l.recent[max(0, len(l.recent)+1-recentTransfers):], transfer{p.bytes, took})
	switch {
	case p.hadImages && l.imageBytes == 0 && l.timeFor(p.bytes) > slowestImages:
		l.giveUpImages(now, p.bytes)
	case l.timeFor(l.imageBytes) < slowestImages*3/4 && !now.Before(l.imagesNotUntil):
		l.imageBytes, l.speedTests = 0, nil
	}
}

// giveUpImages changes to blocks, each time for longer, so that a link at the limit does not flicker.
func (l *link) giveUpImages(now time.Time, bytes int) {
	until := now.Add(l.imagePause)
	l.imageBytes, l.imagesNotUntil, l.imagePause = bytes, until, 2*l.imagePause+5*time.Second
	l.speedTests = []time.Time{until.Add(time.Second), until.Add(5 * time.Second), until.Add(30 * time.Second)}
}

// timeFor returns how long so many bytes take at the best recent speed. The best,
// since a busy machine makes some frames slow, but a slow link makes all.
func (l *link) timeFor(bytes int) (least time.Duration) {
	for i, t := range l.recent {
		if 2*t.bytes >= bytes { // from a much smaller frame, an error in the round trip would be multiplied
			t.took -= l.roundTrip
		}
		if took := t.took * time.Duration(bytes) / time.Duration(t.bytes); i == 0 || took < least {
			least = took
		}
	}
	return least
}

// tooSlow says what the link is too slow for.
func (l *link) tooSlow(now time.Time) (forAnimation, forImages bool) {
	if !l.answering() {
		return now.Before(l.congestedUntil), false
	}
	lags := func(t transfer) bool {
		took := l.timeFor(t.bytes)
		return took > slowestAnimation || took > slowestAnimationOnLink && float64(t.bytes)/took.Seconds() < slowRate
	}
	return slices.ContainsFunc(l.recent, lags), l.imageBytes > 0
}
