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
			if padding := l == 0; !padding && int(ix.column(0, l)) != column {
				t.Fatalf("%+v: column %d comes back as %d", size, column, ix.column(0, l))
			}
		}
		if got := len(slices.Concat(ix.representatives...)); got != rows {
			t.Errorf("%+v: %d rows", size, got)
		}
		for range 500 {
			c := cubie.Random(cubie.Anything(), rng)
			block, row, s := ix.find(c)
			want := size.pruningCoord(cubie.Cube{Corners: ix.representatives[block][row].Corners, Edges: s.Cube(c).Edges})
			if size.pruningCoord(s.Cube(c)) != want || ix.column(s, labels(size.pruningCoord(c))) != ix.column(0, labels(want)) {
				t.Fatalf("%+v: symmetry %d does not take %v to its entry", size, s, c)
			}
		}
	}
}

// Along any walk from solved, no view is further than the walk is long, and a
// turn changes a distance by one at most. Some turn leads closer.
func TestTableHoldsDistances(t *testing.T) {
	table, rng := tiny(), rand.New(rand.NewPCG(3, 3))
	distance := func(c cubie.Cube) int {
		var got [1]uint8
		table.readNear([]uint64{table.entry(table.size.pruningCoord(c))}, got[:])
		return int(got[0])
	}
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

// A turn works out a child's views by short cuts, which must agree with the long way.
func TestChildrenAreSeenAsTheyAre(t *testing.T) {
	table, rng := tiny(), rand.New(rand.NewPCG(6, 6))
	search := table.NewSearch(t.Context(), cubie.Solved(), nil, 1, true)
	w := search.threads[0]
	for i := range 1000 {
		c := cubie.Solved().Apply(randomSequence(rng, i%20)...)
		for _, child := range w.lengthen([]*prefix{{node: w.root(c)}}) {
			want := w.root(c.Apply(child.turn))
			if child.cube != want.cube || child.coords != want.coords || child.entries != want.entries {
				t.Fatalf("%v after %v: got %v, want %v", c, child.turn, child.node, want)
			}
		}
	}
}

// The last column of the last block is where a short cut could reach past the table.
func TestNothingPastTheTableIsFetched(t *testing.T) {
	table := tiny()
	w := table.NewSearch(t.Context(), cubie.Solved(), nil, 1, true).threads[0]
	corners := table.size.pruningCoord(cubie.Cube{Corners: table.representatives[len(table.representatives)-1][0].Corners})
	for _, edges := range table.size.labelsByColumn()[:coord.EdgePlaces] {
		pc := corners>>twistAt<<twistAt | 0xf0<<upCornersAt | pruningCoord(edges)
		l := &w.inverse[0]
		l.count, l.coords[0], l.coords[1], l.coords[2], l.entries[2] = 3, pc, pc, pc, table.entry(pc)
		w.wanted = w.wanted[:0]
		w.locateTriples(l)
		for _, word := range w.wanted {
			if word != wordOf(table.entry(pc)) {
				t.Fatalf("%x asks for word %d of %d", pc, word, len(table.words))
			}
		}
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
