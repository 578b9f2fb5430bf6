package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"cubist/cube"
	"cubist/cube/solve"
	"cubist/internal/tables"
)

// unproven says that a solution is right, but that the proof was cut short.
type unproven struct {
	bounds solve.Bounds
	why    error
}

func (u *unproven) Unwrap() error { return u.why }

func (u *unproven) Error() string {
	state := "not proven shortest: " + describeBounds(u.bounds)
	if u.bounds.Proven() {
		state = fmt.Sprintf("%d moves is proven shortest, but the list may not be complete", u.bounds.Lower)
	}
	switch t := tables.Optimal(); {
	case errors.Is(u.why, solve.ErrNeedsTable):
		return fmt.Sprintf("%s; to go on, run '%s', which takes %s", state, buildCommand(t), tables.Cost(tables.ForProofs(false)...))
	case errors.Is(u.why, context.DeadlineExceeded):
		return state + " when the time ran out"
	}
	return state + " when interrupted"
}

func describeBounds(b solve.Bounds) string {
	return fmt.Sprintf("at least %d moves, at most %d", b.Lower, len(b.Best))
}

// prove returns the shortest solutions, one a line. With an [*unproven] error,
// they are the best so far.
func (s *solving) prove(ctx context.Context, c cube.Cube) (string, error) {
	ctx, stop := interruptibleSoon(ctx)
	defer stop()
	options := solve.ProofOptions{Threads: s.threads, All: s.all, Max: s.max}
	if s.watched {
		options.Report = func(b solve.Bounds) { s.status(describeBounds(b)) }
		defer s.status("")
	}
	bounds, err := s.solver.Prove(ctx, c, options)
	if errors.Is(err, solve.ErrNeedsTable) || err != nil && errors.Is(err, ctx.Err()) {
		err = &unproven{bounds, err}
		if s.max > 0 && len(bounds.Best) > s.max {
			return "", fmt.Errorf("found no solution within --max %d; %s", s.max, err.Error())
		}
	}
	lines := []string{bounds.Best.String()}
	if bounds.All != nil {
		lines = lines[:0]
		for _, moves := range bounds.All {
			lines = append(lines, moves.String())
		}
	}
	return strings.Join(lines, "\n"), err
}

// interruptibleSoon is [interruptible] from a moment on, since listening for signals
// takes longer than most proofs of a batch.
func interruptibleSoon(parent context.Context) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(parent)
	listen := time.AfterFunc(20*time.Millisecond, func() {
		listening, stop := interruptible(ctx)
		<-listening.Done()
		stop()
		cancel()
	})
	return ctx, func() { listen.Stop(); cancel() }
}
