// Package train is the drills: a sheet of cases to choose from, and rounds of
// them on the keyboard cube or a physical one.
package train

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"cubist/cube/method/drill"
	"cubist/model/cubepane"
	"cubist/model/screen"
	"cubist/view"
)

// Screen shows the sheet, unless a drill is under way.
type Screen struct {
	app   *screen.App
	book  *book
	sheet *sheet
	drill screen.Screen
}

func newScreen(app *screen.App) screen.Screen {
	s := &Screen{app: app, book: openBook(app)}
	s.sheet = newSheet(app, s.book, s.start)
	return s
}

func (s *Screen) inSight() screen.Screen {
	if s.drill != nil {
		return s.drill
	}
	return s.sheet
}

// Update implements [screen.Screen].
func (s *Screen) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case screen.Shown:
		return s.book.readRecords()
	case recordsRead:
		s.book.take(msg)
	case screen.Hidden, screen.Closing:
		return s.stop()
	case screen.Drill:
		return s.startNamed(msg)
	default:
		return s.inSight().Update(msg)
	}
	return nil
}

// View implements [screen.Screen].
func (s *Screen) View(width, height int) view.Block { return s.inSight().View(width, height) }

// Controls implements [screen.Screen].
func (s *Screen) Controls() screen.Controls { return s.inSight().Controls() }

func (s *Screen) start(topics []drill.Topic) tea.Cmd {
	stopped := s.stop()
	rounds := rounds{app: s.app, book: s.book, stage: cubepane.New(s.app), topics: topics, leave: s.stop}
	if s.book.physical {
		physical := newPhysical(rounds)
		s.drill = physical
		return tea.Batch(stopped, physical.deal())
	}
	keyboard := &keyboard{rounds: rounds}
	s.drill = keyboard
	keyboard.deal()
	return stopped
}

// stop returns to the sheet, and lets the drill store what it holds.
func (s *Screen) stop() tea.Cmd {
	if s.drill == nil {
		return nil
	}
	defer func() { s.drill = nil }()
	return s.drill.Update(screen.Closing{})
}

// startNamed drills the cases that another screen asks for, and leaves the player's own choice alone.
func (s *Screen) startNamed(asked screen.Drill) tea.Cmd {
	i := slices.IndexFunc(drill.Kinds[:], func(k drill.Kind) bool { return strings.EqualFold(k.Key(), asked.Set) })
	if i < 0 {
		return nil
	}
	kind := drill.Kinds[i]
	s.sheet.show(kind)
	topics := slices.DeleteFunc(kind.Topics(), func(t drill.Topic) bool {
		return !slices.Contains(asked.Cases, t.Case.Name()) && !slices.Contains(asked.Cases, t.Label())
	})
	if len(topics) == 0 {
		return s.sheet.drill()
	}
	return s.start(topics)
}
