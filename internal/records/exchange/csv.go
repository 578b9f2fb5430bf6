package exchange

import (
	"cmp"
	"encoding/csv"
	"io"
	"strconv"
	"strings"
	"time"
	"unicode"

	"cubist/internal/event"
	"cubist/internal/records/timing"
)

// ownColumns are those of cubist's CSV. Times are whole milliseconds, which no
// spreadsheet takes for a time of day. The result is only for people to read.
var ownColumns = []string{
	"session", "session_number", "puzzle", "date", "result", "time_ms", "penalty_ms", "scramble", "comment",
	"splits_ms", "recording", "recording_puzzle", "recording_turns", "solve_number",
}

var ownCSV = layout{
	required: []string{"session", "time_ms", "penalty_ms"},
	last:     "solve_number",
	repair:   func(body string) string { return body },
	read: func(r *row) (timing.Session, timing.Solve) {
		session := timing.Session{Name: unguard(r.text("session")), Event: event.Event(unguard(r.cell("puzzle")))}
		solve := timing.Solve{
			Date: r.date("date"), Time: r.millis("time_ms"),
			Scramble: unguard(r.text("scramble")), Comment: unguard(r.text("comment")),
			Recording: timing.Recording{Text: unguard(r.text("recording")), Puzzle: unguard(r.cell("recording_puzzle"))},
		}
		if penalty := r.cell("penalty_ms"); strings.EqualFold(penalty, "DNF") {
			solve.Penalty = timing.DidNotFinish
		} else if penalty != "" {
			solve.Penalty = timing.Penalty(r.millis("penalty_ms"))
		}
		if r.cell("session_number") != "" {
			session.ID = r.whole("session_number")
		}
		if r.cell("solve_number") != "" {
			solve.ID = r.whole("solve_number")
		}
		if r.cell("recording_turns") != "" {
			solve.Recording.Turns = int(r.whole("recording_turns"))
		}
		for text := range strings.FieldsSeq(r.cell("splits_ms")) {
			split, err := parseMillis(ungroup(text))
			if solve.Splits = append(solve.Splits, split); len(solve.Splits) >= MaxPhases {
				err = errPhases
			}
			if r.fail("splits_ms", err); err != nil {
				break
			}
		}
		return session, solve
	},
}

func writeCSV(w io.Writer, logs []timing.Log) error {
	out := csv.NewWriter(w)
	if err := out.Write(ownColumns); err != nil {
		return err
	}
	for i, log := range logs {
		for j, solve := range log.Solves {
			if err := out.Write(append(ownRow(i+1, log.Session, solve), strconv.Itoa(j+1))); err != nil {
				return err
			}
		}
	}
	out.Flush()
	return out.Error()
}

func ownRow(number int, session timing.Session, solve timing.Solve) []string {
	millis := func(d time.Duration) string { return strconv.FormatInt(d.Milliseconds(), 10) }
	var date, penalty, turns string
	if !solve.Date.IsZero() {
		date = solve.Date.UTC().Format("2006-01-02T15:04:05.000Z")
	}
	if solve.Penalty == timing.DidNotFinish {
		penalty = "DNF"
	}
	if solve.Recording.Turns > 0 {
		turns = strconv.Itoa(solve.Recording.Turns)
	}
	splits := make([]string, len(solve.Splits))
	for i, split := range solve.Splits {
		splits[i] = millis(split)
	}
	return []string{
		guard(session.Name), strconv.Itoa(number), guard(string(session.Event)), date, solve.String(),
		millis(solve.Time), cmp.Or(penalty, millis(time.Duration(solve.Penalty))), guard(solve.Scramble), guard(solve.Comment),
		strings.Join(splits, " "), guard(solve.Recording.Text), guard(solve.Recording.Puzzle), turns,
	}
}

// guard keeps a text from being a formula in a spreadsheet, by an apostrophe
// before it, and from driving a terminal.
func guard(text string) string {
	text = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return unicode.ReplacementChar
		}
		return r
	}, lineEnds(text))
	if needsGuard(text) {
		return "'" + text
	}
	return text
}

// unguard takes away the apostrophe that guard added.
func unguard(text string) string {
	if inner, marked := strings.CutPrefix(text, "'"); marked && needsGuard(inner) {
		return inner
	}
	return text
}

func needsGuard(text string) bool {
	start := strings.TrimSpace(strings.TrimLeft(text, "'"))
	return start != "" && strings.ContainsRune("=+-@", rune(start[0])) || strings.HasPrefix(strings.TrimLeft(text, "'"), "\t")
}
