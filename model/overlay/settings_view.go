package overlay

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"cubist/cube"
	"cubist/cube/notation"
	"cubist/internal/config"
	"cubist/internal/plain"
	"cubist/model/keymap"
	"cubist/model/widget"
	"cubist/view"
	"cubist/view/cubeview"
)

const (
	optionZone     = "option"
	sectionZone    = "section"
	keySectionZone = "section of keys"
)

// View implements [screen.Screen].
func (s *Settings) View(width, height int) view.Block {
	const sidebar, aboutHeight = 22, 5
	const narrowestList, usualList, narrowestSample = 34, 60, 24
	t, rest := s.app.Theme, width-sidebar
	wide := rest // of the list
	switch {
	case rest >= usualList+narrowestSample:
		wide = max(usualList, rest*2/5)
	case rest >= narrowestList+narrowestSample && s.query == nil && (s.option().section == coloursSection || s.choosingView()):
		wide = max(narrowestList, rest/2)
	}
	about, choices := view.Block{}, ""
	if o := s.option(); len(s.listed) > 0 {
		about = view.Wrap(rest-view.TextMargin, o.about, t.Dim("In the file: "+o.inFile()))
		choices = strings.Join(o.choices, " · ")
	}
	tall := height - aboutHeight
	return s.prompt.Over(view.Beside(s.sidebar(sidebar, height), view.Stack(
		view.Beside(s.list(wide, tall), s.sample(rest-wide, tall)),
		t.TextPane("About", choices, about, rest, aboutHeight))))
}

// valueSections returns how many sections come before those of keys.
func (s *Settings) valueSections() int {
	return slices.IndexFunc(s.sections, func(first int) bool { return s.options[first].action != nil })
}

func (s *Settings) sidebar(width, height int) view.Block {
	t, values := s.app.Theme, s.valueSections()
	pane := func(title, zone string, from, to, height int) view.Block {
		name := func(i int) string { return s.options[s.sections[from+i]].section }
		return t.TextPane(title, "", t.List(zone, to-from, s.section()-from, name, width-view.TextMargin, height-view.BorderSize), width, height)
	}
	upper := values + view.BorderSize
	return view.Stack(pane("Settings", sectionZone, 0, values, upper), pane("Keys", keySectionZone, values, len(s.sections), height-upper))
}

func (s *Settings) list(width, height int) view.Block {
	const searchLines = 2
	t, inner, rows := s.app.Theme, width-view.TextMargin, s.rows()
	title, search := "All settings", t.Dim(s.app.Key(keymap.Search)+" searches them")
	if s.query != nil {
		title, search = fmt.Sprint("Found ", len(rows)), widget.SearchLine(s.query, inner)
	}
	list := t.List(optionZone, len(rows), slices.Index(rows, row{at: s.cursor.At}), func(i int) string {
		if rows[i].at < 0 {
			return t.Accent(rows[i].heading)
		}
		o := s.options[s.listed[rows[i].at]]
		label, value := " "+o.label, s.valueOf(o)
		if s.query != nil {
			label += "  " + t.Dim(o.section)
		}
		return view.Text(inner-view.Width(value)-1, label).String() + " " + value
	}, inner, height-view.BorderSize-searchLines)
	if len(rows) == 0 {
		list = view.Text(inner, t.Dim("Nothing matches. Try fewer letters."))
	}
	return t.FocusPane(title, "", view.Stack(view.Text(inner, search, ""), list), width, height)
}

func (s *Settings) valueOf(o option) string {
	t := s.app.Theme
	if o.action != nil {
		return cmp.Or(keycaps(s.app, o.action, s.app.Keys.Of(o.action)), t.Dim("no key"))
	}
	value := t.Bold(plain.Line(o.value(s.app.Settings)))
	if o.colour {
		face := cube.Face(slices.Index(config.FaceNames, o.path[1]))
		value += " " + t.With(s.app.Settings.Unheld).Swatch(face)
	}
	return value
}

func (s *Settings) sample(width, height int) view.Block {
	if width == 0 {
		return view.Block{}
	}
	pane := cubeview.Pane{Title: "Sample", View: cubeview.SolidView, Camera: cubeview.UsualCamera}
	pane.Scene.Cube = cube.New(3).Apply(notation.MustParse(3, "M2 E2 S2")...) // it shows every colour
	if s.choosingView() {
		pane.View = cubeview.View(slices.Index(config.Views, s.app.Settings.View))
	}
	return pane.Draw(s.app.Theme, width, height).WithoutMouse()
}

func (s *Settings) choosingView() bool { return slices.Equal(s.option().path, config.Path{"view"}) }
