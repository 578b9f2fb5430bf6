package exercises

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"cubist/internal/plain"
	"cubist/model/keymap"
	"cubist/model/screen"
	"cubist/model/widget"
)

// maxInput is in bytes. It holds a board of 1,000x1,000 with 10 million commands.
const maxInput = 32 << 20

var (
	errTooLong = fmt.Errorf("the screen takes up to %d MiB of input; the command takes more", maxInput>>20)
	errEmpty   = errors.New("there is nothing in that to play")
)

// box asks for one line.
type box struct {
	title, hint string
	field       *widget.Field
	accept      func(text string) tea.Cmd
}

func (s *Screen) askForInput() {
	s.box = &box{"Input", "Type " + titles[s.chosen.At].example + ".", widget.NewField(s.app, ""), s.paste}
}

func (s *Screen) askForFile() {
	hint := fmt.Sprintf("Type the path of a file that cubist %s would read.", titles[s.chosen.At].command)
	s.box = &box{"File", hint, widget.NewField(s.app, ""), s.open}
}

func (s *Screen) boxControls() screen.Controls {
	b := s.box
	accept := func() tea.Cmd {
		if strings.TrimSpace(b.field.Text()) == "" {
			s.box = nil
			return nil
		}
		return b.accept(b.field.Text())
	}
	paste := func(text string) tea.Cmd {
		if strings.ContainsAny(strings.TrimSpace(text), "\r\n") { // one line would lose the line numbers
			return s.paste(text)
		}
		return b.field.Paste(text)
	}
	return screen.Controls{
		Bindings: []screen.Binding{{Action: keymap.Accept, Do: accept, Label: "apply"}, screen.Bind(keymap.Back, "leave", func() { s.box, s.opening = nil, nil })},
		Type:     b.field.Type, Paste: paste,
	}
}

func read(t toy, text string) (take func(), err error) {
	if len(text) > maxInput {
		return nil, errTooLong
	}
	if strings.TrimSpace(text) == "" {
		return nil, errEmpty
	}
	return t.read(text)
}

// paste gives a text to the exercise in play, or else to the one that it is for.
func (s *Screen) paste(text string) tea.Cmd {
	candidates := []int{s.chosen.At, rollingDie, cubingJudge}
	if !s.playing {
		candidates = append(candidates, lineCube)
	}
	if s.chosen.At == wordPush && !s.playing { // which would take any line of moves for a word
		slices.Reverse(candidates)
	}
	for _, which := range candidates {
		take, err := read(s.toys[which], text)
		if err == nil {
			s.app.Say("")
			s.play(which)
			take()
			return nil
		}
		if which == s.chosen.At {
			s.app.Fail(err)
		}
	}
	return nil
}

// opening is a file being read for an exercise.
type opening struct{ which int }

type opened struct {
	of   *opening
	take func()
	err  error
}

func (s *Screen) open(path string) tea.Cmd {
	s.opening = &opening{s.chosen.At}
	s.app.Say(s.app.Theme.Dim("Reading the file…"))
	result, t := opened{of: s.opening}, s.toy()
	return func() tea.Msg {
		var text string
		if text, result.err = readFile(path); result.err == nil {
			result.take, result.err = read(t, text)
		}
		return result
	}
}

func (s *Screen) takeFile(file opened) {
	if file.of != s.opening {
		return
	}
	if s.opening = nil; file.err != nil {
		s.app.Fail(file.err)
		return
	}
	s.app.Say("")
	s.play(file.of.which)
	file.take()
}

func readFile(typed string) (string, error) {
	path, err := widget.PathOf(strings.TrimSpace(typed))
	if err != nil {
		return "", err
	}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return "", fmt.Errorf("%s is not a file", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	text, err := io.ReadAll(io.LimitReader(plain.Reader(file), maxInput+1))
	return string(text), errors.Join(err, file.Close())
}
