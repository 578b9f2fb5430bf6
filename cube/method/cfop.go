package method

import (
	"fmt"
	"sort"

	"cubist/cube"
	"cubist/cube/method/cases"
	"cubist/cube/method/layers"
	"cubist/cube/solve/steps"
)

// The stages of CFOP.
var (
	Cross = Stage{
		Name: "Cross", Drill: "cross", Goal: crossGoal, Generators: faceTurns, Share: 0.12, steps: scene.shortestCrosses,
		work: "the {base} cross",
	}
	Pairs = Stage{
		Name: "F2L", Drill: "f2l", Goal: layers.Goal{Solved: layers.F2L}, Cases: []cases.Set{cases.F2L}, Generators: faceTurns, Share: 0.50, steps: scene.pairs,
		Parts: []layers.Places{layers.FR | layers.DFR, layers.BR | layers.DBR, layers.BL | layers.DBL, layers.FL | layers.DFL}, Part: "Pair",
		work: "a finished pair", piece: "a finished pair", opensSlots: true,
	}
	OLL = Stage{
		Name: "OLL", Drill: "oll", Goal: orientedGoal, Cases: []cases.Set{cases.OLL, cases.ZBLL}, Share: 0.165, steps: scene.orient, topOnly: true,
		work: "the {top} side",
	}
	PLL = Stage{Name: "PLL", Drill: "pll", Goal: solvedGoal, Cases: []cases.Set{cases.PLL}, Share: 0.215, steps: scene.permute, topOnly: true}

	orientedGoal = layers.Goal{Solved: layers.F2L, Oriented: layers.TopEdges | layers.TopCorners}
)

// CFOP is a cross, four pairs, and two algorithms for the last layer.
var CFOP = Method{
	ID: "cfop", Name: "CFOP", Centres: layers.Centres, foundation: 1, hold: scene.holdByCentres,
	Stages: []Stage{Cross, Pairs, OLL, PLL},
}

// TwoLook is CFOP with OLL and PLL in two steps each.
var TwoLook = Method{
	ID: "two-look", Name: "two-look CFOP", Centres: layers.Centres, foundation: 1, hold: scene.holdByCentres,
	Stages: []Stage{
		Cross, Pairs,
		{Name: "OLL", Goal: orientedGoal, steps: scene.orientInTwoLooks, topOnly: true, work: "the {top} side"},
		{Name: "PLL", Goal: solvedGoal, steps: scene.permuteInTwoLooks, topOnly: true},
	},
}

// shortestCrosses returns some of the shortest crosses, ranked by the pairs
// that they leave and by how well they suit the hands.
func (s scene) shortestCrosses() (all []Step) {
	const found, considered = 16, 2 // in all, and for each of the four poses
	if s.listing.crosses == nil {
		s.listing.crosses = steps.Cross(s.start, s.pose.Colour(cube.D), found)
	}
	type cross struct {
		turns  cube.Moves
		effort int
	}
	crosses := make([]cross, len(s.listing.crosses))
	for i, turns := range s.listing.crosses {
		turns = turns.After(s.pose.Rotation...)
		crosses[i] = cross{turns, handEffort(turns)}
	}
	sort.SliceStable(crosses, func(i, j int) bool { return crosses[i].effort < crosses[j].effort })
	missing := layers.Cross &^ s.view.Home()
	for _, c := range crosses[:min(considered, len(crosses))] {
		turns := c.turns
		later := c.effort - 2*len(turns) + pairsOf(s.view.After(turns...)).effort()
		if !s.isWorthListing(turns, later, missing) {
			continue
		}
		done := s.turning("It takes "+counted(len(turns), "turn", "turns")+", and no way is shorter.", turns...)
		all = append(all, done.stepHome(Step{
			Goal:  s.say("Build the {base} cross."),
			Piece: "It lacks the " + s.calledAll(missing) + ".",
			later: later,
		}, missing)...)
	}
	return all
}

// pairs returns a step for each unsolved slot, ranked by the best order of the rest.
func (s scene) pairs() (all []Step) {
	pairs := pairsOf(s.view)
	for slot := range pairs {
		plan, edge := pairs.plan(slot), slotEdge(slot)
		if len(plan.turns) == 0 {
			continue
		}
		corner := edge | layers.PieceOf(cube.D)
		later := handEffort(s.pose.Rotation) + plan.effort - 2*len(plan.turns) + pairs.after(&plan.carry, 0).effort()
		if !s.isWorthListing(plan.turns, later, corner.Alone()|edge.Alone()) {
			continue
		}
		sides := edge.Faces()
		cornerLies, edgeLies := s.lies(corner), s.lies(edge)
		piece := fmt.Sprintf("Its corner is %s, and its edge is %s.", cornerLies, edgeLies)
		if cornerLies == edgeLies && cornerLies != inAnotherSlot {
			piece = fmt.Sprintf("Its corner and its edge are both %s.", cornerLies)
		}
		done := s.turning("Take out what is stuck in another slot.", plan.freeing...)
		for _, action := range plan.solving() {
			done = done.doing(action)
		}
		all = append(all, done.stepHome(Step{
			Goal:  "Solve the " + s.named(edge) + " pair.",
			Piece: piece,
			Hold:  "its slot is at the " + sides[0].Name() + " " + sides[1].Name(),
			Case:  plan.named,
			later: later,
		}, corner.Alone()|edge.Alone())...)
	}
	return all
}

const inAnotherSlot = "in another slot"

// lies says where a piece of a pair is.
func (s scene) lies(piece layers.Piece) string {
	switch place := layers.PlaceAt(s.view.Find(piece, layers.Reference(piece))); {
	case place.Has(cube.U):
		return "in the top layer"
	case place == piece:
		return "in the pair's slot"
	}
	return inAnotherSlot
}

func (s scene) orient() []Step {
	return s.algorithm(cases.OLL, "Make the whole top {top}.", s.facingSideways(layers.TopEdges|layers.TopCorners), "must get {top} facing up")
}

func (s scene) orientInTwoLooks() []Step {
	if edges := s.facingSideways(layers.TopEdges); edges != 0 {
		return s.algorithm(cases.OLLEdges, "Make a {top} cross on top.", edges, "must get {top} facing up")
	}
	return s.orient()
}

// facingSideways returns the pieces in some places of the top whose top colour is not up.
func (s scene) facingSideways(places layers.Places) layers.Places {
	return s.occupants(places &^ s.view.Showing(cube.U, cube.U))
}

func (s scene) permute() []Step {
	if cases.PLL.Done(s.view.Cube()) {
		return s.lastTurn()
	}
	return s.permuting(cases.PLL, "Move the {top} pieces home.", layers.TopEdges|layers.TopCorners)
}

func (s scene) permuteInTwoLooks() []Step {
	if !cases.PLLCorners.Done(s.view.Cube()) {
		return s.permuting(cases.PLLCorners, "Put the {top} corners in order.", layers.TopCorners)
	}
	return s.permute()
}

// permuting returns the step that solves the case of a set, and names the pieces that it moves among some places.
func (s scene) permuting(set cases.Set, goal string, among layers.Places) []Step {
	match, _ := set.Recognise(s.view.Cube())
	return s.algorithm(set, goal, s.turning("", match.PreAUF...).occupants(match.Moved()&among), "must change places")
}

// algorithm returns the step that solves the case of a set.
func (s scene) algorithm(set cases.Set, goal string, pieces layers.Places, trouble string) []Step {
	match, _ := set.Recognise(s.view.Cube())
	var kinds []string
	if count := (pieces & layers.TopEdges).Len(); count > 0 {
		kinds = append(kinds, counted(count, "edge", "edges"))
	}
	if count := (pieces & layers.TopCorners).Len(); count > 0 {
		kinds = append(kinds, counted(count, "corner", "corners"))
	}
	done := s.turning("Turn the top to line up the case.", match.PreAUF...).
		doing(Action{Say: "Do " + match.Case.Title() + ".", Moves: match.Algorithm, Times: 1, ByHeart: true}).
		turning("Turn the top to finish.", match.PostAUF...)
	return done.step(Step{Goal: s.say(goal), Piece: s.say(listed(kinds) + " " + trouble + "."), Case: match.Case}, pieces)
}
