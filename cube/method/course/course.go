// Package course is the lessons of the Learn screen: their words, their tasks,
// and positions made to practise each stage on.
package course

import (
	"math/rand/v2"
	"slices"
	"strings"

	"cubist/cube"
	"cubist/cube/cubie"
	"cubist/cube/method"
	"cubist/cube/method/layers"
	"cubist/cube/notation"
)

// Lesson is one part of the course. It has either tasks or rounds.
type Lesson struct {
	ID    string // under which progress is stored
	Title string
	Text  []string // paragraphs; see [Words]

	Tasks []Task // turns to make as they are told

	Method    method.Method
	From, To  method.Stage      // the stages that it practises
	Sequences []method.Sequence // that it teaches
	Demo      Round
	Rounds    []Round
}

// Exercises returns the number of tasks or rounds.
func (l Lesson) Exercises() int { return len(l.Tasks) + len(l.Rounds) }

// Teaching returns the first lesson that practises a stage of the beginner method.
func Teaching(stage method.Stage) Lesson {
	return Lessons[slices.IndexFunc(Lessons, func(l Lesson) bool { return len(l.Rounds) > 0 && l.To >= min(stage, method.TwistCorners) })]
}

// Tutor returns the given tutor set to teach the lesson.
func (l Lesson) Tutor(t method.Tutor) method.Tutor {
	t.Method, t.KeepBase, t.Neutral = l.Method, true, false
	return t
}

// Words puts the tutor's names for the colours into a text of the course. In it
// {base} and {top} are the first and last layers', {front} and {right} those of [Solved].
func Words(t method.Tutor, text string) string {
	view := layers.See(Solved(t))
	name := func(face cube.Face) string { return t.Name(view.Colour(face)) }
	return strings.NewReplacer("{base}", name(cube.D), "{top}", name(cube.U), "{front}", name(cube.F), "{right}", name(cube.R)).Replace(text)
}

// Solved returns a solved cube held as the course holds it, with the tutor's base below.
func Solved(t method.Tutor) cube.Cube {
	solved := cube.New(layers.Size)
	if t.Base == cube.U { // this keeps the front, which the shortest way might not
		return solved.Apply(cube.Rotation(layers.Size, cube.Z, 2))
	}
	return solved.Apply(layers.HoldBelow(solved, t.Base)...)
}

// Task asks for a few turns, to teach what they are called or what they do.
type Task struct {
	Say   string // see [Words]
	setup string // from [Solved]
	moves string
	watch []layers.Piece // by their homes on [Solved]
}

// Moves returns the turns that the task asks for.
func (k Task) Moves() cube.Moves { return notation.MustParse(layers.Size, k.moves) }

// Start returns the cube on which they are to be made.
func (k Task) Start(t method.Tutor) cube.Cube {
	return Solved(t).Apply(notation.MustParse(layers.Size, k.setup)...)
}

// Marks picks out the pieces that the task is about, and their homes.
func (k Task) Marks(t method.Tutor, c cube.Cube) (marks method.Marks) {
	for _, piece := range k.watch {
		marks.Add(c, layers.See(Solved(t)).Colours(piece), true)
	}
	for sticker := range layers.Stickers {
		if len(k.watch) > 0 && layers.PlaceAt(sticker).Len() > 1 && !slices.Contains(marks.Piece, sticker) {
			marks.Dim = append(marks.Dim, sticker)
		}
	}
	return marks
}

// Round describes a position to practise on.
type Round struct {
	Note  string // what is special about it; see [Words]
	steps int    // how many the tutor would need; 0 for any
	whole bool   // it begins where the stage does
	stuck bool   // its first piece has to be freed before it can be placed
	shows string // words that the tutor says of the piece in some step

	least, most int // turns that its first step may take; 0 for any
}

// Position returns a random cube for a round of the lesson, with the base below.
func (l Lesson) Position(t method.Tutor, round Round, rng *rand.Rand) cube.Cube {
	t = l.Tutor(t)
	for {
		mixed := cubie.Random(cubie.Anything(), rng).Stickers(layers.Size, cubie.Standard())
		steps := l.Steps(t, mixed.Apply(layers.HoldLike(mixed, Solved(t))...))
		steps = slices.DeleteFunc(steps, func(s method.Step) bool { return s.Stage < l.From })
		if !round.whole && len(steps) > round.steps {
			steps = steps[len(steps)-round.steps:]
		}
		if len(steps) > 0 && round.fits(l.Steps(t, steps[0].Start)) {
			return steps[0].Start
		}
	}
}

func (r Round) fits(steps []method.Step) bool {
	turns := len(steps[0].Turns)
	if r.steps > 0 && len(steps) != r.steps || turns < r.least || r.most > 0 && turns > r.most {
		return false
	}
	c := steps[0].Start
	if steps[0].Stage == method.Daisy && layers.See(c).Home()&layers.Edges(cube.D) != 0 {
		return false // an edge that is home by luck would leave the daisy a petal short
	}
	return slices.ContainsFunc(steps, func(s method.Step) bool { return strings.Contains(s.Piece, r.shows) }) &&
		(!r.stuck || slices.Equal(steps[0].Marks(c).Piece, steps[1].Marks(c).Piece))
}

// Steps returns the tutor's way from a legal cube to the end of the lesson.
func (l Lesson) Steps(t method.Tutor, c cube.Cube) []method.Step {
	steps, _ := l.Tutor(t).Solve(c)
	return slices.DeleteFunc(steps, func(s method.Step) bool { return s.Stage > l.To })
}

// Demonstration returns steps that show the lesson, with each of its sequences.
// They are the same every time.
func (l Lesson) Demonstration(t method.Tutor) []method.Step {
	for rng := rand.New(rand.NewPCG(uint64(l.From), uint64(l.To))); ; {
		steps, told := l.Steps(t, l.Position(t, l.Demo, rng)), ""
		for _, step := range steps {
			told += step.Turns.String() + ","
		}
		if !slices.ContainsFunc(l.Sequences, func(s method.Sequence) bool { return !strings.Contains(told, s.String()) }) {
			return steps
		}
	}
}

// Aim returns a picture of what the lesson achieves.
func (l Lesson) Aim(t method.Tutor) (c cube.Cube, dim []int) {
	c = Solved(t)
	if len(l.Rounds) == 0 {
		return c, nil
	}
	if l.To == method.Daisy {
		c = c.Apply(notation.MustParse(layers.Size, "F2 B2 R2 L2")...)
	}
	return c, l.To.Dim(c, t.Base)
}

// Done reports whether a cube has come as far as the lesson goes.
func (l Lesson) Done(t method.Tutor, c cube.Cube) bool { return l.Tutor(t).Stage(c) > l.To }
