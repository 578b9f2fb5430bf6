package timing

import (
	"testing"
	"time"
	"unsafe"
)

// afterSleep returns a later reading whose steady clock has missed the time asleep.
// Package time has no call that makes one, so the result is checked.
func afterSleep(t *testing.T, from time.Time, awake, asleep time.Duration) time.Time {
	to := from.Add(awake + asleep)
	(*struct{ wall, steady int64 })(unsafe.Pointer(&to)).steady -= int64(asleep)
	if to.Sub(from) != awake || to.Round(0).Sub(from) != awake+asleep {
		t.Skip("time.Time has another layout")
	}
	return to
}

func TestSleepCountsAndAClockThatIsSetBackDoesNot(t *testing.T) {
	const awake = 10 * time.Second
	for asleep, want := range map[time.Duration]time.Duration{
		time.Hour: time.Hour + awake, 3 * time.Second: 13 * time.Second, 2 * MaxTime: MaxTime,
		-time.Hour: awake, 200 * time.Millisecond: awake,
	} {
		var w Stopwatch
		began := time.Now()
		w.Press(began)
		if solve, _ := w.Tap(afterSleep(t, began, awake, asleep)); solve.Time != want {
			t.Errorf("with the wall clock %v ahead, the solve took %v", asleep, solve.Time)
		}
	}
}

func TestSleepDuringInspectionIsADNF(t *testing.T) {
	w, began := Stopwatch{Procedure: Procedure{Inspection: true}}, time.Now()
	w.Press(began)
	woken := afterSleep(t, began, 5*time.Second, time.Minute)
	w.Press(woken)
	if solve, _ := w.Tap(woken.Add(9 * time.Second)); solve.String() != "DNF(9.00)" {
		t.Errorf("got %v", solve)
	}
}
