package overlay

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/cube/notation"
	"cubist/internal/config"
	"cubist/internal/plain"
	"cubist/model/keymap"
	"cubist/model/screen"
	"cubist/model/widget"
	"cubist/view"
)

// Settings changes the config file, one option at a time.
type Settings struct {
	app       *screen.App
	options   []option
	cursor    widget.Cursor
	listening bool          // for an action's new key
	field     *widget.Field // while a value is typed
}

// NewSettings returns the settings view, with the cursor on a row.
func NewSettings(app *screen.App, row int) *Settings {
	return &Settings{app: app, options: allOptions(app), cursor: widget.Cursor{At: row}}
}

// change puts a value in force and in the file. The file is read afresh, since
// the player may have edited it meanwhile.
func (s *Settings) change(value string) (ok bool) {
	settings, err := config.Load(filepath.Dir(s.app.Settings.Name))
	if err != nil {
		s.app.Fail(err)
		return false
	}
	if settings, err = s.options[s.cursor.At].set(settings, value); err == nil {
		err = s.app.Adopt(settings)
	}
	if mistake, ok := errors.AsType[*config.Error](err); ok {
		err = mistake.Reason // its line is not in the file yet
	}
	if err != nil {
		s.app.Fail(fmt.Errorf("not changed: %w", err))
		return false
	}
	s.app.Say("") // an earlier choice may have been refused
	if err := settings.Save(); err != nil {
		if failure, ok := errors.AsType[*fs.PathError](err); ok {
			err = failure.Err // the path would push the cause off the line
		}
		s.app.Fail(fmt.Errorf("changed for this run only; the file cannot be written: %w", err))
	}
	return true
}

// step takes the next choice that the other settings allow.
func (s *Settings) step(by int) {
	o := s.options[s.cursor.At]
	at := slices.Index(o.choices, o.value(s.app.Settings))
	for range len(o.choices) - 1 {
		if at = (max(at+by, -1) + len(o.choices)) % len(o.choices); s.change(o.choices[at]) {
			return
		}
	}
}

func (s *Settings) choose() {
	switch o := s.options[s.cursor.At]; {
	case o.action != nil:
		s.listening = true
	case o.typed:
		s.field = widget.NewField(s.app, "#")
	default:
		s.step(1)
	}
}

func (s *Settings) takeKey(key tea.KeyPressMsg) tea.Cmd {
	if s.listening = false; key.Code != tea.KeyEscape {
		s.change(key.String())
	}
	return nil
}

// Update implements [screen.Screen].
func (s *Settings) Update(msg tea.Msg) tea.Cmd {
	if p, ok := msg.(screen.Pointer); ok && !s.listening && s.field == nil && s.cursor.Point(p, listZone, len(s.options)) {
		s.choose()
	}
	return nil
}

// Controls implements [screen.Screen].
func (s *Settings) Controls() screen.Controls {
	o := s.options[s.cursor.At]
	if s.listening {
		return screen.Controls{AnyKey: s.takeKey, Status: s.app.Theme.Accent("Press the new key for “" + o.action.Does + "”, or Esc to keep the old one.")}
	}
	if s.field != nil {
		return screen.Controls{Type: s.field.Type, Paste: s.field.Paste, Bindings: []screen.Binding{
			screen.Bind(keymap.Accept, "use it", func() {
				if s.change(strings.TrimSpace(s.field.Text())) {
					s.field = nil
				}
			}),
			screen.Bind(keymap.Back, "cancel", func() { s.field = nil }),
		}}
	}
	bindings := []screen.Binding{screen.Bind(keymap.Back, "close", s.app.CloseOverlay)}
	if o.action != nil {
		bindings = append(bindings, screen.Bind(keymap.Accept, "new key", s.choose),
			screen.Bind(keymap.Left, "no key", func() { s.change("") }),
			screen.Bind(keymap.Right, "usual key", func() { s.change(o.action.DefaultKeys()) }))
	} else {
		label := screen.LabelIf(o.typed, "type a shade")
		bindings = append(bindings, screen.Bind(keymap.Accept, label, s.choose),
			screen.Bind(keymap.Left, "previous", func() { s.step(-1) }), screen.Bind(keymap.Right, "next", func() { s.step(1) }))
	}
	return screen.Controls{
		Bindings: append(bindings, s.cursor.Bindings(len(s.options))...),
		Status:   s.app.Theme.Dim("Changes are saved in " + plain.Line(s.app.Settings.Name)),
	}
}

// View implements [screen.Screen].
func (s *Settings) View(width, height int) view.Block {
	t, o := s.app.Theme, s.options[s.cursor.At]
	wide := min(view.StageWidth(3, width), 76)
	inner, side := wide-view.TextMargin, width-wide
	list := t.List(listZone, len(s.options), s.cursor.At, func(i int) string {
		value := plain.Line(s.options[i].value(s.app.Settings))
		return view.Text(inner-view.Width(value)-1, s.options[i].label).String() + " " + t.Bold(value)
	}, inner, height-view.BorderSize)
	about := view.Wrap(side-view.TextMargin, o.about, "", t.Dim(o.inFile()))
	const aboutHeight = 9
	sample := view.Scene{Cube: cube.New(3).Apply(notation.MustParse(3, "M2 E2 S2")...)} // a checkerboard shows every colour
	picture := t.Compact(sample, side-view.BorderSize, height-aboutHeight-view.BorderSize)
	screen := view.Beside(t.TextPane("Settings", fmt.Sprintf("%d of %d", s.cursor.At+1, len(s.options)), list, wide, height), view.Stack(
		t.TextPane("About", "", about, side, aboutHeight),
		t.Pane("Sample", "", picture.Centre(side-view.BorderSize, height-aboutHeight-view.BorderSize), side, height-aboutHeight)))
	if s.field != nil {
		return screen.Under(s.field.Prompt(o.label, width))
	}
	return screen
}
