package method

import (
	"cubist/cube"
	"cubist/cube/method/layers"
)

// standing is how far a cube has come. A turn that lowers it has broken finished work.
type standing struct {
	stage Stage
	done  int // pieces that this stage has finished
}

func (s standing) before(other standing) bool {
	return s.stage < other.stage || s.stage == other.stage && s.done < other.done
}

func (t Tutor) standing(c cube.Cube) standing {
	if c.Solved() {
		return standing{stage: Solved}
	}
	c = c.Apply(layers.HoldBelow(c, t.Base)...)
	if t.Method == Beginner {
		return beginnerStanding(c)
	}
	view := layers.See(c)
	switch home := view.Home(); {
	case !home.Holds(layers.Edges(cube.D)):
		return standing{stage: Cross}
	case !home.Holds(layers.TwoLayers(cube.D)):
		return standing{Pairs, home.Pairs(cube.D).Len()}
	case !view.Oriented(cube.U):
		return standing{stage: OLL}
	}
	return standing{stage: PLL}
}

func beginnerStanding(c cube.Cube) standing {
	view := layers.See(c)
	home, up := view.Home(), view.Showing(cube.U, cube.U)
	if up.Holds(layers.Edges(cube.U)) {
		for _, spin := range layers.Amounts {
			if twisting(c.Apply(layers.Spin(spin)...)) {
				return standing{TwistCorners, (up & layers.Corners(cube.U)).Len()}
			}
		}
	}
	cross := (home & layers.Edges(cube.D)).Len()
	switch {
	case cross+petals(view).Len() < 4:
		return standing{Daisy, cross + petals(view).Len()}
	case cross < 4:
		return standing{Cross, cross}
	case !home.Holds(layers.Corners(cube.D)):
		return standing{Corners, (home & layers.Corners(cube.D)).Len()}
	case !home.Holds(layers.Belt(cube.D)):
		return standing{Middle, (home & layers.Belt(cube.D)).Len()}
	case !up.Holds(layers.Edges(cube.U)):
		return standing{stage: TopCross}
	case !home.Holds(layers.Edges(cube.U)):
		return standing{stage: TopEdges}
	}
	return standing{stage: PlaceCorners}
}

// crossEdges counts the edges of the first layer that are home.
func (t Tutor) crossEdges(c cube.Cube) int {
	view := layers.See(c)
	return (view.Home() & layers.Edges(view.Face(t.Base))).Len()
}

// petals returns the top edges that show the bottom colour upwards.
func petals(view *layers.View) layers.Places {
	return view.Showing(cube.U, cube.D) & layers.Edges(cube.U)
}

// placed returns the top corners that are between their centres, twisted or not.
func placed(view *layers.View) (right layers.Places) {
	for corner := range layers.Corners(cube.U).Each {
		if view.In(corner) == corner {
			right |= corner.Alone()
		}
	}
	return right
}

// twisting reports whether only the twisting of corners at the front right is
// left. The lower layers look broken half way through it, but some more
// repeats of its sequence then mend them.
func twisting(c cube.Cube) bool {
	const period = 6
	for range period {
		if layers.See(c).Home().Holds(layers.TwoLayers(cube.D)) {
			for _, amount := range layers.Amounts {
				view := layers.See(c.Apply(layers.Turn(cube.U, amount)...))
				if view.Home().Holds(layers.Edges(cube.U)) && placed(view) == layers.Corners(cube.U) {
					return true
				}
			}
			return false
		}
		c = c.Apply(TwistSequence.Moves()...)
	}
	return false
}
