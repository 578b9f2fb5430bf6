package train

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"cubist/cube/method/drill"
	"cubist/internal/records/timing"
	"cubist/internal/records/training"
	"cubist/model/keymap"
	"cubist/model/screen"
	"cubist/view"
	"cubist/view/cubeview"
)

const choiceZone = "choice"

// choiceKeys names each choice with one press. The digits turn the cube in a key map.
var choiceKeys = [...]*keymap.Action{keymap.Up, keymap.Left, keymap.Right, keymap.Down}

// recognition is a drill of naming cases by sight.
type recognition struct {
	rounds
	round
	app *screen.App

	choices []drill.Topic
	shown   time.Time
	wrong   bool   // the round stays in sight, with its answer
	verdict string // on the last answer
}

func newRecognition(r rounds) *recognition {
	d := &recognition{rounds: r, app: r.train.app}
	d.pane.Prefer(cubeview.SolidView)
	d.deal()
	return d
}

func (d *recognition) deal() {
	topic, _ := d.pick(d.topic, false)
	d.round, d.choices = d.roundOf(topic), topic.Choices(len(choiceKeys), d.app.Rand())
	d.shown, d.wrong = d.app.Now(), false
}

func (d *recognition) answer(choice drill.Topic) tea.Cmd {
	t := d.app.Theme
	try := drill.Try{Time: training.Looking(d.topic, d.app.Now().Sub(d.shown)), Failed: choice != d.topic}
	save := d.note(d.topic, try)
	if try.Failed {
		d.wrong, d.verdict = true, t.Bad("✗ It is "+d.topic.Case.Title()+".")
		return save
	}
	d.verdict = t.Good("✓ "+d.topic.Name()) + " in " + timing.Format(try.Time) + "."
	d.deal()
	return save
}

func (d *recognition) next() {
	d.verdict = ""
	d.deal()
}

func (d *recognition) Update(msg tea.Msg) tea.Cmd {
	p, ok := msg.(screen.Pointer)
	switch {
	case !ok:
	case p.Clicked(choiceZone) && d.wrong:
		d.next()
	case p.Clicked(choiceZone):
		return d.answer(d.choices[p.Index])
	default:
		d.pane.Point(p) // for the camera: nothing is turned here
	}
	return nil
}

func (d *recognition) Controls() screen.Controls {
	bindings := []screen.Binding{screen.Bind(nextKey, "next", d.next).OncePerPress()}
	if !d.wrong {
		bindings = []screen.Binding{{Action: answerKey, Do: func() tea.Cmd { return d.answer(drill.Topic{}) }, Label: "don't know", Once: true}}
		for i, choice := range d.choices {
			bindings = append(bindings, screen.Binding{Action: choiceKeys[i], Do: func() tea.Cmd { return d.answer(choice) }, Once: true})
		}
	}
	status := d.verdict
	if status == "" {
		status = "Which case is it? Press its arrow, or click it."
	}
	return screen.Controls{Bindings: append(append(bindings, d.leave()), d.pane.Bindings()...), Status: status}
}

func (d *recognition) View(width, height int) view.Block {
	const narrowest = 36
	t, side := d.app.Theme, max(narrowest, width-cubeview.PaneWidth(d.start.Size(), width))
	const textLines, smallestPicture, largestPicture = 4, 4, 7
	inner, lines := side-view.TextMargin, min((height-view.BorderSize)/len(choiceKeys)-textLines, largestPicture)
	var list view.Block
	for i, choice := range d.choices {
		pen := t.Bold
		if d.wrong && choice == d.topic {
			pen = t.Selected
		}
		c := d.train.memory.Preferred(choice.Case)
		heading := view.Text(inner, d.app.Key(choiceKeys[i])+" "+pen(c.Label)+" "+t.Dim(c.Shape()))
		text := view.Stack(heading, algorithmLines(c.Algorithm, t.Accent, inner))
		if d.wrong && lines >= smallestPicture { // to compare with; before the answer it would be a crib
			picture := d.train.diagram(choice, inner, lines).WithoutMouse()
			text = view.Stack(text, picture)
		}
		list = view.Stack(list, view.Gap(0, min(i, 1)), text.Zone(choiceZone, i))
	}
	return view.Beside(
		d.pane.View(d.topic.Sheet().String()+" by sight", d.tally(), cubeview.Scene{Cube: d.start}, width-side, height),
		paneAbove(t, "Which case?", list, side, height, d.tables))
}
