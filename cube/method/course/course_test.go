package course

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"cubist/cube"
	"cubist/cube/method"
	"cubist/cube/method/layers"
)

func allLessons() (lessons []Lesson) {
	for _, c := range All() {
		lessons = append(lessons, c.Lessons...)
	}
	return lessons
}

// Stored progress counts exercises, so a lesson with more of them would no longer be finished.
func TestLessonsKeepTheNamesAndLengthsThatProgressIsStoredUnder(t *testing.T) {
	for id, exercises := range map[string]int{
		"pieces": 3, "turns": 10, "daisy": 4, "cross": 2, "corners": 3, "middle": 3, "top-cross": 3, "top-edges": 2,
		"place-corners": 2, "twist-corners": 2, "whole": 1, "direct-cross": 3, "pairs": 3, "oll": 2, "pll": 2,
	} {
		if !slices.ContainsFunc(allLessons(), func(l Lesson) bool { return l.ID == id && l.Exercises() == exercises }) {
			t.Errorf("no lesson %q has %d exercises", id, exercises)
		}
	}
}

func TestEveryRoundIsAsItsNoteSaysAndCanBeFinished(t *testing.T) {
	if testing.Short() {
		t.Skip("too slow under the race detector")
	}
	rng := rand.New(rand.NewPCG(1, 2))
	tutors := []method.Tutor{{Base: cube.F}, {}}
	for _, tutor := range tutors {
		for _, lesson := range allLessons() {
			for _, round := range lesson.Rounds {
				c := lesson.Position(tutor, round, rng)
				steps := lesson.Steps(tutor, c)
				if lesson.Stage != "" && (steps[0].Stage.Name != lesson.Stage || !steps[0].Upright()) {
					t.Errorf("%s, %q: begins at %s, after %s", lesson.ID, round.Note, steps[0].Stage, steps[0].Rotation)
				}
				if lesson.Size == 3 {
					checkNote(t, round.Note, layers.See(c))
				}
				if len(lesson.Steps(tutor, steps[len(steps)-1].End())) > 0 {
					t.Errorf("%s, %q: is not finished", lesson.ID, round.Note)
				}
			}
		}
	}
}

func checkNote(t *testing.T, note string, v *layers.View) {
	t.Helper()
	petals, up := (v.Showing(cube.U, cube.D) & layers.TopEdges).Len(), v.Showing(cube.U, cube.U)
	for words, so := range map[string]bool{
		"One petal is missing": petals == 3, "Two petals are missing": petals == 2, "The last petal": petals == 3, "whole daisy": petals == 0,
		"One petal is left": petals == 1, "all four petals": petals == 4,
		"One corner is missing": (v.Home() & layers.BottomCorners).Len() == 3, "One edge is missing": (v.Home() & layers.MiddleEdges).Len() == 3,
		"a dot": up&layers.TopEdges == 0, "cross is there": up.Holds(layers.TopEdges), "last pair": v.Home().Pairs() == 3,
		"Two corners are twisted": (up & layers.TopCorners).Len() == 2, "Three corners are twisted": (up & layers.TopCorners).Len() == 1,
		"corners are in order": layers.Goal{Solved: layers.TopCorners, AnyAUF: true}.Reached(v),
	} {
		if !so && strings.Contains(note, words) {
			t.Errorf("%q is said of %s", note, v.Cube())
		}
	}
}

func TestTheDaisyNeedsFourPetals(t *testing.T) {
	daisy := allLessons()[2]
	if threePetals := (Task{setup: "F2 R2 L2"}).Start(method.Tutor{}, 3); len(daisy.Steps(method.Tutor{}, threePetals)) == 0 {
		t.Error("three petals and an edge at home pass")
	}
}

func TestADemonstrationShowsEverySequenceOfItsLesson(t *testing.T) {
	for _, lesson := range allLessons() {
		for _, sequence := range lesson.Sequences {
			if !slices.ContainsFunc(lesson.Demonstration(method.Tutor{}), func(s method.Step) bool { return strings.Contains(s.How(), sequence.Name()) }) {
				t.Errorf("%s does not show %s", lesson.ID, sequence)
			}
		}
	}
}

// Each idea says where its marked pieces go. These are their places after each of its tasks.
func TestIdeasMoveTheirPiecesAsTheySay(t *testing.T) {
	for _, test := range []struct {
		idea   []Task
		places []layers.Places
	}{
		{cornerIdea(), []layers.Places{layers.UBR, layers.UFR | layers.FR, layers.DFR | layers.DR, layers.DFR}},
		{middleIdea(), []layers.Places{layers.UL, layers.UF | layers.UFR, layers.UR | layers.UBR, layers.FR | layers.DFR, layers.UF | layers.UFL, layers.FL | layers.DFL}},
		{crossIdea(), []layers.Places{layers.FR | layers.UB, layers.UR | layers.FR, layers.UR | layers.UF}},
		{swapIdea(), []layers.Places{layers.UF | layers.UFL, layers.UL | layers.UBL, layers.FR | layers.DFR, layers.UF | layers.UL}},
		{twistIdea(), []layers.Places{layers.DFR, layers.UFR, layers.UFR, layers.UFR, layers.UBR}},
		{directCrossIdea(), []layers.Places{layers.DR, layers.DF, layers.Cross}},
		{pairIdea()[2:3], []layers.Places{layers.UBR | layers.UB}},
		{pairIdea()[4:6], []layers.Places{layers.DBR | layers.UL, layers.UBR | layers.UB}},
	} {
		for i, k := range test.idea {
			var got layers.Places
			end := k.Start(method.Tutor{}, 3).Apply(slices.Repeat(k.Moves(3), max(1, k.Times))...)
			for _, sticker := range k.Marks(method.Tutor{}, end).Piece {
				got |= layers.PlaceAt(sticker).Alone()
			}
			if got != test.places[i] {
				t.Errorf("%q leaves its pieces at %v", k.Say, slices.Collect(func(yield func([]cube.Face) bool) {
					got.Each(func(p layers.Piece) bool { return yield(p.Faces()) })
				}))
			}
		}
	}
}

func TestCasesAreDescribedAsTheyAreKnown(t *testing.T) {
	var said string
	for _, lesson := range fasterLessons()[2:] {
		for _, k := range lesson.Idea {
			said += k.Say + "\n"
		}
	}
	for _, want := range []string{"(Sune). One corner ● has {top} facing up. Turn the top until it is at the front left,", "The front and back edges swap."} {
		if !strings.Contains(said, want) {
			t.Errorf("%q is missing", want)
		}
	}
}

func TestWordsNameTheColoursAsHeld(t *testing.T) {
	if got := Words(method.Tutor{Names: [6]string{cube.D: "gold"}}, "{base} {top} {front} {right}"); got != "white gold green orange" {
		t.Errorf("got %q", got)
	}
}

func TestTheWordsForAnOLLCaseFitNoOtherTop(t *testing.T) {
	meant := map[string]string{}
	describe := describeOrientation(layers.TopCorners, "corner")
	tops := named("OLL", "21", "22", "23", "24", "25", "26", "27")
	for _, c := range tops {
		say, _ := describe(layers.See(cube.New(3).Apply(c.Moves().Inverse()...)))
		meant[say] = c.Name()
	}
	for _, c := range tops {
		for _, amount := range layers.Amounts {
			top := cube.New(3).Apply(c.Moves().Inverse()...).Apply(layers.Turn(cube.U, amount)...)
			say, _ := describe(layers.See(top))
			if name, ok := meant[say]; ok && (name != c.Name() || !layers.See(top.Apply(c.Moves()...)).Oriented(cube.U)) {
				t.Errorf("%s, turned by %d, fits the words for %s: %s", c.Name(), amount, name, say)
			}
		}
	}
}

func TestTheFirstLookOfPLLNamesTheTwoCornersThatSwap(t *testing.T) {
	lesson, rng := All()[2].Lessons[3], rand.New(rand.NewPCG(3, 4))
	for range 8 {
		step := lesson.Steps(method.Tutor{}, lesson.Position(method.Tutor{}, lesson.Demo, rng))[0]
		if marked := len(step.Marks(step.Start).Piece); step.Piece != "2 corners must change places." || marked != 6 {
			t.Errorf("%s says %q, and marks %d stickers", step.Case.Name(), step.Piece, marked)
		}
	}
}

func TestAWordIsExplainedBeforeALessonUsesIt(t *testing.T) {
	explained := map[string]string{
		"twisted": "It may still be twisted, so that", "layer": "A layer is", "sequence": "A sequence is",
		"case": "is a case", "slot": "called a slot", "algorithm": "called an algorithm", "perm.": "called perms",
	}
	for _, c := range All() {
		known := ""
		if c.Title == "Faster" {
			known = "It may still be twisted, so that. A layer is. A sequence is."
		}
		for _, lesson := range c.Lessons {
			known += strings.Join(lesson.Text, " ")
			for _, k := range slices.Concat(lesson.Tasks, lesson.Idea) {
				known += " " + k.Say
			}
			for word, explanation := range explained {
				if strings.Contains(known, word) && !strings.Contains(known, explanation) {
					t.Fatalf("%s uses %q, which is not explained yet", lesson.ID, word)
				}
			}
		}
	}
}

func TestACourseTeachesEveryKindOfMoveThatItsWholeCubeNeeds(t *testing.T) {
	kind := func(m cube.Move) string { return strings.TrimRight(cube.Moves{m}.String(), "'2") }
	rng := rand.New(rand.NewPCG(3, 4))
	for _, c := range All()[:2] {
		taught := map[string]bool{}
		for _, lesson := range c.Lessons {
			for _, task := range lesson.Tasks {
				for word := range strings.FieldsSeq(task.Say) {
					taught[word] = true
				}
			}
		}
		whole := c.Lessons[len(c.Lessons)-2]
		for range 10 {
			for _, step := range whole.Steps(method.Tutor{}, whole.Position(method.Tutor{}, Round{}, rng)) {
				for _, m := range slices.Concat(step.Rotation, step.Moves()) {
					if !taught[kind(m)] {
						t.Fatalf("the %s course does not teach %s", c.Title, kind(m))
					}
				}
			}
		}
	}
}

func TestTheSheetEndsWithTheLastTurnOfTheTop(t *testing.T) {
	for _, c := range All()[:2] {
		stages := c.Sheet(method.Tutor{}).Stages
		if last := stages[len(stages)-1].Text; !strings.HasSuffix(last, "Turn the top to finish.") {
			t.Errorf("the %s sheet ends with %q", c.Title, last)
		}
	}
}

func TestALessonIsNamedAfterItsStage(t *testing.T) {
	for _, c := range All() {
		for _, lesson := range c.Lessons {
			title := strings.ToLower(lesson.Title)
			for word := range strings.FieldsSeq(strings.ToLower(lesson.Stage)) {
				if !strings.Contains(title, strings.TrimSuffix(word, "e")) { // as in "placing"
					t.Errorf("%q teaches the stage %q", lesson.Title, lesson.Stage)
				}
			}
		}
	}
}
