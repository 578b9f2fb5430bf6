// Package hint shows a tutor's steps on a screen.
package hint

import (
	"slices"
	"strings"

	"cubist/cube"
	"cubist/cube/method"
	"cubist/cube/notation"
	"cubist/model/screen"
	"cubist/view"
)

// HintLevel is how much of a step a hint gives away.
type HintLevel uint8

// The levels, in the order in which they are asked for.
const (
	NoHint HintLevel = iota
	GoalHint
	PieceHint
	HoldHint
	MovesHint
)

// Hint follows a learner with a tutor, and tells more of the step each time that
// they ask. It is a value: keeping an old one is a way to undo.
type Hint struct {
	Guide method.Guide
	Level HintLevel
}

// Follow notes the learner's moves. A new goal starts again at [GoalHint].
func (h *Hint) Follow(moves ...cube.Move) {
	goals := h.Guide.Goals()
	if h.Guide = h.Guide.Follow(moves...); h.Guide.Goals() != goals {
		h.Level = min(h.Level, GoalHint)
	}
}

// More gives away the next level. With nothing left to tell, it returns the
// moves, for the screen to play.
func (h *Hint) More() (play cube.Moves) {
	step := h.Guide.Step()
	if h.level() == MovesHint {
		return step.Moves()
	}
	for h.Level++; h.Level == PieceHint && step.Piece == "" || h.Level == HoldHint && step.Hold == ""; {
		h.Level++
	}
	return nil
}

// level shows the way back at once, since nobody should have to ask for that.
func (h *Hint) level() HintLevel {
	if h.Guide.Broken() != "" {
		return MovesHint
	}
	return h.Level
}

// Label says what [Hint.More] will do, for the help line.
func (h *Hint) Label() string {
	if h.Guide.Broken() != "" {
		return "go back"
	}
	return [...]string{"hint", "which piece", "how to hold it", "the moves", "play them"}[h.Level]
}

// Scene returns the learner's cube with the marks that the level allows.
func (h *Hint) Scene() view.Scene {
	step := h.Guide.Step()
	marks := step.Marks(h.Guide.Cube())
	if h.level() < PieceHint {
		marks.Piece, marks.Place = nil, nil
	}
	scene := Marked(h.Guide.Cube(), marks)
	if moves := step.Moves(); h.level() == MovesHint && len(moves) > 0 {
		scene.Next = moves[0]
	}
	return scene
}

// Text returns what has been given away so far. Where that is too long, the empty
// lines go first, and then the sentences after the goal, the earliest first.
func (h *Hint) Text(app *screen.App, width, height int) view.Block {
	parts := h.parts(app, width)
	if spaced := view.Wrap(width, strings.Join(parts, "\n\n")); spaced.Height() <= height {
		return spaced
	}
	for len(parts) > 1 && view.Wrap(width, parts...).Height() > height {
		dropped := min(1, len(parts)-2)
		parts = slices.Delete(parts, dropped, dropped+1)
	}
	return view.Wrap(width, parts...)
}

func (h *Hint) parts(app *screen.App, width int) []string {
	t, step := app.Theme, h.Guide.Step()
	parts := []string{t.Bold(step.Goal), step.Piece, step.Hold}
	if h.Guide.Underway() {
		parts[1] = t.Good("✓ So far: ") + h.Guide.Made().String()
	}
	if parts = parts[:min(h.level(), HoldHint)]; h.Guide.Broken() != "" {
		parts = []string{t.Warn(h.Guide.Slip())}
	}
	if moves := step.Moves(); h.level() == MovesHint && len(moves) > 0 {
		parts = append(parts, step.How, WithKeys(app, moves, width))
	}
	return slices.DeleteFunc(parts, func(part string) bool { return part == "" })
}

// Status returns the next move in words once the moves are given away. Before
// that it explains the marks, if there are any.
func (h *Hint) Status(app *screen.App) string {
	if moves := h.Guide.Step().Moves(); h.level() == MovesHint && len(moves) > 0 {
		return NextMove(app, moves[0])
	}
	if h.level() < PieceHint {
		return ""
	}
	if len(h.Guide.Step().Marks(h.Guide.Cube()).Place) > 0 {
		return app.Theme.Dim("● is the piece, and ○ where it goes.")
	}
	return app.Theme.Dim("● marks what must move.")
}

// NextMove returns a status line that gives a move in notation and in words.
func NextMove(app *screen.App, m cube.Move) string {
	return "Next " + app.Theme.Accent(m.String()) + ": " + notation.Describe(m)
}
