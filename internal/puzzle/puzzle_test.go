package puzzle_test

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"cubist/internal/drawing"
	"cubist/internal/puzzle"
	"cubist/internal/puzzle/clock"
	"cubist/internal/puzzle/fto"
	"cubist/internal/puzzle/megaminx"
	"cubist/internal/puzzle/pyraminx"
	"cubist/internal/puzzle/skewb"
	"cubist/internal/puzzle/square1"
)

var puzzles = map[string]puzzle.Puzzle{
	"pyram": pyraminx.Puzzle{}, "skewb": skewb.Puzzle{}, "minx": megaminx.Puzzle{},
	"fto": fto.Puzzle{}, "sq1": square1.Puzzle{}, "clock": clock.Puzzle{},
}

type sample struct {
	Event, Moves, Scramble, Solution string
	Order                            int64
}

func samples(tb testing.TB) (all []sample) {
	tb.Helper()
	data, err := os.ReadFile("testdata/puzzles.jsonl")
	if err != nil {
		tb.Fatal(err)
	}
	for line := range bytes.Lines(data) {
		var s sample
		if err := json.Unmarshal(line, &s); err != nil {
			tb.Fatal(err)
		}
		all = append(all, s)
	}
	return all
}

func apply(t *testing.T, event, text string) puzzle.Outcome {
	t.Helper()
	outcome, err := puzzles[event].Apply(text)
	if err != nil {
		t.Fatalf("%s %q: %v", event, text, err)
	}
	return outcome
}

// The samples' answers come from cubing.js.
func TestSamples(t *testing.T) {
	for _, s := range samples(t) {
		if s.Order > 0 {
			if order, err := apply(t, s.Event, s.Moves).Order(); err != nil || order != s.Order {
				t.Errorf("%s %q has the order %d, %v; want %d", s.Event, s.Moves, order, err, s.Order)
			}
		} else if apply(t, s.Event, s.Scramble).Solved() || !apply(t, s.Event, s.Scramble+" "+s.Solution).Solved() {
			t.Errorf("%s: %q is not solved by %q", s.Event, s.Scramble, s.Solution)
		}
	}
}

func TestPastedForms(t *testing.T) {
	for _, c := range [][3]string{
		{"pyram", "1. 4.52   R’L [U, B']2 // a\nu2", "R' L U B' U' B U B' U' B u'"},
		{"skewb", "Scramble: R2 y2 (L U)'", "R' y2 U' L'"},
		{"minx", "R++D−−\r\n  U'\n(BR2' R-- DBL)'", "R++ D-- U' DBL' R++ BR2"},
		{"pyram", "(R U) x2 (L)(x2)", "R U R U L L"},
		{"sq1", "(1,0)/ (-1,-1)`/` (0,1)", "(1,0) / (-1,-1) / (0,1)"},
		{"fto", "BR B R BLw'", "BR B R BLw'"},
		{"sq1", "-3,0 / 3, 0/ ( 0,-6 )// cube shape\n(/ (3,3))2 (9,0)//", "(-3,0) / (3,0) / (0,6) / (3,3) / (3,3) (-3,0) / /"},
		{"clock", "UR6- (ALL1+ y2)' U0- UR DL", "UR6+ y2 ALL1- U0+ UR DL"},
	} {
		if got := apply(t, c[0], c[1]).Moves(); got != c[2] {
			t.Errorf("%s %q gave %q, want %q", c[0], c[1], got, c[2])
		}
	}
}

func TestRefusalsSayWhereAndWhy(t *testing.T) {
	for _, c := range [][3]string{
		{"pyram", "R U F2 L", `column 5: "F2" is no move; a Pyraminx has`},
		{"skewb", "R++", `column 2: "++" is no move`},
		{"minx", "(R++ U)9999", "more than the limit of 10000 moves"},
		{"sq1", "(1,0) /\n(0,1) (1,0) /", "line 2, column 13: a corner blocks this slash"},
		{"sq1", "R U", `"R" is no move; a Square-1 has`},
		{"clock", "UR3+ DR2-: U1+", "a colon belongs in a conjugate"},
		{"clock", "UR3", `"UR3" is no move`},
	} {
		if _, err := puzzles[c[0]].Apply(c[1]); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s %q gave %v, want %s", c[0], c[1], err, c[2])
		}
	}
	if _, err := apply(t, "sq1", "/ (-1,0)").Order(); err == nil || !strings.Contains(err.Error(), "in repetition 2") {
		t.Errorf("a sequence that blocks itself gave %v", err)
	}
}

func TestScramblesHaveTheOfficialForm(t *testing.T) {
	const dial = `(?:[1-5]-|[0-6]\+)`
	for event, form := range map[string]string{
		"pyram": `[ULRB]'?( [ULRB]'?){10}( u'?)?( l'?)?( r'?)?( b'?)?`,
		"skewb": `[ULRB]'?( [ULRB]'?){10}`,
		"minx":  `(((R(\+\+|--) D(\+\+|--) ){4}R(\+\+|--) (D\+\+ U|D-- U')) ?){7}`,
		"fto":   `(([UFRLDB]|BR|BL)'?( |$)){20,33}`,
		"sq1":   `(/ )?(\(-?\d,-?\d\) / ){5,15}\(-?\d,-?\d\)( /)?`,
		"clock": strings.ReplaceAll("UR# DR# DL# UL# U# R# D# L# ALL# y2 U# R# D# L# ALL#", "#", dial),
	} {
		if testing.Short() && event != "minx" && event != "clock" {
			continue // the others' tables are slow to make under the race detector
		}
		for seed := range uint64(3) {
			scramble := puzzles[event].Scramble(rand.New(rand.NewPCG(seed, 1)))
			outcome := apply(t, event, scramble)
			if !regexp.MustCompile("^"+form+"$").MatchString(scramble) || outcome.Solved() || outcome.Moves() != scramble {
				t.Errorf("%s: %s", event, scramble)
			}
		}
	}
}

func TestPicturesShowEverySticker(t *testing.T) {
	for event, want := range map[string][2]int{"pyram": {4, 9}, "skewb": {6, 5}, "minx": {12, 11}, "fto": {8, 9}} {
		d, counts := apply(t, event, "U").Draw(), map[string]int{}
		for _, sticker := range d.Polygons {
			counts[sticker.Colour.Name]++
		}
		for colour, count := range counts {
			if len(counts) != want[0] || count != want[1] {
				t.Errorf("%s has %d colours, and %d %s stickers", event, len(counts), count, colour)
			}
		}
	}
}

func TestTilesShowEverySticker(t *testing.T) {
	for _, event := range []string{"pyram", "skewb", "minx", "fto"} {
		rng, histories := rand.New(rand.NewPCG(1, 1)), [2]map[int]string{{}, {}}
		for range 30 {
			var text strings.Builder
			for range 40 {
				text.WriteString([]string{"U ", "R ", "L ", "B "}[rng.IntN(4)] + map[string]string{"skewb": "y ", "minx": "D++ ", "fto": "Dw "}[event])
			}
			d := apply(t, event, text.String()).Draw()
			// Places are told apart by the colours that they have shown.
			for i, polygons := range [][]drawing.Polygon{d.Coarse.Polygons, slices.SortedFunc(slices.Values(d.Polygons), byPlace)} {
				for place, polygon := range polygons {
					histories[i][place] += polygon.Colour.Name
				}
			}
		}
		if tiles, stickers := slices.Sorted(maps.Values(histories[0])), slices.Sorted(maps.Values(histories[1])); !slices.Equal(slices.Compact(tiles), slices.Compact(stickers)) {
			t.Errorf("%s: the tiles show other places than the stickers", event)
		}
	}
}

func byPlace(a, b drawing.Polygon) int {
	p, q := drawing.Middle(a.Points), drawing.Middle(b.Points)
	return cmp.Or(cmp.Compare(p.X, q.X), cmp.Compare(p.Y, q.Y))
}

func FuzzApply(f *testing.F) {
	for _, s := range samples(f) {
		f.Add(s.Moves)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for event, p := range puzzles {
			outcome, err := p.Apply(text)
			if err != nil {
				if strings.ContainsFunc(err.Error(), unicode.IsControl) {
					t.Errorf("the message %q holds a control character", err)
				}
				continue
			}
			if again := apply(t, event, outcome.Moves()); again.Moves() != outcome.Moves() || again.Solved() != outcome.Solved() {
				t.Errorf("%s: %q reads back as %q", event, outcome.Moves(), again.Moves())
			}
		}
	})
}

func BenchmarkScramble(b *testing.B) {
	for event, p := range puzzles {
		b.Run(event, func(b *testing.B) {
			rng, moves := rand.New(rand.NewPCG(1, 1)), 0
			p.Scramble(rng)
			for b.Loop() {
				moves += len(strings.Fields(p.Scramble(rng)))
			}
			b.ReportMetric(float64(moves)/float64(b.N), "moves")
		})
	}
}
