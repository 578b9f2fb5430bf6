// Package hint shows a tutor's steps on a screen.
package hint

import (
	"slices"

	"cubist/cube"
	"cubist/cube/method"
	"cubist/cube/notation"
	"cubist/model/screen"
	"cubist/view/cubeview"
)

// Level is how much of a step a hint gives away.
type Level uint8

// The levels, in the order in which they are asked for.
const (
	NoHint    Level = iota
	GoalHint        // the stage and the step's goal
	PieceHint       // the piece, marked, and how to hold the cube
	MovesHint       // the numbered actions with their moves
)

// Hint follows a learner with a tutor, and tells more of the step each time that
// they ask. It goes on telling as much of the steps that follow. It is a value:
// keeping an old one is a way to undo.
type Hint struct {
	Guide method.Guide
	Level Level
	// NoKeys leaves out the keys, for someone who turns a real cube.
	NoKeys bool
}

// Follow notes the learner's moves.
func (h *Hint) Follow(moves ...cube.Move) { h.Guide = h.Guide.Follow(moves...) }

// More gives away the next level. With nothing left to tell, it returns the
// moves, for the screen to play.
func (h *Hint) More() (play cube.Moves) {
	if h.level() == MovesHint {
		return h.Guide.Step().Moves()
	}
	h.Level = h.level() + 1
	return nil
}

// Less goes back to telling only the goal.
func (h *Hint) Less() { h.Level = min(h.Level, GoalHint) }

// level shows the way back at once, and how the pieces lie after a sequence that
// failed, since nobody should have to ask for those.
func (h *Hint) level() Level {
	switch {
	case h.Guide.Slip() != "":
		return MovesHint
	case h.Guide.Notice() != "":
		return max(h.Level, PieceHint)
	}
	return h.Level
}

// Label says what [Hint.More] will do, for the help line.
func (h *Hint) Label() string {
	if h.Guide.Slip() != "" {
		return "take me back"
	}
	return [...]string{"hint", "which piece", "the moves", "do it for me"}[h.level()]
}

func (h *Hint) marks() method.Marks {
	marks := h.Guide.Step().Marks(h.Guide.Cube())
	if h.level() < PieceHint || h.Guide.Slip() != "" {
		marks.Piece, marks.Place = nil, nil
	}
	return marks
}

// Scene returns the learner's cube with the marks that the level allows.
func (h *Hint) Scene() cubeview.Scene {
	scene := Marked(h.Guide.Cube(), h.marks())
	if moves := h.Guide.Step().Moves(); h.level() == MovesHint && len(moves) > 0 {
		scene.Next = moves[0]
	}
	return scene
}

// Sights returns the stickers that a camera should show: the marked pieces, which
// count double, and their homes. There are none once the step is under way.
// It leaves out the back, since from behind another side would pass for the front.
func (h *Hint) Sights() []int {
	if h.Guide.Underway() {
		return nil
	}
	marks := h.marks()
	return slices.DeleteFunc(slices.Concat(marks.Piece, marks.Piece, marks.Place), func(sticker int) bool {
		face, _, _ := cube.Locate(h.Guide.Cube().Size(), sticker)
		return face == cube.B
	})
}

// Status returns the next move in words once the moves are given away. Before
// that it explains the marks, if there are any.
func (h *Hint) Status(app *screen.App) string {
	moves, marks := h.Guide.Step().Moves(), h.marks()
	switch {
	case h.level() == MovesHint && len(moves) > 0:
		return NextMove(app, moves[0])
	case len(marks.Place) > 0:
		return app.Theme.Dim("● marks what the text names, and ○ its home.")
	case len(marks.Piece) > 0:
		return app.Theme.Dim("● marks what the text names.")
	}
	return ""
}

// NextMove returns a status line that gives a move in notation and in words.
func NextMove(app *screen.App, m cube.Move) string {
	return "Next " + app.Theme.Accent(m.String()) + ": " + notation.Describe(m)
}
