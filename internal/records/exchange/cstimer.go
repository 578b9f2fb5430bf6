package exchange

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"cubist/internal/event"
	"cubist/internal/records/timing"
)

// readCsTimer reads {"session1":[SOLVE,…],…,"properties":{"sessionData":"…"}}.
func readCsTimer(text string) ([]timing.Log, error) {
	logs, err := decodeCsTimer(json.NewDecoder(strings.NewReader(text)))
	if err == nil {
		return logs, nil
	}
	if errors.Is(err, errSolves) || errors.Is(err, errSessions) {
		return nil, err
	}
	// A decoder that goes token by token cannot say where the syntax is wrong.
	if wrong, ok := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(text), new(struct{}))); ok {
		before := text[:wrong.Offset]
		column := utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:])
		return nil, fmt.Errorf("line %d, column %d: not valid JSON: %w", 1+strings.Count(before, "\n"), column, wrong)
	}
	return nil, err
}

var errOtherJSON = errors.New(`this JSON is no export of csTimer: it has no "session1"`)

func decodeCsTimer(decoder *json.Decoder) ([]timing.Log, error) {
	if token, err := decoder.Token(); err != nil || token != json.Delim('{') {
		return nil, errOtherJSON
	}
	var found collector
	var properties json.RawMessage
	anySession := false
	for decoder.More() {
		token, err := decoder.Token()
		if err != nil {
			return nil, err
		}
		key, _ := token.(string)
		switch number, notNumbered := strconv.ParseInt(strings.TrimPrefix(key, "session"), 10, 64); {
		case strings.HasPrefix(key, "session") && notNumbered == nil:
			anySession = true
			err = decodeSession(decoder, number, &found)
		case key == "properties":
			err = decoder.Decode(&properties)
		default:
			err = decoder.Decode(new(json.RawMessage))
		}
		if err != nil {
			return nil, err
		}
	}
	if _, err := decoder.Token(); err != nil {
		return nil, err
	}
	if _, err := decoder.Token(); !anySession || !errors.Is(err, io.EOF) {
		return nil, errOtherJSON
	}
	if err := describeSessions(found.logs, properties); err != nil {
		return nil, fmt.Errorf("the sessions' names cannot be read: %w", err)
	}
	return found.sessions(), nil
}

func decodeSession(decoder *json.Decoder, number int64, found *collector) error {
	token, err := decoder.Token()
	if inner, old := token.(string); old { // old exports hold the list in a string
		decoder = json.NewDecoder(strings.NewReader(inner))
		token, err = decoder.Token()
	}
	if err == nil && token == nil {
		return nil
	}
	if token != json.Delim('[') {
		return fmt.Errorf("session %d is no list of solves", number)
	}
	for i := 1; decoder.More(); i++ {
		solve, err := decodeSolve(decoder)
		if err == nil {
			err = found.add(timing.Session{ID: number}, solve)
		}
		if err != nil {
			return fmt.Errorf("session %d, solve %d: %w", number, i, err)
		}
	}
	if _, err = decoder.Token(); err != nil {
		return fmt.Errorf("session %d is cut short", number)
	}
	return nil
}

var errSolveShape = errors.New("a solve looks like [[penalty, time], scramble, comment, date]")

// decodeSolve reads [[penalty, time, …splits], scramble, comment, date, [moves, puzzle, turns]].
func decodeSolve(decoder *json.Decoder) (solve timing.Solve, err error) {
	var (
		times                            [2 + MaxPhases]json.Number
		scramble, comment, moves, puzzle word
		date, turns                      json.Number
	)
	if decoder.Decode(&[...]any{&times, &scramble, &comment, &date, &[...]any{&moves, &puzzle, &turns}}) != nil || times[0] == "" || times[1] == "" {
		return solve, errSolveShape
	}
	if times[len(times)-1] != "" {
		return solve, errPhases
	}
	var durations []time.Duration
	for _, number := range times[:slices.Index(times[:], "")] {
		duration, err := parseMillis(string(number))
		if err != nil {
			return solve, err
		}
		durations = append(durations, duration)
	}
	count, _ := strconv.Atoi(string(turns)) // 0 if it is not noted
	solve = timing.Solve{
		Penalty: timing.Penalty(durations[0]), Time: durations[1], Scramble: string(scramble), Comment: string(comment),
		Recording: timing.Recording{Text: string(moves), Puzzle: string(puzzle), Turns: count},
	}
	if len(durations) > 2 {
		solve.Splits = durations[2:]
		slices.Reverse(solve.Splits)
	}
	seconds, _ := date.Float64() // 0 if there is none, and else too large
	solve.Date = dateAt(seconds * 1000)
	return solve, nil
}

// word is a text that csTimer writes as a number where it looks like one.
type word string

func (w *word) UnmarshalJSON(data []byte) error {
	if data[0] == '"' {
		return json.Unmarshal(data, (*string)(w))
	}
	return json.Unmarshal(data, (*json.Number)(w))
}

// sessionNote is what sessionData says of one session.
type sessionNote struct {
	Name    word `json:"name"`
	Options struct {
		Puzzle event.Event `json:"scrType,omitempty"`
		Phases json.Number `json:"phases,omitempty"`
	} `json:"opt"`
	Rank           json.Number `json:"rank"`
	CubeTimePuzzle event.Event `json:"scrType,omitempty"`
	OldPuzzle      event.Event `json:"scr,omitempty"`
	KeepOrder      bool        `json:"keepOrder,omitempty"` // cubist's own, where the dates go back
}

// describeSessions gives numbered sessions their names and puzzles, and the order that csTimer shows.
func describeSessions(logs []timing.Log, properties json.RawMessage) error {
	var outer struct{ SessionData json.RawMessage }
	var notes map[int64]sessionNote
	if err := unwrapJSON(properties, &outer); err != nil {
		return err
	}
	if len(outer.SessionData) > MaxSessions<<12 {
		return errSessions
	}
	if err := unwrapJSON(outer.SessionData, &notes); err != nil {
		return err
	}
	for i := range logs {
		note := notes[logs[i].ID]
		logs[i].Name = cmp.Or(norm.NFC.String(strings.TrimSpace(string(note.Name))), strconv.FormatInt(logs[i].ID, 10))
		logs[i].KeepOrder = note.KeepOrder
		logs[i].Event = cmp.Or(note.Options.Puzzle, note.CubeTimePuzzle, note.OldPuzzle, event.Cube(3))
	}
	rank := func(log timing.Log) int64 {
		rank, _ := notes[log.ID].Rank.Int64()
		return cmp.Or(rank, log.ID)
	}
	slices.SortFunc(logs, func(a, b timing.Log) int { return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a.ID, b.ID)) })
	return nil
}

// unwrapJSON decodes a value that may be absent, or be held as JSON inside a string.
func unwrapJSON[T any](data json.RawMessage, value *T) error {
	var inner string
	if json.Unmarshal(data, &inner) == nil {
		data = []byte(inner)
	}
	if len(data) == 0 {
		return nil
	}
	return json.Unmarshal(data, value)
}
