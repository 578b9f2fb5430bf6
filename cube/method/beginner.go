package method

import "cubist/cube/method/layers"

// Beginner solves layer by layer, with seven short sequences.
var Beginner = Method{
	ID: "beginner", Name: "beginner", Centres: layers.Centres, foundation: 2, hold: scene.holdByCentres,
	Stages: []Stage{
		{
			Name: "Daisy", Share: 0.10, Goal: crossGoal, steps: scene.liftPetals,
			reached: func(v *layers.View) bool { return petalsAndCross(v) == 4 }, count: petalsAndCross,
			work: "the daisy", piece: "a {base} edge that was already in place",
		},
		{
			Name: "Cross", Share: 0.05, Goal: crossGoal, Parts: []layers.Places{layers.DF, layers.DR, layers.DB, layers.DL}, steps: scene.dropPetal,
			work: "the {base} cross", piece: "an edge of the {base} cross",
		},
		{
			Name: "First layer", Share: 0.20, Goal: layers.Goal{Solved: crossGoal.Solved | layers.BottomCorners}, Parts: bottomCorners, steps: scene.bottomCorner,
			work: "the {base} layer", piece: "a finished corner",
		},
		{
			Name: "Middle layer", Share: 0.25, Goal: layers.Goal{Solved: layers.F2L}, Parts: []layers.Places{layers.FR, layers.BR, layers.BL, layers.FL}, steps: scene.middleEdges,
			work: "the middle layer", piece: "a finished middle edge",
		},
		{
			Name: "Top cross", Share: 0.08, Goal: layers.Goal{Solved: layers.F2L, Oriented: layers.TopEdges}, steps: scene.topCross, topOnly: true,
			work: "the {top} cross",
		},
		{
			Name: "Top edges", Share: 0.08, Goal: layers.Goal{Solved: layers.F2L | layers.TopEdges}, steps: scene.topEdges,
			work: "the match between the {top} edges and the centres",
		},
		{Name: "Place corners", Share: 0.09, Goal: solvedGoal, reached: onlyTwistsLeft, steps: scene.placeCorners, work: "the order of the {top} corners"},
		twistCorners,
	},
}

// Pocket is the beginner's method on the 2x2, which has only corners.
var Pocket = Method{
	ID: "2x2", Name: "2x2", foundation: 1, hold: scene.holdByCorner,
	Stages: []Stage{
		{
			Name: "First layer", Goal: layers.Goal{Solved: layers.BottomCorners}, Parts: bottomCorners, steps: scene.bottomCorner,
			work: "the {base} layer", piece: "a finished corner",
		},
		{Name: "Place corners", Goal: solvedGoal, reached: onlyTwistsLeft, steps: scene.placePocketCorners, work: "the order of the {top} corners"},
		twistCorners,
	},
}

// WithWholeDaisy returns the beginner's method with a daisy that needs all four
// petals, even if an edge has fallen into the cross by luck.
func WithWholeDaisy() Method {
	m, daisy := Beginner, Beginner.Stages[0]
	daisy.count = func(v *layers.View) int { return petals(v).Len() }
	daisy.reached = func(v *layers.View) bool { return petals(v) == layers.TopEdges }
	daisy.piece, daisy.steps = "a petal", scene.liftEveryPetal
	m.Stages = append([]Stage{daisy}, m.Stages[1:]...)
	m.Stages[1].reached = func(*layers.View) bool { return false } // or four lucky edges would pass
	return m
}

var (
	crossGoal     = layers.Goal{Solved: layers.Centres | layers.Cross}
	solvedGoal    = layers.Goal{Solved: layers.Whole}
	bottomCorners = []layers.Places{layers.DFR, layers.DBR, layers.DBL, layers.DFL}

	twistCorners = Stage{
		Name: "Twist corners", Share: 0.15, Goal: solvedGoal, count: cornersUp, steps: scene.twistCorner, holdsStill: true,
		piece: "a corner that had {top} facing up already",
	}
)
