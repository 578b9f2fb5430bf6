package exercise

import (
	"bufio"
	"io"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"time"

	"cubist/cube"
	"cubist/cube/notation"
)

func TestPushMovesWholeCharacters(t *testing.T) {
	for line, want := range map[string]string{
		"cafe\u0301 1 R":                     "e\u0301caf",
		"🇰🇷🇯🇵a 1 l":                          "🇯🇵a🇰🇷",
		"a👩\u200d👩\u200d👧 +1 R":              "👩\u200d👩\u200d👧a",
		"\u1112\u1161\u11ab\u1100\u1173 1 L": "\u1100\u1173\u1112\u1161\u11ab",
		"Q 99 L":                             "Q",
		"ab 0 R":                             "ab",
	} {
		if got := run("push", line); got.out != want+"\n" {
			t.Errorf("%q gives %q, want %q", line, got, want)
		}
	}
}

func TestLoopGoesOnAfterABadLineAndStopsAtQ(t *testing.T) {
	for _, c := range []struct{ name, input, same string }{
		{"push", "ab 1 L\nab\nabc 1 L\nq\nab 1 L", "ab 1 L\nabc 1 L"},
		{"flat", "U\nRX\nL q B\nU", "U\nL"},
		{"classic", "U\n" + strings.Repeat("R", MaxLine+1) + "\nF 2 R '\n q \nU", "U F2 R'"},
	} {
		if got, want := run(c.name, c.input), run(c.name, c.same); got.out != want.out || len(got.refusals) != 1 {
			t.Errorf("%s: %q, want %q and one refusal", c.name, got, want.out)
		}
	}
}

func TestLoopAnswersBeforeItReadsOn(t *testing.T) {
	in, typing := io.Pipe()
	answers, out := io.Pipe()
	go func() { _ = out.CloseWithError(Loop{In: in, Out: out, Prompting: true}.Run(WordPush{})) }()
	screen := bufio.NewReader(answers)
	for _, step := range [][2]string{{"> ", "abc 1 R\r"}, {"cab\n> ", "Q\n"}} {
		if shown, _ := screen.ReadString(' '); shown != step[0] {
			t.Fatalf("shows %q, want %q", shown, step[0])
		}
		_, _ = io.WriteString(typing, step[1])
	}
	if rest, err := io.ReadAll(screen); len(rest) > 0 || err != nil {
		t.Errorf("ends with %q, %v", rest, err)
	}
}

func TestGridSolutionsAreShortest(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for count := range 12 {
		g := NewGrid()
		for range count {
			g = g.Apply(nthSlide(rng.IntN(8)))
		}
		if solution := g.Solution(); len(solution) > count || g.Apply(solution...) != NewGrid() {
			t.Errorf("%v, for %d slides, does not solve\n%v", solution, count, g)
		}
		g = RandomGrid(rng)
		if g == NewGrid() || g.Apply(g.Solution()...) != NewGrid() {
			t.Errorf("scrambled to\n%v", g)
		}
	}
}

func TestClassicScrambleHasTheStatedChances(t *testing.T) {
	const scrambles = 1000
	rng, counts := rand.New(rand.NewPCG(3, 4)), map[string]float64{}
	for range scrambles {
		for _, m := range ClassicScramble(rng) {
			counts[m.String()]++
		}
	}
	for _, face := range cube.Faces {
		for mark, chance := range map[string]float64{"2": 0.5, "'": 0.25, "": 0.25} {
			want := scrambles * 50 * chance / 6
			if got := counts[face.String()+mark]; math.Abs(got-want) > 4*math.Sqrt(want) {
				t.Errorf("%v%s came %v times, want about %.0f", face, mark, got, want)
			}
		}
	}
}

func TestSolvingAScrambleEndsClassic(t *testing.T) {
	_, scramble, _ := strings.Cut(run("classic", "scramble").out, "Scramble: ")
	scramble, _, _ = strings.Cut(scramble, "\n")
	solution := notation.MustParse(3, scramble).Inverse().Simplify()

	classic, now := newClassic(1), time.Time{}
	classic.Now = func() time.Time { now = now.Add(3725 * time.Second); return now }
	got := converse(classic, strings.NewReader("R R'\nSCRAMBLE\n"+solution.String()+" U\nnonsense"))

	want := ClassicNet(cube.New(3)) + "Congratulations! You solved the cube.\nTime: 62:05\nMoves: " +
		strconv.Itoa(solution.Count().QTM) + "\nBye~\n"
	if !strings.HasSuffix(got.out, want) || got.refusals != nil {
		t.Errorf("refused %q and ended with\n%s\nwant\n%s", got.refusals, got.out[len(got.out)-len(want):], want)
	}
}
