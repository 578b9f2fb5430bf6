package play

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/cube/method/coach"
	"cubist/cube/notation"
	"cubist/internal/attempt"
	"cubist/model/cubepane"
	"cubist/model/keymap"
	"cubist/model/screen"
	"cubist/model/widget"
	"cubist/view"
	"cubist/view/cubeview"
	"cubist/view/moveview"
)

// review is an overlay with a solve's reconstruction, and the shorter way for each stage.
type review struct {
	play     *Screen
	pane     *cubepane.Pane
	report   coach.Report
	compared bool
	cursor   widget.Cursor
	pager    widget.Pager
}

type compared struct {
	review *review
	report coach.Report
}

func openReview(s *Screen, report coach.Report) tea.Cmd {
	r, ctx := &review{play: s, pane: cubepane.New(s.app), report: report}, s.app.Context
	r.pane.Prefer(cubeview.SolidView)
	r.layOut()
	s.app.Overlay(r)
	return func() tea.Msg { return compared{r, report.Compared(ctx)} }
}

func (r *review) Title() string      { return "Review" }
func (r *review) split() coach.Split { return r.report.Splits[r.cursor.At] }

// textWidth leaves the rest of a wide window to the cube.
func textWidth(width int) int {
	const enough, leastForCube = 80, 36
	if width < enough+leastForCube {
		return width
	}
	return enough
}

// layOut scrolls as far through the text as the cursor is through the stages.
func (r *review) layOut() {
	app := r.play.app
	text := moveview.Reconstruction(r.play.colours(), r.report, r.split().From, textWidth(app.Width)-view.TextMargin)
	height := app.Height - view.BorderSize
	r.pager.Set(text, height)
	r.pager.Scroll(-text.Height())
	r.pager.Scroll(max(0, text.Height()-height) * r.cursor.At / max(1, len(r.report.Splits)-1))
}

// moveBy goes to another stage that has moves.
func (r *review) moveBy(by int) {
	for at := r.cursor.At + by; by != 0 && 0 <= at && at < len(r.report.Splits); at += by {
		if split := r.report.Splits[at]; split.From < split.To {
			r.cursor.At = at
			break
		}
	}
	r.layOut()
}

func (r *review) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case compared:
		if msg.review == r {
			r.report, r.compared = msg.report, true
			r.layOut()
		}
	case screen.Resized:
		r.layOut()
	case screen.Pointer:
		r.pane.Point(msg)
		r.moveBy(msg.Rows)
	}
	return nil
}

func (r *review) script() notation.Script {
	names := r.play.colours().ColourNames()
	return r.report.Script(r.play.inPlay.Scramble(), func(colour cube.Face) string { return names[colour] })
}

// try puts the cube in play as it was when the stage began, with its shorter way to
// step through, or else what was done.
func (r *review) try() tea.Cmd {
	s, split := r.play, r.split()
	s.app.CloseOverlay()
	origin, setup := s.inPlay.Start().Apply(s.inPlay.Scramble().Inverse()...), s.inPlay.Scramble()
	way, note := r.report.Moves[split.From:split.To], split.Name
	if len(split.Shorter) > 0 {
		way, note = split.Shorter, split.Name+", shorter"
	}
	before := r.report.Moves[:split.From]
	moves := slices.Concat(setup, before, way)
	script := notation.Script{Moves: moves, Setup: len(setup), Comments: []notation.Comment{{After: len(moves), Text: note}}}
	if len(before) > 0 {
		script.Comments = slices.Insert(script.Comments, 0, notation.Comment{After: len(setup) + len(before), Text: "as solved"})
	}
	return tea.Batch(s.load(screen.Load{Origin: origin, Script: script, Colours: s.own}), s.play(len(before)))
}

func (r *review) Controls() screen.Controls {
	s := r.play
	bindings := []screen.Binding{
		{Action: keymap.Accept, Do: r.try, Label: "step through this stage"},
		screen.Bind(keymap.Down, "next stage", func() { r.moveBy(1) }),
		screen.Bind(keymap.Up, "", func() { r.moveBy(-1) }),
		screen.Bind(keymap.Back, "close", s.app.CloseOverlay),
	}
	if s.inPlay.Source() != attempt.Stickers {
		bindings = append(bindings,
			screen.Binding{Action: copyKey, Label: "copy", Do: func() tea.Cmd { return s.send("The reconstruction", r.script().String()) }},
			screen.Binding{Action: linkKey, Label: "link", Do: func() tea.Cmd { return s.send("A Twizzle link", r.script().Link(3)) }})
	}
	controls := screen.Controls{Bindings: bindings, Ticking: !r.compared}
	if !r.compared {
		controls.Status = widget.Spinner(s.app) + " Looking for shorter ways."
	}
	return controls
}

func (r *review) View(width, height int) view.Block {
	s, wide := r.play, textWidth(width)
	text := s.app.Theme.FocusPane(r.Title(), "", r.pager.View(), wide, height)
	if wide == width {
		return text
	}
	scene := cubeview.Scene{Cube: s.inPlay.Start().Apply(r.report.Moves[:r.split().From]...)}
	return view.Beside(text, r.pane.ViewIn(s.colours(), "Before "+r.split().Name, "", scene, width-wide, height))
}
