package cube_test

import (
	"flag"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"cubist/cube"
	"cubist/cube/notation"
)

func TestMain(m *testing.M) {
	// A -rapid.seed on the command line is parsed later, and wins.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// forAnyMoves checks a law on sequences of every kind of move, on every size.
func forAnyMoves(t *testing.T, law func(t *rapid.T, start cube.Cube, moves cube.Moves)) {
	t.Helper()
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.IntRange(cube.MinSize, cube.MaxSize).Draw(t, "size")
		move := rapid.Custom(func(t *rapid.T) cube.Move {
			outer := rapid.IntRange(1, size).Draw(t, "outer")
			return cube.TurnLayers(size, rapid.SampledFrom(cube.Faces[:]).Draw(t, "face"),
				outer, rapid.IntRange(outer, size).Draw(t, "inner"), rapid.IntRange(1, 3).Draw(t, "quarters"))
		})
		start := cube.New(size).Apply(cube.RandomMoves(size, 30, rand.New(rand.NewPCG(1, 2)))...)
		law(t, start, rapid.SliceOfN(move, 1, 40).Draw(t, "moves"))
	})
}

func TestInverseUndoes(t *testing.T) {
	forAnyMoves(t, func(t *rapid.T, start cube.Cube, moves cube.Moves) {
		if start.Apply(moves...).Apply(moves.Inverse()...) != start {
			t.Fatal("the inverse does not undo the moves")
		}
	})
}

func TestStickersGoWhereTheirPointsDo(t *testing.T) {
	forAnyMoves(t, func(t *rapid.T, start cube.Cube, moves cube.Moves) {
		size, end := start.Size(), start.Apply(moves...)
		for to, from := range moves.Permutation(size) {
			p := cube.Position(size, from)
			for _, m := range moves {
				p = m.Carry(p)
			}
			if cube.IndexAt(size, p) != to || end.At(to) != start.At(from) {
				t.Fatalf("sticker %d went astray", from)
			}
		}
	})
}

func TestSimplifyKeepsTheEffect(t *testing.T) {
	forAnyMoves(t, func(t *rapid.T, start cube.Cube, moves cube.Moves) {
		short := moves.Simplify()
		if !slices.Equal(short.Permutation(start.Size()), moves.Permutation(start.Size())) {
			t.Fatalf("%v has another effect", short)
		}
		if short.Count().QTM > moves.Count().QTM || !slices.Equal(short.Simplify(), short) {
			t.Fatalf("%v is longer, or not yet simple", short)
		}
		if left := slices.Concat(short, short.Inverse()).Simplify(); len(left) > 0 {
			t.Fatalf("with its inverse it leaves %v", left)
		}
	})
}

func TestMirrorReflectsEveryPoint(t *testing.T) {
	forAnyMoves(t, func(t *rapid.T, start cube.Cube, moves cube.Moves) {
		axis := rapid.SampledFrom([]cube.Axis{cube.X, cube.Y, cube.Z}).Draw(t, "axis")
		reflect := func(p cube.Point) cube.Point { p[axis] = -p[axis]; return p }
		for i := range start.Len() {
			p := cube.Position(start.Size(), i)
			if moves.Mirror(axis)[0].Carry(reflect(p)) != reflect(moves[0].Carry(p)) {
				t.Fatalf("%v is not reflected", p)
			}
		}
	})
}

func TestMovesAfterARotationTurnTheSamePieces(t *testing.T) {
	forAnyMoves(t, func(t *rapid.T, start cube.Cube, moves cube.Moves) {
		way := rapid.SampledFrom(cube.Orientations(start.Size())).Draw(t, "way")
		if start.Apply(way...).Apply(moves.After(way...)...) != start.Apply(moves...).Apply(way...) {
			t.Fatal("other pieces turned")
		}
	})
}

func TestTextReadsBack(t *testing.T) {
	forAnyMoves(t, func(t *rapid.T, start cube.Cube, moves cube.Moves) {
		if again := notation.MustParse(start.Size(), moves.String()); !slices.Equal(again, moves) {
			t.Fatalf("the moves read back as %v", again)
		}
		if again, err := cube.ParseFacelets(start.Facelets()); again != start {
			t.Fatalf("the facelets read back as %v, %v", again, err)
		}
	})
}

func TestSolvedInAnyOrientation(t *testing.T) {
	for size := cube.MinSize; size <= cube.MaxSize; size++ {
		ways := cube.Orientations(size)
		if len(ways) != 24 {
			t.Fatalf("%d orientations", len(ways))
		}
		for _, way := range ways {
			if c := cube.New(size).Apply(way...); !c.Solved() || c.Apply(cube.Turn(size, cube.B, 2)).Solved() {
				t.Errorf("size %d after %v", size, way)
			}
		}
	}
}

func TestPositionsByDistance(t *testing.T) {
	seen := map[string]bool{cube.New(3).Facelets(): true}
	frontier := []cube.Cube{cube.New(3)}
	for _, want := range []int{18, 243, 3240, 43239} {
		var next []cube.Cube
		for _, c := range frontier {
			for i := range 18 {
				if turned := c.Apply(cube.Turn(3, cube.Faces[i/3], i%3+1)); !seen[turned.Facelets()] {
					seen[turned.Facelets()] = true
					next = append(next, turned)
				}
			}
		}
		frontier = next
		if len(next) != want {
			t.Fatalf("%d new positions, want %d", len(next), want)
		}
	}
}

func TestKnownOrders(t *testing.T) {
	data, err := os.ReadFile("testdata/orders.tsv")
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range strings.Split(strings.TrimSpace(string(data)), "\n")[1:] {
		text, want, _ := strings.Cut(line, "\t")
		if got := notation.MustParse(3, text).Order(); strconv.FormatInt(got, 10) != want {
			t.Errorf("%s has order %d, want %s", text, got, want)
		}
	}
}

func TestPiecesStayTogether(t *testing.T) {
	forAnyMoves(t, func(t *rapid.T, start cube.Cube, moves cube.Moves) {
		size := start.Size()
		from := moves.Permutation(size)
		for i := range from {
			var came []int
			for _, sticker := range cube.Piece(size, i) {
				came = append(came, from[sticker])
			}
			slices.Sort(came)
			if !slices.Equal(came, cube.Piece(size, from[i])) {
				t.Fatalf("the piece of sticker %d came apart", i)
			}
		}
	})
}

func TestRandomMovesNeverMerge(t *testing.T) {
	for size := cube.MinSize; size <= cube.MaxSize; size++ {
		if moves := cube.RandomMoves(size, 2000, rand.New(rand.NewPCG(3, 4))); len(moves.Simplify()) != 2000 {
			t.Errorf("size %d: some moves merge", size)
		}
	}
}

func TestFacelets(t *testing.T) {
	const afterR = "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB"
	c, err := cube.ParseFacelets("\ufeffwwgwwgwwg rrrrrrrrr\r\nGGYGGYGGY yybyybyyb ooooooooo wbbwbbwbb\n")
	if err != nil || c.Facelets() != afterR {
		t.Errorf("got %v, %v", c, err)
	}
	for text, want := range map[string]string{
		afterR[1:]:               "53 stickers make no cube",
		afterR[:53] + "?":        `sticker 54 is '?'`,
		afterR[:53] + "W":        "those before it use the letters URFDLB",
		afterR[:53] + "U":        "white (U) has 10 and blue (B) has 8",
		strings.Repeat("U", 400): "more than 294 stickers",
	} {
		if _, err := cube.ParseFacelets(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gave %v, want %s", text, err, want)
		}
	}
}

func FuzzParseFacelets(f *testing.F) {
	f.Add(cube.New(2).Facelets())
	f.Add("wwww rrrr gggg yyyy oooo bbbb")
	f.Fuzz(func(t *testing.T, text string) {
		if c, err := cube.ParseFacelets(text); err == nil {
			if again, err := cube.ParseFacelets(c.Facelets()); again != c {
				t.Errorf("%v read back as %v, %v", c, again, err)
			}
		}
	})
}

func TestATurnAllocatesNothing(t *testing.T) {
	c := cube.New(7)
	if n := testing.AllocsPerRun(10, func() { c = c.Apply(cube.Turn(7, cube.R, 1)) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func BenchmarkTurn(b *testing.B) {
	for _, size := range []int{3, 7} {
		b.Run(strconv.Itoa(size), func(b *testing.B) {
			b.ReportAllocs()
			c, m := cube.New(size), cube.Turn(size, cube.R, 1)
			for b.Loop() {
				c = c.Apply(m)
			}
		})
	}
}
