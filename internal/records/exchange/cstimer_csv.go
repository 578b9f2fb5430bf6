package exchange

import (
	"strconv"
	"strings"
	"time"

	"cubist/internal/records/timing"
)

var csTimerCSV = layout{
	name:     "csTimer's CSV",
	header:   []string{"No.", "Time", "Comment", "Scramble", "Date", "P.1"},
	optional: `p\d+`,
	ordinary: true,
	filled:   []string{"time", "scramble", "date", "p1"},
	repair:   quoteBareComments,
	read:     func(r *row) { r.add(timing.Session{}, shownSolve(r)) },
}

// cubeTimeCSV has seconds with many digits, and no penalties.
var cubeTimeCSV = layout{
	name:     "CubeTime's CSV",
	header:   []string{"Time", "Comment", "Scramble", "Date"},
	ordinary: true,
	filled:   []string{"time", "scramble", "date"},
	unquoted: "scramble",
	read: func(r *row) {
		r.found.notef("CubeTime's CSV has no penalties, but for comments that begin with one; import its JSON export too, which adds them")
		solve := shownSolve(r)
		penalty, _ := penaltyIn(solve.Comment)
		penalise(&solve, penalty)
		r.add(timing.Session{}, solve)
	},
}

func shownSolve(r *row) timing.Solve {
	solve := r.result("time")
	solve.Scramble, solve.Comment, solve.Date = r.text("scramble"), r.text("comment"), r.date()
	readPhases(r, &solve)
	return solve
}

// readPhases reads the columns P.1, P.2 and so on.
func readPhases(r *row, solve *timing.Solve) {
	if solve.Penalty != timing.PlusTwo && r.text("p2") == "" {
		return
	}
	var lengths []time.Duration
	for column := "p1"; r.cell(column) != ""; column = "p" + strconv.Itoa(len(lengths)+1) {
		lengths = append(lengths, r.result(column).Time)
	}
	r.fail("p1", setPhases(solve, lengths))
}

// setPhases takes the splits from the lengths of the phases. As they are without
// the penalty, they also tell a +4, which the time marks just as a +2.
func setPhases(solve *timing.Solve, lengths []time.Duration) error {
	if len(lengths) > MaxPhases {
		return errPhases
	}
	var elapsed time.Duration
	for i, length := range lengths {
		if i > 0 {
			solve.Splits = append(solve.Splits, elapsed)
		}
		elapsed += length
	}
	further := (solve.Time - elapsed).Round(time.Duration(timing.PlusTwo))
	addsUp := (solve.Time - elapsed - further).Abs() <= time.Duration(len(solve.Splits)+2)*10*time.Millisecond
	if solve.Penalty == timing.PlusTwo && elapsed > 0 && further > 0 && addsUp {
		solve.Time, solve.Penalty = solve.Time-further, solve.Penalty.Plus(timing.Penalty(further))
	}
	return nil
}

var quoteFirst = pattern(`(?m)^(\d+;[^;\n]*;)("[^;\n]*)(;(?:[^;"\n]*|"[^"]*");(?:N/A|\d{4}-\d\d-\d\d ))`)

// quoteBareComments quotes the comments that merely begin with a quotation mark:
// csTimer quotes only those that hold a semicolon or a line break.
func quoteBareComments(body string) string {
	if !strings.Contains(body, `;"`) {
		return body
	}
	return quoteFirst().ReplaceAllStringFunc(body, func(start string) string {
		if parts := quoteFirst().FindStringSubmatch(start); !wellQuoted().MatchString(parts[2]) {
			return parts[1] + quote(parts[2]) + parts[3]
		}
		return start
	})
}
