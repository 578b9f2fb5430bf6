package method

import (
	"cubist/cube"
	"cubist/cube/method/cases"
	"cubist/cube/method/layers"
)

const (
	rouxBlocks  = layers.LeftBlock | layers.RightBlock
	rouxCorners = rouxBlocks | layers.TopCorners
	// An edge counts as oriented only while a top or bottom centre is on top.
	rouxOriented = layers.AllEdges | layers.TopCentre
)

// Roux builds a block on each side, solves the top corners, and then the last six edges.
var Roux = Method{
	ID: "roux", Name: "Roux", Centres: layers.LeftCentre | layers.RightCentre, foundation: 1, hold: scene.holdByLeftCentre,
	Stages: []Stage{
		{
			Name: "First block", Goal: layers.Goal{Solved: layers.LeftBlock}, Parts: []layers.Places{squareFL, squareBL},
			Generators: "R U F D L B r M", Share: 0.19, steps: scene.buildSquares,
			work: "the first block", piece: "the finished square", opensSlots: true,
		},
		{
			Name: "Second block", Goal: layers.Goal{Solved: rouxBlocks}, Parts: []layers.Places{squareFR, squareBR},
			Generators: "R U r M", Share: 0.32, steps: scene.buildSquares,
			work: "the second block", piece: "the finished square", opensSlots: true,
		},
		{
			Name: "CMLL", Drill: "cmll", Cases: []cases.Set{cases.CMLL}, Goal: layers.Goal{Solved: rouxCorners, AnyAUF: true},
			Share: 0.19, steps: scene.solveTopCorners, work: "the {top} corners", topOnly: true,
		},
		{
			Name: "EO", Goal: layers.Goal{Solved: rouxCorners, Oriented: rouxOriented, AnyAUF: true},
			Generators: "M U", Share: 0.12, steps: scene.orientLastEdges, work: "the orientation of the edges",
		},
		{
			Name: "UL/UR", Goal: layers.Goal{Solved: rouxCorners | layers.UL | layers.UR, Oriented: rouxOriented, AnyAUF: true},
			Generators: "M U", Share: 0.09, steps: scene.placeSideEdges, work: "the left and right sides",
		},
		{Name: "Last edges", Goal: solvedGoal, Generators: "M U", Share: 0.09, steps: scene.finishSlice},
	},
}

// holdByLeftCentre names the centre that is on top now, since the middle slice may be turned.
func (s scene) holdByLeftCentre() string {
	top := s.pose.At(layers.Sticker(layers.PieceOf(cube.U), cube.U))
	return s.say("the {left} centre on the left and the " + s.colour(top) + " centre on top")
}

func (s scene) solveTopCorners() []Step {
	return s.algorithm(cases.CMLL, "Solve the {top} corners, and keep both blocks.", layers.TopCorners, "make the case")
}

func (s scene) orientLastEdges() []Step {
	flipped := s.view.Misoriented(layers.TopEdges | layers.DF | layers.DB)
	words := Step{
		Goal:  s.say("Orient the last six edges: only {top} and {base} may show on the top and the bottom."),
		Piece: counted(flipped.Len(), "edge shows", "edges show") + " another colour there.",
	}
	if s.view.Misoriented(layers.TopCentre) != 0 {
		words.Piece = "The centres there are wrong, and " + words.Piece
	}
	return s.searched(0).step(words, s.occupants(flipped))
}

func (s scene) placeSideEdges() []Step {
	return s.searched(0).step(Step{
		Goal:  s.say("Finish the {left} and {right} sides, but for a turn of the top."),
		Piece: "They lack the " + s.calledAll(layers.UL|layers.UR) + ".",
	}, layers.UL|layers.UR)
}

func (s scene) finishSlice() []Step {
	const slice = layers.UF | layers.UB | layers.DF | layers.DB
	return s.searched(0).step(Step{Goal: "Solve the middle slice.", Piece: "Its four edges and its centres are all that is left."}, slice)
}
