package learn

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/cube/method/course"
	"cubist/model/cubes"
	"cubist/model/hint"
	"cubist/model/screen"
)

// progress holds, by lesson, how far its exercises have been finished.
const progress = screen.Document[int]("learn")

func (s *Screen) isFinished(l course.Lesson) bool { return s.finished[l.ID] >= l.Exercises() }

// record notes the exercise that has just been finished.
func (s *Screen) record() tea.Cmd {
	switch p := s.sitting.Part; p.Kind {
	case exercisePart:
		return s.reach(p.Index + 1)
	case ownCubePart:
		return s.reach(s.lesson().Exercises())
	}
	return nil
}

func (s *Screen) reach(exercises int) tea.Cmd {
	id := s.lesson().ID
	if exercises <= s.finished[id] {
		return nil
	}
	s.finished[id] = exercises
	return progress.Change(s.app, func(finished map[string]int) { finished[id] = max(finished[id], exercises) })
}

type keptSitting = cubes.Kept[*sitting]

// kindOf keeps the learner's real cubes, and each lesson's unfinished ones, under a limit of their own.
func kindOf(w *sitting) cubes.Kind {
	const most = 20
	_, practised := w.exercise().(practice)
	switch {
	case practised && w.Part.Kind == ownCubePart:
		return cubes.Kind{Tag: "real", Most: most}
	case practised && w.Part.Kind == exercisePart && len(w.Attempt.History().Script().Moves) > 0 && !w.exercise().done():
		return cubes.Kind{Tag: w.Lesson, Most: most}
	}
	return cubes.Blank
}

// earlier returns the kept cubes that can be taken up in a lesson, the latest first.
func (s *Screen) earlier(lesson *course.Lesson, real bool) []keptSitting {
	return slices.DeleteFunc(slices.Clone(s.keeper.Earlier), func(k keptSitting) bool { return !k.Work.suits(lesson, real) })
}

func (w *sitting) suits(lesson *course.Lesson, real bool) bool {
	return w.Lesson == lesson.ID && w.Attempt != nil && w.Attempt.Cube().Size() == lesson.Size && w.Attempt.History().Script().Setup == 0 &&
		slices.Contains(partsOf(*lesson, real), w.Part) && w.Base <= cube.B && w.Level <= hint.MovesHint
}

// cubeBefore goes through the kept cubes, from the latest back.
func (s *Screen) cubeBefore() tea.Cmd {
	earlier := s.earlier(s.lesson(), false)
	if len(earlier) == 0 {
		s.app.Say("This lesson has no other unfinished cube.")
		return nil
	}
	// Keeping a cube makes it the latest, so those that were just looked at are passed over.
	s.lookedBack %= len(earlier)
	kept := earlier[s.lookedBack]
	if kindOf(s.sitting) != cubes.Blank {
		s.lookedBack++
	}
	return s.sit(kept)
}
