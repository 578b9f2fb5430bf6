package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"cubist/cube/notation"
	"cubist/internal/plain"
)

// moveText returns the arguments as one text or, without any, standard input.
func (env *Env) moveText(args []string) (string, error) {
	if len(args) > 0 {
		return strings.Join(args, " "), nil
	}
	if isTerminal(env.In) {
		env.notef("Type or paste moves, then press Ctrl+D on an empty line.")
	}
	text, err := io.ReadAll(io.LimitReader(plain.Reader(env.In), notation.MaxText+1))
	return string(text), err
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
