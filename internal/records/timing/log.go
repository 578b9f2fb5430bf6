package timing

import "time"

// Log is a session with its solves.
type Log struct {
	Session
	Solves []Solve

	// DateSlack is how far off the dates may be, if more than a second: a
	// spreadsheet saves them as coarsely as it shows them.
	DateSlack time.Duration
	// LocalDates is set where the file names no time zone, so that another reading may differ by hours.
	LocalDates bool
	// EventGuessed is set where the file names no event.
	EventGuessed bool
	// KeepOrder is set where the dates go back, and the file vouches for its order all the same.
	KeepOrder bool
}

// GoesBack reports whether a solve is dated before an earlier one, as after a clock is set back.
func (l Log) GoesBack() bool {
	var last time.Time
	for _, solve := range l.Solves {
		if solve.Date.IsZero() {
			continue
		}
		if solve.Date.Before(last) {
			return true
		}
		last = solve.Date
	}
	return false
}
