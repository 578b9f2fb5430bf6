package exchange

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strconv"
	"time"
	"unicode"

	"cubist/internal/records/timing"
)

// writeCsTimer writes the one shape that csTimer's appending import takes: no
// indent, "session1" first and "properties" last.
func writeCsTimer(w io.Writer, logs []timing.Log) error {
	if len(logs) == 0 {
		logs = []timing.Log{{Session: timing.Session{Name: "1"}}}
	}
	out := bufio.NewWriter(w) // it keeps its first error for Flush
	notes := map[int]sessionNote{}
	_ = out.WriteByte('{')
	for i, log := range logs {
		phases := 1
		_, _ = fmt.Fprintf(out, `"session%d":[`, i+1)
		for j, solve := range log.Solves {
			if j > 0 {
				_ = out.WriteByte(',')
			}
			if err := writeJSON(out, csTimerSolve(asItCounts(solve))); err != nil {
				return err
			}
			phases = max(phases, len(solve.Splits)+1)
		}
		_, _ = out.WriteString("],")
		// Options that are left out would be taken from the session that is open in csTimer.
		note := sessionNote{Name: word(log.Name), Rank: json.Number(strconv.Itoa(i + 1)), KeepOrder: log.GoesBack()}
		note.Options.Puzzle, note.Options.Phases = log.Event, json.Number(strconv.Itoa(phases))
		notes[i+1] = note
	}
	sessionData, err := json.Marshal(notes)
	if err != nil {
		return err
	}
	_, _ = fmt.Fprintf(out, `"properties":{"sessionN":%d,"sessionData":`, len(logs))
	if err := writeJSON(out, string(sessionData)); err != nil {
		return err
	}
	_, _ = out.WriteString("}}\n")
	return out.Flush()
}

func csTimerSolve(solve timing.Solve) []any {
	times := []int64{time.Duration(solve.Penalty).Milliseconds(), solve.Time.Milliseconds()}
	for _, split := range slices.Backward(solve.Splits) {
		times = append(times, split.Milliseconds())
	}
	fields := []any{times, solve.Scramble, solve.Comment, nil, nil}
	if !solve.Date.IsZero() {
		fields[3] = solve.Date.Unix()
	}
	if r := solve.Recording; r != (timing.Recording{}) {
		recording := []any{r.Text, nil, nil}
		if r.Puzzle != "" {
			recording[1] = r.Puzzle
		}
		if r.Turns != 0 {
			recording[2] = r.Turns
		}
		fields[4] = withoutLastNulls(recording)
	}
	return withoutLastNulls(fields)
}

func withoutLastNulls(fields []any) []any {
	for fields[len(fields)-1] == nil {
		fields = fields[:len(fields)-1]
	}
	return fields
}

// writeJSON also escapes the control characters that JSON allows, since a terminal may show the text.
func writeJSON[T any](out *bufio.Writer, value T) error {
	data, err := json.Marshal(value)
	for _, r := range string(data) {
		if unicode.IsControl(r) {
			_, _ = fmt.Fprintf(out, `\u%04x`, r)
		} else {
			_, _ = out.WriteRune(r)
		}
	}
	return err
}
