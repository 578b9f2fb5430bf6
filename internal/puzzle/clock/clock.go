// Package clock is Rubik's Clock, held with 12 up.
package clock

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"cubist/cube/notation"
	"cubist/internal/puzzle"
)

// Puzzle is the Clock.
type Puzzle struct{}

const (
	hours    = 12
	turnOver = "y2"
)

// move turns a wheel beside the pins that it names, which are up. Older scrambles
// close with the names of pins alone, which turn nothing.
type move struct {
	pins     string // or turnOver
	hours    int
	pinsOnly bool
}

func (m move) Inverse() move {
	m.hours = -m.hours
	return m
}

func (m move) String() string {
	ahead := puzzle.Shorter(m.hours, hours)
	switch {
	case m.pinsOnly:
		return m.pins
	case ahead < 0:
		return fmt.Sprintf("%s%d-", m.pins, -ahead)
	}
	return fmt.Sprintf("%s%d+", m.pins, ahead)
}

var spelling = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:(ALL|[UD][LR]?|[LR])(\d\d?)([+-])|y2'?|[UD][LR]\b)`)
})

func readMove(text string) (m move, length int) {
	found := spelling().FindStringSubmatch(text)
	if found == nil {
		return m, 0
	}
	if found[1] == "" {
		return move{pins: found[0][:2], pinsOnly: true}, len(found[0])
	}
	turned, _ := strconv.Atoi(found[3] + found[2]) // a sign and digits
	return move{pins: found[1], hours: turned}, len(found[0])
}

// raises reports whether a move has the pin in a row and column of two up.
func (m move) raises(row, column int) bool {
	return m.pins == "ALL" || strings.Trim(m.pins, "UD"[row:row+1]+"LR"[column:column+1]) == ""
}

// side holds hours past 12 by row and column, as seen when it faces the solver.
type side [3][3]int

type position struct {
	near, far  side
	turnedOver bool
}

func (p position) apply(moves []move) position {
	for _, m := range moves {
		if m.pins == turnOver {
			p = position{p.far, p.near, !p.turnedOver}
			continue
		}
		var turned [3][3]bool
		for pin := range 4 {
			for dial := range 4 { // those round the pin
				if m.raises(pin/2, pin%2) {
					turned[pin/2+dial/2][pin%2+dial%2] = true
				}
			}
		}
		for dial := range 9 {
			row, column := dial/3, dial%3
			if !turned[row][column] {
				continue
			}
			p.near[row][column] = puzzle.Clockwise(p.near[row][column]+m.hours, hours)
			if row != 1 && column != 1 { // a corner's two dials share an axle
				p.far[row][2-column] = puzzle.Clockwise(-p.near[row][column], hours)
			}
		}
	}
	return p
}

func (p position) Solved() bool { return p.near == side{} && p.far == side{} }

type outcome struct {
	position
	written notation.Sequence[move]
}

func (o outcome) Moves() string { return puzzle.Write(o.written.Moves) }

func (o outcome) Remarks() []string { return o.written.Remarks }

// Order counts until every dial shows 12, whichever side is in front.
func (o outcome) Order() (int64, error) {
	order := int64(1)
	for p := o.position; !p.Solved(); p = p.apply(o.written.Moves) {
		order++
	}
	return order, nil
}

// Apply makes the moves of a text on a solved Clock.
func (Puzzle) Apply(text string) (puzzle.Outcome, error) {
	written, err := notation.Dialect[move]{Hint: "a Clock has y2, and moves such as UR3+, D1- and ALL6+", Move: readMove}.Read(text)
	if err != nil {
		return nil, err
	}
	return outcome{position{}.apply(written.Moves), written}, nil
}

// Scramble reaches a uniformly random state: each has exactly one such scramble.
func (Puzzle) Scramble(rng *rand.Rand) string {
	var moves []move
	for pins := range strings.FieldsSeq("UR DR DL UL U R D L ALL y2 U R D L ALL") {
		moves = append(moves, move{pins, rng.IntN(hours), pins == turnOver})
	}
	return puzzle.Write(moves)
}
