package course

import (
	"fmt"
	"strings"

	"cubist/cube"
	"cubist/cube/method"
	"cubist/cube/method/cases"
	"cubist/cube/method/layers"
)

// A tour shows each case of a look once.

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
