package overlay

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"cubist/internal/plain"
	"cubist/model/keymap"
	"cubist/model/screen"
	"cubist/model/widget"
)

// Settings changes the config file, one option at a time.
type Settings struct {
	app      *screen.App
	options  []option
	sections []int // the first option of each
	entries  []widget.Searchable

	listed []int         // the options that the cursor goes through: all, or those found
	cursor widget.Cursor // within listed
	query  *widget.Field // nil unless searching

	prompt    widget.Prompt
	rebinding *rebinding
}

// NewSettings returns the settings view, with the cursor on an option.
func NewSettings(app *screen.App, at int) *Settings {
	s := &Settings{app: app, options: allOptions(app)}
	for i, o := range s.options {
		if i == 0 || o.section != s.options[i-1].section {
			s.sections = append(s.sections, i)
		}
		s.entries = append(s.entries, widget.NewSearchable(o.label, o.path[len(o.path)-1], o.section+" "+o.path[0]))
	}
	s.browse(at)
	return s
}

// Title implements [screen.Titled].
func (s *Settings) Title() string { return "Settings" }

// browse ends any search, and puts the cursor on an option.
func (s *Settings) browse(at int) {
	s.query, s.listed, s.cursor.At = nil, widget.Search("", s.entries), at
}

// at returns the place of the option under the cursor, or 0 if none is found.
func (s *Settings) at() int {
	if len(s.listed) == 0 {
		return 0
	}
	return s.listed[s.cursor.At]
}

func (s *Settings) option() option { return s.options[s.at()] }

func (s *Settings) section() int {
	next, _ := slices.BinarySearch(s.sections, s.at()+1)
	return next - 1
}

// row is a line of the list: a place in listed, or else -1 and perhaps a section's name.
type row struct {
	at      int
	heading string
}

// rows returns all that is found, or all options under the names of their sections.
func (s *Settings) rows() (rows []row) {
	for at, i := range s.listed {
		if s.query == nil && slices.Contains(s.sections, i) {
			if at > 0 {
				rows = append(rows, row{at: -1})
			}
			rows = append(rows, row{-1, s.options[i].section})
		}
		rows = append(rows, row{at: at})
	}
	return rows
}

func (s *Settings) search() {
	s.query = widget.NewField(s.app, "").OnEdit(func(query string) { s.listed, s.cursor.At = widget.Search(query, s.entries), 0 })
}

func (s *Settings) choose() {
	switch o := s.option(); {
	case o.action != nil:
		s.rebinding = &rebinding{}
	case o.colour:
		s.askShade("")
	default:
		s.step(1)
	}
}

// Update implements [screen.Screen].
func (s *Settings) Update(msg tea.Msg) tea.Cmd {
	p, ok := msg.(screen.Pointer)
	if !ok || s.rebinding != nil || s.prompt.Open() {
		return nil
	}
	if p.Clicked(sectionZone) || p.Clicked(keySectionZone) {
		if p.Zone == keySectionZone {
			p.Index += s.valueSections()
		}
		s.browse(s.sections[p.Index])
		return nil
	}
	if rows := s.rows(); p.Clicked(optionZone) && p.Index < len(rows) {
		p.Index = rows[p.Index].at
	}
	if s.cursor.Point(p, optionZone, len(s.listed)) {
		s.choose()
	}
	return nil
}

// Controls implements [screen.Screen].
func (s *Settings) Controls() screen.Controls {
	if s.rebinding != nil {
		return s.rebindingControls()
	}
	if s.prompt.Open() {
		return s.prompt.Controls()
	}
	controls := screen.Controls{Status: s.app.Theme.Dim("Changes are saved in " + plain.Line(s.app.Settings.Name))}
	if len(s.listed) > 0 {
		controls.Bindings = s.optionBindings()
	}
	for _, b := range s.cursor.Bindings(len(s.listed)) {
		b.Label = ""
		controls.Bindings = append(controls.Bindings, b)
	}
	if s.query != nil {
		controls.Type, controls.Paste = s.query.Type, s.query.Paste
		controls.Bindings = slices.Insert(controls.Bindings, 0, screen.Bind(keymap.Back, "end the search", func() { s.browse(s.at()) }))
		return controls
	}
	turn := func(by int) func() {
		return func() { s.browse(s.sections[(s.section()+by+len(s.sections))%len(s.sections)]) }
	}
	controls.Bindings = slices.Concat([]screen.Binding{screen.Bind(keymap.Back, "close", s.app.CloseOverlay)}, controls.Bindings, []screen.Binding{
		screen.Bind(keymap.NextSection, "next section", turn(1)), screen.Bind(keymap.PreviousSection, "", turn(-1)),
		screen.Bind(keymap.Search, "", s.search),
	})
	return controls
}

func (s *Settings) optionBindings() []screen.Binding {
	o := s.option()
	if o.action != nil {
		return []screen.Binding{
			screen.Bind(keymap.Accept, "new key", s.choose),
			screen.Bind(keymap.AddKey, "add one", func() { s.rebinding = &rebinding{adding: true} }),
			screen.Bind(keymap.RemoveKeys, "none", func() { s.change("") }),
			screen.Bind(keymap.UseDefault, "default", s.useDefault),
		}
	}
	bindings := []screen.Binding{
		screen.Bind(keymap.Right, "next choice", func() { s.step(1) }), screen.Bind(keymap.Left, "", func() { s.step(-1) }),
		screen.Bind(keymap.Accept, screen.LabelIf(o.colour, "type a shade"), s.choose),
		screen.Bind(keymap.UseDefault, "default", s.useDefault),
	}
	if o.colour {
		bindings = append(bindings, screen.Bind(keymap.TypeShade, "", func() { s.askShade("#") }))
	}
	return bindings
}
