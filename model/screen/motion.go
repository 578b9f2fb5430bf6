package screen

import "time"

// Motion is something on screen that is sliding or turning into its place. The
// zero value is at rest.
type Motion struct {
	began    time.Time
	duration time.Duration
}

// StartMotion returns a motion at the player's speed, and asks for frames until it ends.
func (a *App) StartMotion() Motion { return a.StartMotionOf(a.Settings.Animation()) }

// StartMotionOf is [App.StartMotion] with a duration of its own. Nothing moves if
// the player has turned animation off, or the terminal is too slow for it.
func (a *App) StartMotionOf(duration time.Duration) Motion {
	if a.Display.Slow || a.Settings.Animation() == 0 {
		return Motion{}
	}
	m := Motion{a.Now(), duration}
	if end := m.began.Add(duration); end.After(a.AnimateUntil) {
		a.AnimateUntil = end
	}
	return m
}

// Remaining returns the share of the way that is left. It starts a little way
// in, so that the very first frame answers the key.
func (m Motion) Remaining(now time.Time) float64 {
	passed := now.Sub(m.began)
	if passed < 0 || passed >= m.duration {
		return 0
	}
	left := 0.9 * (1 - float64(passed)/float64(m.duration))
	return left * left
}
