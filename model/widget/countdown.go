package widget

import (
	"strconv"
	"time"

	"cubist/internal/records/timing"
	"cubist/view"
)

// Countdown returns what the large digits show during inspection, their colour,
// and the line to go below them.
func Countdown(t *view.Theme, inspected time.Duration) (digits string, pen view.Pen, call string) {
	switch timing.InspectionPenalty(inspected) {
	case timing.DidNotFinish:
		return "DNF", t.Bad, "Inspection is over"
	case timing.PlusTwo:
		return "+2", t.Bad, "Start now"
	}
	left := strconv.Itoa(int((timing.Inspection - inspected + time.Second - 1) / time.Second))
	if call := timing.InspectionCall(inspected); call != "" {
		return left, t.Warn, call
	}
	return left, t.Accent, "Inspection"
}
