package method

import (
	"cubist/cube/method/layers"
)

// A square is a pair with the bottom edge beside it.
const (
	squareFR = layers.DR | layers.FR | layers.DFR
	squareBR = layers.DR | layers.BR | layers.DBR
	squareBL = layers.DL | layers.BL | layers.DBL
	squareFL = layers.DL | layers.FL | layers.DFL
)

// buildSquares returns a step for each part of the stage that is still unsolved.
// The first at a side is a square, and the second a pair that finishes the block.
func (s scene) buildSquares() (all []Step) {
	stage := &s.Method.Stages[s.stage]
	solved, _ := stage.SolvedParts(s.view)
	for _, part := range stage.Parts {
		missing := part &^ solved
		if missing == 0 {
			continue
		}
		edge := (part & layers.MiddleEdges).First()
		sides, shape := edge.Faces(), " square"
		if missing != part {
			shape = " pair"
		}
		all = append(all, s.searched(solved|part).stepHome(Step{
			Goal:  "Build the " + s.named(edge) + shape + ".",
			Piece: "It is made of the " + s.calledAll(missing&layers.AllEdges) + " and the " + s.calledAll(missing&layers.BottomCorners) + ".",
			Hold:  "the" + shape + " goes to the bottom " + sides[0].Name() + " " + sides[1].Name(),
		}, missing)...)
	}
	return all
}
