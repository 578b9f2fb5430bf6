package timing

import "time"

// Inspection is how long one may look at the puzzle before the start.
const Inspection = 15 * time.Second

// HoldToStart is how long a key is held before its release starts the clock.
const HoldToStart = 300 * time.Millisecond

// InspectionPenalty returns the penalty for starting after so long an inspection.
func InspectionPenalty(inspected time.Duration) Penalty {
	switch {
	case inspected >= Inspection+2*time.Second:
		return DidNotFinish
	case inspected >= Inspection:
		return PlusTwo
	}
	return NoPenalty
}

// InspectionCall returns what a judge has last called out: nothing, "8 seconds" or "12 seconds".
func InspectionCall(inspected time.Duration) string {
	switch {
	case inspected >= 12*time.Second:
		return "12 seconds"
	case inspected >= 8*time.Second:
		return "8 seconds"
	}
	return ""
}
