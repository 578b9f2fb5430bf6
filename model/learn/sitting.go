package learn

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/cube/method"
	"cubist/cube/method/course"
	"cubist/cube/notation"
	"cubist/internal/attempt"
	"cubist/model/hint"
)

// sitting is the work on one cube. Its exported fields are what is stored.
type sitting struct {
	Lesson  string           `json:"lesson"`
	Part    part             `json:"part"`
	Base    cube.Face        `json:"base"`
	Level   hint.Level       `json:"level"`
	Attempt *attempt.Attempt `json:"attempt"`

	// exercises holds the exercise before the first move, and after each that is made.
	exercises []exercise
}

func (w *sitting) exercise() exercise { return w.exercises[len(w.exercises)-1] }

// follow brings the exercises into step with the history.
func (w *sitting) follow() {
	history := w.Attempt.History()
	w.exercises = w.exercises[:min(len(w.exercises), history.Made()+1)]
	for _, m := range history.Script().Moves[len(w.exercises)-1 : history.Made()] {
		w.exercises = append(w.exercises, w.exercise().after(m))
	}
}

// Clone returns what is stored of a sitting, which later changes leave alone.
func (w *sitting) Clone() *sitting {
	c := *w
	c.Attempt, c.exercises = w.Attempt.Clone(), nil
	return &c
}

// begin starts a part of the lesson on a new cube.
func (s *Screen) begin(p part) tea.Cmd {
	lesson, tutor := s.lesson(), s.tutor()
	var start cube.Cube
	switch k, isTask := taskOf(lesson, p); {
	case isTask:
		start = k.Start(tutor, lesson.Size)
	case p.Kind == demoPart:
		start = lesson.Demonstration(tutor)[0].Start
	case p.Kind == ownCubePart:
		// A cube that was left in the middle of a sequence makes sense only with its moves.
		for _, kept := range s.earlier(lesson, true) {
			if kept.Work.Attempt.Cube() == s.real.cube {
				return s.sit(kept)
			}
		}
		start = s.real.cube
	default:
		start = lesson.Position(tutor, lesson.Rounds[p.Index], s.app.Rand())
	}
	return s.sit(keptSitting{Work: &sitting{
		Lesson: lesson.ID, Part: p, Base: tutor.Base, Level: p.toldUnasked(*lesson),
		Attempt: attempt.New(start, notation.Script{}),
	}})
}

func taskOf(lesson *course.Lesson, p part) (course.Task, bool) {
	switch {
	case p.Kind == ideaPart:
		return lesson.Idea[p.Index], true
	case len(lesson.Tasks) > 0:
		return lesson.Tasks[p.Index], true
	}
	return course.Task{}, false
}

// sit takes up a new or a stored cube of the lesson.
func (s *Screen) sit(kept keptSitting) tea.Cmd {
	w, lesson, tutor := kept.Work, s.lesson(), s.tutor()
	tutor.Base = w.Base
	first, err := s.firstExercise(lesson, tutor, w)
	if err != nil {
		s.app.Fail(err)
		return nil
	}
	s.player.Pause()
	w.exercises = []exercise{first}
	w.follow()
	s.sitting, s.reading = s.keeper.Open(kept), nil
	s.app.Keys.RestHands()
	s.look()
	return s.keeper.Change()
}

func (s *Screen) firstExercise(lesson *course.Lesson, tutor method.Tutor, w *sitting) (exercise, error) {
	if k, ok := taskOf(lesson, w.Part); ok {
		return newTask(tutor, k, lesson.Size), nil
	}
	guide, err := lesson.Tutor(tutor).Guide(w.Attempt.History().Origin())
	p := practice{course: s.course(), lesson: lesson, tutor: tutor, guide: guide}
	if w.Part.Kind == exercisePart {
		p.note = lesson.Rounds[w.Part.Index].Note
	}
	return p, err
}

// leave puts the cube away.
func (s *Screen) leave() {
	s.player.Pause()
	s.sitting = s.keeper.Open(keptSitting{})
}

// turn is a move by the learner's own hand.
func (s *Screen) turn(m cube.Move) tea.Cmd {
	s.player.Pause()
	s.sitting.Attempt.Turn(m, s.app.Now())
	return s.moved(cube.Moves{m})
}

func (s *Screen) undo() tea.Cmd {
	s.player.Pause()
	w := s.sitting
	if w.Attempt.History().Made() == 0 && w.Part.Kind == ideaPart && w.Part.Index > 0 {
		return s.begin(part{ideaPart, w.Part.Index - 1})
	}
	return s.moved(w.Attempt.Undo(1, s.app.Now()))
}

// play makes moves for the learner, at a pace that can be followed.
func (s *Screen) play(moves cube.Moves) tea.Cmd {
	s.sitting.Attempt.Show(notation.Script{Moves: moves}, attempt.Hint)
	return s.player.Play(len(moves))
}

// playAtOnce makes them without a pause.
func (s *Screen) playAtOnce(moves cube.Moves) tea.Cmd {
	s.player.Pause()
	s.sitting.Attempt.Show(notation.Script{Moves: moves}, attempt.Hint)
	return s.playOn(len(moves))
}

func (s *Screen) playOn(count int) tea.Cmd {
	return s.moved(s.sitting.Attempt.Play(count, s.app.Now()))
}

// moved follows the moves that the history has just made.
func (s *Screen) moved(moves cube.Moves) tea.Cmd {
	if len(moves) == 0 {
		return nil
	}
	w := s.sitting
	w.follow()
	s.pane.Turned(moves[len(moves)-1], w.Attempt.Cube())
	if w.Part.Kind == ownCubePart {
		s.real.cube = w.Attempt.Cube()
	}
	s.look()
	if !w.exercise().done() {
		return s.keeper.Change()
	}
	s.player.Pause()
	if next, ok := s.partAfter(1); ok && next.Kind == ideaPart && s.lesson().Idea[next.Index].Start(s.tutor(), s.lesson().Size) == w.Attempt.Cube() {
		return s.begin(next) // the same story goes on
	}
	return tea.Batch(s.keeper.Change(), s.record())
}

// help tells more, or else makes the moves that it has told. While it does that, it pauses.
func (s *Screen) help() tea.Cmd {
	w := s.sitting
	if s.player.Playing() {
		s.player.Pause()
		return nil
	}
	if h, ok := w.exercise().hint(w.Level); ok && len(h.More()) == 0 {
		w.Level = h.Level
		s.look()
		return s.keeper.Change()
	}
	return s.play(w.exercise().rest())
}

// partAfter returns the part so many after the present one, if the lesson has it.
func (s *Screen) partAfter(count int) (part, bool) {
	parts := partsOf(*s.lesson(), s.real != nil)
	if at := slices.Index(parts, s.sitting.Part) + count; 0 <= at && at < len(parts) {
		return parts[at], true
	}
	return part{}, false
}
