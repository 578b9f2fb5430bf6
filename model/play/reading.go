package play

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/cube/cubie"
	"cubist/cube/notation"
	"cubist/internal/plain"
	"cubist/internal/records/timing"
	"cubist/model/screen"
	"cubist/view"
)

// reading is what the text in the box comes to: moves, a whole cube or a refusal.
type reading struct {
	script   notation.Script
	stickers *cube.Cube
	summary  string
	err      error
	edits    int
}

func read(text string, size int) (r reading) {
	if strings.TrimSpace(text) == "" {
		return r
	}
	if cube.LooksLikeFacelets(text) {
		c, err := cube.ParseFacelets(text)
		if err == nil && c.Size() <= 3 {
			_, _, err = cubie.Read(c)
		}
		return reading{stickers: &c, summary: fmt.Sprintf("The stickers of a %dx%[1]d; they will replace this cube.", c.Size()), err: err}
	}
	r.script, r.err = notation.Read(size, text)
	if other, ok := errors.AsType[*notation.SizeError](r.err); ok {
		r.err = fmt.Errorf("%w: change the size first", other)
	}
	if r.script.EndsOnSetup { // a sheet's link, which starts from the case that it solves
		setup, rest := r.script.Split()
		r.script = notation.Script{Moves: slices.Concat(setup.Moves, rest.Moves.Inverse(), rest.Moves), Setup: len(r.script.Moves)}
	}
	setup, rest := r.script.Split()
	const longestPreview = 100
	r.summary = strings.TrimSuffix(countMoves(len(rest.Moves))+": "+rest.Moves[:min(len(rest.Moves), longestPreview)].String(), ": ")
	if len(setup.Moves) > 0 {
		r.summary = fmt.Sprintf("A scramble of %s on a new cube, then %s", countMoves(len(setup.Moves)), r.summary)
	}
	return r
}

func (r reading) status(t *view.Theme) string {
	switch {
	case r.err != nil:
		return t.Warn(plain.Line(r.err.Error()))
	case r.summary == "":
		return t.Dim("Type or paste moves such as R U R' U', a solve, a link or a facelet string.")
	}
	return r.summary
}

func countMoves(n int) string { return timing.Count(n, "move") }

// apply does what an accepted text says.
func (s *Screen) apply(r reading) tea.Cmd {
	if r.stickers != nil {
		return s.load(screen.Load{Origin: *r.stickers, Colours: &s.app.Settings.Unheld})
	}
	var cmd tea.Cmd
	wasWhole, from := s.cube().Solved() && r.script.Setup == 0, s.history.Made()
	if r.script.Setup > 0 {
		cmd = s.load(screen.Load{Origin: cube.New(s.size()), Script: r.script})
	} else if s.history.Queue(r.script); len(r.script.Moves) > 0 {
		s.assist("it had pasted moves")
		s.stepping = true
	}
	cmd = tea.Batch(cmd, s.seek(len(s.history.Script().Moves)), s.keepSoon())
	if wasWhole && len(r.script.Moves) > 0 {
		s.told = false
		s.arm(from) // moves pasted on a solved cube may be a scramble
		// A whole solve, pasted with its scramble, ends where it began.
		s.solved = s.cube().Solved() && r.script.Moves.Count().STM > 0
	}
	return cmd
}
