package method

import (
	"fmt"
	"slices"

	"cubist/cube"
	"cubist/cube/method/cases"
	"cubist/cube/method/cross"
	"cubist/cube/method/layers"
)

// shortestCrosses returns some of the shortest crosses, ranked by the pairs
// that they leave and by how well they suit the hands.
func (s scene) shortestCrosses() (steps []Step) {
	const considered = 2 // for each of the four scenes
	missing := layers.Edges(cube.D) &^ s.view.Home()
	var sides []string
	for edge := range missing.Each {
		sides = append(sides, s.colour((edge &^ layers.PieceOf(cube.D)).Faces()[0]))
	}
	slices.Sort(sides)
	lacks := "It lacks the " + listed(sides) + " edges."
	if len(sides) == 1 {
		lacks = "It lacks the " + sides[0] + " edge."
	}
	for _, turns := range cross.Shortest(s.now, s.Base, considered) {
		done := s.after(turns...)
		words := Step{
			Goal:  fmt.Sprintf("Build the %s cross.", s.colour(cube.D)),
			Piece: lacks,
			How:   "It takes " + counted(len(turns), "turn", "turns") + ", and no way is shorter.",
			later: pairsEffort(pairsOf(done.view)),
		}
		for _, turn := range turns {
			if face, _, _, _ := turn.FromFace(); face == cube.B {
				words.later += 2
			}
		}
		steps = append(steps, done.step(words, layers.Edges(cube.D))...)
	}
	return steps
}

// pair returns the step for the front right slot, ranked by the best order of the rest.
func (s scene) pair() []Step {
	pairs := pairsOf(s.view)
	plan := planFor(pairs[0])
	if len(plan.turns) == 0 {
		return nil
	}
	how := plan.match.Case.Title() + "."
	if len(plan.freeing) > 0 {
		how = fmt.Sprintf("%s frees it from another slot; then it is %s", plan.freeing, how)
	}
	where := func(piece layers.Piece, face cube.Face) string {
		switch place := layers.PlaceAt(s.view.Find(piece, face)); {
		case place.Has(cube.U):
			return "in the top layer"
		case place == piece:
			return "in the slot"
		}
		return "in another slot"
	}
	corner, edge := where(bottomFrontRight, cube.D), where(frontRight, cube.F)
	piece := fmt.Sprintf("Its %s corner is %s, and its edge %s.", s.colour(cube.D), corner, edge)
	if corner == edge {
		piece = fmt.Sprintf("Its %s corner and its edge are each %s.", s.colour(cube.D), corner)
	}
	return s.after(plan.turns...).step(Step{
		Goal:  fmt.Sprintf("Solve the %s pair.", s.colours(frontRight)),
		Piece: piece,
		How:   how,
		Case:  plan.match.Case,
		later: pairsEffort(pairs.after(plan.carry)),
	}, bottomFrontRight.Alone()|frontRight.Alone())
}

func (s scene) orient() []Step {
	top, down := s.colour(cube.U), ^s.view.Showing(cube.U, cube.U)
	edges, corners := down&layers.Edges(cube.U), down&layers.Corners(cube.U)
	if s.Method == TwoLook && edges != 0 {
		return s.algorithm(cases.OLLEdges, "Make a "+top+" cross on top.", s.occupants(edges), "must turn up")
	}
	return s.algorithm(cases.OLL, "Make the whole top "+top+".", s.occupants(edges|corners), "must turn up")
}

func (s scene) permute() []Step {
	top := s.colour(cube.U)
	if cases.PLL.Done(s.now) {
		return s.lastTurn()
	}
	if s.Method == TwoLook && !cases.PLLCorners.Done(s.now) {
		return s.algorithm(cases.PLLCorners, "Put the "+top+" corners in order.", layers.Corners(cube.U), "are not in the order of the centres")
	}
	match, _ := cases.PLL.Recognise(s.now)
	return s.algorithm(cases.PLL, "Move the "+top+" pieces home.", s.after(match.Before...).occupants(match.Moved()), "must change places")
}

// algorithm returns the step that solves the case of a set.
func (s scene) algorithm(set cases.Set, goal string, pieces layers.Places, trouble string) []Step {
	match, _ := set.Recognise(s.now)
	var kinds []string
	top := s.colour(cube.U)
	if count := (pieces & layers.Edges(cube.U)).Len(); count > 0 {
		kinds = append(kinds, counted(count, top+" edge", top+" edges"))
	}
	if count := (pieces & layers.Corners(cube.U)).Len(); count > 0 {
		kinds = append(kinds, counted(count, top+" corner", top+" corners"))
	}
	return s.after(match.Moves()...).step(Step{
		Goal:  goal,
		Piece: listed(kinds) + " " + trouble + ".",
		How:   match.Case.Title() + ".",
		Case:  match.Case,
	}, pieces)
}
