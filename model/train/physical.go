package train

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/cube/method/course"
	"cubist/cube/method/drill"
	"cubist/cube/method/layers"
	"cubist/cube/scramble"
	"cubist/internal/timing"
	"cubist/model/ui"
	"cubist/view"
)

// physical is a drill on a cube in the player's hands.
type physical struct {
	rounds
	coming   round
	scramble cube.Moves // nil until it is found
	began    time.Time  // zero unless the clock runs
	pressed  time.Time

	last    *round // nil before the first try
	try     drill.Try
	unsaved bool // the last try waits for the next, so that it can still be marked as failed
}

// scrambled is the scramble for a round.
type scrambled struct {
	round
	moves cube.Moves
}

func (p *physical) deal() tea.Cmd {
	p.coming, p.scramble = p.after(p.coming), nil
	coming, rng := p.coming, p.app.Rand()
	return func() tea.Msg {
		moves, err := scramble.To(coming.start, rng)
		if err != nil {
			return ui.Report(err)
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
	case ui.Closing:
		return p.save()
	}
	return nil
}

func (p *physical) save() tea.Cmd {
	if !p.unsaved {
		return nil
	}
	p.unsaved = false
	return p.note(p.last.topic, p.try)
}

// repeats notes a press, and reports whether it may come from a key that is
// held down. Most terminals report that as more presses.
func (p *physical) repeats() bool {
	const firstRepeat = 700 * time.Millisecond // no sooner can a cube be picked up and put down
	before := p.pressed
	p.pressed = p.app.Now()
	return p.pressed.Sub(before) < firstRepeat
}

func (p *physical) start() tea.Cmd {
	if p.repeats() || p.scramble == nil {
		return nil
	}
	p.began = p.pressed
	return p.save()
}

func (p *physical) stop(key tea.KeyPressMsg) tea.Cmd {
	if p.repeats() && p.app.Keys.Is(key.String(), nextKey) {
		p.began = p.pressed // the time runs from letting go
		return nil
	}
	return p.end(drill.Try{Time: p.pressed.Sub(p.began), Failed: p.app.Keys.Is(key.String(), ui.Back)})
}

func (p *physical) end(try drill.Try) tea.Cmd {
	save, ended := p.save(), p.coming
	p.last, p.try, p.unsaved, p.began = &ended, try, true, time.Time{}
	return tea.Batch(save, p.deal())
}

func (p *physical) Controls() ui.Controls {
	if !p.began.IsZero() {
		return ui.Controls{AnyKey: p.stop, Ticking: true, Status: "Any key stops the clock; " + p.app.Keys.Show(ui.Back) + " gives up."}
	}
	bindings := []ui.Binding{
		{Action: nextKey, Do: p.start, Label: "start"},
		{Action: answerKey, Do: func() tea.Cmd { return p.end(drill.Try{Failed: true}) }, Label: "answer"},
	}
	if p.unsaved && p.try.Time > 0 {
		bindings = append(bindings, ui.Bind(failedKey, "it went wrong", func() { p.try.Failed = !p.try.Failed }))
	}
	return ui.Controls{Bindings: append(bindings, ui.Binding{Action: ui.Back, Do: p.leave, Label: "cases"}), Status: p.task(p.coming)}
}

func (p *physical) View(width, height int) view.Block {
	t, wide := p.app.Theme, view.StageWidth(layers.Size, width)
	digits, pen := timing.Format(p.try.Time), t.Good
	switch {
	case !p.began.IsZero():
		return t.Pane(p.title(), "", view.Digits(timing.Format(p.app.Now().Sub(p.began)), t.Bold, width/2, height/2).Centre(width-view.BorderSize, height-view.BorderSize), width, height)
	case p.last == nil:
		pen = t.Dim
	case p.try.Failed:
		digits, pen = "DNF", t.Bad
	}
	// A scramble gives the same case from any cube on which the drill is done.
	from := [...]string{drill.Cross: "the {base} cross", drill.F2L: "two layers", drill.OLL: "all up to the {top} face", drill.PLL: "the cube"}[p.kind()]
	hold := course.Words(p.app.Tutor(), "With "+from+" solved, hold {top} on top and {front} in front, and turn:")
	text := view.Wrap(wide-view.TextMargin, t.Dim(hold), "", t.Bold(p.scramble.String()))
	mixing := t.TextPane("Scramble", "", text, wide, max(text.Height(), 5)+view.BorderSize)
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
	const pictureLines = 7
	picture := pictureOf(p.app, p.kind(), p.last.start, width-view.BorderSize, pictureLines).Centre(width-view.BorderSize, pictureLines)
	above := t.Pane("The last one", "", picture, width, pictureLines+view.BorderSize)
	return view.Stack(above, p.answerPane(*p.last, answers, record, width, height-above.Height()))
}
