package train

import (
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"cubist/cube/method/drill"
	"cubist/internal/records/training"
	"cubist/model/keymap"
	"cubist/model/screen"
	"cubist/model/widget"
)

const (
	cardZone  = "case"
	sheetZone = "sheet"
)

// sheet shows the topics of one [drill.Sheet], and lets the player choose among them.
type sheet struct {
	train  *Screen
	app    *screen.App
	memory *training.Memory

	shown  drill.Sheet
	topics []drill.Topic
	cursor widget.Cursor
	prompt widget.Prompt
}

func newSheet(train *Screen) *sheet {
	s := &sheet{train: train, app: train.app, memory: train.memory}
	s.show(s.memory.LastSheet())
	return s
}

func (s *sheet) show(shown drill.Sheet) {
	s.shown, s.topics, s.cursor = shown, shown.Topics(), widget.Cursor{}
	s.prompt.Close()
}

func (s *sheet) turnPage(by int) {
	sheets := s.memory.Sheets()
	s.show(sheets[(slices.Index(sheets, s.shown)+by+len(sheets))%len(sheets)])
}

func (s *sheet) topic() drill.Topic { return s.topics[s.cursor.At] }

// chosen returns the chosen topics or, with none, the one under the cursor.
func (s *sheet) chosen() []drill.Topic {
	if chosen := s.memory.Chosen(s.shown); len(chosen) > 0 {
		return chosen
	}
	return []drill.Topic{s.topic()}
}

func (s *sheet) Update(msg tea.Msg) tea.Cmd {
	p, ok := msg.(screen.Pointer)
	if !ok || s.prompt.Open() {
		return nil
	}
	if p.Clicked(sheetZone) {
		sheets, first := s.memory.Sheets(), s.firstTab(s.app.Width)
		s.show(sheets[min(first+p.Index, len(sheets)-1)])
		return nil
	}
	p.Rows *= s.layout(s.app.Width, s.app.Height).columns
	if s.cursor.Point(p, cardZone, len(s.topics)) {
		return s.toggleOne()
	}
	return nil
}

func (s *sheet) Controls() screen.Controls {
	if s.prompt.Open() {
		return s.prompt.Controls()
	}
	due := len(s.memory.Due(s.app.Now()))
	bindings := []screen.Binding{
		{Action: keymap.Accept, Do: func() tea.Cmd { return s.drillChosen(s.memory.Cube()) }, Label: "drill"},
		{Action: reviewKey, Do: s.review, Label: screen.LabelIf(due > 0, "review")},
		{Action: chooseKey, Do: s.toggleOne, Label: "choose"},
		{Action: allKey, Do: func() tea.Cmd { return s.toggle(func(drill.Topic) bool { return true }) }, Label: "all"},
		screen.Bind(setsKey, "sets", s.listSheets),
	}
	if s.shown != drill.Crosses {
		bindings = append(bindings, s.caseBindings()...)
	}
	bindings = append(bindings,
		screen.Bind(nextSheetKey, "sheet", func() { s.turnPage(1) }), screen.Bind(previousSheetKey, "", func() { s.turnPage(-1) }),
		screen.Binding{Action: cubeKey, Do: func() tea.Cmd { return s.train.save(s.memory.SwitchCube()) }})
	return screen.Controls{Bindings: append(bindings, s.cursorBindings()...), Status: s.status(due)}
}

func (s *sheet) caseBindings() []screen.Binding {
	return []screen.Binding{
		{Action: markKey, Do: func() tea.Cmd { return s.mark(s.topic()) }, Label: "learn"},
		{Action: recognitionKey, Do: func() tea.Cmd { return s.drillChosen(training.Recognition) }, Label: "by sight"},
		{Action: watchKey, Do: func() tea.Cmd { return s.train.watch(s.topic()) }, Label: "play"},
		{Action: familyKey, Do: s.toggleFamily, Label: "group"},
		screen.Bind(ownKey, "own moves", s.editAlgorithm),
		screen.Bind(keymap.Search, "search", s.searchCases),
		{Action: alternativeKey, Do: s.nextAlgorithm},
		{Action: markChosenKey, Do: func() tea.Cmd { return s.mark(s.chosen()...) }},
	}
}

func (s *sheet) cursorBindings() []screen.Binding {
	move := func(action *keymap.Action, by int) screen.Binding {
		return screen.Bind(action, "", func() { s.cursor.Move(by, len(s.topics)) })
	}
	l := s.layout(s.app.Width, s.app.Height)
	return []screen.Binding{
		move(keymap.Left, -1), move(keymap.Right, 1), move(keymap.Up, -l.columns), move(keymap.Down, l.columns),
		move(keymap.PageUp, -l.rows*l.columns), move(keymap.PageDown, l.rows*l.columns), move(keymap.First, -len(s.topics)), move(keymap.Last, len(s.topics)),
	}
}

func (s *sheet) status(due int) string {
	t := s.app.Theme
	on, other := "the keyboard", "a physical cube"
	if s.memory.Cube() == training.Physical {
		on, other = other, on
	}
	text := t.Bold(fmt.Sprint(len(s.memory.Chosen(s.shown)), " of ", len(s.topics))) + " chosen, to drill on " + t.Bold(on) + ". "
	if due > 0 {
		return text + t.Warn(fmt.Sprint(due, " due: ")) + s.app.Key(reviewKey) + " reviews."
	}
	return text + s.app.Key(cubeKey) + t.Dim(" for "+other+".")
}

func (s *sheet) drillChosen(mode training.Mode) tea.Cmd {
	return tea.Batch(s.train.save(s.memory.SetLastSheet(s.shown)), s.train.start(mode, s.chosen()))
}

func (s *sheet) review() tea.Cmd {
	if len(s.memory.Due(s.app.Now())) == 0 {
		s.app.Say("Nothing is due today. " + s.app.Key(markKey) + " marks a case to learn.")
		return nil
	}
	return s.train.start(s.memory.Cube(), nil)
}

// mark takes the topics to the status after the lowest of theirs, and leaves alone those that are further.
func (s *sheet) mark(topics ...drill.Topic) tea.Cmd {
	lowest := drill.Learned
	for _, topic := range topics {
		lowest = min(lowest, s.memory.Review(topic).Status())
	}
	topics = slices.DeleteFunc(topics, func(t drill.Topic) bool { return s.memory.Review(t).Status() != lowest })
	if len(topics) > 1 {
		s.app.Say(fmt.Sprintf("%d cases are now %s.", len(topics), lowest.Next()))
	}
	return s.train.save(s.memory.Mark(topics, lowest.Next(), s.app.Now()))
}

func (s *sheet) toggleOne() tea.Cmd {
	return s.toggle(func(t drill.Topic) bool { return t == s.topic() })
}

func (s *sheet) toggleFamily() tea.Cmd {
	return s.toggle(func(t drill.Topic) bool { return t.Case.Group == s.topic().Case.Group })
}

func (s *sheet) toggle(among func(drill.Topic) bool) tea.Cmd {
	return s.train.save(s.memory.Toggle(s.shown, among))
}

func (s *sheet) searchCases() {
	items := make([]widget.Item, len(s.topics))
	for i, topic := range s.topics {
		c := s.memory.Preferred(topic.Case)
		items[i] = widget.Item{Title: c.Label + " " + c.Shape(), Alias: c.Label, Note: c.Algorithm, Choose: func() tea.Cmd {
			s.cursor.At = i
			return nil
		}}
	}
	s.app.Overlay(widget.NewPicker(s.app, s.shown.String(), items, s.cursor.At))
}
