package train

import (
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"cubist/cube/method/cases"
	"cubist/cube/method/drill"
	"cubist/internal/plain"
	"cubist/internal/records/training"
	"cubist/model/screen"
	"cubist/model/widget"
)

func (s *sheet) nextAlgorithm() tea.Cmd {
	c := s.topic().Case
	algorithms := c.Algorithms()
	i := slices.Index(algorithms, s.memory.Preferred(c).Algorithm)
	switch {
	case i < 0: // it would be lost
		s.app.Say("You have your own algorithm here. " + s.app.Key(ownKey) + " changes or clears it.")
	case len(algorithms) == 1:
		s.app.Say("This case has one algorithm. " + s.app.Key(ownKey) + " takes your own.")
	default:
		return s.train.save(s.memory.Prefer(c, algorithms[(i+1)%len(algorithms)]))
	}
	return nil
}

func (s *sheet) editAlgorithm() {
	c := s.topic().Case
	question := widget.Question{Title: "Your algorithm for " + c.Name(), Accept: func(text string) (tea.Cmd, error) {
		if text == "" {
			return s.train.save(s.memory.Prefer(c, "")), nil
		}
		own, err := c.With(text)
		if err != nil {
			return nil, fmt.Errorf("not kept: %w", err)
		}
		return s.train.save(s.memory.Prefer(c, own.Algorithm)), nil
	}}
	if own := s.memory.Preferred(c); own != c {
		question.Text = own.Algorithm
	}
	question.Status = func(typed string) string { return s.verdict(c, typed) }
	s.prompt.Ask(s.app, question)
}

// verdict checks an algorithm while it is typed.
func (s *sheet) verdict(c cases.Case, text string) string {
	t := s.app.Theme
	if strings.TrimSpace(text) == "" {
		return t.Dim("Type or paste moves, from any side of the case. Empty means the usual ones.")
	}
	if _, err := c.With(text); err != nil {
		return t.Dim("So far, " + plain.Line(err.Error()) + ".")
	}
	return t.Good("✓ That solves " + c.Name() + ".")
}

func (s *sheet) listSheets() {
	choose := func(do func()) func() tea.Cmd { return screen.Bind(setsKey, "", do).Do }
	sheets := s.memory.Sheets()
	items := []widget.Item{{Title: "Add a set of your own…", Note: "from a paste or a file", Choose: choose(s.askForList)}}
	if s.shown != drill.Crosses && s.shown.Set.Own() {
		items = append(items, widget.Item{Title: "Delete " + s.shown.String() + "…", Choose: choose(s.askToDelete)})
	}
	at := len(items) + slices.Index(sheets, s.shown)
	for _, sheet := range sheets {
		items = append(items, widget.Item{
			Title: sheet.String(), Alias: sheet.Key(), Note: sheet.About(), Right: s.progress(sheet.Topics()), Choose: choose(func() { s.show(sheet) }),
		})
	}
	s.app.Overlay(widget.NewPicker(s.app, "Sets", items, at))
}

// progress says how many topics there are, and how many of them are learned.
func (s *sheet) progress(topics []drill.Topic) string {
	learned := 0
	for _, topic := range topics {
		if s.memory.Review(topic).Status() == drill.Learned {
			learned++
		}
	}
	if learned == 0 {
		return fmt.Sprint(len(topics))
	}
	return fmt.Sprint(learned, " of ", len(topics), " learned")
}

func (s *sheet) askForList() {
	s.prompt.Ask(s.app, widget.Question{
		Title: "Paste a list of algorithms, or name its file", Suggest: widget.CompletePath,
		Hint: "An algorithm a line, with or without a name. A spreadsheet's rows will do.",
		Accept: func(typed string) (tea.Cmd, error) {
			list, name, err := listFrom(typed)
			if err == nil {
				s.askForName(list, name)
			}
			return nil, err
		},
		Paste: func(text string) bool {
			isList := strings.ContainsAny(strings.TrimSpace(text), "\r\n\t")
			if isList {
				s.askForName(text, "")
			}
			return isList
		},
	})
}

// listFrom takes a line for the name of a file or else for a list of one algorithm.
func listFrom(typed string) (list, name string, err error) {
	path, err := widget.FileOf(typed)
	if err == nil {
		return training.ReadListFile(path)
	}
	if _, notAList := cases.Parse("one", "", typed); notAList != nil {
		return "", "", err
	}
	return typed, "", nil
}

func (s *sheet) askForName(list, suggested string) {
	s.prompt.Ask(s.app, widget.Question{Title: "A name for the set", Text: suggested, Accept: func(name string) (tea.Cmd, error) {
		set, err := cases.Parse(name, "", list)
		if err != nil {
			return nil, err
		}
		save := s.train.save(s.memory.AddSet(set))
		s.show(drill.Sheet{Set: set})
		s.app.Say(training.Describe(set))
		return tea.Batch(save, s.train.readTimes()), nil
	}, Status: func(name string) string {
		if set, taken := cases.Find(s.memory.Sets(), strings.TrimSpace(name)); taken && set.Own() {
			return s.app.Theme.Warn("This replaces your set " + set.String() + ". Its times and marks stay.")
		}
		return s.app.Theme.Dim("A word such as OLL or ZBLL in the name says what the set is for.")
	}})
}

func (s *sheet) askToDelete() {
	set := s.shown.Set
	s.prompt.Ask(s.app, widget.Question{Title: "Type yes to delete " + set.String(), Hint: "Its times and marks are kept, should you add it again.", Accept: func(answer string) (tea.Cmd, error) {
		if !strings.EqualFold(answer, "yes") {
			return nil, nil
		}
		s.turnPage(-1)
		return s.train.save(s.memory.RemoveSet(set)), nil
	}})
}
