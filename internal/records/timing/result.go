package timing

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"
)

// Result is a single or an average in milliseconds, or DNF, or None. The smaller
// of two results is the better one, also under another [Scoring].
type Result int32

// The results that are no time.
const (
	DNF  Result = math.MaxInt32 - 1
	None Result = math.MaxInt32 // there are too few solves, or one has no result
)

// hundredth is the precision of times as they are shown and averaged.
const hundredth Result = 10

// ResultOf returns a duration, cut to milliseconds, as a result.
func ResultOf(d time.Duration) Result { return Result(min(max(0, d.Milliseconds()), int64(DNF-1))) }

// IsTime reports whether the result is neither DNF nor None.
func (r Result) IsTime() bool { return r < DNF }

// cut drops the thousandths, as competitions do.
func (r Result) cut() Result {
	if !r.IsTime() {
		return r
	}
	return r - r%hundredth
}

// String returns 9.87, 1:02.50, 1:00:02.50, DNF, or a dash for None.
func (r Result) String() string {
	seconds, hundredths := r/1000, r%1000/hundredth
	switch {
	case r == None:
		return "-"
	case r == DNF:
		return "DNF"
	case seconds < 60:
		return fmt.Sprintf("%d.%02d", seconds, hundredths)
	case seconds < 3600:
		return fmt.Sprintf("%d:%02d.%02d", seconds/60, seconds%60, hundredths)
	}
	return fmt.Sprintf("%d:%02d:%02d.%02d", seconds/3600, seconds/60%60, seconds%60, hundredths)
}

// Format returns a duration as a timer shows it, cut to hundredths.
func Format(d time.Duration) string { return ResultOf(d).String() }

var clockPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:(?:(\d{1,9}):)?(\d{1,9}):)?(\d{1,9})?(?:[.,](\d*))?$`)
})

// ParseDuration reads seconds with any minutes and hours before them, such as 9.87,
// 9,87 or 1:02.5, to the nearest millisecond.
func ParseDuration(text string) (time.Duration, error) {
	parts := clockPattern().FindStringSubmatch(strings.TrimSpace(text))
	if parts == nil || parts[3]+parts[4] == "" {
		return 0, errNotATime
	}
	var seconds int64
	for i, part := range parts[1:4] {
		count, _ := strconv.ParseInt(part, 10, 64) // an absent part is 0
		if i > 0 && parts[i] != "" && count >= 60 {
			return 0, errors.New("the number after a colon is at most 59")
		}
		seconds = seconds*60 + count
	}
	if seconds > int64(MaxTime/time.Second) {
		return 0, errTooSlow
	}
	fraction, _ := strconv.ParseFloat("0."+parts[4], 64)
	return time.Duration(seconds*1000+int64(math.Round(fraction*1000))) * time.Millisecond, nil
}

var errNotATime = errors.New("a time looks like 9.87, 1:02.50, 14.34+ or DNF(12.34)")

// Parse is the inverse of [Solve.String]: it returns a solve with a time and a
// penalty. It also takes a bare DNF, and 12.34+2, whose penalty is still to be added.
func Parse(text string) (solve Solve, err error) {
	text = strings.ToUpper(strings.TrimSpace(text))
	if inner, failed := strings.CutPrefix(text, "DNF"); failed {
		solve.Penalty = DidNotFinish
		if inner != "" {
			solve.Time, err = ParseDuration(strings.Trim(inner, "( )"))
		}
		return solve, err
	}
	clock, added, penalised := strings.Cut(text, "+")
	solve.Time, err = ParseDuration(clock)
	if err != nil || !penalised {
		return solve, err
	}
	solve.Penalty = PlusTwo
	added = strings.TrimSpace(added)
	switch {
	case added == "2":
	case added != "":
		return solve, errNotATime
	case solve.Time < time.Duration(PlusTwo):
		return solve, errors.New("a time with + includes its two seconds, so it is at least 2.00")
	default:
		solve.Time -= time.Duration(PlusTwo)
	}
	return solve, nil
}

// ParseTyped is [Parse] for a time that is typed in. Speedcubers leave out the
// marks, so three to six bare digits end in hundredths: 1234 is 12.34, and 10250 is 1:02.50.
func ParseTyped(text string) (Solve, error) {
	text = strings.TrimSpace(text)
	if digits := len(text) - len(strings.TrimLeft(text, "0123456789")); digits >= 3 && digits <= 6 && !strings.ContainsAny(text, ".,:") {
		text = text[:digits-2] + "." + text[digits-2:]
		if digits > 4 {
			text = text[:digits-4] + ":" + text[digits-4:]
		}
	}
	return Parse(text)
}

// Count returns a number with its noun, such as "1 solve" or "2 solves".
func Count(number int, noun string) string {
	if number == 1 {
		return "1 " + noun
	}
	return strconv.Itoa(number) + " " + noun + "s"
}
