package play

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sort"
	"sync/atomic"
	"time"

	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/cube/notation"
	"cubist/cube/solve/steps"
	"cubist/internal/attempt"
	"cubist/internal/plain"
	"cubist/model/widget"
	"cubist/view"
)

const (
	waysZone = "way"
	mostWays = 100
)

// finding is the ways from a position to a goal. The chosen one waits in the history.
type finding struct {
	goal   string
	from   *attempt.Attempt // as it was when asked, to go back to for another way
	cancel context.CancelFunc
	busy   bool
	err    error

	found    atomic.Pointer[[]steps.Way] // written by the search
	ways     []steps.Way                 // those taken from there so far
	cursor   widget.Cursor
	listedAt cube.Cube // the cube when the chosen way was listed
}

type findDone struct {
	of  *finding
	err error
}

func (s *Screen) startFind(name string, goal steps.Goal, generators steps.Generators) tea.Cmd {
	s.closeFind()
	s.hint, s.plan, s.unranked = nil, nil, ""
	help := s.helped(attempt.Solver)
	ctx, cancel := context.WithCancel(s.app.Context)
	f := &finding{goal: name, from: s.inPlay.Clone(), cancel: cancel, busy: true}
	s.find = f
	c, options := s.cube(), steps.Options{Slack: 1, NISS: s.usesNISS()}
	return tea.Batch(help, func() tea.Msg {
		defer cancel()
		var ways []steps.Way
		for way, err := range steps.NewFinder(goal, generators).Ways(ctx, c, options) {
			if err != nil || len(ways) == mostWays {
				return findDone{f, err}
			}
			ways = append(ways, way)
			f.found.Store(new(slices.Clip(ways)))
		}
		return findDone{f, nil}
	})
}

// takeWays lists what the search has found since the last frame.
func (s *Screen) takeWays() tea.Cmd {
	if s.find == nil || s.find.found.Load() == nil || !s.find.busy {
		return nil
	}
	first := len(s.find.ways) == 0
	s.find.ways = *s.find.found.Load()
	if first {
		return s.chooseWay()
	}
	return nil
}

// finishFind puts the ways of each length in the order that suits the hands.
func (s *Screen) finishFind(done findDone) tea.Cmd {
	f := s.find
	if f != done.of {
		return nil
	}
	cmd := s.takeWays()
	f.busy, f.err = false, done.err
	if len(f.ways) == 0 {
		return cmd
	}
	chosen, untouched := f.ways[f.cursor.At].String(), f.cursor.At == 0 && s.cube() == f.listedAt
	steps.Rank(f.ways)
	sort.SliceStable(f.ways, func(i, j int) bool { return f.ways[i].Len() < f.ways[j].Len() })
	if untouched {
		return tea.Batch(cmd, s.chooseWay())
	}
	f.cursor.At = slices.IndexFunc(f.ways, func(w steps.Way) bool { return w.String() == chosen })
	return cmd
}

// chooseWay goes back to where the search began, and lists the way under the cursor.
func (s *Screen) chooseWay() tea.Cmd {
	f := s.find
	way := f.ways[f.cursor.At]
	s.listMoves()
	s.solved = false
	return s.change(func(now time.Time) cube.Moves {
		*s.inPlay = *f.from.Clone()
		if len(way.Inverse) > 0 {
			_ = s.inPlay.MakeOnOtherSide(way.Inverse, now) // such ways are asked for only after a switch
		}
		if moves := way.Turns(); len(moves) > 0 {
			s.inPlay.Show(notation.Script{Moves: moves, Comments: []notation.Comment{{After: len(moves), Text: f.goal}}}, attempt.Solver)
		}
		f.listedAt = s.cube()
		return nil
	})
}

// climber returns the action that moves among the ways, or without any scrolls the history.
func (s *Screen) climber(by int) func() tea.Cmd {
	return func() tea.Cmd {
		if s.find == nil || len(s.find.ways) == 0 {
			s.scroll(by)
			return nil
		}
		s.find.cursor.Move(by, len(s.find.ways))
		return s.chooseWay()
	}
}

func (s *Screen) closeFind() {
	if s.find != nil {
		s.find.cancel()
		s.find = nil
	}
}

func (s *Screen) findPane(width, height int) view.Block {
	t, f, inner := s.app.Theme, s.find, width-view.TextMargin
	var body view.Block
	note := fmt.Sprint(len(f.ways))
	if f.busy {
		note += " " + widget.Spinner(s.app)
	}
	switch {
	case len(f.ways) > 0 && f.ways[0].Len() == 0:
		note, body = "", view.Wrap(inner, t.Good("The cube is there already."))
	case len(f.ways) > 0:
		body = t.List(waysZone, len(f.ways), f.cursor.At, func(i int) string {
			return t.Dim(fmt.Sprintf("%2d ", f.ways[i].Len())) + f.ways[i].String()
		}, inner, min(len(f.ways), height/2-view.BorderSize))
	case f.busy:
		body = view.Wrap(inner, t.Dim("Searching; "+s.app.Key(giveUpKey)+" stops."))
	case f.err == nil || errors.Is(f.err, context.Canceled):
		body = view.Wrap(inner, "Stopped before a way was found.")
	default:
		body = view.Wrap(inner, t.Warn(plain.Line(f.err.Error())))
	}
	return t.TextPane("Ways to "+f.goal, note, body, width, paneHeight(body, height))
}
