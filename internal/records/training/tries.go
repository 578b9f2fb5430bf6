package training

import (
	"time"

	"cubist/cube/method/drill"
	"cubist/internal/attempt"
	"cubist/internal/records/timing"
)

// Looking returns how much of the time before the first move counts, since recognising
// is half of knowing a case. A cross is planned in inspection.
func Looking(topic drill.Topic, looked time.Duration) time.Duration {
	if topic.Sheet() == drill.Crosses {
		return 0
	}
	return min(looked, timing.Inspection) // more is a break, not a slow case
}

// TryOf returns an attempt at a topic as a try.
func TryOf(topic drill.Topic, a *attempt.Attempt, now time.Time) drill.Try {
	return drill.Try{Time: Looking(topic, a.Looked()) + a.Elapsed(now), Failed: a.Ending() == attempt.GivenUp}
}
