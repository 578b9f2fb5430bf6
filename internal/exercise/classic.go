package exercise

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"cubist/cube"
)

// ParseClassic reads a line of the line-mode cube, which knows far less notation
// than the rest of the program: six capitals, each with at most a prime or a 2.
func ParseClassic(line string) (cube.Moves, error) {
	var moves cube.Moves
	bare := false // the last move has no mark yet
	for _, r := range signs(line) {
		face := strings.IndexRune("URFDLB", r)
		switch {
		case face >= 0:
			moves = append(moves, cube.Turn(size, cube.Faces[face], 1))
		case strings.ContainsRune("urfdlb", r):
			return nil, fmt.Errorf("%s is not a move: moves are capitals here", quote(string(r)))
		case r != '2' && r != '\'':
			return nil, fmt.Errorf("%s is not a move: use F, R, U, B, L or D, or a line that says scramble or Q", quote(string(r)))
		case moves == nil:
			return nil, fmt.Errorf("%s must follow a move", quote(string(r)))
		case !bare:
			return nil, fmt.Errorf("%s cannot follow %s: a move takes at most one of ' and 2", quote(string(r)), moves[len(moves)-1])
		case r == '2':
			moves[len(moves)-1] = moves[len(moves)-1].Times(2)
		default:
			moves[len(moves)-1] = moves[len(moves)-1].Inverse()
		}
		bare = face >= 0
	}
	return moves, nil
}

// IsScramble reports whether a line asks for [ClassicScramble].
func IsScramble(line string) bool { return strings.EqualFold(line, "scramble") }

// ScrambleLength is the number of moves in a [ClassicScramble].
const ScrambleLength = 50

// ClassicScramble returns the exercise's random moves. Unlike those of a
// competition scramble, they may merge or cancel.
func ClassicScramble(rng *rand.Rand) cube.Moves {
	moves := make(cube.Moves, ScrambleLength)
	for i := range moves {
		face := cube.Faces[rng.IntN(len(cube.Faces))]
		moves[i] = cube.Turn(size, face, [...]int{2, 2, -1, 1}[rng.IntN(4)])
	}
	return moves
}

// ClassicNet draws a cube as the exercise does: the band is front, left, right
// and back, and the back and the bottom are seen through the cube.
func ClassicNet(c cube.Cube) string {
	const capIndent, gap = "               ", "    "
	text := make([]byte, 0, 256)
	band := func(indent string, faces ...cube.Face) {
		for row := range size {
			before := indent
			for _, face := range faces {
				text, before = append(text, before...), gap
				for col := range size {
					r, k := row, col
					switch face {
					case cube.B:
						k = size - 1 - col
					case cube.D:
						r = size - 1 - row
					}
					text = append(text, ' ', ClassicScheme[c.At(cube.Index(size, face, r, k))])
				}
			}
			text = append(text, '\n')
		}
		text = append(text, '\n')
	}
	band(capIndent, cube.U)
	band("", cube.F, cube.L, cube.R, cube.B)
	band(capIndent, cube.D)
	return string(text)
}

// Classic is the [Dialogue] of the line-mode cube.
type Classic struct {
	Now           func() time.Time
	Rand          *rand.Rand
	ScrambleFirst bool

	cube      cube.Cube
	scrambled bool
	// The clock and the count start again with each scramble.
	start    time.Time
	quarters int
}

func (*Classic) Prompt() string { return cubePrompt }

func (c *Classic) Begin(out *bufio.Writer) {
	c.cube, c.start = cube.New(size), c.Now()
	if c.ScrambleFirst {
		c.scramble(out)
	} else {
		put(out, ClassicNet(c.cube))
	}
}

func (c *Classic) scramble(out *bufio.Writer) {
	moves := ClassicScramble(c.Rand)
	c.cube, c.scrambled, c.start, c.quarters = c.cube.Apply(moves...), true, c.Now(), 0
	put(out, "Scramble: ", moves.String(), "\n", ClassicNet(c.cube))
}

func (c *Classic) Answer(line string, out *bufio.Writer) (bool, error) {
	if IsScramble(line) {
		c.scramble(out)
		return false, nil
	}
	moves, err := ParseClassic(line)
	for _, m := range moves {
		c.cube = c.cube.Apply(m)
		c.quarters += cube.Moves{m}.Count().QTM
		put(out, m.String(), "\n", ClassicNet(c.cube))
		if c.scrambled && c.cube.Solved() {
			put(out, "Congratulations! You solved the cube.\n")
			return true, nil
		}
	}
	return false, err
}

func (c *Classic) End(out *bufio.Writer) {
	seconds := int(c.Now().Sub(c.start).Seconds())
	put(out, fmt.Sprintf("Time: %02d:%02d\nMoves: %d\n", seconds/60, seconds%60, c.quarters), farewell)
}
