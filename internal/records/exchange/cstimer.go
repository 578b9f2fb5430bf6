package exchange

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"cubist/internal/event"
	"cubist/internal/records/timing"
)

// csTimerJSON reads {"session1":[SOLVE,…],…,"properties":{"sessionData":"…"}}, which CubeTime writes too.
type csTimerJSON struct {
	found      *collector
	properties json.RawMessage
	seen       bool
}

func (c *csTimerJSON) member(key string, decoder *json.Decoder) (bool, error) {
	if key == "properties" {
		return true, decoder.Decode(&c.properties)
	}
	digits, isSession := strings.CutPrefix(key, "session")
	number, notNumbered := strconv.ParseInt(digits, 10, 64)
	if !isSession || notNumbered != nil {
		return false, nil
	}
	c.seen = true
	return true, eachSolve(decoder, "session "+digits, func(decoder *json.Decoder, at solvePlace) error {
		solve, err := decodeSolve(decoder)
		if err != nil {
			return err
		}
		return c.found.add(at, timing.Session{ID: number}, solve)
	})
}

func (c *csTimerJSON) finish() (bool, error) {
	if !c.seen {
		return false, nil
	}
	c.found.format = "csTimer's export"
	if err := describeSessions(c.found.logs, c.properties); err != nil {
		return true, fmt.Errorf("the sessions' names cannot be read: %w", err)
	}
	return true, nil
}

var errSolveShape = errors.New("a solve looks like [[penalty, time], scramble, comment, date]")

// decodeSolve reads [[penalty, time, …splits], scramble, comment, date, [moves, puzzle, turns]].
// csTimer writes null for a number that it has lost.
func decodeSolve(decoder *json.Decoder) (solve timing.Solve, err error) {
	var times []word
	var scramble, comment, date, moves, puzzle, turns word
	if decoder.Decode(&[...]any{&times, &scramble, &comment, &date, &[...]any{&moves, &puzzle, &turns}}) != nil || len(times) == 1 {
		return solve, errSolveShape
	}
	if len(times) > 1+MaxPhases {
		return solve, errPhases
	}
	if len(times) == 0 {
		return solve, nil
	}
	durations := make([]time.Duration, len(times))
	for i, number := range times {
		durations[i], err = parseAmount(string(number), time.Millisecond)
		if err != nil {
			return solve, err
		}
	}
	count, _ := strconv.Atoi(string(turns)) // 0 if it is not noted
	solve = timing.Solve{
		Penalty: timing.Penalty(durations[0]), Time: durations[1], Scramble: string(scramble), Comment: string(comment),
		Recording: timing.Recording{Text: string(moves), Puzzle: string(puzzle), Turns: count},
	}
	if len(durations) > 2 && !slices.Contains(times[2:], "") {
		solve.Splits = durations[2:]
		slices.Reverse(solve.Splits)
	}
	if date != "" {
		seconds, err := parseNumber(string(date))
		if err != nil {
			return solve, errSolveShape
		}
		solve.Date = dateAt(seconds * 1000)
	}
	return solve, nil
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
		logs[i].Name = cmp.Or(sessionName(string(note.Name)), strconv.FormatInt(logs[i].ID, 10))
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
