package method

import (
	"cubist/cube/method/cases"
	"cubist/cube/method/layers"
)

// ZZ orients every edge first, so that R, U and L solve the rest of two layers.
var ZZ = Method{ID: "zz", Name: "ZZ", Centres: layers.Centres, foundation: 1, hold: scene.holdByCentres, Stages: []Stage{
	{
		Name: "EOLine", Goal: layers.Goal{Solved: layers.Centres | layers.DF | layers.DB, Oriented: layers.AllEdges},
		Generators: faceTurns, Share: 0.14, steps: scene.orientWithLine, work: "the EOLine",
	},
	zzPairs, zzCorners, PLL,
}}

// ZZCross is ZZ begun with the whole cross.
var ZZCross = Method{ID: "zz", Name: "ZZ", Centres: layers.Centres, foundation: 1, hold: scene.holdByCentres, Stages: []Stage{
	{Name: "EOCross", Goal: layers.Goal{Solved: layers.Centres | layers.Cross, Oriented: layers.AllEdges}, Generators: faceTurns, Share: 0.14},
	zzPairs, zzCorners, PLL,
}}

const faceTurns = "R U F D L B"

var (
	zzPairs = Stage{
		Name: "F2L", Drill: "f2l", Goal: layers.Goal{Solved: layers.F2L, Oriented: layers.AllEdges},
		Parts: []layers.Places{squareFR, squareBR, squareBL, squareFL}, Part: "Pair",
		Cases: []cases.Set{cases.F2L}, Generators: "R U L", Share: 0.50, steps: scene.buildSquares,
		work: "a finished block", piece: "a finished square", opensSlots: true,
	}
	zzCorners = Stage{Name: "OCLL", Drill: "oll", Goal: orientedGoal, Cases: []cases.Set{cases.OLL, cases.ZBLL}, Share: 0.145, steps: scene.orient, topOnly: true, work: "the {top} side"}
)

func (s scene) orientWithLine() []Step {
	flipped := s.view.Misoriented(layers.AllEdges)
	return s.searched(0).step(Step{
		Goal:  "Orient all the edges, and solve the " + s.calledAll(layers.DF|layers.DB) + ".",
		Piece: s.say(counted(flipped.Len(), "edge needs", "edges need") + " a quarter turn of the {front} or {back} side."),
	}, s.occupants(flipped))
}
