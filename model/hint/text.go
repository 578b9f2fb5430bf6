package hint

import (
	"fmt"
	"strconv"

	"cubist/cube/method"
	"cubist/model/screen"
	"cubist/view"
)

// need says how long a part of a hint stays when the room is short: the least needed goes first.
type need uint8

const (
	spacing need = iota
	finishedAction
	pieceWords
	laterWords
	laterAction
	heading
	goalWords
	currentWords
	always
)

type part struct {
	view.Block
	need    need
	instead view.Block // takes its place once it has gone
}

// writer gathers the parts of a hint.
type writer struct {
	app    *screen.App
	width  int
	noKeys bool
	parts  []part
}

func (w *writer) add(n need, block view.Block) {
	if block.Height() > 0 {
		w.parts = append(w.parts, part{Block: block, need: n})
	}
}

func (w *writer) say(n need, pen view.Pen, text string) {
	if text != "" {
		w.add(n, view.Wrap(w.width, pen(text)))
	}
}

func (w *writer) gap() {
	if len(w.parts) > 0 && w.parts[len(w.parts)-1].need != spacing {
		w.parts = append(w.parts, part{Block: view.Gap(0, 1), need: spacing})
	}
}

// fitted returns the parts, without the least needed if they are too high.
func (w *writer) fitted(height int) view.Block {
	for least := spacing; ; least++ {
		var blocks []view.Block
		for _, p := range w.parts {
			if p.need >= least {
				blocks = append(blocks, p.Block)
			} else if least <= laterAction {
				blocks = append(blocks, p.instead)
			}
		}
		if all := view.Stack(blocks...); all.Height() <= height || least == always {
			return all
		}
	}
}

func plainly(text string) string { return text }

// Text returns what has been given away so far: the stage, the goal, the piece,
// how to hold the cube, and then the numbered actions.
func (h *Hint) Text(app *screen.App, width, height int) view.Block {
	t, step, level := app.Theme, h.Guide.Step(), h.level()
	w := writer{app: app, width: width, noKeys: h.NoKeys}
	if step.Solved() {
		return view.Wrap(width, t.Good(step.Goal))
	}
	w.say(heading, t.Dim, fmt.Sprintf("Stage %d of %d: %s", step.Number, step.Of, step.Stage.Name))
	if slip := h.Guide.Slip(); slip != "" {
		w.say(always, t.Warn, slip)
		w.gap()
		w.say(currentWords, plainly, step.Actions[0].Say)
		w.add(always, Moves(app, step.Turns, 0, width, h.NoKeys))
		return w.fitted(height)
	}
	w.say(always, t.Warn, h.Guide.Notice())
	if level >= GoalHint {
		w.say(goalWords, t.Bold, step.Goal)
	}
	if level >= PieceHint && step.Upright() && !h.Guide.Underway() {
		w.say(pieceWords, plainly, step.Piece)
	}
	if level >= PieceHint || !step.Upright() {
		w.hold(step, level, h.Guide.Underway())
	}
	if level == MovesHint {
		w.actions(step, h.Guide.Made())
	} else if h.Guide.Underway() {
		w.soFar(step, h.Guide.Made())
	}
	return w.fitted(height)
}

func (w *writer) hold(step method.Step, level Level, underway bool) {
	t := w.app.Theme
	switch {
	case len(step.Rotation) == 0 && underway:
	case len(step.Rotation) == 0 && w.noKeys: // nobody can see how a real cube is held
		w.gap()
		w.say(goalWords, plainly, step.Hold)
	case len(step.Rotation) == 0:
		w.gap()
		w.say(finishedAction, t.Dim, "✓ "+step.Hold)
	default:
		w.gap()
		if underway {
			w.say(currentWords, plainly, "To go on with the sequence, first turn the whole cube.")
		} else {
			w.say(currentWords, plainly, step.Hold)
		}
		if level == MovesHint || !step.Upright() {
			w.add(always, Moves(w.app, step.Rotation, 0, w.width, w.noKeys))
		}
	}
}

// actions numbers the step's actions. Only the one under way gets its keys.
func (w *writer) actions(step method.Step, made int) {
	const indent = 3
	t, inner := w.app.Theme, w.width-indent
	indented := func(label string, block view.Block) view.Block { return view.Beside(view.Text(indent, label), block) }
	w.gap()
	for i, action := range step.Actions {
		length, number := len(action.Moves)*action.Times, strconv.Itoa(i+1)+"."
		switch {
		case made >= length:
			w.add(finishedAction, indented(t.Good("✓"), view.Wrap(inner, t.Dim(written(action)))))
		case made >= 0 && len(step.Rotation) == 0:
			w.add(currentWords, indented(t.Accent(number), view.Wrap(inner, action.Say)))
			w.add(always, indented("", Underway(w.app, action, made, step.Turns[0], inner, w.noKeys)))
		default:
			moves := view.Wrap(inner, t.Bold(written(action)))
			w.parts = append(w.parts, part{indented(t.Dim(number), view.Stack(view.Wrap(inner, action.Say), moves)), laterWords, indented(t.Dim(number), moves)})
		}
		made -= length
	}
}

// soFar counts off a sequence that the learner is making by heart, and gives nothing away.
func (w *writer) soFar(step method.Step, made int) {
	for _, action := range step.Actions {
		length := len(action.Moves)
		if made >= length*action.Times {
			made -= length * action.Times
			continue
		}
		repeats, rest := made/length, action.Moves[:made%length]
		text := written(method.Action{Moves: action.Moves, Times: repeats}) + " " + rest.String()
		switch {
		case repeats == 0 && len(rest) == 0:
			return
		case repeats == 0:
			text = rest.String()
		}
		w.gap()
		w.say(currentWords, plainly, w.app.Theme.Good("✓ So far: ")+text)
		if repeats > 0 && len(rest) == 0 {
			w.say(currentWords, plainly, "Not there yet: do the sequence again.")
		}
		return
	}
}
