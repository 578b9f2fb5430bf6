package exchange

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"cubist/internal/records/timing"
)

// blockKeeper reads {"puzzles":[{"sessions":[{"records":[…]}]}]}.
type blockKeeper struct {
	found    *collector
	sessions int64
	seen     bool
}

type blockKeeperPuzzle struct {
	Name, Scrambler word
	Sessions        []struct {
		Name    word
		Records json.RawMessage
	}
}

type blockKeeperSolve struct {
	Time, Result, Scramble, Comment, Date word
	Split                                 []word // when each phase but the last ended
}

func (b *blockKeeper) member(key string, decoder *json.Decoder) (bool, error) {
	if key != "puzzles" {
		return false, nil
	}
	var puzzles []blockKeeperPuzzle
	if decoder.Decode(&puzzles) != nil {
		return true, errOtherJSON
	}
	for _, puzzle := range puzzles {
		// A puzzle such as 3x3 OH or Mirror has the 3x3's scrambler.
		scrambled, _ := knownEvent(string(puzzle.Scrambler))
		named, _ := knownEvent(string(puzzle.Name))
		e := cmp.Or(named, eventOfCategory(scrambled, string(puzzle.Name)), eventNamed(string(puzzle.Name)))
		for _, s := range puzzle.Sessions {
			b.seen, b.sessions = true, b.sessions+1
			session := timing.Session{ID: b.sessions, Name: string(s.Name), Event: e}
			list := fmt.Sprintf("session %s of %s", excerpt(string(s.Name)), excerpt(string(puzzle.Name)))
			err := eachSolve(json.NewDecoder(bytes.NewReader(s.Records)), list, func(decoder *json.Decoder, at solvePlace) error {
				return b.readSolve(decoder, at, session)
			})
			if err != nil {
				return true, err
			}
		}
	}
	return true, nil
}

func (b *blockKeeper) readSolve(decoder *json.Decoder, at solvePlace, session timing.Session) error {
	var s blockKeeperSolve
	if decoder.Decode(&s) != nil {
		return errors.New(`a solve of Block Keeper's has "time" in seconds, and a "result" of OK, +2 or DNF`)
	}
	taken, badTime := parseAmount(string(s.Time), time.Second)
	penalty, badPenalty := parsePenalty(string(s.Result))
	date, badDate := b.found.dates.read(string(s.Date))
	solve := timing.Solve{Time: taken, Penalty: penalty, Date: date, Scramble: string(s.Scramble), Comment: string(s.Comment)}
	if len(s.Split) >= MaxPhases {
		return errPhases
	}
	for _, seconds := range s.Split {
		if split, _ := parseAmount(string(seconds), time.Second); split > 0 && split < taken {
			solve.Splits = append(solve.Splits, split)
		}
	}
	if err := cmp.Or(badTime, badPenalty, badDate); err != nil {
		return err
	}
	return b.found.add(at, session, solve)
}

func (b *blockKeeper) finish() (bool, error) {
	if b.seen {
		b.found.format = "Block Keeper's export"
	}
	return b.seen, nil
}
