package play

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"sync/atomic"

	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/cube/solve"
	"cubist/internal/attempt"
	"cubist/internal/tables"
	"cubist/model/keymap"
	"cubist/model/widget"
	"cubist/view"
)

// distance is a proof of how far a cube is from solved, under way or over. The
// search writes its progress here, and each frame reads it.
type distance struct {
	of       cube.Cube
	cancel   context.CancelFunc
	busy     bool
	building bool // the table that the proof needs
	err      error

	bounds atomic.Pointer[solve.Bounds]
	built  atomic.Int32 // per cent
}

// distanceDone ends a search or a build.
type distanceDone struct {
	of  *distance
	err error
}

func (d *distance) needsTable() bool {
	return d != nil && !d.busy && errors.Is(d.err, solve.ErrNeedsTable)
}

func (s *Screen) askDistance() tea.Cmd {
	if d := s.distance; d.needsTable() {
		cache := s.app.Tables
		d.building = true
		return s.inBackground(func(ctx context.Context) error {
			return cache.BuildAll(ctx, tables.ForProofs(false), func(done float64) { d.built.Store(int32(100 * done)) })
		})
	}
	switch {
	case s.distance != nil && s.distance.busy && (s.distance.building || s.distance.of == s.cube()):
		return nil
	case s.cube().Solved():
		s.sayNothingToSolve()
		return nil
	case s.size() > 3:
		s.app.Fail(solve.ErrNoSolver)
		return nil
	}
	s.dropDistance()
	s.distance = &distance{of: s.cube()}
	return tea.Batch(s.helped(attempt.Solver), s.prove())
}

func (s *Screen) prove() tea.Cmd {
	d, solver := s.distance, s.app.Solver
	report := func(bounds solve.Bounds) {
		if known := d.bounds.Load(); known != nil { // from before the table was built
			bounds.Lower = max(bounds.Lower, known.Lower)
			if len(known.Best) < len(bounds.Best) {
				bounds.Best = known.Best
			}
		}
		d.bounds.Store(&bounds)
	}
	return s.inBackground(func(ctx context.Context) error {
		// One core is left to the keys.
		bounds, err := solver.Prove(ctx, d.of, solve.ProofOptions{Threads: max(1, runtime.GOMAXPROCS(0)-1), Report: report})
		if len(bounds.Best) > 0 {
			report(bounds)
		}
		return err
	})
}

func (s *Screen) inBackground(work func(ctx context.Context) error) tea.Cmd {
	d := s.distance
	ctx, cancel := context.WithCancel(s.app.Context)
	d.cancel, d.busy, d.err = cancel, true, nil
	return func() tea.Msg {
		defer cancel()
		return distanceDone{d, work(ctx)}
	}
}

func (s *Screen) takeDistance(done distanceDone) tea.Cmd {
	d := s.distance
	if d != done.of {
		return nil
	}
	wasBuilding := d.building
	d.busy, d.building, d.err = false, false, done.err
	if wasBuilding && d.err == nil {
		return s.prove()
	}
	if d.err != nil && !d.needsTable() && !errors.Is(d.err, context.Canceled) {
		s.app.Fail(d.err)
	}
	return nil
}

func (s *Screen) dropDistance() {
	if s.distance != nil {
		s.distance.cancel()
		s.distance = nil
	}
}

// shortestKnown returns the proof's best solution, if it is for the cube as it is.
func (s *Screen) shortestKnown() cube.Moves {
	if s.distance != nil && s.distance.of == s.cube() {
		if bounds := s.distance.bounds.Load(); bounds != nil {
			return bounds.Best
		}
	}
	return nil
}

func (s *Screen) distancePane(width, room int) view.Block {
	t, d, inner := s.app.Theme, s.distance, width-view.TextMargin
	known, bounds := "Searching", d.bounds.Load()
	if bounds != nil && bounds.Proven() {
		known = t.Good(countMoves(len(bounds.Best))) + ", and no fewer."
	} else if bounds != nil {
		known = fmt.Sprintf("At least %s,\nat most %s.", t.Bold(fmt.Sprint(bounds.Lower)), t.Bold(fmt.Sprint(len(bounds.Best))))
	}
	if d.of != s.cube() {
		known += " " + t.Dim("That was before the cube changed.")
	}
	next, key := "", func(action *keymap.Action) string { return s.app.Key(action) }
	switch {
	case d.building:
		next = "Building the table.\n" + widget.Progress(t, float64(d.built.Load())/100, inner)
	case d.busy:
		next = t.Dim("Searching; " + key(giveUpKey) + " stops.")
	case d.needsTable():
		next = "A proof needs a table: " + tables.Cost(tables.ForProofs(false)...) + ". " + t.Bold(key(distanceKey)) + " builds it."
	case d.of == s.cube() && bounds != nil:
		next = t.Dim(key(answerKey) + " shows the moves.")
	}
	body := view.Wrap(inner, known, next)
	return t.TextPane("Distance", "", body, width, paneHeight(body, room))
}
