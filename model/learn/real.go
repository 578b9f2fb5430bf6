package learn

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/cube/method/course"
	"cubist/internal/scheme"
	"cubist/model/hint"
	"cubist/model/screen"
)

// realCube is the cube in the learner's hands, while the course is taken on that.
type realCube struct {
	cube cube.Cube
	base cube.Face
}

// recoloured returns the cube that looks in one scheme as it does in another.
func recoloured(c cube.Cube, from, to scheme.Scheme) cube.Cube {
	names := scheme.Names(to[:])
	for sticker := range c.Len() {
		c = c.With(sticker, cube.Face(slices.Index(names, from[c.At(sticker)].Name)))
	}
	return c
}

// startReal starts the course for the cube's size, at the moves if those are new to the learner.
func (s *Screen) startReal(c cube.Cube) tea.Cmd {
	c = recoloured(c, s.app.Settings.Unheld, s.app.Settings.Scheme)
	tutor, err := hint.TutorFor(s.app.Theme).Settle(c)
	if err != nil {
		s.app.Fail(err)
		return nil
	}
	s.close()
	// Painting has turned the cube about, so the learner is told how to hold it and not how to get there.
	guide, _ := tutor.Guide(c)
	c = c.Apply(guide.Step().Rotation...)
	s.real = &realCube{c, tutor.Base}
	s.courseAt = slices.IndexFunc(s.courses, func(course course.Course) bool { return course.Lessons[0].Size == c.Size() })
	s.cursor.At = s.lessonForReal()
	cmd := s.app.RememberHelp(c)
	if !s.lesson().Sheet { // so that the cube is kept even if the learner never gets to it
		cmd = tea.Batch(cmd, s.begin(part{Kind: ownCubePart}))
	}
	basics := slices.IndexFunc(s.course().Lessons, func(l course.Lesson) bool { return len(l.Tasks) > 0 && !s.isFinished(l) })
	if basics >= 0 && tutor.Progress(c).Stage == 0 {
		s.cursor.At = basics
	}
	return tea.Batch(cmd, s.open())
}

// lessonForReal returns the lesson that the real cube needs next, or else the sheet.
func (s *Screen) lessonForReal() int {
	tutor := s.tutor()
	if at := s.course().Teaching(tutor.Progress(s.real.cube).Stage); at >= 0 {
		return at
	}
	return len(s.course().Lessons) - 1
}

// resumeReal goes on with the latest real cube, or else to the screen that takes one.
func (s *Screen) resumeReal() tea.Cmd {
	if i := slices.IndexFunc(s.keeper.Earlier, func(k keptSitting) bool { return k.Work.Part.Kind == ownCubePart }); i >= 0 {
		w := s.keeper.Earlier[i].Work
		for c := range s.courses {
			at := slices.IndexFunc(s.courses[c].Lessons, func(l course.Lesson) bool { return w.suits(&l, true) })
			if at >= 0 && !w.Attempt.Cube().Solved() {
				s.courseAt, s.cursor.At, s.real = c, at, &realCube{w.Attempt.Cube(), w.Base}
				return s.sit(s.keeper.Earlier[i])
			}
		}
	}
	s.app.Open(screen.PaintTab, nil)
	return nil
}

// repaint is for a real cube that no longer looks like the picture.
func (s *Screen) repaint() {
	s.app.Open(screen.PaintTab, screen.RealCube{Cube: recoloured(s.real.cube, s.app.Settings.Scheme, s.app.Settings.Unheld)})
}
