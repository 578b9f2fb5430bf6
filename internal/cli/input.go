package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"cubist/cube/notation"
	"cubist/internal/event"
	"cubist/internal/plain"
	"cubist/internal/puzzle"
)

// askFor tells a person at a terminal what to type.
func (env *Env) askFor(what string) {
	if isTerminal(env.In) {
		env.notef("Type or paste %s, then press Ctrl+D on an empty line.", what)
	}
}

// moveText returns the arguments as one text or, without any, standard input.
func (env *Env) moveText(args []string) (string, error) {
	if len(args) > 0 {
		return strings.Join(args, " "), nil
	}
	env.askFor("moves")
	text, err := io.ReadAll(io.LimitReader(plain.Reader(env.In), notation.MaxText+1))
	return string(text), err
}

// readMoves reads a move text, and says which reading it took where there are two.
func (env *Env) readMoves(size int, text string) (notation.Script, error) {
	script, err := notation.ReadUnspelt(size, text)
	env.noteRemarks(script)
	return script, err
}

// readMovesOf is [Env.readMoves] in the notation of a cube's event.
func (env *Env) readMovesOf(e event.Event, size int, text string) (notation.Script, error) {
	if e == "" || e.Rules().Scoring != event.ByMoves {
		return env.readMoves(size, text)
	}
	script, err := notation.ReadFewestMoves(text)
	env.noteRemarks(script)
	return script, err
}

// turnPuzzle makes the moves of a text on an event's puzzle, which is no cube.
func (env *Env) turnPuzzle(e event.Event, text string) (puzzle.Outcome, error) {
	outcome, err := e.Puzzle().Apply(text)
	if err == nil {
		env.noteRemarks(notation.Script{Remarks: outcome.Remarks()})
	}
	return outcome, err
}

// readInput is [Env.readMoves] for a text that may also describe a cube.
func (env *Env) readInput(size int, text string) (notation.Input, error) {
	input, err := notation.ReadInput(size, text)
	env.noteRemarks(input.Script)
	env.noteEndsOnSetup(input.Script)
	return input, err
}

func (env *Env) noteRemarks(script notation.Script) {
	for _, remark := range script.Remarks {
		env.notef("Note: %s.", remark)
	}
}

// noteEndsOnSetup is for commands that make a cube of a link's moves.
func (env *Env) noteEndsOnSetup(script notation.Script) {
	if script.EndsOnSetup {
		env.notef("Note: the link's algorithm was applied to a solved cube; 'cubist alg invert' gives the moves to its case.")
	}
}

// withPlace adds to a notation error the line that it is about, and a caret.
func withPlace(err error) error {
	if other, ok := errors.AsType[*notation.SizeError](err); ok {
		return fmt.Errorf("%w; add --size %d where the command takes it", err, other.Link)
	}
	refusal, ok := errors.AsType[*notation.Error](err)
	if !ok {
		return err
	}
	line, caret := plain.Excerpt(refusal.Source, refusal.Column, 72)
	return fmt.Errorf("%w\n  %s\n  %s^", err, line, strings.Repeat(" ", caret))
}
