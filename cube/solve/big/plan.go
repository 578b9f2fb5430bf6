package big

import (
	"slices"

	"cubist/cube"
)

// link is a phase as one size's chain uses it. Neighbours with one name are shown as one.
type link struct {
	name  string
	phase phaseID
	// layers, if set, says which of the cube's rows and columns stand for those of the
	// phase's smaller cube.
	layers []int
	// holds are the ways to hold the cube that the phase tries.
	holds []*rotation
	// width is the beam's, if the phase has one, and handedOn is how many solutions go
	// to the next phase, both at the usual effort.
	width, handedOn int
}

// SizesNeeded returns the sizes whose [Tables] a size needs.
func SizesNeeded(size int) []int {
	return [cube.MaxSize + 1][]int{4: {4}, 5: {5}, 6: {4, 5, 6}, 7: {5, 7}}[size]
}

// plan returns the links of a size's reduction.
func plan(size int) []link {
	const sort, join = "Sort the centres by axis", "Join the centres into blocks"
	asHeld := []*rotation{bringing(axisRL, axisRL)}
	eachAxis := []*rotation{asHeld[0], bringing(axisUD, axisRL), bringing(axisFB, axisRL)}
	eachSlice := []*rotation{asHeld[0], bringing(axisFB, axisUD)}
	edgesOf5x5 := func(which string, layers []int, handedOn int) []link {
		return []link{
			{"Orient the " + which, orient5, layers, eachAxis, 0, 1500},
			{"Pair four " + which, pairFour5, layers, eachSlice, 8000, 1500},
			{"Pair the other " + which + " and solve the centres", pairLast5, layers, asHeld, 4000, handedOn},
		}
	}
	// The numbers were tuned on random cubes, for the fewest moves in the time.
	const width, lastHandedOn = 10000, 4
	outer := []int{0, 1, 2}
	switch size {
	case 4:
		return []link{
			{sort, sortFirst4, nil, eachAxis, 400, 1200},
			{sort, sortAndOrient4, nil, asHeld, 0, 50},
			{"Pair the edges and solve the centres", pairAll4, nil, asHeld, 0, 1},
		}
	case 5:
		return append([]link{
			{sort, sortFirst5, nil, eachAxis, 8000, 2000},
			{sort, sortOthers5, nil, asHeld, 4000, 900},
		}, edgesOf5x5("edges", nil, lastHandedOn)...)
	case 6:
		inner := []int{0, 2}
		return slices.Concat([]link{
			{sort, sortFirst6, nil, eachAxis, width, 2000},
			{sort, sortFirst5, outer, asHeld, width, 2000},
			{sort, sortOthers6, nil, asHeld, width, 2000},
			{sort, sortOthers5, outer, asHeld, width, 2000},
			{join, joinBlocks6, nil, asHeld, width, 500},
			{"Orient the inner edges", sortAndOrient4, inner, eachAxis, 0, 500},
			{"Pair the inner edges and solve the centres", pairAll4, inner, asHeld, 0, 15},
		}, edgesOf5x5("outer edges", outer, lastHandedOn))
	}
	inner := []int{0, 2, 3}
	return slices.Concat([]link{
		{sort, sortFirst5, inner, eachAxis, width, 4000},
		{sort, firstBars7, nil, asHeld, width, 2000},
		{sort, sortFirst5, outer, asHeld, width, 2000},
		{sort, sortOthers5, inner, asHeld, width / 2, 4000},
		{sort, otherBars7, nil, asHeld, width, 2000},
		{sort, sortOthers5, outer, asHeld, width / 2, 2000},
		{join, joinBlocks7, nil, asHeld, width, 500},
	}, edgesOf5x5("inner edges", inner, 300), edgesOf5x5("outer edges", outer, lastHandedOn))
}

// view returns the cube as the link's phase sees it.
func (l *link) view(s *state, g *geometry) (seen state) {
	if l.layers == nil {
		return *s
	}
	for _, kind := range g.kinds {
		*seen.at(kind) = s[l.layers[kind.row]][l.layers[kind.col]]
	}
	return seen
}

// turn returns the turn of the cube for one of the link's phase.
func (l *link) turn(t turn) turn {
	if l.layers == nil {
		return t
	}
	return t%turnsPerDepth + turnsPerDepth*turn(l.layers[t.depth()-1])
}
