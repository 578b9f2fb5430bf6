package course_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"cubist/cube"
	"cubist/cube/method"
	"cubist/cube/method/course"
	"cubist/cube/method/layers"
)

func TestEveryRoundBeginsAtItsStageAndCanBeFinished(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	tutors := []method.Tutor{{Base: cube.F}, {}}
	if testing.Short() {
		tutors = tutors[:1]
	}
	for _, tutor := range tutors {
		for _, lesson := range course.Lessons {
			for _, round := range lesson.Rounds {
				c := lesson.Position(tutor, round, rng)
				if stage := lesson.Tutor(tutor).Stage(c); stage != lesson.From || layers.See(c).Colour(cube.D) != tutor.Base {
					t.Errorf("%s, %q: begins at %s", lesson.ID, round.Note, stage)
				}
				for _, step := range lesson.Steps(tutor, c) {
					c = c.Apply(step.Moves()...)
				}
				if !lesson.Done(tutor, c) {
					t.Errorf("%s, %q: is not finished", lesson.ID, round.Note)
				}
			}
		}
	}
}

func TestADemonstrationShowsEverySequenceOfItsLesson(t *testing.T) {
	for _, lesson := range course.Lessons {
		for _, sequence := range lesson.Sequences {
			var told string
			for _, step := range lesson.Demonstration(method.Tutor{}) {
				told += step.How
			}
			if !strings.Contains(told, sequence.String()) {
				t.Errorf("%s does not show %s", lesson.ID, sequence)
			}
		}
	}
}

func TestTasksBringTheirPiecesHome(t *testing.T) {
	for _, task := range course.Lessons[0].Tasks[1:] {
		start := task.Start(method.Tutor{})
		before, after := task.Marks(method.Tutor{}, start), task.Marks(method.Tutor{}, start.Apply(task.Moves()...))
		if len(before.Place) != len(before.Piece) || len(after.Place) != 0 || len(after.Dim) != 48-len(after.Piece) {
			t.Errorf("%s: from %+v to %+v", task.Say, before, after)
		}
	}
}

func TestWordsNameTheColoursAsHeld(t *testing.T) {
	if got := course.Words(method.Tutor{Names: [6]string{cube.D: "gold"}}, "{base} {top} {front} {right}"); got != "white gold green orange" {
		t.Errorf("got %q", got)
	}
}
