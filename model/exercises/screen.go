// Package exercises is the screen on which the five exercises are played. Each
// is a [toy] in a file of its own; the screen lists them and hands them their input.
package exercises

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"cubist/internal/exercise"
	"cubist/model/keymap"
	"cubist/model/screen"
	"cubist/model/widget"
	"cubist/view"
)

// The exercises, in the order of the list.
const (
	wordPush = iota
	flatCube
	lineCube
	rollingDie
	cubingJudge
)

var titles = [...]struct{ name, command, rule, example string }{
	wordPush:    {"Word push", "push", exercise.PushRule, "a word, or a line such as apple 3 L"},
	flatCube:    {"Flat cube", "flat", exercise.FlatRule, "commands such as UUR'b"},
	lineCube:    {"Line-mode cube", "classic", exercise.ClassicRule, "a line such as FRR'U2R"},
	rollingDie:  {"Rolling die", "dice", exercise.DiceRule, "a problem such as 1 3 0 0 2  0 5 7  1 1"},
	cubingJudge: {"Cubing judge", "cubing", exercise.CubingRule, "moves such as F+ B-, or a whole problem"},
}

// toy is one exercise as it is played.
type toy interface {
	stage(title string, width, height int) view.Block
	log(width, height int) view.Block
	bindings() []screen.Binding
	status() string
	// read checks a text without touching the toy, so that it can run in the
	// background. What it returns puts the text into play.
	read(text string) (take func(), err error)
}

const listZone = "exercise"

// Screen holds the five exercises, each as it was left.
type Screen struct {
	app     *screen.App
	toys    [len(titles)]toy
	chosen  widget.Cursor
	playing bool // whether the arrows are the exercise's, or the list's
	prompt  widget.Prompt
	opening *opening
}

func newScreen(app *screen.App) *Screen {
	return &Screen{app: app, toys: [...]toy{newWord(app), newGrid(app), newClassic(app), newDie(app), newCubing(app)}}
}

func (s *Screen) toy() toy { return s.toys[s.chosen.At] }

func (s *Screen) play(which int) {
	s.chosen.At, s.playing, s.opening = which, true, nil
	s.prompt.Close()
}

// Update implements [screen.Screen].
func (s *Screen) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case screen.Pointer:
		if msg.Clicked(listZone) && msg.Index < len(titles) {
			s.play(msg.Index)
		} else if t, ok := s.toy().(interface{ point(screen.Pointer) }); ok {
			t.point(msg)
		}
	case screen.Hidden:
		s.opening = nil
	case opened:
		s.takeFile(msg)
	}
	return nil
}

// Controls implements [screen.Screen].
func (s *Screen) Controls() screen.Controls {
	if s.prompt.Open() {
		return s.prompt.Controls()
	}
	controls := screen.Controls{Paste: s.paste, Status: s.toy().status()}
	own := s.ownBindings()
	if s.playing {
		controls.Bindings = append([]screen.Binding{screen.Bind(keymap.Back, "list", func() { s.playing, s.opening = false, nil })}, own...)
	} else {
		controls.Bindings = s.listBindings(own)
		controls.Status = s.app.Theme.Accent(">") + s.app.Theme.Dim(" Choose an exercise, or paste the input of one.")
	}
	for i, key := range goKeys {
		controls.Bindings = append(controls.Bindings, screen.Bind(key, "", func() { s.play(i) }))
	}
	return controls
}

func (s *Screen) ownBindings() []screen.Binding {
	return append(s.toy().bindings(), screen.Bind(typeKey, "type", s.askForInput), screen.Bind(openKey, "open", s.askForFile))
}

// listBindings lets the exercise's own keys work from the list too, and enter it.
func (s *Screen) listBindings(own []screen.Binding) []screen.Binding {
	for i, b := range own {
		own[i] = screen.Binding{Action: b.Action, Do: func() tea.Cmd { s.playing = true; return b.Do() }}
	}
	return slices.Concat([]screen.Binding{screen.Bind(keymap.Accept, "play", func() { s.playing = true })}, s.chosen.Bindings(len(titles)), own)
}
