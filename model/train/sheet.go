package train

import (
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"cubist/cube/method/drill"
	"cubist/internal/plain"
	"cubist/model/keymap"
	"cubist/model/screen"
	"cubist/model/widget"
)

const (
	cardZone = "case"
	kindZone = "kind"
)

// sheet shows the topics of one kind, and lets the player choose among them.
type sheet struct {
	app   *screen.App
	book  *book
	start func([]drill.Topic) tea.Cmd

	kind    drill.Kind
	topics  []drill.Topic
	cursor  widget.Cursor
	columns int           // as last drawn
	field   *widget.Field // while an algorithm is being typed
}

func newSheet(app *screen.App, book *book, start func([]drill.Topic) tea.Cmd) *sheet {
	s := &sheet{app: app, book: book, start: start}
	s.show(drill.PLL)
	return s
}

func (s *sheet) show(kind drill.Kind) {
	s.kind, s.topics, s.cursor, s.field = kind, kind.Topics(), widget.Cursor{}, nil
}

func (s *sheet) topic() drill.Topic { return s.topics[s.cursor.At] }

func (s *sheet) Update(msg tea.Msg) tea.Cmd {
	p, ok := msg.(screen.Pointer)
	if !ok || s.field != nil {
		return nil
	}
	if p.Clicked(kindZone) {
		s.show(drill.Kinds[p.Index])
	} else if p.Rows *= s.columns; s.cursor.Point(p, cardZone, len(s.topics)) {
		return s.toggleOne()
	}
	return nil
}

func (s *sheet) Controls() screen.Controls {
	if s.field != nil {
		return screen.Controls{
			Bindings: []screen.Binding{
				{Action: keymap.Accept, Do: s.keepAlgorithm, Label: "check and keep"},
				screen.Bind(keymap.Back, "cancel", func() { s.field = nil }),
			},
			Type: s.field.Type, Paste: s.field.Paste, Status: s.verdict(),
		}
	}
	move := func(action *keymap.Action, by int) screen.Binding {
		return screen.Bind(action, "", func() { s.cursor.Move(by, len(s.topics)) })
	}
	bindings := []screen.Binding{
		{Action: keymap.Accept, Do: s.drill, Label: "drill"},
		screen.Bind(kindKey, "sheet", func() { s.show(drill.Kinds[(int(s.kind)+1)%len(drill.Kinds)]) }),
		{Action: chooseKey, Do: s.toggleOne, Label: "choose"},
		{Action: allKey, Do: func() tea.Cmd { return s.toggle(func(drill.Topic) bool { return true }) }, Label: "all"},
	}
	if s.kind != drill.Cross {
		bindings = append(bindings, screen.Bind(ownKey, "own moves", s.editAlgorithm), screen.Binding{Action: familyKey, Do: s.toggleFamily, Label: "group"})
	}
	bindings = append(bindings, screen.Binding{Action: cubeKey, Do: s.book.switchCube},
		move(keymap.Left, -1), move(keymap.Right, 1), move(keymap.Up, -s.columns), move(keymap.Down, s.columns),
		move(keymap.PageUp, -3*s.columns), move(keymap.PageDown, 3*s.columns), move(keymap.First, -len(s.topics)), move(keymap.Last, len(s.topics)))
	on, other := "the keyboard", "a physical cube"
	if s.book.physical {
		on, other = other, on
	}
	t := s.app.Theme
	return screen.Controls{Bindings: bindings, Status: fmt.Sprintf("%s chosen, to drill on %s. %s",
		t.Bold(fmt.Sprint(len(s.book.choice(s.kind)), " of ", len(s.topics))), t.Bold(on), t.Dim(s.app.Keys.Show(cubeKey)+" for "+other+"."))}
}

// drill starts on the chosen topics or, with none, on the one under the cursor.
func (s *sheet) drill() tea.Cmd {
	if chosen := s.book.choice(s.kind); len(chosen) > 0 {
		return s.start(chosen)
	}
	return s.start([]drill.Topic{s.topic()})
}

func (s *sheet) toggleOne() tea.Cmd {
	return s.toggle(func(t drill.Topic) bool { return t == s.topic() })
}

func (s *sheet) toggleFamily() tea.Cmd {
	return s.toggle(func(t drill.Topic) bool { return t.Case.Group == s.topic().Case.Group })
}

// toggle chooses some topics or, if they all are, leaves them out.
func (s *sheet) toggle(among func(drill.Topic) bool) tea.Cmd {
	add := slices.ContainsFunc(s.topics, func(t drill.Topic) bool { return among(t) && !s.book.isChosen(t) })
	return s.book.choose(s.kind, func(t drill.Topic) bool { return among(t) && add || !among(t) && s.book.isChosen(t) })
}

func (s *sheet) editAlgorithm() {
	s.field = widget.NewField(s.app, s.book.algorithms[s.topic().Case.Name()])
}

// typed returns the algorithm in the field, or "" if that is empty.
func (s *sheet) typed() (string, error) {
	if strings.TrimSpace(s.field.Text()) == "" {
		return "", nil
	}
	return checked(s.topic().Case, s.field.Text())
}

// verdict checks the algorithm while it is typed.
func (s *sheet) verdict() string {
	t := s.app.Theme
	switch text, err := s.typed(); {
	case err != nil:
		return t.Dim("So far, " + plain.Line(err.Error()) + ".")
	case text == "":
		return t.Dim("Type or paste moves, from any side of the case. Empty means the usual ones.")
	}
	return t.Good("✓ That solves " + s.topic().Case.Name() + ".")
}

func (s *sheet) keepAlgorithm() tea.Cmd {
	text, err := s.typed()
	if err != nil {
		s.app.Fail(fmt.Errorf("not kept: %w", err))
		return nil
	}
	s.field = nil
	return s.book.setAlgorithm(s.topic().Case, text)
}
