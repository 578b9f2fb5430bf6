// Package method solves a 3x3 the way that a person would, in steps that can be
// explained, and follows a learner who takes them.
//
// A [Tutor] reads how far a cube has come, lists the steps that the method allows
// from there, and takes the easiest. It keeps no state, so it can begin from any
// legal position. A [Guide] adds the memory of the step under way.
package method

import (
	"cmp"
	"fmt"
	"slices"

	"cubist/cube"
	"cubist/cube/cubie"
	"cubist/cube/method/cross"
	"cubist/cube/method/layers"
)

// Method is a way that people solve the cube.
type Method uint8

// The methods.
const (
	Beginner Method = iota // layer by layer, with seven short sequences
	CFOP                   // cross, four pairs, OLL and PLL
	TwoLook                // CFOP with OLL and PLL in two steps each
)

// String returns the method's name.
func (m Method) String() string { return [...]string{"beginner", "CFOP", "two-look CFOP"}[m] }

// Next returns the method that follows in a menu of the tutor's.
func (m Method) Next() Method { return (m + 1) % (TwoLook + 1) }

// Reached reports whether a legal 3x3 has finished a stage of CFOP on the base colour.
func (s Stage) Reached(c cube.Cube, base cube.Face) bool {
	return Tutor{Method: CFOP, Base: base}.Stage(c) > s
}

// Tutor explains solutions. The zero value teaches the beginner method on white.
type Tutor struct {
	Method Method
	// Base is the colour of the first layer. A cube that has come further on
	// another colour is finished on that, unless KeepBase is set.
	Base     cube.Face
	KeepBase bool
	// Neutral begins with the shortest cross of any colour, Base among equals.
	Neutral bool
	// Names holds the name of each colour. An empty one is [cube.Face.Colour].
	Names [6]string
}

// Solve returns the steps that solve a cube: none if it is solved. It refuses
// other sizes than 3x3, and with a [*cubie.Impossible] what turning cannot solve.
func (t Tutor) Solve(c cube.Cube) ([]Step, error) {
	t, err := t.settle(c)
	if err != nil {
		return nil, err
	}
	var steps []Step
	for step := t.next(c, nil); step.Stage != Solved; step = t.next(step.End(), step.pieces) {
		steps = append(steps, step)
	}
	return steps, nil
}

// Stage returns the stage that a legal 3x3 is at, on the tutor's Base.
func (t Tutor) Stage(c cube.Cube) Stage { return t.standing(c).stage }

// settle checks the cube, and returns the tutor with the base that suits it.
func (t Tutor) settle(c cube.Cube) (Tutor, error) {
	if c.Size() != layers.Size {
		return t, fmt.Errorf("the tutor teaches the 3x3, not the %dx%[1]d", c.Size())
	}
	if _, _, err := cubie.Read(c); err != nil || t.KeepBase {
		return t, err
	}
	if t.Neutral {
		t.Base = cross.Easiest(c, t.Base)
	}
	best := t.standing(c)
	for _, colour := range cube.Faces {
		other := t
		other.Base = colour
		if on := other.standing(c); on.stage > Cross && best.before(on) {
			t, best = other, on
		}
	}
	return t, nil
}

// next returns the easiest step, staying with the given pieces if there is one for them.
func (t Tutor) next(c cube.Cube, pieces []layers.Piece) Step {
	steps := t.choices(c)
	if same := slices.DeleteFunc(slices.Clone(steps), func(s Step) bool { return !slices.Equal(s.pieces, pieces) }); len(same) > 0 {
		steps = same
	}
	return slices.MinFunc(steps, func(a, b Step) int { return cmp.Compare(a.effort(), b.effort()) })
}

// choices returns every step that the method allows next.
func (t Tutor) choices(c cube.Cube) (steps []Step) {
	stage := t.Stage(c)
	if stage == Solved {
		return []Step{{Stage: Solved, Start: c, Goal: "The cube is solved."}}
	}
	for _, s := range t.scenes(c, stage) {
		steps = append(steps, s.steps()...)
	}
	return steps
}

// steps returns what can be done with the cube held as in this scene.
func (s scene) steps() []Step {
	switch s.stage {
	case Daisy:
		return s.liftPetals()
	case Cross:
		if s.Method != Beginner {
			return s.shortestCrosses()
		}
		return s.dropPetal()
	case Corners:
		return s.bottomCorner()
	case Middle:
		return s.middleEdges()
	case TopCross:
		return s.topCross()
	case TopEdges:
		return s.topEdges()
	case PlaceCorners:
		return s.placeCorners()
	case TwistCorners:
		return s.twistCorner()
	case Pairs:
		return s.pair()
	case OLL:
		return s.orient()
	default:
		return s.permute()
	}
}
