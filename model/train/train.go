// Package train is the drills: sheets of cases to choose from, and rounds of them
// on the keyboard cube, on a physical one, or by sight alone.
package train

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/cube/cubie"
	"cubist/cube/method/course"
	"cubist/cube/method/drill"
	"cubist/cube/method/layers"
	"cubist/internal/records/training"
	"cubist/model/cubepane"
	"cubist/model/hint"
	"cubist/model/screen"
	"cubist/view"
)

// Screen shows a sheet, unless a drill is under way.
type Screen struct {
	app    *screen.App
	memory *training.Memory
	sheet  *sheet
	drill  screen.Screen
}

type timesRead struct{ training.Times }

func newScreen(app *screen.App) screen.Screen {
	memory, err := training.Open(app.Store)
	if err != nil {
		app.Fail(err)
	}
	s := &Screen{app: app, memory: memory}
	s.sheet = newSheet(s)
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
		return s.readTimes()
	case timesRead:
		if !s.memory.Take(msg.Times) {
			return s.readTimes()
		}
		return nil
	case screen.Hidden, screen.Closing:
		return s.stop()
	case screen.Drill:
		return s.startNamed(msg)
	}
	return s.inSight().Update(msg)
}

// View implements [screen.Screen].
func (s *Screen) View(width, height int) view.Block { return s.inSight().View(width, height) }

// Controls implements [screen.Screen].
func (s *Screen) Controls() screen.Controls { return s.inSight().Controls() }

func (s *Screen) readTimes() tea.Cmd {
	read := s.memory.ReadTimes()
	return s.app.Write(func() tea.Msg {
		times, err := read()
		if err != nil {
			return screen.Report(err)
		}
		return timesRead{times}
	})
}

func (s *Screen) save(save training.Save) tea.Cmd {
	return s.app.Write(func() tea.Msg { return screen.Report(save()) })
}

// scheme returns the colours of a solved cube as the player holds it.
func (s *Screen) scheme() cubie.Scheme {
	return layers.See(course.Solved(hint.TutorFor(s.app.Theme))).Scheme()
}

func (s *Screen) solved(sheet drill.Sheet) cube.Cube {
	return cubie.Solved().Stickers(sheet.Size(), s.scheme())
}

func (s *Screen) newRounds(mode training.Mode, topics []drill.Topic) rounds {
	return rounds{train: s, mode: mode, topics: topics, pane: cubepane.New(s.app)}
}

// start drills some topics or, with none, whatever is due.
func (s *Screen) start(mode training.Mode, topics []drill.Topic) tea.Cmd {
	stopped, rounds := s.stop(), s.newRounds(mode, topics)
	switch mode {
	case training.Physical:
		physical := newPhysical(rounds)
		s.drill = physical
		return tea.Batch(stopped, physical.deal())
	case training.Recognition:
		s.drill = newRecognition(rounds)
	default:
		keyboard := newKeyboard(rounds)
		s.drill = keyboard
		keyboard.deal()
	}
	return stopped
}

// watch plays a topic's algorithm, after which it can be drilled.
func (s *Screen) watch(topic drill.Topic) tea.Cmd {
	keyboard := newKeyboard(s.newRounds(training.Keyboard, []drill.Topic{topic}))
	s.drill = keyboard
	return keyboard.demonstrate(round{topic, s.memory.Preferred(topic.Case).Position(s.solved(topic.Sheet()))})
}

// stop returns to the sheet. A try that is under way is interrupted, and counts for nothing.
func (s *Screen) stop() tea.Cmd {
	if s.drill == nil {
		return nil
	}
	stopped := s.drill
	s.drill = nil
	return stopped.Update(screen.Closing{})
}

// startNamed drills the cases that another screen asks for, and leaves the player's own choice alone.
func (s *Screen) startNamed(asked screen.Drill) tea.Cmd {
	sheets := s.memory.Sheets()
	i := slices.IndexFunc(sheets, func(sheet drill.Sheet) bool { return strings.EqualFold(sheet.Key(), asked.Set) })
	if i < 0 {
		return nil
	}
	s.sheet.show(sheets[i])
	topics := slices.DeleteFunc(sheets[i].Topics(), func(t drill.Topic) bool {
		return !slices.Contains(asked.Cases, t.Name()) && !slices.Contains(asked.Cases, t.Label())
	})
	if len(topics) == 0 {
		topics = s.sheet.chosen()
	}
	return s.start(s.memory.Cube(), topics)
}
