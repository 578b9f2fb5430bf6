package exchange

import (
	"strconv"
	"strings"
	"time"

	"cubist/internal/event"
	"cubist/internal/records/timing"
)

// cubeast has 164 columns, most of them its own analysis of the solution.
var cubeast = layout{
	name: "Cubeast's CSV",
	header: []string{
		"id", "date", "dnf", "time", "one_turn_away_two_second_penalty", "inspection_two_second_penalty", "timer_time",
	},
	optional: `solvingmethod|device.*|user|missingturn|solution.*|timer|description|session.*|scramble.*|ruleset|share.*|analysisversion|` +
		`(?:inspection|pickup|putdown|solving|totalrecognition|totalexecution)time|.*turns|turnspersecond|turnsaftersolution|step.*`,
	filled: []string{"timer_time", "solution", "scramble"},
	read: func(r *row) {
		solve := timing.Solve{Date: r.date(), Time: r.millis("timer_time"), Scramble: r.text("scramble"), Comment: r.text("description")}
		for _, column := range []string{"one_turn_away_two_second_penalty", "inspection_two_second_penalty"} {
			if r.flag(column) {
				solve.Penalty += timing.PlusTwo
			}
		}
		if solve.Time == 0 { // the other time includes the penalties
			solve.Time = max(0, r.millis("time")-time.Duration(solve.Penalty))
		}
		if r.flag("dnf") {
			solve = solve.Failed()
		}
		var moves, stamps []string
		for word := range strings.FieldsSeq(r.cell("solution")) {
			move, stamp, _ := strings.Cut(strings.TrimSuffix(word, "]"), "[")
			moves, stamps = append(moves, move), append(stamps, stamp)
		}
		solve.Recording = r.recording(moves, stamps)
		r.add(timing.Session{Name: r.text("sessionname"), Event: event.Cube(3)}, solve)
	},
}

// acubemy notes no penalties.
var acubemy = layout{
	name:     "acubemy's CSV",
	header:   []string{"solve_id", "date", "total_time", "scramble", "solution"},
	optional: `turns|tps|movetimes|analysistype|devicename|sessionname|raw.*|gyrodata|(?:cross|f2l|oll|pll).*`,
	filled:   []string{"total_time", "solution", "movetimes"},
	read: func(r *row) {
		solve := timing.Solve{Date: r.date(), Time: r.millis("total_time"), Scramble: r.text("scramble")}
		solve.Recording = r.recording(strings.Fields(r.cell("solution")), strings.Fields(r.cell("movetimes")))
		r.add(timing.Session{Name: r.text("sessionname"), Event: event.Cube(3)}, solve)
	},
}

// recording pairs a 3x3's moves with their milliseconds. Where they do not pair up, the solve goes without.
func (r *row) recording(moves, stamps []string) timing.Recording {
	var text strings.Builder
	for i, move := range moves {
		stamp := ""
		if len(stamps) == len(moves) {
			stamp = stamps[i]
		}
		at, err := parseNumber(stamp)
		if err != nil || move == "" || at > float64(timing.MaxTime.Milliseconds()) {
			r.found.notef("left out the recordings whose moves lack their times")
			return timing.Recording{}
		}
		text.WriteString(" " + strings.Replace(move, "2'", "2", 1) + "@" + strconv.Itoa(int(max(0, at))))
	}
	if len(moves) == 0 {
		return timing.Recording{}
	}
	return timing.Recording{Text: text.String()[1:], Puzzle: "333"}
}
