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
	"cubist/model/widget"
)

// maxInput is in bytes. It holds a board of 1,000x1,000 with 10 million commands.
const maxInput = 32 << 20

var (
	errTooLong = fmt.Errorf("the screen takes up to %d MiB of input; the command takes more", maxInput>>20)
	errEmpty   = errors.New("there is nothing in that to play")
)

func (s *Screen) askForInput() {
	s.prompt.Ask(s.app, widget.Question{
		Title: "Input", Hint: "Type " + titles[s.chosen.At].example + ".", Paste: s.pasteLines,
		Accept: func(text string) (tea.Cmd, error) {
			if text == "" {
				return nil, nil
			}
			return nil, s.take(text)
		},
	})
}

func (s *Screen) askForFile() {
	s.prompt.Ask(s.app, widget.Question{
		Title: "File", Hint: fmt.Sprintf("Type the path of a file that cubist %s would read.", titles[s.chosen.At].command),
		Suggest: widget.CompletePath, Paste: s.pasteLines, Accept: s.open,
	})
}

// pasteLines takes a paste of several lines whole, since one line would lose their numbers.
func (s *Screen) pasteLines(text string) (taken bool) {
	taken = strings.ContainsAny(strings.TrimSpace(text), "\r\n")
	if taken {
		s.paste(text)
	}
	return taken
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

func (s *Screen) paste(text string) tea.Cmd {
	if err := s.take(text); err != nil {
		s.app.Fail(err)
	}
	return nil
}

// take gives a text to the exercise in play, or else to the one that it is for.
func (s *Screen) take(text string) (refusal error) {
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
			refusal = err
		}
	}
	return refusal
}

// opening is a file being read for an exercise.
type opening struct{ which int }

type opened struct {
	of   *opening
	take func()
	err  error
}

func (s *Screen) open(typed string) (tea.Cmd, error) {
	path, err := widget.FileOf(typed)
	if err != nil {
		return nil, err
	}
	s.opening = &opening{s.chosen.At}
	s.app.Say(s.app.Theme.Dim("Reading the file…"))
	result, t := opened{of: s.opening}, s.toy()
	return func() tea.Msg {
		text, err := readFile(path)
		if err == nil {
			result.take, err = read(t, text)
		}
		result.err = err
		return result
	}, nil
}

func (s *Screen) takeFile(file opened) {
	if file.of != s.opening {
		return
	}
	s.opening = nil
	if file.err != nil {
		s.app.Fail(file.err)
		return
	}
	s.app.Say("")
	s.play(file.of.which)
	file.take()
}

func readFile(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	text, err := io.ReadAll(io.LimitReader(plain.Reader(file), maxInput+1))
	return string(text), errors.Join(err, file.Close())
}
