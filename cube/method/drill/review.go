package drill

import "time"

// Review is where a marked case stands in its schedule. The zero value is a case that is not marked.
type Review struct {
	Step int    `json:"step"` // how many reviews in a row went well
	Due  string `json:"due"`  // a day, as [time.DateOnly] writes it
}

const (
	learnedStep = 4 // after gaps of 1, 2 and 4 days
	lastStep    = 8
)

// Status is how well a case is known.
type Status uint8

// The statuses, in the order in which marking goes through them.
const (
	Unmarked Status = iota
	Learning
	Learned
	statusCount
)

func (s Status) String() string { return [...]string{"not marked", "learning", "learned"}[s] }

// Next returns the status that marking once more gives.
func (s Status) Next() Status { return (s + 1) % statusCount }

// Mark returns the review of a case that is given a status. One to learn is due at once.
func Mark(status Status, now time.Time) Review {
	switch status {
	case Learning:
		return atStep(0, now)
	case Learned:
		return atStep(learnedStep, now)
	}
	return Review{}
}

// atStep waits no days at first, then 1, 2, 4 and so on.
func atStep(step int, now time.Time) Review {
	step = max(0, min(step, lastStep))
	return Review{step, now.AddDate(0, 0, 1<<step/2).Format(time.DateOnly)}
}

// Status returns how well the case is known.
func (r Review) Status() Status {
	switch {
	case r == Review{}:
		return Unmarked
	case r.Step < learnedStep:
		return Learning
	}
	return Learned
}

// DaysLeft returns how many days are left until the case is due, by the calendar where the clock is.
func (r Review) DaysLeft(now time.Time) int {
	due, _ := time.Parse(time.DateOnly, r.Due) // one that cannot be read is long overdue
	year, month, day := now.Date()
	return max(0, int(due.Sub(time.Date(year, month, day, 0, 0, 0, 0, time.UTC))/(24*time.Hour)))
}

// IsDue reports whether the case is marked, and should be drilled today.
func (r Review) IsDue(now time.Time) bool { return r.Status() != Unmarked && r.DaysLeft(now) == 0 }

// After returns the review after a try. A failure starts the schedule again; a
// success counts only when the case is due, so that one day's drilling is one step.
func (r Review) After(try Try, now time.Time) Review {
	switch {
	case r.Status() != Unmarked && try.Failed:
		return atStep(0, now)
	case r.IsDue(now):
		return atStep(r.Step+1, now)
	}
	return r
}
