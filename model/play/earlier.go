package play

import (
	"fmt"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"cubist/internal/attempt"
	"cubist/model/keymap"
	"cubist/model/screen"
	"cubist/model/widget"
	"cubist/view"
	"cubist/view/cubeview"
)

const earlierZone = "earlier"

// earlierCubes is an overlay in which to choose a cube that was in play before.
type earlierCubes struct {
	play   *Screen
	cubes  []keptCube
	read   bool
	cursor widget.Cursor
}

type earlierRead struct {
	list  *earlierCubes
	cubes []keptCube
	err   error
}

func (s *Screen) listEarlier() tea.Cmd {
	list := &earlierCubes{play: s}
	s.app.Overlay(list)
	return s.keeper.ReadAll(func(all []keptCube, err error) tea.Msg { return earlierRead{list, all, err} })
}

func (e *earlierCubes) Title() string { return "Earlier cubes" }

func (e *earlierCubes) choose() tea.Cmd {
	e.play.app.CloseOverlay()
	if len(e.cubes) == 0 {
		return nil
	}
	return e.play.bringBack(e.cubes[e.cursor.At])
}

func (e *earlierCubes) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case earlierRead:
		if msg.list != e {
			return nil
		}
		e.cubes, e.read = msg.cubes, true
		if msg.err != nil {
			e.play.app.Fail(msg.err)
		}
	case screen.Pointer:
		if e.cursor.Point(msg, earlierZone, len(e.cubes)) {
			return e.choose()
		}
	}
	return nil
}

func (e *earlierCubes) Controls() screen.Controls {
	bindings := []screen.Binding{{Action: keymap.Accept, Do: e.choose, Label: "bring it back"}, screen.Bind(keymap.Back, "close", e.play.app.CloseOverlay)}
	return screen.Controls{Bindings: append(bindings, e.cursor.Bindings(len(e.cubes))...), Ticking: !e.read}
}

func (e *earlierCubes) row(i int) []string {
	c, when, state := e.cubes[i].Work, "", "mixed"
	if changed := e.cubes[i].Changed; !changed.IsZero() {
		when = changed.In(e.play.app.Now().Location()).Format("2 Jan 15:04")
	}
	history := c.History()
	switch {
	case c.Phase == attempt.Stopped:
		state = c.Solve().String()
	case c.Cube().Solved():
		state = "solved"
	}
	return []string{when, fmt.Sprintf("%dx%[1]d", c.Cube().Size()), strconv.Itoa(history.Turns(len(history.Script().Moves))), " " + state}
}

func (e *earlierCubes) View(width, height int) view.Block {
	const wide = 44
	t := e.play.app.Theme
	if len(e.cubes) == 0 {
		text := t.Dim("There was no cube before this one.")
		if !e.read {
			text = widget.Spinner(e.play.app) + " Reading"
		}
		return t.TextPane(e.Title(), "", view.Tight(text), width, height)
	}
	table := widget.Table{
		Zone: earlierZone, Count: len(e.cubes), Cursor: e.cursor.At, Row: e.row,
		Columns: []widget.Column{{Title: "Left at", Width: 12}, {Title: "Cube", Width: 4}, {Title: "Moves", Width: 6, Right: true}, {Title: " State"}},
	}
	inner, tall := width-wide-view.BorderSize, height-view.BorderSize
	picture := cubeview.Solid(t, cubeview.Scene{Cube: e.cubes[e.cursor.At].Work.Cube()}, cubeview.UsualCamera, inner, tall).WithoutMouse()
	return view.Beside(
		t.FocusPane(e.Title(), strconv.Itoa(len(e.cubes)), table.View(t, wide-view.TextMargin, tall), wide, height),
		t.Pane("", "", picture.Centre(inner, tall), width-wide, height))
}
