package big

import (
	"errors"
	"flag"
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"cubist/cube"
	"cubist/cube/cubie"
	"cubist/cube/solve/search"
)

var everySize = flag.Bool("big", false, "make the 5x5's tables too, which takes seconds")

func TestOrbitsFollowTheStickers(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for size := MinSize; size <= cube.MaxSize; size++ {
		g, c := geometryOf(size), Random(size, rng)
		s, err := read(c)
		if err != nil {
			t.Fatal(err)
		}
		// These leave the DBL corner, from which an even size takes its colours.
		turns := g.turnsWhere(func(t turn) bool { return t.face().Positive() })
		for range 30 {
			turn := turns[rng.IntN(len(turns))]
			g.apply(&s, turn)
			c = c.Apply(turn.move(size))
		}
		if again, err := read(c); err != nil || again != s {
			t.Errorf("%dx%[1]d: read %v (%v), want %v", size, again, err, s)
		}
	}
}

// Each sticker of a uniformly random cube is any colour with the same chance, and its
// wings are odd half the time.
func TestRandomIsUniform(t *testing.T) {
	const draws = 1200
	rng := rand.New(rand.NewPCG(2, 2))
	var counts [96][6]int
	odd := [2][2]int{}
	for range draws {
		c := Random(4, rng)
		s, _ := read(c)
		odd[s.at(wings).parity()][s.at(corners).parity()]++
		for i := range counts {
			counts[i][c.At(i)]++
		}
	}
	for i, colours := range counts {
		if slices.Min(colours[:]) < 140 || slices.Max(colours[:]) > 260 { // 200, give or take 4.6 deviations
			t.Errorf("sticker %d: %v", i, colours)
		}
	}
	if min(odd[0][0], odd[0][1], odd[1][0], odd[1][1]) < 240 {
		t.Errorf("parities: %v", odd)
	}
}

func TestImpossibleCubesNameTheirStickers(t *testing.T) {
	for size := MinSize; size <= cube.MaxSize; size++ {
		at := func(face cube.Face, row, col int) int { return cube.Index(size, face, row, col) }
		swapped := func(a, b int) cube.Cube {
			return cube.New(size).With(a, cube.New(size).At(b)).With(b, cube.New(size).At(a))
		}
		wing, otherWing := cube.Piece(size, at(cube.F, 0, 1)), cube.Piece(size, at(cube.F, 0, size-2))
		corner := cube.Piece(size, at(cube.F, 0, size-1))
		type refusal struct {
			cube     cube.Cube
			fault    cubie.Fault
			words    string
			stickers []int
		}
		refusals := []refusal{
			{swapped(wing[0], wing[1]), cubie.RepeatedPiece, "two wings of the up-front edge face opposite ways", slices.Concat(wing, otherWing)},
			{swapped(wing[1], at(cube.R, 1, 1)), cubie.RepeatedPiece, "the white-red wing appears twice the same way round, on the up-front and the up-right edge", slices.Concat(wing, cube.Piece(size, at(cube.R, 0, 1)))},
			{swapped(wing[1], at(cube.D, 1, 1)), cubie.NoSuchPiece, "a wing of the up-front edge is white-yellow", wing},
			{cube.New(size).With(at(cube.U, 1, 1), cube.R), cubie.Miscounted, "row 2, column 2 of a face, but red has 5 and white has 3", nil},
			{cube.New(size).With(corner[0], cube.F).With(corner[1], cube.U).With(corner[2], cube.R), cubie.TwistedCorner, "a corner is twisted", corner},
		}
		if size > 4 {
			refusals = append(refusals, refusal{swapped(at(cube.U, 1, 1), at(cube.R, 1, 2)), cubie.MiscountedCentres, "red has 5", nil})
		}
		if size%2 == 1 {
			midge := cube.Piece(size, at(cube.F, 0, size/2))
			refusals = append(refusals, refusal{swapped(midge[0], midge[1]), cubie.FlippedEdge, "an edge is flipped", midge})
		}
		for _, want := range refusals {
			got, ok := errors.AsType[*cubie.Impossible](Check(want.cube))
			if want.stickers == nil {
				want.stickers = []int{at(cube.U, 1, 1)} // the four on the red face are where they belong
			}
			if !ok || got.Fault != want.fault || !strings.Contains(got.Reason, want.words) || !slices.Equal(got.Stickers, slices.Sorted(slices.Values(want.stickers))) {
				t.Errorf("%dx%[1]d, %s: got %#v", size, want.words, got)
			}
		}
	}
}

// Whatever stickers are repainted, a cube is read or refused, with some of them named.
func FuzzCheck(f *testing.F) {
	f.Add(uint64(1), []byte{0, 5, 1})
	f.Add(uint64(2), []byte{0, 1, 3, 0, 40, 2})
	f.Add(uint64(3), []byte{1, 7, 4})
	f.Fuzz(func(t *testing.T, seed uint64, paint []byte) {
		c := Random(MinSize+int(seed%4), rand.New(rand.NewPCG(seed, 0)))
		for ; len(paint) >= 3; paint = paint[3:] {
			c = c.With((int(paint[0])<<8|int(paint[1]))%c.Len(), cube.Face(paint[2]%6))
		}
		err := Check(c)
		refusal, refused := errors.AsType[*cubie.Impossible](err)
		if refused != (err != nil) || !refused && c.CheckColours() != nil || refused && refusal.Fault <= cubie.RepeatedPiece && len(refusal.Stickers) == 0 {
			t.Errorf("%v: %#v", c, err)
		}
	})
}

func TestPlainTurnsDoTheSameButForARotation(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for i := range 400 {
		size := MinSize + i%4
		var moves cube.Moves
		for range 1 + i%7 {
			outer := 1 + rng.IntN(size-1)
			moves = append(moves, cube.TurnLayers(size, cube.Faces[rng.IntN(6)], outer, outer+rng.IntN(size-outer), 1+rng.IntN(3)))
		}
		plain := PlainTurns(moves)
		if !cube.New(size).Apply(plain.Inverse()...).Apply(moves...).Solved() || len(plain) > plainLength(size, moves) ||
			len(plain) != plainLength(size, plain) || slices.ContainsFunc(plain, cube.Move.IsSlice) {
			t.Fatalf("%v became %v, and counts %d", moves, plain, plainLength(size, moves))
		}
	}
}

// line is steps of one or two places towards the sixth.
type line struct{}

func (line) addChildCosts(parents []opened[int], costs []int32, _ *scratch) {
	for i := range costs {
		costs[i] += int32(max(6-parents[i/2].position-1-i%2, parents[i/2].position+1+i%2-6))
	}
}
func (line) child(p *int, move int, to *int) { *to = *p + 1 + move }
func (line) hash(p *int) uint64              { return mix(0, uint64(*p)) }

func TestBeamListsEveryWay(t *testing.T) {
	var b beam[int]
	b.reset(line{}, []search.MoveSet{0b11, 0b11}, 100)
	for range 8 {
		_ = b.advance(t.Context(), func() {
			if b.level == 0 {
				b.offerStart(new(0), 0, 6)
			}
		})
	}
	var counts []int
	for level := b.firstGoalLevel(); level <= 6; level++ {
		counts = append(counts, 0)
		b.solutions(level, 0b11, func(int32, []uint8) bool {
			counts[len(counts)-1]++
			return true
		})
	}
	if want := []int{1, 6, 5, 1}; !slices.Equal(counts, want) { // a diagonal of Pascal's triangle
		t.Errorf("got %v ways, want %v", counts, want)
	}
}

// A table that changes needs a new format in the cache, and changes seeds' scrambles.
func TestTablesAreTheSameEverywhere(t *testing.T) {
	if testing.Short() {
		t.Skip("makes tables")
	}
	for size, want := range map[int]uint32{4: 0x522746b8, 5: 0x71cf0e75, 6: 0x5d2fba7e, 7: 0x3ae7a558} {
		if size == 5 && !*everySize {
			continue
		}
		data, last := make([]byte, Bytes(size)), 0.0
		err := Build(t.Context(), size, data, func(done float64) { last = done })
		opened := &storage{rest: data}
		newTables(size, opened)
		if len(opened.rest) > 0 {
			t.Errorf("the %dx%[1]d's tables take %d bytes", size, len(data)-len(opened.rest))
		}
		if got := crc32.ChecksumIEEE(data); err != nil || last != 1 || got != want {
			t.Errorf("%dx%[1]d: checksum %#08x after %v of the work, %v", size, got, last, err)
		}
	}
}
