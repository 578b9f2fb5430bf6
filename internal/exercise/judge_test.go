package exercise

import (
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"cubist/cube"
)

func randomDice(side, commands int) []byte {
	rng := rand.New(rand.NewPCG(5, 6))
	text := fmt.Appendf(nil, "%d %[1]d %d %[2]d %d\n", side, side/2, commands)
	for range side * side {
		text = append(text, byte('0'+rng.IntN(10)), ' ')
	}
	for range commands {
		text = append(text, byte('1'+rng.IntN(4)), ' ')
	}
	return text
}

func randomCubing(cases, moves int) []byte {
	rng := rand.New(rand.NewPCG(7, 8))
	text := fmt.Appendf(nil, "%d", cases)
	for range cases {
		text = fmt.Appendf(text, "\n%d\n", moves)
		for range moves {
			text = append(text, "UDFBLR"[rng.IntN(6)], "+-"[rng.IntN(2)], ' ')
		}
	}
	return text
}

// A die turns as a whole cube does, whose centres show where each face went.
func TestDieRollsAsACubeRotates(t *testing.T) {
	for d, rotation := range map[Direction]cube.Move{
		East: cube.Rotation(3, cube.Z, 1), West: cube.Rotation(3, cube.Z, -1),
		North: cube.Rotation(3, cube.X, 1), South: cube.Rotation(3, cube.X, -1),
	} {
		board := Board{Rows: 3, Cols: 3, Cells: make([]int32, 9), Row: 1, Col: 1, Die: [6]int32{0, 1, 2, 3, 4, 5}}
		board.Roll(d)
		for _, face := range cube.Faces {
			if want := cube.New(3).Apply(rotation).At(cube.Index(3, face, 1, 1)); board.Die[face] != int32(want) {
				t.Errorf("%v brings %d to %v, want %d", d, board.Die[face], face, want)
			}
		}
	}
}

func TestJudgesTakeMoreThanTheOriginalBounds(t *testing.T) {
	if got := run("dice", "1 4 0 0 3  0 999999999 12 0  1 1 1"); got.out != "0\n0\n999999999\n" {
		t.Errorf("large numbers: %q", got)
	}
	// R U has the order 105.
	if got := run("cubing", "2 0 21000 "+strings.Repeat("r+ U+ ", 10500)); got.out != strings.Repeat("www\n", 6) {
		t.Errorf("long case: %q", got)
	}
	if testing.Short() {
		return
	}
	if got := run("dice", string(randomDice(1000, 1000))); strings.Count(got.out, "\n") != 1000 {
		t.Errorf("large board: %.80q", got)
	}
}

func TestWalkAgreesWithTheJudgeAndGoesBack(t *testing.T) {
	input := randomDice(4, 500)
	board, commands, _ := ReadDice(bytes.NewReader(input))
	walk, tops := NewWalk(board, commands), ""
	start := fmt.Sprint(walk.Board, walk.Faces)
	for walk.Next() {
		if step := walk.Steps[len(walk.Steps)-1]; step.Moved {
			tops += fmt.Sprintln(step.Top)
		}
		walk.RollByHand(Direction(1 + walk.Done%4))
		walk.Back()
	}
	if want := run("dice", string(input)).out; tops != want {
		t.Errorf("tops are %q, want %q", tops, want)
	}
	walk.Rewind()
	if end := fmt.Sprint(walk.Board, walk.Faces); end != start || walk.Done != 0 {
		t.Errorf("went back to %s, want %s", end, start)
	}
}

func TestCubingCasesAsPeoplePasteThem(t *testing.T) {
	for text, want := range map[string]string{
		"F+ b-":             "[F B']",
		"2\nF+ B-\n":        "[F B']",
		"2\n1\nU+\n2 F+ B-": "[U F B']",
		"3\nF+ B-":          "line 2: the input ends before move 3 of 3 in case 1",
		"0":                 "[]",
	} {
		cases, err := ParseCubingCases(text)
		if got := fmt.Sprint(cases); err == nil && got != want || err != nil && err.Error() != want {
			t.Errorf("%q gives %v, %v; want %s", text, cases, err, want)
		}
	}
}

func benchmarkJudge(b *testing.B, judge func(io.Reader, io.Writer) error, input []byte) {
	b.SetBytes(int64(len(input)))
	for b.Loop() {
		if err := judge(bytes.NewReader(input), io.Discard); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkDice(b *testing.B)   { benchmarkJudge(b, Dice, randomDice(20, 1_000_000)) }
func BenchmarkCubing(b *testing.B) { benchmarkJudge(b, Cubing, randomCubing(100, 1000)) }
