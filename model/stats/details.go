package stats

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"cubist/cube"
	"cubist/cube/method/coach"
	"cubist/cube/notation"
	"cubist/internal/event"
	"cubist/internal/plain"
	"cubist/internal/records/timing"
	"cubist/model/screen"
	"cubist/model/timer"
	"cubist/view"
)

// maxShown is the most bytes of one text that a pane could show, or that are read for one.
const maxShown = 1 << 14

// performance is a solve's scramble and recording as moves.
type performance struct {
	size            int
	scramble, moves cube.Moves
	times           []time.Duration
}

var errNoScramble = errors.New("this solve has no scramble")

func scrambleOf(puzzle event.Event, solve timing.Solve) (p performance, err error) {
	switch p.size = puzzle.Size(); {
	case p.size == 0:
		return p, errors.New("cubist cannot turn this puzzle, but the timer can time it")
	case solve.Scramble == "":
		return p, errNoScramble
	}
	if p.scramble, err = notation.Parse(p.size, solve.Scramble); err != nil {
		return p, fmt.Errorf("its scramble cannot be read: %w", err)
	}
	return p, nil
}

func performanceOf(puzzle event.Event, solve timing.Solve) (performance, error) {
	p, err := scrambleOf(puzzle, solve)
	if err != nil {
		return p, err
	}
	timed, err := solve.Recording.Moves(p.size)
	for _, move := range timed {
		p.moves, p.times = append(p.moves, move.Move), append(p.times, move.At)
	}
	return p, err
}

// review has the coach split a solve, if it is a recorded one of a 3x3.
func review(puzzle event.Event, solve timing.Solve) (coach.Report, bool) {
	if solve.Recording.Text == "" || len(solve.Recording.Text)+len(solve.Scramble) > maxShown {
		return coach.Report{}, false
	}
	p, err := performanceOf(puzzle, solve)
	if err != nil {
		return coach.Report{}, false
	}
	return coach.Review(cube.New(p.size).Apply(p.scramble...), p.moves, p.times)
}

func (s *Screen) retry()  { s.play(scrambleOf) }
func (s *Screen) replay() { s.play(performanceOf) }

// play hands the chosen solve to the play screen.
func (s *Screen) play(read func(event.Event, timing.Solve) (performance, error)) {
	solve, ok := s.book.Chosen()
	if !ok {
		s.app.Fail(errNoSolve)
		return
	}
	p, err := read(s.book.Event, solve)
	if err != nil {
		s.app.Fail(err)
		return
	}
	script := notation.Script{Moves: append(p.scramble, p.moves...), Setup: len(p.scramble)}
	s.app.Open(screen.PlayTab, screen.Load{Origin: cube.New(p.size), Script: script, Watch: len(p.moves) > 0, Times: p.times})
}

func (s *Screen) retryOnTimer() {
	switch solve, ok := s.book.Chosen(); {
	case !ok:
		s.app.Fail(errNoSolve)
	case solve.Scramble == "":
		s.app.Fail(errNoScramble)
	default:
		s.app.Open(screen.TimerTab, timer.Retry{Session: s.book.Session, Scramble: solve.Scramble})
	}
}

// details keeps the review of the solve last shown.
type details struct {
	of       int64
	report   coach.Report
	reviewed bool
}

func (s *Screen) solvePane(width, height int) view.Block {
	t, inner := s.app.Theme, width-view.TextMargin
	solve, _ := s.book.Chosen()
	if s.details.of != solve.ID || solve.ID == 0 { // solves that wait for the disk share that ID
		s.details.of = solve.ID
		s.details.report, s.details.reviewed = review(s.book.Event, solve)
	}
	safe := func(text string) string { return plain.Lines(strings.TrimSpace(text[:min(len(text), 2*width*height)])) }
	heading := t.Bold(s.book.Pen(solve)(solve.String()))
	if turns := solve.Recording.Turns; turns > 0 && solve.Time > 0 {
		heading += t.Dim(fmt.Sprintf("  %s · %.1f tps", timing.Count(turns, "move"), float64(turns)/solve.Time.Seconds()))
	}
	paragraphs := []string{heading}
	if solve.Comment != "" {
		paragraphs = append(paragraphs, t.Comment(safe(solve.Comment)))
	}
	gap := view.Gap(inner, 1)
	body := view.Stack(view.Wrap(inner, paragraphs...), gap)
	if solve.Scramble != "" {
		body = view.Stack(body, view.Wrap(inner, safe(solve.Scramble)), gap)
	}
	if s.details.reviewed && s.details.report.Layered() {
		body = view.Stack(body, t.Splits(s.details.report, inner))
	} else if len(solve.Splits) > 0 {
		body = view.Stack(body, view.Wrap(inner, t.Dim("Phases ")+phases(solve)))
	}
	if room := height - view.BorderSize - body.Height(); room >= 9 && len(solve.Scramble) < maxShown {
		if p, err := scrambleOf(s.book.Event, solve); err == nil {
			if net := t.Net(view.Scene{Cube: cube.New(p.size).Apply(p.scramble...)}, inner, room); net.Height() <= room && net.Width <= inner {
				body = view.Stack(body, net.Centre(inner, room))
			}
		}
	}
	return t.TextPane(fmt.Sprint("Solve ", s.book.Number(s.book.Index())), s.dateOf(solve), body, width, height)
}

func (s *Screen) dateOf(solve timing.Solve) string {
	if solve.Date.IsZero() {
		return "no date"
	}
	return solve.Date.In(s.app.Now().Location()).Format("2 Jan 2006 15:04")
}

func phases(solve timing.Solve) string {
	var lengths []string
	var began time.Duration
	for _, ended := range append(solve.Splits[:len(solve.Splits):len(solve.Splits)], solve.Time) {
		lengths, began = append(lengths, timing.Format(ended-began)), ended
	}
	return strings.Join(lengths, " + ")
}
