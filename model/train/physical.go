package train

import (
	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/cube/method/course"
	"cubist/cube/method/drill"
	"cubist/cube/method/layers"
	"cubist/cube/scramble"
	"cubist/internal/records/timing"
	"cubist/model/hint"
	"cubist/model/keymap"
	"cubist/model/screen"
	"cubist/model/stopwatch"
	"cubist/view"
)

// physical is a drill on a cube in the player's hands.
type physical struct {
	rounds
	coming   round
	scramble cube.Moves // nil until it is found
	watch    *stopwatch.Stopwatch

	last    *round     // nil before the first try
	mixed   cube.Moves // its scramble
	try     drill.Try
	unsaved bool // the last try waits for the next, so that it can still be marked as failed
}

// scrambled is the scramble for a round.
type scrambled struct {
	round
	moves cube.Moves
}

func newPhysical(r rounds) *physical {
	p := &physical{rounds: r}
	p.watch = stopwatch.New(r.app, nextKey, func(solve timing.Solve) tea.Cmd {
		return p.end(drill.Try{Time: solve.Time, Failed: solve.Penalty == timing.DidNotFinish})
	})
	return p
}

func (p *physical) deal() tea.Cmd {
	p.coming, p.scramble = p.after(p.coming), nil
	coming, rng := p.coming, p.app.Rand()
	return func() tea.Msg {
		moves, err := scramble.To(coming.start, rng)
		if err != nil {
			return screen.Report(err)
		}
		return scrambled{coming, moves}
	}
}

func (p *physical) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case scrambled:
		if msg.round == p.coming {
			p.scramble = msg.moves
		}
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
	return p.note(p.last.topic, p.try)
}

func (p *physical) start() {
	if p.scramble != nil {
		p.watch.Press(false)
	}
}

func (p *physical) end(try drill.Try) tea.Cmd {
	save, ended := p.save(), p.coming
	p.last, p.mixed, p.try, p.unsaved = &ended, p.scramble, try, true
	return tea.Batch(save, p.deal())
}

func (p *physical) Controls() screen.Controls { return p.watch.Controls(p.idleControls) }

func (p *physical) idleControls() screen.Controls {
	bindings := []screen.Binding{
		screen.Bind(nextKey, "start", p.start),
		{Action: answerKey, Do: func() tea.Cmd { return p.end(drill.Try{Failed: true}) }, Label: "answer"},
	}
	if p.unsaved && p.try.Time > 0 {
		bindings = append(bindings, screen.Bind(failedKey, "it went wrong", func() { p.try.Failed = !p.try.Failed }))
	}
	return screen.Controls{
		Bindings: append(bindings, screen.Binding{Action: keymap.Back, Do: p.leave, Label: "cases"}),
		Status:   p.app.Theme.Dim("Scramble your cube, " + p.watch.HowToStart()),
	}
}

func (p *physical) View(width, height int) view.Block {
	t, wide := p.app.Theme, view.StageWidth(layers.Size, width)
	digits, pen := timing.Format(p.try.Time), t.Good
	switch {
	case p.watch.Busy():
		return p.watch.View(width, height)
	case p.last == nil:
		pen = t.Dim
	case p.try.Failed:
		digits, pen = "DNF", t.Bad
	}
	// A scramble gives the same case from any cube on which the drill is done.
	from := [...]string{drill.Cross: "the {base} cross", drill.F2L: "two layers", drill.OLL: "two layers and the {top} face", drill.PLL: "the cube"}[p.kind()]
	hold := course.Words(hint.TutorFor(p.app.Theme), "With "+from+" solved, hold {top} on top and {front} in front, and turn:")
	moves := t.Dim("Scrambling…")
	if p.scramble != nil {
		moves = t.Bold(p.scramble.String())
	}
	text := view.Wrap(wide-view.TextMargin, t.Dim(hold), "", moves, "", p.task(p.coming))
	mixing := t.TextPane("Scramble", "", text, wide, max(text.Height(), 7)+view.BorderSize)
	inner, lines := wide-view.BorderSize, height-mixing.Height()-view.BorderSize
	clock := t.Pane(p.title(), p.tally(), view.Digits(digits, pen, inner*3/4, lines*2/3).Centre(inner, lines), wide, lines+view.BorderSize)
	return view.Beside(view.Stack(mixing, clock), p.lastPane(width-wide, height))
}

func (p *physical) lastPane(width, height int) view.Block {
	t := p.app.Theme
	if p.last == nil {
		text := "Scramble without looking, start the clock, and only then look. The case and its moves are shown here afterwards."
		if p.kind() == drill.Cross {
			text = "Scramble, plan the whole cross, and then start the clock. The shortest ways are shown here afterwards."
		}
		return t.TextPane("How", "", view.Wrap(width-view.TextMargin, t.Dim(text)), width, height)
	}
	var answers []string
	for _, answer := range p.answers(*p.last) {
		answers = append(answers, t.Accent(answer.String()))
	}
	record := p.book.records()[p.last.topic]
	if p.unsaved {
		record = record.With(p.try)
	}
	above := p.reminder(width)
	return view.Stack(above, p.answerPane(*p.last, answers, record, width, height-above.Height()))
}

// reminder shows the last case. For a cross it has the scramble, with which to try the shortest way.
func (p *physical) reminder(width int) view.Block {
	t := p.app.Theme
	if p.kind() == drill.Cross {
		text := view.Wrap(width-view.TextMargin, p.mixed.String())
		return t.TextPane("The last scramble", "", text, width, text.Height()+view.BorderSize)
	}
	const lines = 7
	picture := pictureOf(p.app, p.kind(), p.last.start, width-view.BorderSize, lines).Centre(width-view.BorderSize, lines)
	return t.Pane("The last one", "", picture, width, lines+view.BorderSize)
}
