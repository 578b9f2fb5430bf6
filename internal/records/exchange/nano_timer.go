package exchange

import (
	"strings"
	"time"

	"cubist/internal/records/timing"
)

var nanoTimer = layout{
	name:     "Nano Timer's CSV",
	header:   []string{"cubetype", "solvetype", "time", "plustwo"},
	optional: "date|steps|blind|scrambletype|scramble|smartcube.*|timebeforednf|comment",
	filled:   []string{"time", "date", "plustwo", "scramble"},
	unquoted: "comment",
	read: func(r *row) {
		solve := r.result("time")
		switch {
		case solve.Penalty == timing.DidNotFinish && solve.Time == 0:
			solve.Time = r.result("timebeforednf").Time
		case solve.Penalty == timing.NoPenalty && r.flag("plustwo"):
			takeOutPlusTwo(&solve)
		}
		solve.Date, solve.Scramble = r.date(), r.cell("scramble")
		if comment := strings.TrimSpace(r.text("comment")); comment != "" {
			solve.Comment = strings.NewReplacer(`\\`, `\`, `\n`, "\n", `\q`, `"`).Replace(comment)
		}
		r.fail("steps", readSteps(r.cell("steps"), &solve))
		puzzle, category := eventNamed(r.cell("cubetype")), strings.TrimSpace(r.text("solvetype"))
		e := eventOfCategory(puzzle, category)
		if r.flag("blind") {
			e = eventOfCategory(puzzle, "blind")
		}
		if partial := r.cell("scrambletype"); partial != "" && fold(partial) != "default" {
			e = eventNamed(partial)
		}
		r.add(timing.Session{Name: puzzle.Name() + " " + category, Event: e}, solve)
	},
}

// readSteps reads name=time|name=time.
func readSteps(steps string, solve *timing.Solve) error {
	if steps == "" {
		return nil
	}
	var lengths []time.Duration
	for step := range strings.SplitSeq(steps, "|") {
		length, err := parseResult(step[strings.LastIndexByte(step, '=')+1:])
		if err != nil {
			return err
		}
		lengths = append(lengths, length.Time)
	}
	return setPhases(solve, lengths)
}
