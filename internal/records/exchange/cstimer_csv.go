package exchange

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"cubist/internal/records/timing"
)

// csTimerCSV is No.;Time;Comment;Scramble;Date;P.1;P.2…
var csTimerCSV = layout{
	required: []string{"time", "scramble", "date"},
	last:     "p.1",
	repair:   quoteBareComments,
	read: func(r *row) (timing.Session, timing.Solve) {
		solve := r.clock("time")
		solve.Scramble, solve.Comment, solve.Date = r.text("scramble"), r.text("comment"), r.date("date")
		if solve.Penalty == timing.PlusTwo || r.cell("p.2") != "" {
			readPhases(r, &solve)
		}
		return timing.Session{}, solve
	},
}

// readPhases takes the splits from the lengths of the phases. As they are without
// the penalty, they also tell a +4, which the time marks just as a +2.
func readPhases(r *row, solve *timing.Solve) {
	var elapsed time.Duration
	for phase := 1; ; phase++ {
		column := "p." + strconv.Itoa(phase)
		if r.cell(column) == "" {
			break
		}
		if phase > MaxPhases {
			r.fail(column, errPhases)
			return
		}
		if phase > 1 {
			solve.Splits = append(solve.Splits, elapsed)
		}
		elapsed += r.clock(column).Time
	}
	further := (solve.Time - elapsed).Round(time.Duration(timing.PlusTwo))
	addsUp := (solve.Time - elapsed - further).Abs() <= time.Duration(len(solve.Splits)+2)*10*time.Millisecond
	if solve.Penalty == timing.PlusTwo && elapsed > 0 && further > 0 && addsUp {
		solve.Time, solve.Penalty = solve.Time-further, solve.Penalty.Plus(timing.Penalty(further))
	}
}

var quoteFirst = regexp.MustCompile(`(?m)^(\d+;[^;\n]*;)("[^;\n]*)(;(?:[^;"\n]*|"[^"]*");(?:N/A|\d{4}-\d\d-\d\d ))`)

// quoteBareComments quotes the comments that merely begin with a quotation mark:
// csTimer quotes only those that hold a semicolon or a line break.
func quoteBareComments(body string) string {
	if !strings.Contains(body, `;"`) {
		return body
	}
	return quoteFirst.ReplaceAllStringFunc(body, func(start string) string {
		if parts := quoteFirst.FindStringSubmatch(start); !wellQuoted.MatchString(parts[2]) {
			return parts[1] + quote(parts[2]) + parts[3]
		}
		return start
	})
}
