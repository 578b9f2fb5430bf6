package learn

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/cube/method/course"
	"cubist/model/hint"
	"cubist/model/screen"
)

const (
	// progress holds, by lesson, how far its exercises have been finished.
	progress = screen.Document[int]("learn")
	// keptCubes holds, by lesson, the cubes that were left unfinished, the latest last.
	keptCubes = screen.Document[[]sitting]("learn-cubes")
	// realCubes is the key among those of the learner's real cubes, in whichever lesson.
	realCubes = "real"

	mostKept = 20 // for one lesson
)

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

// keep stores the cube in hand, or forgets it once nothing of it can be lost.
func (s *Screen) keep() tea.Cmd {
	s.unkept = false
	if s.sitting == nil {
		return nil
	}
	w, worth, key := *s.sitting, s.sitting.worthKeeping(), s.sitting.Lesson
	if w.Part.Kind == ownCubePart {
		key = realCubes
	}
	// Each write takes a new ID, so two copies of the program that turn one cube leave two.
	old := w.ID
	w.ID = s.app.Seed()
	s.sitting.ID = w.ID
	same := func(other sitting) bool { return other.ID == old }
	if !worth && !slices.ContainsFunc(s.kept[key], same) {
		return nil
	}
	w.Attempt, w.exercises = w.Attempt.Clone(), nil
	change := func(kept map[string][]sitting) {
		list := slices.DeleteFunc(slices.Clone(kept[key]), same)
		if worth {
			list = append(list, w)
		}
		kept[key] = list[max(0, len(list)-mostKept):]
	}
	change(s.kept)
	return keptCubes.Change(s.app, change)
}

// earlier returns the lesson's kept cubes, but for the one in hand, the latest last.
func (s *Screen) earlier() []sitting {
	return slices.DeleteFunc(slices.Clone(s.kept[s.lesson().ID]), func(w sitting) bool {
		return s.sitting != nil && w.ID == s.sitting.ID || !w.suits(*s.lesson(), false)
	})
}

// suits reports whether a stored cube can be taken up in the lesson.
func (w sitting) suits(lesson course.Lesson, real bool) bool {
	return w.Attempt != nil && w.Attempt.Cube().Size() == lesson.Size && w.Attempt.History().Script().Setup == 0 &&
		slices.Contains(partsOf(lesson, real), w.Part) && w.Base <= cube.B && w.Level <= hint.MovesHint
}

func (s *Screen) resume(w sitting) tea.Cmd {
	w.Attempt = w.Attempt.Clone()
	return s.sit(&w)
}

// cubeBefore goes through the kept cubes, from the latest back.
func (s *Screen) cubeBefore() tea.Cmd {
	earlier := s.earlier()
	if len(earlier) == 0 {
		s.app.Say("This lesson has no other unfinished cube.")
		return nil
	}
	// Keeping a cube makes it the latest, so those that were just looked at are passed over.
	s.lookedBack %= len(earlier)
	w := earlier[len(earlier)-1-s.lookedBack]
	if s.sitting.worthKeeping() {
		s.lookedBack++
	}
	return s.resume(w)
}
