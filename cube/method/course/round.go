package course

import (
	"math/rand/v2"
	"slices"
	"strings"

	"cubist/cube"
	"cubist/cube/cubie"
	"cubist/cube/method"
	"cubist/cube/method/layers"
)

// Round describes a position to practise on.
type Round struct {
	Note string // what is special about it; see [Words]

	steps   int    // how many the tutor would need; 0 for a whole stage
	missing int    // how many of the stage's four parts are unsolved; 0 for any
	shows   string // words that the tutor says in its first step

	least, most int // turns that its first step may take; 0 for any
}

// Position returns a random cube for a round of the lesson, with the base below.
func (l Lesson) Position(t method.Tutor, round Round, rng *rand.Rand) cube.Cube {
	free := cubie.Anything()
	for {
		mixed := cubie.Random(free, rng).Stickers(l.Size, layers.See(Solved(t)).Scheme())
		if l.Stage == "" {
			return mixed
		}
		steps := slices.DeleteFunc(l.Steps(t, mixed), func(s method.Step) bool { return s.Stage.Name != l.Stage })
		if round.steps > 0 && len(steps) > round.steps {
			steps = steps[len(steps)-round.steps:]
		}
		if len(steps) > 0 && steps[0].Upright() && round.fits(l, t, steps[0].Start) {
			return steps[0].Start
		}
	}
}

func (r Round) fits(l Lesson, t method.Tutor, c cube.Cube) bool {
	const parts = 4
	steps := l.Steps(t, c)
	first := steps[0]
	switch turns := len(first.Turns); {
	case r.steps > 0 && len(steps) != r.steps, turns < r.least, r.most > 0 && turns > r.most:
		return false
	case r.missing > 0 && l.Tutor(t).Progress(c).Parts != parts-r.missing:
		return false
	case l.Stage == daisyStage && layers.See(c).Home()&layers.Cross != 0:
		return false // nobody would want to lift an edge that is home already
	}
	return strings.Contains(first.Goal+" "+first.Piece, r.shows)
}

// Demonstration returns steps that show the lesson, with each of its sequences.
// They are the same every time.
func (l Lesson) Demonstration(t method.Tutor) []method.Step {
	for rng := rand.New(rand.NewPCG(uint64(l.Size), uint64(l.stage()))); ; {
		steps, told := l.Steps(t, l.Position(t, l.Demo, rng)), ""
		for _, step := range steps {
			told += step.Notation() + ","
		}
		if !slices.ContainsFunc(l.Sequences, func(s method.Sequence) bool { return !strings.Contains(told, s.String()) }) {
			return steps
		}
	}
}
