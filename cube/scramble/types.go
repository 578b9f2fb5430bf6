package scramble

import (
	"math/rand/v2"
	"slices"
	"sync"

	"cubist/cube"
	"cubist/cube/cubie"
	"cubist/cube/solve"
)

// Type says which pieces a scramble mixes. The cross, or a 2x2's first face, is on D.
type Type string

// The types. Only [Full] exists for every size.
const (
	Full      Type = "full"
	F2L       Type = "f2l"     // all but the cross
	LastLayer Type = "ll"      // the U layer
	OLL       Type = "oll"     // the U layer, never already oriented
	PLL       Type = "pll"     // the U layer, oriented
	Edges     Type = "edges"   // the edges
	Corners   Type = "corners" // the corners
	TwoGen    Type = "2gen"    // whatever R and U reach, with those turns alone

	LastSlot        Type = "lsll"    // the U layer and the pair at FR
	ZBLL            Type = "zbll"    // the U layer, with its edges oriented
	COLL            Type = "coll"    // as ZBLL, never with the corners oriented
	ELL             Type = "ell"     // the U edges
	WinterVariation Type = "wv"      // as ZBLL, with the last pair joined above its slot
	VLS             Type = "vls"     // the same, with edges of any orientation
	EOLine          Type = "eoline"  // all but DF and DB, with the edges oriented
	EOCross         Type = "eocross" // all but the cross, with the edges oriented
	SecondBlock     Type = "sb"      // all but Roux's first block
	CMLL            Type = "cmll"    // the U corners and Roux's last six edges
	LastSixEdges    Type = "lse"     // those edges

	CLL Type = "cll" // the U layer of a 2x2
	EG1 Type = "eg1" // that, with two neighbouring corners of D swapped
	EG2 Type = "eg2" // that, with two opposite corners of D swapped
)

// recipe says how the states of a type are drawn.
type recipe struct {
	kind Type
	size int
	free cubie.Freedom
	// then, if set, follows the random state.
	then *cubie.Cube
	// skip, if set, rules states out.
	skip func(cubie.Cube) bool
}

var recipes = sync.OnceValue(func() []recipe {
	all := cubie.Anything()
	without := func(slots []int, fixed ...int) []int {
		return slices.DeleteFunc(slices.Clone(slots), func(slot int) bool { return slices.Contains(fixed, slot) })
	}
	mixed := func(corners, edges []int) cubie.Freedom {
		return cubie.Freedom{MoveCorners: corners, MoveEdges: edges, TwistCorners: corners, FlipEdges: edges}
	}
	oriented := func(corners, edges []int) cubie.Freedom {
		return cubie.Freedom{MoveCorners: corners, MoveEdges: edges, TwistCorners: corners}
	}
	swapped := func(a, b int) *cubie.Cube {
		c := cubie.Solved()
		c.Corners[a], c.Corners[b] = c.Corners[b], c.Corners[a]
		return &c
	}
	var (
		corners, edges       = all.MoveCorners, all.MoveEdges
		topCorners, topEdges = corners[:cubie.DFR:cubie.DFR], edges[:cubie.DR:cubie.DR]
		offCross             = without(edges, cubie.DR, cubie.DF, cubie.DL, cubie.DB)
		lastSix              = append(topEdges, cubie.DF, cubie.DB)
		pairTakenOut         = cubie.Solved().Apply(cubie.NewTurn(cube.R, 1), cubie.NewTurn(cube.U, 1), cubie.NewTurn(cube.R, 3))
		// Two edges, which a 2x2 lacks, make up for an odd order of the corners.
		pocketTop = oriented(topCorners, topEdges[:2])
	)
	cornersOriented := func(c cubie.Cube) bool { return cubie.TotalTwist(c.Corners[:]) == 0 }
	allOriented := func(c cubie.Cube) bool { return cornersOriented(c) && cubie.TotalTwist(c.Edges[:]) == 0 }
	return []recipe{
		{kind: Full, size: 3, free: all},
		{kind: F2L, size: 3, free: mixed(corners, offCross)},
		{kind: LastLayer, size: 3, free: mixed(topCorners, topEdges)},
		{kind: OLL, size: 3, free: mixed(topCorners, topEdges), skip: allOriented},
		{kind: PLL, size: 3, free: cubie.Freedom{MoveCorners: topCorners, MoveEdges: topEdges}},
		{kind: Edges, size: 3, free: mixed(nil, edges)},
		{kind: Corners, size: 3, free: mixed(corners, nil)},
		{kind: TwoGen, size: 3},
		{kind: LastSlot, size: 3, free: mixed(append(topCorners, cubie.DFR), append(topEdges, cubie.FR))},
		{kind: ZBLL, size: 3, free: oriented(topCorners, topEdges)},
		{kind: COLL, size: 3, free: oriented(topCorners, topEdges), skip: cornersOriented},
		{kind: ELL, size: 3, free: mixed(nil, topEdges)},
		{kind: WinterVariation, size: 3, free: oriented(topCorners, topEdges), then: &pairTakenOut},
		{kind: VLS, size: 3, free: mixed(topCorners, topEdges), then: &pairTakenOut},
		{kind: EOLine, size: 3, free: oriented(corners, without(edges, cubie.DF, cubie.DB))},
		{kind: EOCross, size: 3, free: oriented(corners, offCross)},
		{kind: SecondBlock, size: 3, free: mixed(without(corners, cubie.DLF, cubie.DBL), without(edges, cubie.DL, cubie.FL, cubie.BL))},
		{kind: CMLL, size: 3, free: mixed(topCorners, lastSix)},
		{kind: LastSixEdges, size: 3, free: mixed(nil, lastSix)},
		{kind: Full, size: 2, free: oriented(without(corners, cubie.DBL), topEdges[:2]), skip: isEasyPocket},
		{kind: CLL, size: 2, free: pocketTop, skip: isEasyPocket},
		{kind: EG1, size: 2, free: pocketTop, then: swapped(cubie.DFR, cubie.DLF)},
		{kind: EG2, size: 2, free: pocketTop, then: swapped(cubie.DLF, cubie.DRB)},
	}
})

// Types returns every type, [Full] first.
func Types() []Type {
	return []Type{
		Full, F2L, LastLayer, OLL, PLL, Edges, Corners, TwoGen,
		LastSlot, ZBLL, COLL, ELL, WinterVariation, VLS, EOLine, EOCross, SecondBlock, CMLL, LastSixEdges, CLL, EG1, EG2,
	}
}

// Size returns the size of cube that the type is for: 3 for [Full], and 0 for no type.
func (t Type) Size() int {
	for _, r := range recipes() {
		if r.kind == t {
			return r.size
		}
	}
	return 0
}

// randomState draws uniformly from the states of a type that exists for the size.
func randomState(size int, kind Type, rng *rand.Rand) cubie.Cube {
	r := recipes()[slices.IndexFunc(recipes(), func(r recipe) bool { return r.kind == kind && r.size == size })]
	for {
		var c cubie.Cube
		if kind == TwoGen {
			c = solve.RandomTwoGen(rng)
		} else {
			c = cubie.Random(r.free, rng)
		}
		if r.then != nil {
			c = c.Then(*r.then)
		}
		if !nearlySolved(c) && (r.skip == nil || !r.skip(c)) {
			return c
		}
	}
}

// nearlySolved reports whether one turn would do, which the WCA rules out.
func nearlySolved(c cubie.Cube) bool {
	for t := range cubie.Turn(cubie.TurnCount) {
		if c == t.Cube() {
			return true
		}
	}
	return c == cubie.Solved()
}

// isEasyPocket reports whether a 2x2 needs fewer moves than the WCA asks for.
func isEasyPocket(c cubie.Cube) (easy bool) {
	const fewest = 4
	for length := range fewest {
		solve.Pocket().Solutions(c, length, func([]cubie.Turn) bool {
			easy = true
			return false
		})
	}
	return easy
}
