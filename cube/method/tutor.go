package method

import (
	"fmt"
	"slices"

	"cubist/cube"
	"cubist/cube/cubie"
	"cubist/cube/method/layers"
	"cubist/cube/solve/steps"
)

// Tutor explains solutions. The zero value teaches the beginner method on white.
type Tutor struct {
	// Method is for the 3x3. A 2x2 is taught by [Pocket].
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
// cubes above 3x3, and with a [*cubie.Impossible] what turning cannot solve.
func (t Tutor) Solve(c cube.Cube) ([]Step, error) {
	return t.SolveStages(c, len(t.methodFor(c).Stages))
}

// SolveStages is [Tutor.Solve] for so many of the first stages.
func (t Tutor) SolveStages(c cube.Cube, stages int) ([]Step, error) {
	t, err := t.Settle(c)
	if err != nil {
		return nil, err
	}
	const usualSteps = 8
	all := make([]Step, 0, usualSteps)
	for step := t.next(c, nil); step.Number <= stages; step = t.next(step.End(), step.pieces) {
		all = append(all, step)
	}
	return all, nil
}

// Settle checks the cube, and returns the tutor with the method and base that suit it.
func (t Tutor) Settle(c cube.Cube) (Tutor, error) {
	if c.Size() > layers.Size {
		return t, fmt.Errorf("the tutor teaches the 2x2 and the 3x3, not the %dx%[1]d", c.Size())
	}
	t.Method = t.methodFor(c)
	if _, _, err := cubie.Read(c); err != nil || t.KeepBase {
		return t, err
	}
	if t.Neutral && c.Size() == layers.Size {
		t.Base = easiestCross(c, t.Base)
	}
	best := t.Progress(c)
	for _, colour := range cube.Faces {
		other := t
		other.Base = colour
		if on := other.Progress(c); on.Stage >= t.Method.foundation && best.Before(on) {
			t, best = other, on
		}
	}
	return t, nil
}

// easiestCross returns the colour with the shortest cross, the preferred one among equals.
func easiestCross(c cube.Cube, preferred cube.Face) cube.Face {
	length := func(colour cube.Face) int { return len(steps.Cross(c, colour, 1)[0]) }
	return slices.MinFunc(append([]cube.Face{preferred}, cube.Faces[:]...), func(a, b cube.Face) int { return length(a) - length(b) })
}

func (t Tutor) methodFor(c cube.Cube) Method {
	if c.Size() < layers.Size {
		return Pocket
	}
	return t.Method.orBeginner()
}

// Progress returns how far a legal cube has come on the tutor's Base.
func (t Tutor) Progress(c cube.Cube) Progress {
	progress, _ := t.furthest(c)
	return progress
}

// furthest returns the poses in which the cube has come furthest.
func (t Tutor) furthest(c cube.Cube) (best Progress, poses []layers.Pose) {
	m := t.methodFor(c)
	all := layers.Poses(c, schemeOf(c), m.Centres, t.Base)
	best, poses = m.furthest(all)
	if m.Centres == 0 && best.Stage == 0 {
		// A 2x2 is not turned over for one corner that has joined another by luck.
		if held, upright := m.furthest(uprightOf(all)); held.Parts > 0 && held.Parts+1 >= best.Parts {
			return held, upright
		}
	}
	return best, poses
}

func uprightOf(poses []layers.Pose) []layers.Pose {
	return slices.DeleteFunc(slices.Clone(poses), func(p layers.Pose) bool { return tipsOver(p.Rotation) })
}

func (m Method) furthest(all []layers.Pose) (best Progress, poses []layers.Pose) {
	poses = make([]layers.Pose, 0, len(all))
	for _, pose := range all {
		progress := m.Progress(pose.View)
		if best.Before(progress) {
			best, poses = progress, poses[:0]
		}
		if progress == best {
			poses = append(poses, pose)
		}
	}
	return best, poses
}
