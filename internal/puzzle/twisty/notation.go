package twisty

import (
	"strconv"
	"strings"

	"cubist/cube/notation"
	"cubist/internal/puzzle"
)

// Read returns the moves of a text.
func (p *Puzzle) Read(text string) (notation.Sequence[Move], error) {
	return notation.Dialect[Move]{Hint: p.shape.Hint, Move: p.readMove}.Read(text)
}

// readMove takes the longest spelling, so that BR is not B and R.
func (p *Puzzle) readMove(text string) (m Move, length int) {
	for i, layer := range p.shape.Layers {
		after, named := strings.CutPrefix(text, layer.Name)
		if !named {
			continue
		}
		steps, suffix := readAmount(after)
		if layer.Signed {
			steps, suffix = readSigns(after)
		}
		if spelt := len(layer.Name) + suffix; spelt > length && (suffix > 0 || !layer.Signed) {
			m, length = Move{i, steps}, spelt
		}
	}
	return m, length
}

// readAmount reads nothing, ', 2, 2' or '2.
func readAmount(text string) (steps, length int) {
	rest, before := strings.CutPrefix(text, "'")
	steps = 1
	if rest != "" && '1' <= rest[0] && rest[0] <= '9' {
		steps, rest = int(rest[0]-'0'), rest[1:]
	}
	after := false
	if !before {
		rest, after = strings.CutPrefix(rest, "'")
	}
	if before || after {
		steps = -steps
	}
	return steps, len(text) - len(rest)
}

func readSigns(text string) (steps, length int) {
	for _, steps := range []int{2, -2, 1, -1} {
		if strings.HasPrefix(text, signs(steps)) {
			return steps, len(signs(steps))
		}
	}
	return 0, 0
}

func signs(steps int) string {
	return strings.Repeat("+", max(steps, 0)) + strings.Repeat("-", max(-steps, 0))
}

// Write spells moves as scramble sheets do, each by the shorter way round.
func (p *Puzzle) Write(moves []Move) string {
	var words []string
	for _, m := range moves {
		layer := p.shape.Layers[m.Layer]
		steps := puzzle.Shorter(m.Steps, layer.Steps)
		suffix := strings.TrimPrefix(strconv.Itoa(max(steps, -steps)), "1")
		switch {
		case steps == 0:
			continue
		case layer.Signed:
			suffix = signs(steps)
		case steps < 0:
			suffix += "'"
		}
		words = append(words, layer.Name+suffix)
	}
	return strings.Join(words, " ")
}
