package steps

import (
	"slices"

	"cubist/cube"
)

// namedGoal is a goal of the 3x3 that cubers have a name for.
type namedGoal struct {
	name, about string
	goal        func(*geometry) Goal
}

const centres = "U R F D L B "

func namedGoals() []namedGoal {
	return []namedGoal{
		{"cross", "the four D edges", allOf(centres + "DF DR DB DL")},
		{"xcross", "the cross and any pair", anyOf("xcross-fr", "xcross-fl", "xcross-br", "xcross-bl")},
		{"xcross-fr", "the cross and the front right pair", allOf("cross FR DFR")},
		{"xcross-fl", "the cross and the front left pair", allOf("cross FL DFL")},
		{"xcross-br", "the cross and the back right pair", allOf("cross BR DBR")},
		{"xcross-bl", "the cross and the back left pair", allOf("cross BL DBL")},
		{"f2l", "the first two layers", allOf("cross FR DFR FL DFL BR DBR BL DBL")},
		{"top", "the U face in one colour", (*geometry).top},
		{"eo", "edges oriented on any axis", anyOf("eofb", "eorl", "eoud")},
		{"eofb", "edges oriented for F and B", orientedEdges(cube.Z, cube.Y)},
		{"eorl", "edges oriented for R and L", orientedEdges(cube.X, cube.Y)},
		{"eoud", "edges oriented for U and D", orientedEdges(cube.Y, cube.Z)},
		{"eoline", "eofb, with DF and DB", allOf("eofb DF DB")},
		{"eocross", "eofb and the cross", allOf("eofb cross")},
		{"fb", "Roux's first block, on the left", allOf("L DL FL BL DFL DBL")},
		{"sb", "both of Roux's blocks", allOf("fb R DR FR BR DFR DBR")},
		{"dr", "domino reduction on any axis", anyOf("drud", "drfb", "drrl")},
		{"drud", "domino reduction for U and D", domino(cube.Y, cube.Z)},
		{"drfb", "domino reduction for F and B", domino(cube.Z, cube.Y)},
		{"drrl", "domino reduction for R and L", domino(cube.X, cube.Y)},
		{"htr", "half turns alone can solve it", (*geometry).halfTurnReduction},
		{"solved", "the whole cube", func(g *geometry) Goal { return Solved(g.size) }},
	}
}

// Names lists the named goals.
func Names() (names []string) {
	for _, named := range namedGoals() {
		names = append(names, named.name)
	}
	return names
}

// About says in a few words what one of [Names] asks for.
func About(name string) string { return namedGoals()[slices.Index(Names(), name)].about }

func (g *geometry) named(name string) (Goal, bool) {
	i := slices.Index(Names(), name)
	if i < 0 {
		return Goal{}, false
	}
	return namedGoals()[i].goal(g), true
}

func allOf(words string) func(*geometry) Goal {
	return func(*geometry) Goal { return MustGoal(words) }
}

func anyOf(names ...string) func(*geometry) Goal {
	return func(g *geometry) Goal {
		goal := Goal{geometry: g}
		for _, name := range names {
			goal.patterns = append(goal.patterns, MustGoal(name).patterns...)
		}
		return goal
	}
}

// alike returns the goal of having the centres at home, and the chosen stickers
// in one another's places.
func (g *geometry) alike(chosen func(slot []int, place int) bool) Goal {
	var set uint64
	for _, slot := range g.slots {
		for _, place := range slot {
			if chosen(slot, place) {
				set |= 1 << place
			}
		}
	}
	p := anything()
	for place := range p {
		if set>>place&1 != 0 {
			p[place] = set
		}
	}
	return Goal{g, []pattern{p}}.and(g.home(func(slot []int) bool { return len(slot) == 1 }))
}

func (g *geometry) onAxis(slot []int, axis cube.Axis) bool {
	return slices.ContainsFunc(slot, func(place int) bool { return g.face(place).Axis() == axis })
}

func (g *geometry) top() Goal {
	return g.alike(func(_ []int, place int) bool { return g.face(place) == cube.U })
}

// orientedEdges follows each edge's sticker on the first axis, or else the one on
// the flipping axis. Only quarter turns about that take one out of those places.
func orientedEdges(flipping, first cube.Axis) func(*geometry) Goal {
	return func(g *geometry) Goal {
		return g.alike(func(slot []int, place int) bool {
			axis := g.face(place).Axis()
			return len(slot) == 2 && (axis == first || axis == flipping && !g.onAxis(slot, first))
		})
	}
}

func domino(axis, flipping cube.Axis) func(*geometry) Goal {
	return func(g *geometry) Goal {
		return g.alike(func(_ []int, place int) bool { return g.face(place).Axis() == axis }).and(orientedEdges(flipping, axis)(g))
	}
}

// halfTurnReduction has the edges in their slices, and the corners in one of the
// 96 orders that half turns make. The edges' parity then follows.
func (g *geometry) halfTurnReduction() Goal {
	goal := g.home(func(slot []int) bool { return len(slot) == 3 }).and(MustGoal("drud drfb"))
	var halfTurns cube.Moves
	for _, face := range cube.Faces {
		halfTurns = append(halfTurns, cube.Turn(g.size, face, 2))
	}
	return goal.UpTo(halfTurns...)
}
