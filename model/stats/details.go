package stats

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/cube/method/coach"
	"cubist/cube/notation"
	"cubist/internal/event"
	"cubist/internal/plain"
	"cubist/internal/records/timing"
	"cubist/model/screen"
	"cubist/model/solves"
	"cubist/view"
	"cubist/view/moveview"
)

// maxShown is the most bytes of one text that a pane could show, or that are read for one.
const maxShown = 1 << 14

// performance is a solve's scramble and recording as moves.
type performance struct {
	size            int
	scramble, moves cube.Moves
	times           []time.Duration
}

var (
	errNoSolve    = errors.New("there is no solve here yet")
	errNoScramble = errors.New("this solve has no scramble")
)

func scrambleOf(e event.Event, solve timing.Solve) (p performance, err error) {
	p.size = e.Size()
	switch {
	case p.size == 0:
		return p, errors.New("cubist cannot turn this puzzle, but the timer can time it")
	case solve.Scramble == "":
		return p, errNoScramble
	}
	p.scramble, err = notation.Parse(p.size, solve.Scramble)
	if err != nil {
		return p, fmt.Errorf("its scramble cannot be read: %w", err)
	}
	return p, nil
}

func performanceOf(e event.Event, solve timing.Solve) (performance, error) {
	p, err := scrambleOf(e, solve)
	if err != nil {
		return p, err
	}
	timed, err := solve.Recording.Moves(p.size)
	for _, move := range timed {
		p.moves, p.times = append(p.moves, move.Move), append(p.times, move.At)
	}
	return p, err
}

// reportOn has the coach split a solve, if it is a recorded one of a 3x3.
func reportOn(e event.Event, solve timing.Solve) (coach.Report, bool) {
	if solve.Recording.Text == "" || len(solve.Recording.Text)+len(solve.Scramble) > maxShown {
		return coach.Report{}, false
	}
	p, err := performanceOf(e, solve)
	if err != nil {
		return coach.Report{}, false
	}
	return coach.Review(cube.New(p.size).Apply(p.scramble...), p.moves, p.times)
}

func (s *Screen) retry()  { s.play(scrambleOf) }
func (s *Screen) replay() { s.play(performanceOf) }

// play hands the chosen solve to the play screen.
func (s *Screen) play(read func(event.Event, timing.Solve) (performance, error)) {
	solve, ok := s.list.Chosen()
	if !ok {
		s.app.Fail(errNoSolve)
		return
	}
	p, err := read(s.list.Event, solve)
	if err != nil {
		s.app.Fail(err)
		return
	}
	script := notation.Script{Moves: append(p.scramble, p.moves...), Setup: len(p.scramble)}
	s.app.Open(screen.PlayTab, screen.Load{Origin: cube.New(p.size), Script: script, Watch: len(p.moves) > 0, Times: p.times, Event: s.list.Event})
}

func (s *Screen) retryOnTimer() {
	switch solve, ok := s.list.Chosen(); {
	case !ok:
		s.app.Fail(errNoSolve)
	case solve.Scramble == "":
		s.app.Fail(errNoScramble)
	default:
		s.app.Open(screen.TimerTab, screen.TimeEvent{Event: s.list.Event, Scramble: solve.Scramble})
	}
}

// review is the coach's report on a solve.
type review struct {
	of       reviewed
	report   coach.Report
	reported bool
}

// reviewed is all that a report depends on.
type reviewed struct{ scramble, recording string }

// reviewChosen has the chosen solve reviewed, unless it has been.
func (s *Screen) reviewChosen() tea.Cmd {
	solve, _ := s.list.Chosen()
	of, e := reviewed{solve.Scramble, solve.Recording.Text}, s.list.Event
	if of == s.review.of {
		return nil
	}
	s.review = review{of: of}
	s.stopReview() // scrolling passes many solves
	if of.recording == "" {
		return nil
	}
	ctx, cancel := context.WithCancel(s.app.Context)
	s.stopReview = cancel
	return func() tea.Msg {
		defer cancel()
		report, ok := reportOn(e, solve)
		report = report.Compared(ctx)
		if ctx.Err() != nil {
			return nil
		}
		return review{of, report, ok}
	}
}

func (s *Screen) solvePane(width, height int) view.Block {
	const leastPicture = 7
	t, inner, scoring := s.app.Theme, width-view.TextMargin, s.list.Scoring()
	solve, ok := s.list.Chosen()
	if !ok {
		return t.Pane("Solve", "", view.Block{}, width, height)
	}
	safe := func(text string) string { return plain.Lines(strings.TrimSpace(text[:min(len(text), 2*width*height)])) }
	heading := t.Bold(s.list.Pen(solve)(scoring.Text(solve)))
	if turns := solve.Recording.CountTurns(); turns > 0 && solve.Time > 0 {
		heading += t.Dim(fmt.Sprintf("  %s · %.1f tps", timing.Count(turns, "move"), float64(turns)/solve.Time.Seconds()))
	}
	paragraphs := []string{heading}
	if remark := scoring.Remark(solve); remark != "" {
		paragraphs = append(paragraphs, t.Comment(safe(remark)))
	}
	gap := view.Gap(inner, 1)
	body := view.Stack(view.Wrap(inner, paragraphs...), gap)
	if solve.Scramble != "" {
		body = view.Stack(body, view.Wrap(inner, safe(solve.Scramble)), gap)
	}
	if s.review.reported && s.review.report.Layered() {
		body = view.Stack(body, moveview.Splits(t, s.review.report, inner))
	} else if len(solve.Splits) > 0 {
		body = view.Stack(body, view.Wrap(inner, t.Dim("Phases ")+strings.Join(solve.Phases(), " + ")))
	}
	if room := height - view.BorderSize - body.Height(); room >= leastPicture && solve.Scramble != "" {
		if picture, ok := solves.Picture(t, s.list.Event, solve.Scramble, inner, room); ok && picture.Height() <= room && picture.Width <= inner {
			body = view.Stack(body, picture.Centre(inner, room))
		}
	}
	return t.TextPane(fmt.Sprint("Solve ", s.list.Number(s.list.Index())), s.dateOf(solve), body, width, height)
}

func (s *Screen) dateOf(solve timing.Solve) string {
	day := solves.DayOf(s.app, solve.Date)
	if solve.Date.IsZero() {
		return day
	}
	return day + solve.Date.In(s.app.Now().Location()).Format(" 15:04")
}
