package train

import (
	"fmt"

	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/cube/method/drill"
	"cubist/cube/method/layers"
	"cubist/cube/notation"
	"cubist/internal/records/timing"
	"cubist/model/screen"
	"cubist/model/stopwatch"
	"cubist/view"
	"cubist/view/cubeview"
)

// physical is a drill on a cube in the player's hands.
type physical struct {
	rounds
	app   *screen.App
	watch *stopwatch.Stopwatch

	coming   drill.Topic
	scramble string // empty until it is made
	ranOut   bool   // nothing is coming, as the review is over

	last *physicalTry // nil before the first
}

// physicalTry is what the last result does not say.
type physicalTry struct {
	round
	scramble string
	answers  []cube.Moves
}

func newPhysical(r rounds) *physical {
	p := &physical{rounds: r, app: r.train.app}
	p.watch = stopwatch.New(p.app, nextKey, func(solve timing.Solve) tea.Cmd {
		if solve.Comment == stopwatch.Interrupted {
			return nil
		}
		return p.end(drill.Try{Time: solve.Time, Failed: solve.Penalty == timing.DidNotFinish})
	})
	return p
}

func (p *physical) deal() tea.Cmd {
	topic, ok := p.pick(p.coming, p.last != nil && !p.lastResult().Failed)
	p.scramble, p.ranOut = "", !ok
	if !ok {
		return nil
	}
	p.coming = topic
	return p.takeScramble()
}

func (p *physical) takeScramble() (refill tea.Cmd) {
	if p.scramble == "" && !p.ranOut {
		p.scramble, _, refill = p.app.TakeScramble(p.coming)
	}
	return refill
}

func (p *physical) Update(msg tea.Msg) tea.Cmd {
	switch msg.(type) {
	case screen.ScrambleMade:
		return p.takeScramble()
	case screen.Closing:
		return tea.Batch(p.watch.Update(msg), p.save())
	}
	return p.watch.Update(msg)
}

func (p *physical) save() tea.Cmd {
	if !p.unsaved {
		return nil
	}
	p.unsaved = false
	return p.keepLast()
}

func (p *physical) end(try drill.Try) tea.Cmd {
	save, sheet := p.save(), p.coming.Sheet()
	ended := round{p.coming, p.train.solved(sheet).Apply(notation.MustParse(sheet.Size(), p.scramble)...)}
	p.last = &physicalTry{ended, p.scramble, p.answers(ended)}
	p.results, p.unsaved = append(p.results, result{ended.topic, try}), true
	return tea.Batch(save, p.deal())
}

func (p *physical) toggleFailed() tea.Cmd {
	last := p.lastResult()
	last.Failed = !last.Failed
	if p.ranOut { // a failed case is due again
		return p.deal()
	}
	return nil
}

func (p *physical) Controls() screen.Controls { return p.watch.Controls(p.idleControls) }

func (p *physical) idleControls() screen.Controls {
	var bindings []screen.Binding
	status := ""
	if p.scramble != "" {
		status = p.app.Theme.Dim("Scramble your cube, " + p.watch.HowToStart())
		bindings = []screen.Binding{
			screen.Bind(nextKey, "start", func() { p.watch.Press(false) }),
			{Action: answerKey, Do: func() tea.Cmd { return p.end(drill.Try{Failed: true}) }, Label: "answer", Once: true},
		}
	}
	if p.last != nil && p.lastResult().Time > 0 {
		bindings = append(bindings, screen.Binding{Action: failedKey, Do: p.toggleFailed, Label: "it went wrong", Once: true})
	}
	return screen.Controls{Bindings: append(bindings, p.leave()), Status: status}
}

func (p *physical) View(width, height int) view.Block {
	if p.watch.Busy() {
		return p.watch.View(width, height)
	}
	t, wide := p.app.Theme, cubeview.PaneWidth(layers.Size, width)
	digits, pen := timing.Format(0), t.Dim
	switch {
	case p.last == nil:
	case p.lastResult().Failed:
		digits, pen = "DNF", t.Bad
	default:
		digits, pen = timing.Format(p.lastResult().Time), t.Good
	}
	mixing := p.scramblePane(wide)
	inner, lines := wide-view.BorderSize, height-mixing.Height()-view.BorderSize
	clock := t.Pane(p.title(), p.tally(), view.Digits(digits, pen, inner*3/4, lines*2/3).Centre(inner, lines), wide, lines+view.BorderSize)
	return view.Beside(view.Stack(mixing, clock), p.lastPane(width-wide, height))
}

func (p *physical) scramblePane(width int) view.Block {
	t, sheet, scheme := p.app.Theme, p.coming.Sheet(), p.train.scheme()
	// A scramble gives the same case from any cube on which the drill is done.
	hold := fmt.Sprintf("Begin with %s solved. Hold %s on top and %s in front.", sheet.Solved(), t.ColourNames()[scheme[cube.U]], t.ColourNames()[scheme[cube.F]])
	paragraphs := []string{t.Dim(hold), "", t.Bold(p.scramble), "", t.Dim("Then: ") + p.coming.Task()}
	switch {
	case p.ranOut:
		paragraphs = []string{t.Good(reviewDone)}
	case p.scramble == "":
		paragraphs[2] = t.Dim("Scrambling…")
	}
	text := view.Wrap(width-view.TextMargin, paragraphs...)
	return t.TextPane("Scramble", fmt.Sprintf("%dx%[1]d", sheet.Size()), text, width, max(text.Height(), 7)+view.BorderSize)
}

func (p *physical) lastPane(width, height int) view.Block {
	t, inner := p.app.Theme, width-view.TextMargin
	if p.last == nil {
		text := "Scramble without looking, start the clock, and only then look. The case and its moves are shown here afterwards."
		if p.coming.Sheet() == drill.Crosses {
			text = "Scramble, plan the whole cross, and then start the clock. The shortest ways are shown here afterwards."
		}
		return paneAbove(t, "How", view.Wrap(inner, t.Dim(text)), width, height, p.tables)
	}
	var answers view.Block
	for _, answer := range p.last.answers {
		answers = view.Stack(answers, algorithmLines(answer.String(), t.Accent, inner))
	}
	above := p.reminder(width, height)
	return view.Stack(above, p.answerPane(p.last.round, answers, width, height-above.Height()))
}

// reminder shows the last case. For a cross it has the scramble, with which to try the shortest way.
func (p *physical) reminder(width, height int) view.Block {
	t := p.app.Theme
	if p.last.isCross() {
		text := view.Wrap(width-view.TextMargin, p.last.scramble)
		return t.TextPane("The last scramble", "", text, width, text.Height()+view.BorderSize)
	}
	lines := max(7, height/4)
	picture := pictureOf(t, p.last.topic.Case.Set, p.last.start, nil, width-view.BorderSize, lines)
	return t.Pane("The last one", "", picture.Centre(width-view.BorderSize, lines), width, lines+view.BorderSize)
}
