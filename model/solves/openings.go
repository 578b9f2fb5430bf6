package solves

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/cube/notation"
	"cubist/cube/solve/steps"
	"cubist/internal/records/timing"
	"cubist/model/keymap"
	"cubist/model/screen"
	"cubist/model/widget"
	"cubist/view"
)

const openingZone = "opening"

// openingsOverlay shows the best ways in which a solve could have begun.
type openingsOverlay struct {
	app      *screen.App
	result   string
	scramble cube.Moves
	openings []steps.Opening // nil until they are found
	cursor   widget.Cursor
}

type openingsFound struct {
	of       *openingsOverlay
	openings []steps.Opening
}

func (l *SessionList) showOpenings(solve timing.Solve) tea.Cmd {
	scramble, err := notation.Parse(3, solve.Scramble)
	if err != nil || len(scramble) == 0 || l.Event.Size() != 3 {
		l.app.Fail(errors.New("the best first steps are found for a solve with a 3x3 scramble"))
		return nil
	}
	o, ctx := &openingsOverlay{app: l.app, result: l.Scoring().Text(solve), scramble: scramble}, l.app.Context
	l.app.Overlay(o)
	scrambled := cube.New(3).Apply(scramble...)
	return tea.Batch(l.app.RememberHelp(scrambled), func() tea.Msg {
		openings, err := steps.Openings(ctx, scrambled)
		if err != nil {
			return nil // only quitting stops it
		}
		var order []string
		for _, opening := range openings {
			order = append(order, opening.Step)
		}
		slices.SortStableFunc(openings, func(a, b steps.Opening) int {
			if a.Step != b.Step {
				return slices.Index(order, a.Step) - slices.Index(order, b.Step)
			}
			return len(a.Moves) - len(b.Moves)
		})
		return openingsFound{o, openings}
	})
}

func (o *openingsOverlay) Title() string { return "Best first steps" }

func (o *openingsOverlay) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case openingsFound:
		if msg.of == o {
			o.openings = msg.openings
		}
	case screen.Pointer:
		if o.cursor.Point(msg, openingZone, len(o.openings)) {
			o.play()
		}
	}
	return nil
}

func (o *openingsOverlay) play() {
	opening := o.openings[o.cursor.At]
	script := notation.Script{Moves: slices.Concat(o.scramble, opening.Rotation, opening.Moves), Setup: len(o.scramble)}
	o.app.Open(screen.PlayTab, screen.Load{Origin: cube.New(3), Script: script})
}

func (o *openingsOverlay) Controls() screen.Controls {
	bindings := []screen.Binding{screen.Bind(keymap.Back, "close", o.app.CloseOverlay)}
	if len(o.openings) > 0 {
		bindings = append(bindings, screen.Bind(keymap.Accept, "step through it on Play", o.play))
	}
	return screen.Controls{Bindings: append(bindings, o.cursor.Bindings(len(o.openings))...), Ticking: o.openings == nil}
}

func (o *openingsOverlay) View(width, height int) view.Block {
	t, inner := o.app.Theme, width-view.TextMargin
	scramble := view.Wrap(inner, t.Bold(Excerpt(o.scramble.String(), inner/4)), "")
	table := widget.Table{
		Zone: openingZone, Count: len(o.openings), Cursor: o.cursor.At,
		Columns: []widget.Column{{Width: len("First block")}, {Title: "bottom", Width: 10}, {Title: "moves", Width: 5, Right: true}, {}},
		Row: func(i int) []string {
			opening := o.openings[i]
			moves := strings.TrimSpace(t.Dim(opening.Rotation.String()) + " " + opening.Moves.String())
			return []string{opening.Step, t.Swatch(opening.Colour) + " " + t.ColourNames()[opening.Colour], fmt.Sprint(len(opening.Moves)), " " + moves}
		},
	}
	body := table.View(t, inner, height-view.BorderSize-scramble.Height())
	if o.openings == nil {
		body = view.Text(inner, widget.Spinner(o.app)+" Searching…")
	}
	return t.FocusPane(o.Title(), "for your "+o.result, view.Stack(scramble, body), width, height)
}
