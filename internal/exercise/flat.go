package exercise

import (
	"bufio"
	"errors"
	"fmt"
	"strings"
	"unicode"
)

const cubePrompt, farewell = "CUBE> ", "Bye~\n"

// ParseSlides reads a line of the flat cube. A Q ends the slides, but what
// follows it is checked too.
func ParseSlides(line string) (slides []Slide, quit bool, err error) {
	mayPrime := false
	for _, r := range signs(line) {
		letter := unicode.ToUpper(r)
		isSide := strings.ContainsRune(gridSides, letter)
		switch {
		case letter == 'Q':
			quit = true
		case !isSide && r != '\'':
			return nil, false, fmt.Errorf("%s is not a command: use U, R, L or B, with or without a prime, or Q", quote(string(r)))
		case !isSide && !mayPrime:
			return nil, false, errors.New("a prime must follow U, R, L or B, once")
		case quit:
		case isSide:
			slides = append(slides, Slide{Side: byte(letter)})
		default:
			slides[len(slides)-1].Prime = true
		}
		mayPrime = isSide
	}
	return slides, quit, nil
}

// Flat is the [Dialogue] of the flat cube.
type Flat struct{ grid Grid }

func (*Flat) Prompt() string        { return cubePrompt }
func (*Flat) End(out *bufio.Writer) { put(out, farewell) }

func (f *Flat) Begin(out *bufio.Writer) {
	f.grid = NewGrid()
	put(out, f.grid.String(), "\n")
}

func (f *Flat) Answer(line string, out *bufio.Writer) (bool, error) {
	slides, quit, err := ParseSlides(line)
	for _, s := range slides {
		f.grid = f.grid.Apply(s)
		put(out, s.String(), "\n", f.grid.String(), "\n")
	}
	return quit, err
}
