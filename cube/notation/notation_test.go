package notation_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"os"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"unicode"

	"cubist/cube"
	"cubist/cube/notation"
)

type sample struct {
	Input, Facelets, Plain, Refuse string
	Size                           int
}

func samples(tb testing.TB) []sample {
	tb.Helper()
	data, err := os.ReadFile("testdata/notation.jsonl")
	if err != nil {
		tb.Fatal(err)
	}
	var all []sample
	for line := range bytes.Lines(data) {
		s := sample{Size: 3}
		if err := json.Unmarshal(line, &s); err != nil {
			tb.Fatal(err)
		}
		all = append(all, s)
	}
	return all
}

func TestSamples(t *testing.T) {
	for _, s := range samples(t) {
		moves, err := notation.Parse(s.Size, s.Input)
		switch {
		case s.Refuse != "":
			if err == nil {
				t.Errorf("%q gave %v, want a refusal: %s", s.Input, moves, s.Refuse)
			}
		case err != nil:
			t.Errorf("%q: %v", s.Input, err)
		case moves.String() != s.Plain:
			t.Errorf("%q gave %v, want %s", s.Input, moves, s.Plain)
		case cube.New(s.Size).Apply(moves...).Facelets() != s.Facelets:
			t.Errorf("%q gave the wrong stickers", s.Input)
		}
	}
}

func TestFurtherForms(t *testing.T) {
	for _, c := range []struct {
		size        int
		text, plain string
	}{
		{3, "R\u200b' U\ufe0f2", "R' U2"},
		{3, "R123456789012345678901234567891", "R'"},
		{3, "RiDiRD R2i mi", "R' D' R D R2 M'"},
		{3, "RW U rw'", "Rw U Rw'"},
		{3, "(R U) * 2 (F) ×2 (D)X2", "R U R U F F D D"},
		{3, "(R U)'2 (F D)^-1", "U' R' U' R' D' F'"},
		{3, "(R U)x (R)x2'", "R U x R x2"},
		{3, "[l] [d2'] [b]' [r U]", "x' y2 z Rw U"},
		{3, "[(R, U), F]", "R U F U' R' F'"},
		{3, "((R)2000000)0 U", "U"},
		{3, "scramble : R\nSOLUTION: U\nScramble 2: F", "R U F"},
		{3, "1) R\n2) U", "R U"},
		{3, "3. (1:02.50+)[lock-up, pop]   R U   @2021-09-30 23:10:00", "R U"},
		{3, "1. 2R U\n2.F", "M' U F"},
		{3, "R // a\u2028U", "R U"},
		{3, " <alg.cubing.net/?alg=2%26%2345%3B2Lw-_%2F%2F_a;b#x>\n", "M'"},
		{3, "https://alpha.twizzle.net/edit/?alg=2-2Lw&puzzle=3x3x3", "M"},
		{3, "https://alg.cubing.net/?setup=F&amp;alg=R_U", "F R U"},
		{3, "https://cubedb.net/?puzzle=3x3&scramble=R-", "R'"},
		{4, "https://alg.cubing.net/?puzzle=4x4x4&alg=r_U2_r-", "Rw U2 Rw'"},
		{2, "Rw 2R", "x L'"},
		{4, "M m 3Rw 3R 2-3r", "2-3Rw' 2-3Rw' 3Rw 2L' 2-3Rw"},
		{5, "M m 3R 2-3R 4Lw", "M 2-4Rw' M' 2-3Rw 4Lw"},
	} {
		if moves, err := notation.Parse(c.size, c.text); err != nil || moves.String() != c.plain {
			t.Errorf("%q gave %v, %v; want %s", c.text, moves, err, c.plain)
		}
	}
}

func TestRefusalsSayWhereAndWhy(t *testing.T) {
	for text, want := range map[string]string{
		"R U Q":                `line 1, column 5: "Q" is no move`,
		"R\rU\r\nF’ Q":         `line 3, column 4: "Q" is no move`,
		"R U hello F":          `line 1, column 5: "hello" is no move`,
		"R U red F":            `column 5: "red" is no move`,
		"R did F":              `column 3: "did" is no move`,
		"Use R":                `column 1: "Use" is no move`,
		"R (U [F, D]":          "column 3: this ( is never closed",
		"(R, U]":               "column 6: this ] does not match",
		"R)":                   "column 2: this ) closes no bracket",
		"[R: U, F]":            "column 6: a commutator or conjugate has two parts",
		"R''":                  "column 3: this prime follows no move",
		"R U \u0412":           "column 5: the Cyrillic letter \u0412 (U+0412)",
		"R \x1b[2J":            "column 3: the unprintable character U+001B",
		"R \x00 U":             "column 3: the unprintable character U+0000",
		"R \xff":               "column 3: a byte that is not UTF-8",
		"R++ D--":              "column 2: + and - belong to other puzzles",
		"12.34":                "column 1: this is a time",
		"2x":                   "only a face takes a layer number",
		"4Rw":                  "a 3x3 has only 3 layers",
		"(R)*":                 "column 4: a repeat needs a number",
		"R https://a.b/?alg=U": "column 3: a link must stand alone",
		"https://alg.cubing.net/?setup=R_Q&alg=U":         "column 3 of the link's setup",
		"https://alg.cubing.net/?alg=%zz":                 "this link is damaged",
		"https://alg.cubing.net/?puzzle=4x4x4&alg=r":      "for a 4x4, and the cube is a 3x3",
		"https://alpha.twizzle.net/?puzzle=skewb&alg=R+U": `for "skewb"`,
	} {
		if _, err := notation.Parse(3, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %s", text, err, want)
		}
	}
}

func TestReadKeepsHowItWasWritten(t *testing.T) {
	script, err := notation.Read(3, "Scramble: F D\nr U2' // cross\n[R /* go */, U /* on */] /*12*/ // pair")
	if err != nil {
		t.Fatal(err)
	}
	if got := strings.Join(script.Written, " "); got != "F D r U2' R U R' U'" || script.Setup != 2 {
		t.Errorf("written as %s with a setup of %d", got, script.Setup)
	}
	if want := []notation.Comment{{After: 4, Text: "cross"}, {After: 5, Text: "go"}, {After: 6, Text: "on"}, {After: 8, Text: "pair"}}; !reflect.DeepEqual(script.Comments, want) {
		t.Errorf("comments are %v, want %v", script.Comments, want)
	}
	for text, setup := range map[string]int{
		"R U // scramble\nF": 2, "Scramble:\nR U\nF": 2, "Setup: R U": 2, "Scramble: R\nU F\nSolution: D\nAlg: L": 3, "R\nScramble: U": 0,
		"https://alg.cubing.net/?alg=U&setup=F_R_U": 3,
	} {
		if script, _ := notation.Read(3, text); script.Setup != setup {
			t.Errorf("%q has a setup of %d, want %d", text, script.Setup, setup)
		}
	}
}

func TestLimits(t *testing.T) {
	nested := func(depth int, after string) string {
		return strings.Repeat("(", depth) + "R" + strings.Repeat(")"+after, depth)
	}
	for text, length := range map[string]int{
		"((R U)1000)500":                        notation.MaxMoves,
		nested(notation.MaxDepth, "'"):          1,
		strings.Repeat("R ", 1<<19):             1 << 19,
		strings.Repeat("((R)999999)0 ", 80_000): 0,
		"(((()999999)999999)999999)":            0,
	} {
		if moves, err := notation.Parse(3, text); err != nil || len(moves) != length {
			t.Errorf("%.30q gave %d moves, %v; want %d", text, len(moves), err, length)
		}
	}
	for _, text := range []string{
		"((R U)1000)500 F",
		nested(notation.MaxDepth, "999999999999999999999"),
		nested(notation.MaxDepth+1, ""),
		strings.Repeat("[R,", 99) + "U" + strings.Repeat("]", 99),
		strings.Repeat(" ", notation.MaxText+1),
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := notation.Read(3, text)
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; err == nil || !strings.Contains(err.Error(), "limit") || used > 100_000 {
			t.Errorf("%.30q gave %v in %d bytes, want a cheap refusal", text, err, used)
		}
	}
}

func TestLinksReadBack(t *testing.T) {
	if got, want := (notation.Script{Moves: notation.MustParse(3, "F R' R U R'"), Setup: 2}).Link(3), "https://alpha.twizzle.net/edit/?setup-alg=F+R%27&alg=R+U+R%27"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	rng := rand.New(rand.NewPCG(1, 1))
	for size := cube.MinSize; size <= cube.MaxSize; size++ {
		setup, alg := cube.RandomMoves(size, 9, rng), append(cube.RandomMoves(size, 9, rng), cube.Slice(size, cube.L, 1))
		want := notation.Script{Moves: slices.Concat(setup, alg), Setup: 9, Comments: []notation.Comment{{After: 12, Text: "a_b & c"}}}
		for _, text := range []string{want.Link(size), want.String()} {
			got, err := notation.Read(size, text)
			if got.Written = nil; err != nil || !reflect.DeepEqual(got, want) {
				t.Errorf("%s read back as %v, %v", text, got, err)
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, s := range samples(f) {
		f.Add(s.Input, uint8(s.Size-cube.MinSize))
	}
	f.Fuzz(func(t *testing.T, text string, pick uint8) {
		size := cube.MinSize + int(pick)%(cube.MaxSize-cube.MinSize+1)
		script, err := notation.Read(size, text)
		if err != nil {
			if strings.ContainsFunc(err.Error(), unicode.IsControl) {
				t.Errorf("the message %q holds a control character", err)
			}
			if e, ok := errors.AsType[*notation.Error](err); ok && (e.Line < 1 || e.Column < 1 || e.Column > len(e.Source)+1) {
				t.Errorf("%v lies outside %q", e, e.Source)
			}
			return
		}
		if len(script.Moves) > 10_000 {
			return
		}
		for _, again := range []string{text, script.Moves.String(), strings.Join(script.Written, " ")} {
			if moves, err := notation.Parse(size, again); err != nil || !slices.Equal(moves, script.Moves) {
				t.Errorf("%q reads as %v, %v; want %v", again, moves, err, script.Moves)
			}
		}
		places := append(slices.Clone(script.Comments), notation.Comment{After: len(script.Moves)})
		if script.Setup > len(script.Moves) || !slices.IsSortedFunc(places, func(a, b notation.Comment) int { return cmp.Compare(a.After, b.After) }) {
			t.Errorf("comments or setup out of place: %v", script)
		}
	})
}

// BenchmarkParseAndApply times a solve in the style of a published one. To time
// others, name a file of JSON lines with "scramble" and "solution" in CUBIST_SOLVES.
func BenchmarkParseAndApply(b *testing.B) {
	texts := []string{"D2 F' L2 B R2 U' F2 D L' B2 U R' F D2 B' L U2 R\nx2 y // inspection\nD' R' F L2 D2' // cross\n" +
		"U R U' R' d R' U R // 1st pair\nU2' L' U L U' L' U' L // 2nd pair\ny' R U R' U2 R U' R' // 3rd pair\n" +
		"U' r U R' U' r' F R F' // OLL\nU M2 U M U2 M' U M2 // PLL"}
	if name := os.Getenv("CUBIST_SOLVES"); name != "" {
		data, err := os.ReadFile(name)
		if err != nil {
			b.Fatal(err)
		}
		texts = nil
		for line := range bytes.Lines(data) {
			var solve struct{ Scramble, Solution string }
			if err := json.Unmarshal(line, &solve); err != nil {
				b.Fatal(err)
			}
			texts = append(texts, solve.Scramble+"\n"+solve.Solution)
		}
	}
	count, solved := 0, cube.New(3)
	for b.Loop() {
		for _, text := range texts {
			moves := notation.MustParse(3, text)
			solved.Apply(moves...)
			count += len(moves)
		}
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(count), "ns/move")
}
