package steps

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"sort"
	"strings"

	"cubist/cube"
	"cubist/cube/notation"
)

// Generators is the moves that a way may use.
type Generators struct {
	size int
	list []generator // by axis, and on one axis U before D, R before L and F before B
}

// generator is one set of layers, with the amounts that they may turn by.
type generator struct {
	axis  cube.Axis
	turns []turn
	next  []int // the generators that may follow: those of one axis keep their order
	// nextByCosets holds those of next whose axes are in a set, as [table.appendChildCosets] orders them.
	nextByCosets [1 << axes][]int
	after        [MaxLength]float64 // how many sequences of each length may follow
}

type turn struct {
	generator int
	move      cube.Move
	from      permutation
	carried   permutation // where each place's sticker goes
}

// MaxLength is the most moves that a way may have.
const MaxLength = 100

// ParseGenerators reads a list such as "R U F2" or "<M, U, r>". R allows R, R2
// and R', and R2 only itself.
func ParseGenerators(size int, text string) (Generators, error) {
	if err := checkSize(size); err != nil {
		return Generators{}, err
	}
	moves, err := notation.Parse(size, strings.Map(func(r rune) rune {
		if strings.ContainsRune("<>⟨⟩,", r) {
			return ' '
		}
		return r
	}, text))
	if err != nil {
		return Generators{}, err
	}
	moves = slices.DeleteFunc(moves, func(m cube.Move) bool { return m.Quarters() == 0 })
	if len(moves) == 0 {
		return Generators{}, errors.New("there are no moves to search with")
	}
	if i := slices.IndexFunc(moves, cube.Move.IsRotation); i >= 0 {
		return Generators{}, fmt.Errorf("%s turns the whole cube: list the layers that may turn", moves[i])
	}
	return newGenerators(size, moves), nil
}

// MustGenerators is [ParseGenerators] for texts fixed in a program. It panics on an error.
func MustGenerators(size int, text string) Generators {
	generators, err := ParseGenerators(size, text)
	if err != nil {
		panic(err)
	}
	return generators
}

// Faces returns the usual generators: the six faces, of which a 2x2 needs three.
func Faces(size int) Generators {
	if size == 2 {
		return MustGenerators(size, "R U F")
	}
	return MustGenerators(size, "R L U D F B")
}

func compareLayers(a, b cube.Move) int {
	aFirst, aLast := a.Layers()
	bFirst, bLast := b.Layers()
	return cmp.Or(cmp.Compare(a.Axis(), b.Axis()), aFirst-bFirst, aLast-bLast)
}

func newGenerators(size int, moves cube.Moves) Generators {
	sort.Slice(moves, func(i, j int) bool {
		return cmp.Or(compareLayers(moves[i], moves[j]), moves[j].Quarters()%2-moves[i].Quarters()%2) < 0
	})
	moves = slices.CompactFunc(moves, func(a, b cube.Move) bool { return compareLayers(a, b) == 0 })
	gs := Generators{size, make([]generator, len(moves))}
	for i, m := range moves {
		amounts := []int{1, -1, 2}
		if m.Quarters() == 2 {
			amounts = amounts[2:]
		}
		face, outer, inner, _ := m.FromFace()
		for _, amount := range amounts {
			move := cube.TurnLayers(size, face, outer, inner, amount)
			from := permutationOf(size, move)
			gs.list[i].turns = append(gs.list[i].turns, turn{i, move, from, from.inverse()})
		}
		for j, other := range moves {
			if j > i || other.Axis() != m.Axis() {
				gs.list[i].addNext(j, (other.Axis()+axes-m.Axis())%axes)
			}
		}
		gs.list[i].axis, gs.list[i].after[0] = m.Axis(), 1
	}
	for length := 1; length < MaxLength; length++ {
		for i := range gs.list {
			gs.list[i].after[length] = gs.count(gs.list[i].next, length)
		}
	}
	return gs
}

// addNext lets a generator follow, whose axis is so many after this one's.
func (g *generator) addNext(number int, axesOn cube.Axis) {
	g.next = append(g.next, number)
	for set := range g.nextByCosets {
		if set>>axesOn&1 != 0 {
			g.nextByCosets[set] = append(g.nextByCosets[set], number)
		}
	}
}

// String returns the generators as [ParseGenerators] reads them.
func (gs Generators) String() string {
	var moves cube.Moves
	for i := range gs.list {
		moves = append(moves, gs.list[i].turns[0].move)
	}
	return moves.String()
}

// all returns the generators that a way may begin with.
func (gs Generators) all() []int {
	all := make([]int, len(gs.list))
	for i := range all {
		all[i] = i
	}
	return all
}

// suitCosets reports whether there are enough turns, on every axis, to pay for three look-ups a node.
func (gs Generators) suitCosets() bool {
	const leastBranching = 9
	used := slices.CompactFunc(gs.all(), func(a, b int) bool { return gs.list[a].axis == gs.list[b].axis })
	return len(used) == axes && gs.sequences(3) >= leastBranching*gs.sequences(2)
}

// orbits returns, for each place, the first one that turns about an axis can take it to.
func (gs Generators) orbits(axis cube.Axis) permutation {
	first := identity()
	for before := (permutation{}); before != first; {
		before = first
		for _, g := range gs.list {
			for place, from := range g.turns[0].from {
				if g.axis == axis {
					first[place] = min(first[place], first[from])
				}
			}
		}
	}
	return first
}

// count returns how many sequences of a length above 0 begin with one of the generators.
func (gs Generators) count(first []int, length int) (count float64) {
	for _, i := range first {
		count += float64(len(gs.list[i].turns)) * gs.list[i].after[length-1]
	}
	return count
}

// sequences returns how many sequences there are of a length.
func (gs Generators) sequences(length int) float64 {
	if length == 0 {
		return 1
	}
	return gs.count(gs.all(), length)
}

// appendSequence adds the turns of one of the sequences that [Generators.count] counts, by its number.
func (gs Generators) appendSequence(path []*turn, first []int, length, number int) []*turn {
	for togo := length - 1; togo >= 0; togo-- {
		for _, i := range first {
			g := &gs.list[i]
			each := int(g.after[togo])
			if number < each*len(g.turns) {
				path, first, number = append(path, &g.turns[number/each]), g.next, number%each
				break
			}
			number -= each * len(g.turns)
		}
	}
	return path
}

// moved returns the places that some generator changes.
func (gs Generators) moved() (moved uint64) {
	for _, g := range gs.list {
		for place, from := range g.turns[0].from {
			if int(from) != place {
				moved |= 1 << place
			}
		}
	}
	return moved
}
