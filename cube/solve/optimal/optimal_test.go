package optimal

import (
	"context"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"cubist/cube/cubie"
	"cubist/cube/solve/coord"
)

// tiny sees no flips. It is built and searched by the same code as the real sizes.
var tiny = sync.OnceValue(func() *Table {
	size := Size{base: 6}
	if testing.Short() {
		size.base = 2
	}
	data := make([]byte, size.Bytes())
	if err := size.Build(context.Background(), data, nil); err != nil {
		panic(err)
	}
	return size.Open(data)
})

func randomSequence(rng *rand.Rand, length int) (turns []cubie.Turn) {
	for allowed := coord.AllTurns; len(turns) < length; {
		if t := cubie.Turn(rng.IntN(cubie.TurnCount)); allowed>>t&1 != 0 {
			turns, allowed = append(turns, t), coord.After(t)
		}
	}
	return turns
}

func TestStandardFitsItsLimit(t *testing.T) {
	if got := Standard().Bytes(); got > 310<<20 {
		t.Errorf("%d bytes", got)
	}
}

// A cached table is read by later releases, for which its bytes must mean the same.
func TestLayoutIsStable(t *testing.T) {
	var entries []uint64
	for _, size := range []Size{Standard(), Huge()} {
		ix, rng := newIndex(size), rand.New(rand.NewPCG(1, 1))
		for range 200 {
			entries = append(entries, ix.entry(size.pruningCoord(cubie.Random(cubie.Anything(), rng))), uint64(size.base))
		}
	}
	if sum := crc32.ChecksumIEEE(fmt.Append(nil, entries)); sum != 0x802cf750 {
		t.Errorf("the layout is now %#x: give cached tables a new format number", sum)
	}
}

func TestIndexOfEachSize(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	for _, size := range []Size{Small(), Standard(), Huge()} {
		ix := newIndex(size)
		for column, l := range size.labelsByColumn() {
			if padding := l == 0; !padding && int(ix.column(l)) != column {
				t.Fatalf("%+v: column %d comes back as %d", size, column, ix.column(l))
			}
		}
		if got := len(slices.Concat(ix.representatives...)); got != rows {
			t.Errorf("%+v: %d rows", size, got)
		}
		for range 500 {
			c := cubie.Random(cubie.Anything(), rng)
			block, row, s := ix.find(c)
			want := size.pruningCoord(cubie.Cube{Corners: ix.representatives[block][row].Corners, Edges: s.Cube(c).Edges})
			if size.pruningCoord(s.Cube(c)) != want || ix.images[s].of(labels(size.pruningCoord(c))) != labels(want)&(1<<upCornersAt-1) {
				t.Fatalf("%+v: symmetry %d does not take %v to its entry", size, s, c)
			}
		}
	}
}

// Along any walk from solved, no view is further than the walk is long, and a
// turn changes a distance by one at most. Some turn leads closer.
func TestTableHoldsDistances(t *testing.T) {
	table, rng := tiny(), rand.New(rand.NewPCG(3, 3))
	distance := func(c cubie.Cube) int { return int(table.distance(table.size.pruningCoord(c))) }
	exact := 0
	for i := range 2000 {
		length := i % 12
		c := cubie.Solved().Apply(randomSequence(rng, length)...)
		got, nearest := distance(c), longest
		for turn := range cubie.Turn(cubie.TurnCount) {
			nearest = min(nearest, distance(c.Apply(turn)))
		}
		beyond := got - table.size.base
		if got > length || (beyond == 1 || beyond == 2) && nearest >= got || beyond > 1 && nearest < got-1 {
			t.Fatalf("%v is %d turns away, but the table says %d, and of a neighbour %d", c, length, got, nearest)
		}
		if got == length && 0 < got && beyond < 0 {
			exact++
		}
	}
	if exact == 0 {
		t.Error("no distance below the floor is known")
	}
}

type collector struct {
	sync.Mutex
	limit int
	found [][]cubie.Turn
}

func (c *collector) Limit() int { return c.limit }

func (c *collector) Found(solution []cubie.Turn) {
	c.Lock()
	defer c.Unlock()
	c.found = append(c.found, slices.Clone(solution))
}

func TestNoSolutionIsMissed(t *testing.T) {
	rng, trials := rand.New(rand.NewPCG(4, 4)), 150
	if testing.Short() {
		trials = 3
	}
	for i := range trials {
		want := randomSequence(rng, tiny().size.base-1+i%7)
		c, goal := cubie.Solved().Apply(want...).Inverse(), &collector{limit: len(want)}
		if err := tiny().NewSearch(t.Context(), c, goal, 2, true).Length(len(want)); err != nil {
			t.Fatal(err)
		}
		if !slices.ContainsFunc(goal.found, func(got []cubie.Turn) bool { return slices.Equal(got, want) }) {
			t.Fatalf("missed %v", want)
		}
		for _, got := range goal.found {
			if c.Apply(got...) != cubie.Solved() {
				t.Fatalf("%v does not solve what %v does", got, want)
			}
		}
	}
}

// BenchmarkRuleOut15 shows that a random cube has no solution of 15 turns.
func BenchmarkRuleOut15(b *testing.B) {
	data := make([]byte, Standard().Bytes())
	if err := Standard().Build(b.Context(), data, nil); err != nil {
		b.Fatal(err)
	}
	table, rng, nodes, lookups := Standard().Open(data), rand.New(rand.NewPCG(5, 5)), 0, 0
	for b.Loop() {
		search := table.NewSearch(b.Context(), cubie.Random(cubie.Anything(), rng), &collector{limit: 15}, 1, false)
		if err := search.Length(15); err != nil {
			b.Fatal(err)
		}
		nodes, lookups = nodes+search.threads[0].nodes, lookups+search.threads[0].lookups
	}
	b.ReportMetric(float64(nodes)/float64(b.N), "nodes/op")
	b.ReportMetric(float64(lookups)/float64(b.N), "lookups/op")
}
