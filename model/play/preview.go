package play

import (
	"errors"
	"fmt"
	"strings"

	"cubist/cube"
	"cubist/cube/notation"
	"cubist/cube/solve"
	"cubist/internal/attempt"
	"cubist/internal/plain"
	"cubist/internal/records/timing"
	"cubist/view"
)

// preview is what the text in the box comes to: moves, a whole cube or a refusal.
type preview struct {
	notation.Input
	summary string
	err     error
	mistake span
	edits   int
}

// reader is what a text is read for.
type reader struct {
	size        int
	inPlay      cube.Cube // on which moves without a scramble are made
	fewestMoves bool      // where plain brackets hold moves on the inverse
}

func (s *Screen) reader() reader { return reader{s.size(), s.cube(), s.usesNISS()} }

func (r reader) read(text string) (p preview) {
	switch {
	case strings.TrimSpace(text) == "":
		return p
	case r.fewestMoves && !notation.DescribesCube(text):
		p.Script, p.err = notation.ReadFewestMoves(text)
	default:
		p.Input, p.err = notation.ReadInput(r.size, text)
	}
	if refusal, ok := errors.AsType[*notation.Error](p.err); ok && refusal.Field == "" {
		p.mistake = span{refusal.Offset, refusal.Offset + max(1, refusal.Length)}
	}
	if other, ok := errors.AsType[*notation.SizeError](p.err); ok {
		return reader{size: other.Link, inPlay: cube.New(other.Link)}.read(text)
	}
	switch {
	case p.err != nil:
	case p.Described:
		p.summary, p.err = fmt.Sprintf("The stickers of a %dx%[1]d; they will replace this cube.", p.Cube.Size()), solve.Check(p.Cube)
	default:
		p.Script = p.FromCase()
		if p.Setup == 0 {
			p.Setup = r.unmarkedScramble(text, p.Script)
		}
		p.summary = r.summarize(p.Script)
	}
	return p
}

// unmarkedScramble leaves alone a first line that is too short for a scramble, such as a trigger that is undone.
func (r reader) unmarkedScramble(text string, script notation.Script) int {
	length := notation.UnmarkedScramble(r.size, text, script.Moves)
	if script.OnInverse > 0 || length < attempt.ShortestScramble(r.size) {
		return 0
	}
	return length
}

func (r reader) summarize(script notation.Script) string {
	const longest = 100
	setup, rest := script.Split()
	solve, turns := madeSolve{start: r.inPlay, moves: rest.Moves}, rest.Moves.Turns()
	if len(setup.Moves) > 0 {
		solve.start = cube.New(setup.Moves[0].Size()).Apply(setup.Moves...)
	}
	if report := solve.stages(); report != nil {
		turns, _ = report.Total()
	}
	summary := strings.TrimSuffix(countMoves(turns)+": "+rest.Moves[:min(len(rest.Moves), longest)].String(), ": ")
	if script.OnInverse > 0 {
		summary = fmt.Sprintf("With %d on the inverse, %s", script.OnInverse, summary)
	}
	if len(setup.Moves) > 0 {
		summary = fmt.Sprintf("A scramble of %s on a new %dx%[2]d, then %s", countMoves(setup.Moves.Turns()), r.size, summary)
	}
	return summary
}

func (p preview) status(t *view.Theme) string {
	switch {
	case p.err != nil:
		return t.Warn(plain.Line(p.err.Error()))
	case p.summary == "":
		return t.Dim("Type or paste moves such as R U R' U', a solve, a link or a cube's stickers.")
	}
	return p.summary
}

func countMoves(n int) string { return timing.Count(n, "move") }
