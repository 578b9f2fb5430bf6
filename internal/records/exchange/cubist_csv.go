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
	"splits_ms", "recording", "recording_puzzle", "recording_turns", "solve_number", "before_dnf_ms",
}

var cubistCSV = layout{
	name:     "cubist's CSV",
	header:   []string{"session", "time_ms", "penalty_ms"},
	optional: "sessionnumber|puzzle|date|result|scramble|comment|splitsms|recording.*|solvenumber|beforednfms",
	filled:   []string{"session", "time_ms", "penalty_ms", "solvenumber"},
	read: func(r *row) {
		session := timing.Session{ID: r.whole("sessionnumber"), Name: unguard(r.text("session")), Event: event.Event(unguard(r.cell("puzzle")))}
		if e, known := knownEvent(string(session.Event)); known && session.Event.ID() == "" && session.Event.Size() == 0 {
			session.Event = e // a person has typed 2x2
		}
		solve := timing.Solve{
			ID: r.whole("solvenumber"), Date: r.date(), Time: r.millis("time_ms"), Penalty: timing.DidNotFinish,
			Scramble: unguard(r.exact("scramble")), Comment: unguard(r.exact("comment")),
			Recording: timing.Recording{
				Text: unguard(r.text("recording")), Puzzle: unguard(r.cell("recordingpuzzle")), Turns: int(r.whole("recordingturns")),
			},
		}
		if strings.EqualFold(r.cell("penalty_ms"), "DNF") {
			solve.BeforeDNF = timing.Penalty(r.millis("beforednfms"))
		} else {
			solve.Penalty = timing.Penalty(r.millis("penalty_ms"))
		}
		for text := range strings.FieldsSeq(r.cell("splitsms")) {
			split, err := parseAmount(ungroup(text), time.Millisecond)
			solve.Splits = append(solve.Splits, split)
			if len(solve.Splits) >= MaxPhases {
				err = errPhases
			}
			if err != nil {
				r.fail("splitsms", err)
				break
			}
		}
		r.add(session, solve)
	},
}

func writeCSV(w io.Writer, logs []timing.Log) error {
	out := csv.NewWriter(w)
	if err := out.Write(ownColumns); err != nil {
		return err
	}
	for i, log := range logs {
		for j, solve := range log.Solves {
			if err := out.Write(ownRow(i+1, log.Session, j+1, asItCounts(solve))); err != nil {
				return err
			}
		}
	}
	out.Flush()
	return out.Error()
}

func ownRow(number int, session timing.Session, place int, solve timing.Solve) []string {
	millis := func(d time.Duration) string { return strconv.FormatInt(d.Milliseconds(), 10) }
	var date, penalty, turns, beforeDNF string
	if !solve.Date.IsZero() {
		date = solve.Date.UTC().Format("2006-01-02T15:04:05.000Z")
	}
	if solve.Penalty == timing.DidNotFinish {
		penalty = "DNF"
	}
	if solve.BeforeDNF != timing.NoPenalty {
		beforeDNF = millis(time.Duration(solve.BeforeDNF))
	}
	if solve.Recording.Turns > 0 {
		turns = strconv.Itoa(solve.Recording.Turns)
	}
	splits := make([]string, len(solve.Splits))
	for i, split := range solve.Splits {
		splits[i] = millis(split)
	}
	return []string{
		guard(session.Name), strconv.Itoa(number), guard(string(session.Event)), date, timing.ScoringOf(session.Event).Text(solve),
		millis(solve.Time), cmp.Or(penalty, millis(time.Duration(solve.Penalty))), guard(solve.Scramble), guard(solve.Comment),
		strings.Join(splits, " "), guard(solve.Recording.Text), guard(solve.Recording.Puzzle), turns, strconv.Itoa(place), beforeDNF,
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
