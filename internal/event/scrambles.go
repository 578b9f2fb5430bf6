package event

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"cubist/cube"
	"cubist/cube/notation"
	"cubist/cube/solve"
	"cubist/internal/drawing"
	"cubist/internal/puzzle"
	"cubist/internal/scheme"
)

// scrambles is an event's puzzle, and how it is scrambled.
type scrambles struct {
	size   int           // of a cube
	puzzle puzzle.Puzzle // of any other kind
	random func(*solve.Solver, *rand.Rand) string
	// wrapped is the fewest moves of a scramble that is too long for one line.
	wrapped    int
	lineLength int // in moves, where the rules say
}

// MaxScramble is the most moves that a pasted scramble may have.
const MaxScramble = 1000

// HasScrambles reports whether cubist can scramble for the event.
func (e Event) HasScrambles() bool { return e.definition().scrambles.random != nil }

// Scramble returns a new scramble on one line, or nothing for an event without
// them. It depends on rng alone. In multi-blind it is for one cube.
func (e Event) Scramble(rng *rand.Rand) string { return e.ScrambleWith(&inMemory, rng) }

// inMemory makes the 4x4's tables at first need.
var inMemory solve.Solver

// ScrambleWith gives the same as [Event.Scramble], sooner if the solver has its tables at hand.
func (e Event) ScrambleWith(solver *solve.Solver, rng *rand.Rand) string {
	if !e.HasScrambles() {
		return ""
	}
	return e.definition().scrambles.random(solver, rng)
}

// Lines breaks a scramble where the rules do, which is only for the Megaminx.
func (e Event) Lines(scramble string) (lines []string) {
	length := e.definition().scrambles.lineLength
	if length == 0 || !strings.Contains(scramble, "++") && !strings.Contains(scramble, "--") {
		return []string{scramble}
	}
	for line := range slices.Chunk(strings.Fields(scramble), length) {
		lines = append(lines, strings.Join(line, " "))
	}
	return lines
}

// Split returns the scrambles of a pasted list, checked and in plain moves. For a
// puzzle that cubist does not know, they are as written.
func (e Event) Split(text string) ([]string, error) {
	if len(text) > notation.MaxText {
		return nil, notation.ErrTooLong
	}
	if notation.DescribesCube(text) {
		return nil, notation.ErrDescribesCube
	}
	s := e.definition().scrambles
	if scramble, isSolve := s.ofSolve(text); isSolve {
		text = scramble
	}
	list := notation.SplitScrambles(text, s.wrapped)
	for i, written := range list {
		plain, err := s.plain(written)
		if err == nil && len(strings.Fields(plain)) > MaxScramble {
			err = fmt.Errorf("it has more than %d moves", MaxScramble)
		}
		if err == nil {
			list[i] = plain
			continue
		}
		if refusal, ok := errors.AsType[*notation.Error](err); ok {
			err = errors.New(refusal.Reason) // its place is not one in the pasted text
		}
		if len(list) > 1 {
			return nil, fmt.Errorf("scramble %d is not for %s: %w", i+1, e.Name(), err)
		}
		return nil, fmt.Errorf("that is no scramble for %s: %w", e.Name(), err)
	}
	return slices.DeleteFunc(list, func(scramble string) bool { return scramble == "" }), nil
}

// ofSolve returns the scramble of a text that goes on to solve it, as a reconstruction does.
func (s scrambles) ofSolve(text string) (scramble string, isSolve bool) {
	script, err := notation.ReadUnspelt(s.size, text) // it refuses a puzzle that is no cube
	if err != nil || script.EndsOnSetup || !cube.New(s.size).Apply(script.Moves...).Solved() {
		return "", false
	}
	length := cmp.Or(script.Setup, notation.UnmarkedScramble(s.size, text, script.Moves))
	return script.Moves[:length].String(), length > 0
}

// plain writes a scramble out. Of a link to a solve, it keeps the setup.
func (s scrambles) plain(written string) (string, error) {
	switch {
	case s.puzzle != nil:
		outcome, err := s.puzzle.Apply(written)
		if err != nil {
			return "", err
		}
		return outcome.Moves(), nil
	case s.size == 0:
		return written, nil
	}
	script, err := notation.Read(s.size, written)
	script = script.FromCase()
	if script.Setup > 0 {
		script, _ = script.Split()
	}
	return script.Moves.String(), err
}

// Draw shows the scrambled puzzle of an event that has an [Event.Puzzle].
func (e Event) Draw(scramble string, colours scheme.Scheme) (drawing.Drawing, error) {
	if e.Puzzle() == nil {
		return drawing.Drawing{}, fmt.Errorf("there is no picture for %s", e.Name())
	}
	outcome, err := e.Puzzle().Apply(scramble)
	if err != nil {
		return drawing.Drawing{}, err
	}
	d := outcome.Draw()
	useShades(&d, colours)
	return d, nil
}

// useShades gives a picture the shades that the player has chosen for cubes.
func useShades(d *drawing.Drawing, colours scheme.Scheme) {
	for i, polygon := range d.Polygons {
		if own := slices.IndexFunc(colours[:], func(c scheme.Colour) bool { return c.Name == polygon.Colour.Name }); own >= 0 {
			d.Polygons[i].Colour = colours[own]
		}
	}
	if d.Coarse != nil {
		useShades(d.Coarse, colours)
	}
}
