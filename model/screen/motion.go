package screen

import "time"

// Motion is something on screen that is sliding or turning into its place. The
// zero value is at rest.
type Motion struct {
	began    time.Time
	duration time.Duration
}

// StartMotion returns a motion at the player's speed, and asks for frames until it ends.
func (a *App) StartMotion() Motion {
	m := Motion{a.Now(), a.Settings.Animation()}
	a.AnimateUntil = m.began.Add(m.duration)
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
