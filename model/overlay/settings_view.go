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
	const sidebar, widestList, aboutHeight, narrowestSample = 22, 60, 5, 24
	t, rest := s.app.Theme, width-sidebar
	wide := min(rest, widestList)
	if rest-wide < narrowestSample {
		wide = rest
		if s.query == nil && s.option().section == coloursSection && rest >= 34+narrowestSample {
			wide = max(34, rest/2)
		}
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
	t, inner := s.app.Theme, width-view.TextMargin
	from, to := s.inSight()
	title, search := s.option().section, t.Dim(s.app.Key(keymap.Search)+" searches all settings")
	if s.query != nil {
		title, search = "Found", widget.SearchLine(s.query, inner)
	}
	rows := t.List(optionZone, to-from, s.cursor.At-from, func(i int) string {
		o := s.options[s.listed[from+i]]
		label, value := o.label, s.valueOf(o)
		if s.query != nil {
			label += "  " + t.Dim(o.section)
		}
		return view.Text(inner-view.Width(value)-1, label).String() + " " + value
	}, inner, height-view.BorderSize-searchLines)
	note := fmt.Sprintf("%d of %d", s.cursor.At-from+1, to-from)
	if to == from {
		rows, note = view.Text(inner, t.Dim("Nothing matches. Try fewer letters.")), ""
	}
	return t.FocusPane(title, note, view.Stack(view.Text(inner, search, ""), rows), width, height)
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
	t, inner, tall := s.app.Theme, width-view.BorderSize, height-view.BorderSize
	checkerboard := cubeview.Scene{Cube: cube.New(3).Apply(notation.MustParse(3, "M2 E2 S2")...)} // it shows every colour
	return t.Pane("Sample", "", cubeview.Solid(t, checkerboard, cubeview.UsualCamera, inner, tall).WithoutMouse().Centre(inner, tall), width, height)
}
