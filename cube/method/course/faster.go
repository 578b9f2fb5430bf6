package course

import (
	"fmt"
	"strings"

	"cubist/cube"
	"cubist/cube/method"
	"cubist/cube/method/cases"
	"cubist/cube/method/layers"
)

func fasterLessons() []Lesson {
	return []Lesson{
		{
			ID: "direct-cross", Title: "The cross, directly", Stage: "Cross",
			Text: []string{
				"CFOP is named after its four stages: the Cross, the First two layers, Orienting the last layer, and Permuting it. To orient it is to give the top one colour. To permute it is to move its pieces home.",
				"First, leave out the daisy. Keep {base} below, and turn each {base} edge straight down into the bottom layer.",
				"The edges need not match their centres at once. They only need the right order: with {front} in front, that is {right} on the right, {back} at the back and {left} on the left. One turn of the bottom then matches all four.",
				"No cross needs more than 8 turns. The exercises accept a longer way too.",
			},
			Idea: directCrossIdea(),
			Demo: Round{steps: 1, most: 4},
			Rounds: []Round{
				{Note: "Three turns are enough.", steps: 1, least: 3, most: 3},
				{Note: "Four turns are enough.", steps: 1, least: 4, most: 4},
				{Note: "Six turns are enough.", steps: 1, least: 6, most: 6},
			},
		},
		{
			ID: "pairs", Title: "Pairs (F2L)", Stage: "F2L",
			Text: []string{
				"A {base} corner and the middle edge that belongs above it are a pair. Their home is called a slot. Four pairs finish the first two layers, or F2L.",
				"You solve a pair in two parts. First set up its pieces in the top layer. Then put them in together.",
				"Both parts use the same trick: lift the empty slot with a side, turn the top, and turn the side back, as in R U R'. That breaks nothing that is finished.",
				"The trick works at all four slots. At the back right it is R' U' R, and on the left it uses L. Each way that a pair can lie is a case, with a number such as F2L 3. The Train screen has all 41.",
			},
			Idea: pairIdea(),
			Demo: Round{steps: 2, missing: 2, shows: "both in the top"},
			Rounds: []Round{
				{Note: "The last pair is set up already.", steps: 1, missing: 1, most: 4},
				{Note: "The last pair must be set up first.", steps: 1, missing: 1, least: 7, most: 8, shows: "both in the top"},
				{Note: "Now solve all four pairs.", steps: 4, missing: 4},
			},
		},
		{
			ID: "oll", Title: "One colour on top (OLL)", Stage: "OLL",
			Text: []string{
				"OLL, orienting the last layer, makes the whole top {top}. It does not matter yet where the pieces are.",
				"Each pattern of stickers is a case, and the sequence that solves it is called an algorithm. A case is yours if you can turn the top until it lies as described.",
				"There are two steps, called looks. The first makes the {top} cross, and has three cases. The second twists the corners, and has seven.",
				"Some algorithms have wide moves. Rw turns the right side together with the layer next to it, and Fw does so at the front.",
				"Next you will see all ten cases. The Train screen drills them, and has the 57 that need only one look.",
			},
			Idea: orientationTour(),
			Demo: Round{steps: 2},
			Rounds: []Round{
				{Note: "The {top} cross is there already.", steps: 1, least: 7, most: 8, shows: "whole top"},
				{Note: "This one needs both looks.", steps: 2},
			},
		},
		{
			ID: "pll", Title: "The last pieces (PLL)", Stage: "PLL",
			Text: []string{
				"PLL, permuting the last layer, moves the top pieces home. It has two looks as well. Its algorithms are called perms.",
				"First the corners. Look for a side whose two top corners show the same colour. If there is one such side, hold it on the left and do the T perm. If there is none, do the Y perm. If all four sides are like that, the corners are in order.",
				"Then the edges, which have four cases. Their algorithms use M, which turns the layer between the left and right sides in the direction of L.",
				"Next you will see all six cases. The Train screen has the 21 that need only one look.",
			},
			Idea: permutationTour(),
			Demo: Round{steps: 2, shows: "corners in order"},
			Rounds: []Round{
				{Note: "The corners are in order already.", steps: 1, least: 7, most: 9, shows: "pieces home"},
				{Note: "This one needs both looks.", steps: 2, shows: "corners in order"},
			},
		},
	}
}

func directCrossIdea() []Task {
	tasks := ending(layers.Cross,
		Task{Say: "This edge ● is in the middle layer. One turn takes it down, with {base} facing down. Its centre is elsewhere, and that does not matter yet.", moves: "R'", watch: layers.DF},
		Task{Say: "The next edge ● belongs opposite the first. D carries the first one to the back. Then F takes this one down at the front.", moves: "D F", watch: layers.DB},
		Task{Say: "All four edges are in the right order. One turn of the bottom matches them with their centres.", moves: "D2", watch: layers.Cross},
	)
	for i := range tasks {
		tasks[i].Below = true
	}
	return tasks
}

func orientationTour() []Task {
	topCross := &method.Stage{Goal: layers.Goal{Solved: layers.F2L, Oriented: layers.TopEdges}}
	var tour []Task
	for _, c := range cases.OLLEdges.Cases() {
		tour = append(tour, showing(c, "First look: the "+c.Label+".", topCross, describeOrientation(layers.TopEdges, "edge")))
	}
	for _, c := range named("OLL", "27", "26", "21", "22", "23", "24", "25") {
		tour = append(tour, showing(c, "Second look: "+c.Title()+".", &method.OLL, describeOrientation(layers.TopCorners, "corner")))
	}
	return tour
}

func permutationTour() []Task {
	topCorners := &method.Stage{Goal: layers.Goal{Solved: layers.F2L | layers.TopCorners, Oriented: layers.TopEdges}}
	var tour []Task
	for _, c := range cases.PLLCorners.Cases() {
		tour = append(tour, showing(c, "First look: the "+c.Shape()+".", topCorners, describePermutation(layers.TopCorners, "corner")))
	}
	for _, c := range named("PLL", "Ua", "Ub", "H", "Z") {
		tour = append(tour, showing(c, "Second look: the "+c.Label+" perm.", nil, describePermutation(layers.TopEdges, "edge")))
	}
	return tour
}

func named(set string, labels ...string) (all []cases.Case) {
	for _, label := range labels {
		c, _ := cases.Named(set + " " + label)
		all = append(all, c)
	}
	return all
}

// describer says how a case lies, and which pieces to mark. It reads that from the
// cube, so that it stays true whichever algorithm the set has.
type describer func(*layers.View) (say string, watch layers.Places)

// showing returns the task that solves a case from where its algorithm expects it.
func showing(c cases.Case, title string, stage *method.Stage, describe describer) Task {
	moves, solved := c.Moves(), cube.New(layers.Size)
	moves = append(moves, layers.HoldLike(solved.Apply(moves...), solved)...)
	if c.Set == cases.PLL || c.Set == cases.PLLCorners {
		moves = append(moves, leastMoved(moves)...)
	}
	say, watch := describe(layers.See(solved.Apply(moves.Inverse()...)))
	return Task{Say: title + " " + say, setup: moves.Inverse().String(), moves: moves.String(), watch: watch, stage: stage}
}

// leastMoved returns the turn of the top after which an algorithm has moved the fewest pieces.
func leastMoved(algorithm cube.Moves) (best cube.Moves) {
	most := 0
	for _, amount := range layers.Amounts {
		turn := layers.Turn(cube.U, amount)
		if home := layers.See(cube.New(layers.Size).Apply(algorithm...).Apply(turn...)).Home().Len(); home > most {
			best, most = turn, home
		}
	}
	return best
}

// whereOnTop names a place of the top layer, such as "front right".
func whereOnTop(place layers.Piece) string {
	var sides []string
	for _, face := range place.Faces()[1:] {
		sides = append(sides, face.Name())
	}
	return strings.Join(sides, " ")
}

func describeOrientation(places layers.Places, kind string) describer {
	return func(v *layers.View) (say string, watch layers.Places) {
		var up []string
		for place := range (places &^ v.Misoriented(places)).Each {
			up, watch = append(up, whereOnTop(place)), watch|v.In(place).Alone()
		}
		var until []string
		switch len(up) {
		case 0:
			say = "No " + kind + " has {top} facing up."
		case 1:
			say, until = "One "+kind+" ● has {top} facing up.", []string{"it is at the " + up[0]}
		default:
			say, until = "Two "+kind+"s ● have {top} facing up.", []string{"they are at the " + up[0] + " and the " + up[1]}
		}
		if places == layers.TopCorners {
			// The two sides in sight tell every case from the others. The front and the left do not.
			front := [...]string{"no {top} sticker", "one {top} sticker", "two {top} stickers"}[v.Showing(cube.F, cube.U).Len()]
			right := [...]string{"none", "one", "two"}[v.Showing(cube.R, cube.U).Len()]
			until = append(until, "you see "+front+" on the front and "+right+" on the right side")
		}
		if len(until) > 0 {
			say += " Turn the top until " + strings.Join(until, ", and ") + "."
		}
		return say, watch
	}
}

func describePermutation(places layers.Places, kind string) describer {
	return func(v *layers.View) (say string, watch layers.Places) {
		var told layers.Places
		for place := range (places &^ v.Home()).Each {
			home := v.In(place)
			watch |= home.Alone()
			switch {
			case told.Holds(place.Alone()):
			case v.In(home) == place:
				say += fmt.Sprintf("The %s and %s %ss swap. ", whereOnTop(place), whereOnTop(home), kind)
				told |= home.Alone()
			default:
				say += fmt.Sprintf("The %s %s goes to the %s. ", whereOnTop(place), kind, whereOnTop(home))
			}
		}
		if finished := places & v.Home(); finished.Len() == 1 {
			say = "One edge matches the corners beside it. Turn the top until it is at the " + whereOnTop(finished.First()) + ". " + say
		}
		return strings.TrimSpace(say), watch
	}
}
