package timing

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"
)

// The cubes of one multi-blind attempt.
const (
	MinCubes = 2
	MaxCubes = 199
)

// Cubes is the count of a multi-blind attempt.
type Cubes struct{ Solved, Attempted int }

// Points returns the cubes solved less those unsolved.
func (c Cubes) Points() int { return 2*c.Solved - c.Attempted }

// Possible reports whether an attempt can have this count.
func (c Cubes) Possible() bool {
	return 0 <= c.Solved && c.Solved <= c.Attempted && MinCubes <= c.Attempted && c.Attempted <= MaxCubes
}

// String returns the count as 8/10.
func (c Cubes) String() string { return fmt.Sprintf("%d/%d", c.Solved, c.Attempted) }

// MultiBlindLimit returns the time allowed for so many cubes.
func MultiBlindLimit(cubes int) time.Duration { return time.Duration(min(cubes, 6)) * 10 * time.Minute }

// JoinCubes returns the scramble of a multi-blind attempt as csTimer writes it: a numbered line for each cube.
func JoinCubes(scrambles []string) string {
	lines := make([]string, len(scrambles))
	for i, scramble := range scrambles {
		lines[i] = fmt.Sprintf("%d) %s", i+1, scramble)
	}
	return strings.Join(lines, "\n")
}

// SplitCubes is the inverse of [JoinCubes], also where the lines have been joined.
func SplitCubes(scramble string) (scrambles []string) {
	for word := range strings.FieldsSeq(scramble) {
		last := len(scrambles) - 1
		switch {
		case word == strconv.Itoa(last+2)+")":
			scrambles = append(scrambles, "")
		case last < 0:
			return strings.Split(strings.TrimSpace(scramble), "\n")
		default:
			scrambles[last] = strings.TrimSpace(scrambles[last] + " " + word)
		}
	}
	return scrambles
}

// cutCubes reads a count from a text's first two numbers, and returns the text without them.
func cutCubes(text string) (cubes Cubes, rest string, ok bool) {
	const digits = "0123456789"
	start := strings.IndexAny(text, digits)
	rest = text
	for _, number := range []*int{&cubes.Solved, &cubes.Attempted} {
		at := strings.IndexAny(rest, digits)
		if at < 0 {
			return Cubes{}, text, false
		}
		after := strings.TrimLeft(rest[at:], digits)
		*number, _ = strconv.Atoi(rest[at : len(rest)-len(after)]) // too large a number fails below
		rest = after
	}
	return cubes, strings.TrimSpace(text[:start] + strings.TrimLeft(rest, " ")), cubes.Possible()
}

// A multi-blind [Result] has three places, so that more points come first, then
// less time, then fewer cubes unsolved.
const (
	secondsPlace = 100
	pointsPlace  = 100_000 * secondsPlace
)

func multiBlindResult(solve Solve) Result {
	cubes, _, counted := cutCubes(solve.Comment)
	switch {
	case solve.Result() == DNF, counted && (cubes.Solved < 2 || cubes.Points() < 0):
		return DNF
	case !counted:
		return None
	}
	seconds := min(int(solve.Result()/1000), pointsPlace/secondsPlace-1)
	return Result((MaxCubes-cubes.Points())*pointsPlace + seconds*secondsPlace + cubes.Attempted - cubes.Solved)
}

func multiBlindOf(r Result) (Cubes, time.Duration) {
	points, unsolved := MaxCubes-int(r/pointsPlace), int(r%secondsPlace)
	return Cubes{points + unsolved, points + 2*unsolved}, time.Duration(r%pointsPlace/secondsPlace) * time.Second
}

func multiBlindText(comment string, taken time.Duration) string {
	count := "?/?"
	if cubes, _, ok := cutCubes(comment); ok {
		count = cubes.String()
	}
	return count + " " + WholeSeconds(taken)
}

// WholeSeconds writes a time as 54:03 or 0:59.
func WholeSeconds(d time.Duration) string {
	return fmt.Sprintf("%d:%02d", d/time.Minute, d%time.Minute/time.Second)
}

var errNoCubes = fmt.Errorf("a result looks like 8/10 54:03: solved, attempted (%d to %d) and the time", MinCubes, MaxCubes)

func parseMultiBlind(text string) (Solve, error) {
	cubes, clock, ok := cutCubes(text)
	if !ok || !strings.Contains(text, "/") {
		return Solve{}, errNoCubes
	}
	if !strings.Contains(clock, ":") {
		return Solve{}, errors.New("give the time in minutes and seconds, as in 8/10 54:03")
	}
	solve, err := Parse(strings.TrimPrefix(clock, "IN "))
	solve.Comment = cubes.String()
	return solve, err
}
