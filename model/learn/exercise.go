package learn

import (
	"cubist/cube"
	"cubist/cube/method/course"
	"cubist/model/hint"
	"cubist/model/screen"
	"cubist/view"
	"cubist/view/cubeview"
)

// exercise is a task or a practice position at one moment. Its methods leave it as it is.
type exercise interface {
	after(m cube.Move) exercise
	done() bool
	// hint returns the hint at the level, and false if everything is told anyway.
	hint(level hint.Level) (hint.Hint, bool)
	// rest returns the moves that finish the step, and next those of them that are one thing to do.
	rest() cube.Moves
	next() cube.Moves

	scene(how telling) cubeview.Scene
	// sights returns the stickers that the camera should show.
	sights(how telling) []int
	text(how telling, width, height int) view.Block
	status(how telling) string
}

// telling is how an exercise is to be shown.
type telling struct {
	app    *screen.App
	level  hint.Level
	noKeys bool
}

// partKind is what a part of a lesson is for.
type partKind string

const (
	ideaPart     partKind = "idea"
	demoPart     partKind = "demonstration"
	exercisePart partKind = "exercise"
	ownCubePart  partKind = "own cube"
)

// part is one cube of a lesson, after its page.
type part struct {
	Kind  partKind `json:"kind"`
	Index int      `json:"index"` // among those of its kind
}

// partsOf lists a lesson's parts. On a real cube, that takes the place of the practice.
func partsOf(lesson course.Lesson, real bool) (parts []part) {
	for i := range lesson.Idea {
		parts = append(parts, part{ideaPart, i})
	}
	if real && len(lesson.Rounds) > 0 {
		return append(parts, part{Kind: ownCubePart})
	}
	if lesson.Stage != "" {
		parts = append(parts, part{Kind: demoPart})
	}
	for i := range len(lesson.Tasks) + len(lesson.Rounds) {
		parts = append(parts, part{exercisePart, i})
	}
	return parts
}

// toldUnasked returns the hint that a part begins with. It is less as the rounds go on.
func (p part) toldUnasked(lesson course.Lesson) hint.Level {
	switch {
	case p.Kind != exercisePart, p.Index == 0 && len(lesson.Sequences) == 0 && len(lesson.Idea) > 0:
		return hint.MovesHint // in the faster lessons, no sequence is there to be copied
	case lesson.Stage == "":
		return hint.NoHint
	case p.Index < len(lesson.Rounds)-1:
		return hint.PieceHint
	}
	return hint.GoalHint
}
