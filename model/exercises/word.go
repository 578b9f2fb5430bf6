package exercises

import (
	"fmt"
	"strings"

	"cubist/cube"
	"cubist/internal/exercise"
	"cubist/model/screen"
	"cubist/view"
	"cubist/view/tiles"
)

const longestWord = 200 // characters

// word is the word push. Each character keeps its colour as it goes round.
type word struct {
	app     *screen.App
	lines   []pushed // the last is in play
	lastWay int
	motion  screen.Motion
}

// pushed is a word and how far it has gone to the right.
type pushed struct {
	word   exercise.Word
	places int
}

func (p pushed) question() string {
	if p.places < 0 {
		return fmt.Sprintf("%s %d L", p.word, -p.places)
	}
	return fmt.Sprintf("%s %d R", p.word, p.places)
}

func (p pushed) answer() string { return exercise.Word(exercise.Push(p.word, p.places)).String() }

func newWord(app *screen.App) *word {
	return &word{app: app, lines: []pushed{{word: strings.Split("cubist", "")}}}
}

func (w *word) current() *pushed { return &w.lines[len(w.lines)-1] }

func (w *word) push(way int) {
	p := w.current()
	p.places = (p.places + way) % len(p.word)
	w.lastWay, w.motion = way, startMotion(w.app)
}

func (w *word) bindings() []screen.Binding {
	return []screen.Binding{
		screen.Bind(pushLeftKey, "push left", func() { w.push(-1) }),
		screen.Bind(pushRightKey, "push right", func() { w.push(1) }),
	}
}

func (w *word) read(text string) (func(), error) {
	const mostLines = 100
	var lines []pushed
	err := exercise.EachLine(text, func(line string) (_ bool, err error) {
		var p pushed
		if fields := exercise.PushFields(line); len(fields) == 1 {
			p.word, err = exercise.ParseWord(line)
		} else {
			p.word, p.places, err = exercise.ParsePush(fields)
		}
		if len(p.word) > longestWord {
			err = fmt.Errorf("the screen takes words of up to %d characters; the command takes more", longestWord)
		}
		lines = append(lines[max(0, len(lines)-mostLines):], p)
		return false, err
	})
	if err == nil && lines == nil {
		err = errEmpty
	}
	return func() {
		w.lines = append(w.lines[max(0, len(w.lines)-mostLines):], lines...)
		w.lastWay, w.motion = w.current().places%len(w.current().word), startMotion(w.app)
	}, err
}

func (w *word) stage(title string, width, height int) view.Block {
	t, p := w.app.Theme, w.current()
	letters := make([]tiles.Tile, len(p.word))
	for i, character := range p.word {
		letters[i] = tiles.Tile{Text: character, Colour: cube.Faces[i%len(cube.Faces)]}
	}
	picture := tiles.Word{Tiles: exercise.Push(letters, p.places), Pushed: w.lastWay, Remaining: w.motion.Remaining(w.app.Now())}
	return centred(t, title, "", width, height, func(width, height int) view.Block { return picture.Draw(t, width, height) })
}

func (w *word) log(width, height int) view.Block {
	t := w.app.Theme
	return lastLines(t, "Answers", "", 2*len(w.lines), func(i int) string {
		if i%2 == 0 {
			return t.Dim("> " + w.lines[i/2].question())
		}
		return w.lines[i/2].answer()
	}, width, height)
}

func (w *word) status() string {
	return w.current().question() + " gives " + w.app.Theme.Accent(w.current().answer())
}
