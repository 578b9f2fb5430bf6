package exchange

import (
	"cmp"
	"encoding/json"
	"errors"
	"sort"
	"time"

	"cubist/internal/records/timing"
)

// cubeDesk reads {"sessions":[…],"solves":[…]}. One of its sessions can mix puzzles.
type cubeDesk struct {
	found    *collector
	sessions []cubeDeskSession
	seen     bool
}

type cubeDeskSession struct{ ID, Name word }

type cubeDeskSolve struct {
	Seconds  json.RawMessage `json:"raw_time"`
	DNF      bool
	PlusTwo  bool `json:"plus_two"`
	Started  word `json:"started_at"`
	Session  word `json:"session_id"`
	Puzzle   word `json:"cube_type"`
	Trainer  word `json:"trainer_name"`
	Scramble word
	Notes    word
}

func (c *cubeDesk) member(key string, decoder *json.Decoder) (bool, error) {
	switch key {
	case "sessions":
		if decoder.Decode(&c.sessions) != nil {
			return true, errOtherJSON
		}
		return true, nil
	case "solves":
		c.seen = true
		return true, eachSolve(decoder, "", c.readSolve)
	}
	return false, nil
}

func (c *cubeDesk) readSolve(decoder *json.Decoder, at solvePlace) error {
	var s cubeDeskSolve
	var seconds word
	if decoder.Decode(&s) != nil || json.Unmarshal(s.Seconds, &seconds) != nil {
		return errors.New(`a solve of CubeDesk's has "raw_time" in seconds, and "dnf" and "plus_two" as true or false`)
	}
	taken, badTime := parseAmount(string(seconds), time.Second)
	date, badDate := c.found.dates.read(string(s.Started))
	solve := timing.Solve{Time: taken, Date: date, Scramble: string(s.Scramble), Comment: string(s.Notes)}
	if s.PlusTwo {
		solve.Penalty = timing.PlusTwo
	}
	if s.DNF {
		solve = solve.Failed()
		solve.Time = max(0, solve.Time)
	}
	if err := cmp.Or(badTime, badDate); err != nil {
		return err
	}
	// The times of a trainer's cases are no whole solves.
	session := timing.Session{Name: string(cmp.Or(s.Session, s.Trainer)), Event: eventNamed(string(cmp.Or(s.Trainer, s.Puzzle)))}
	return c.found.add(at, session, solve)
}

// finish gives the sessions, which go by their ids so far, their names and their order.
func (c *cubeDesk) finish() (bool, error) {
	if !c.seen {
		return false, nil
	}
	c.found.format = "CubeDesk's export"
	logs, order := c.found.logs, map[string]int{}
	for i, session := range c.sessions {
		order[string(session.ID)] = i + 1
	}
	sort.SliceStable(logs, func(i, j int) bool { return order[logs[i].Name] < order[logs[j].Name] })
	for i := range logs {
		if place := order[logs[i].Name]; place > 0 {
			logs[i].Name = sessionName(string(c.sessions[place-1].Name))
		}
	}
	return true, nil
}
