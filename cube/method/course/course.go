// Package course is the lessons of the Learn screen: their words, their tasks,
// and positions made to practise each stage on.
package course

import (
	"slices"

	"cubist/cube"
	"cubist/cube/method"
	"cubist/cube/method/layers"
)

// Course is a run of lessons on one size of cube.
type Course struct {
	Title string
	// About says whom it is for, and After what to do once it is finished.
	About, After string
	Lessons      []Lesson
}

// All returns the courses.
func All() []Course {
	return []Course{
		{"3x3", "From your first turn to a whole cube.", "The Faster course goes on from here.", sized(3, method.Beginner, beginnerLessons())},
		{"2x2", "The small cube, from your first turn. It needs only three sequences.", "The same sequences help to solve the 3x3.", sized(2, method.Pocket, pocketLessons())},
		{"Faster", "For when you can solve the 3x3: CFOP, the method of most speedcubers.", "The Train screen drills the cases from here on.", sized(3, method.TwoLook, fasterLessons())},
	}
}

func sized(size int, m method.Method, lessons []Lesson) []Lesson {
	for i := range lessons {
		lessons[i].Size, lessons[i].Method = size, m
	}
	return lessons
}

// Teaching returns the index of the first lesson that practises the stage with
// the given index, or a later one. It is -1 if the course has none.
func (c Course) Teaching(stage int) int {
	return slices.IndexFunc(c.Lessons, func(l Lesson) bool { return l.Stage != "" && l.stage() >= stage })
}

// Lesson is one part of a course. It has either tasks or rounds, or it is the sheet.
type Lesson struct {
	ID     string // under which progress is stored
	Title  string
	Text   []string // paragraphs; see [Words]
	Size   int
	Method method.Method

	Tasks []Task // turns to make as they are told

	Stage     string            // that it practises, by name; none for a whole solve
	Short     string            // the stage in a sentence or two, for the sheet
	Sequences []method.Sequence // that it teaches
	Idea      []Task            // watched one after another, to show why its moves work
	Demo      Round
	Rounds    []Round

	Sheet bool // it sums up the lessons before it
}

// Exercises returns the number of tasks or rounds. Reading the sheet counts as one.
func (l Lesson) Exercises() int { return max(1, len(l.Tasks)+len(l.Rounds)) }

// stage returns the index of the stage that the lesson practises, or of the last.
func (l Lesson) stage() int {
	if l.Stage == "" {
		return len(l.Method.Stages) - 1
	}
	return slices.IndexFunc(l.Method.Stages, func(s method.Stage) bool { return s.Name == l.Stage })
}

// Tutor returns the given tutor set to teach the lesson.
func (l Lesson) Tutor(t method.Tutor) method.Tutor {
	t.Method, t.KeepBase, t.Neutral = l.Method, true, false
	if l.Stage == daisyStage {
		t.Method = method.WithWholeDaisy()
	}
	return t
}

// Steps returns the tutor's way from a legal cube to the end of the lesson.
func (l Lesson) Steps(t method.Tutor, c cube.Cube) []method.Step {
	steps, _ := l.Tutor(t).SolveStages(c, l.stage()+1)
	return steps
}

// Passed reports whether a step comes after the lesson's stage. The cube alone does
// not tell, since a sequence can reach its goal before its end.
func (l Lesson) Passed(step method.Step) bool { return step.Number-1 > l.stage() }

// SeenFromBelow reports whether all that the lesson builds is in the bottom layer.
func (l Lesson) SeenFromBelow() bool {
	return l.Stage != "" && l.Stage != daisyStage && (layers.Centres | firstLayer).Holds(l.Method.Stages[l.stage()].Goal.Solved)
}

// Dim returns the stickers of a cube that do not matter in the lesson.
func (l Lesson) Dim(t method.Tutor, c cube.Cube) []int {
	return l.Method.Stages[l.stage()].Dim(c, t.Base)
}

// Aim returns a picture of what the lesson achieves.
func (l Lesson) Aim(t method.Tutor) (c cube.Cube, dim []int) {
	c = Task{setup: map[string]string{daisyStage: "F2 B2 R2 L2", placeStage: twoTwisted}[l.Stage]}.Start(t, l.Size)
	return c, l.Dim(t, c)
}

// Words puts the tutor's names for the colours into a text of the course: {base},
// {top}, {front}, {back}, {left} and {right} are those of [Solved].
func Words(t method.Tutor, text string) string { return t.Words(layers.See(Solved(t)).Scheme(), text) }

// Solved returns a solved 3x3 held as the course holds it, with the tutor's base below.
func Solved(t method.Tutor) cube.Cube { return cube.New(layers.Size).Apply(holding(t)...) }

func holding(t method.Tutor) cube.Moves {
	if t.Base == cube.U { // this keeps the front, which the shortest way might not
		return cube.Moves{cube.Rotation(layers.Size, cube.Z, 2)}
	}
	return layers.HoldBelow(cube.New(layers.Size), t.Base)
}
