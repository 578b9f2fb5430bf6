package exercise

import (
	"bufio"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/clipperhouse/uax29/v2/graphemes"

	"cubist/cube/notation"
	"cubist/internal/plain"
)

// Push returns the items moved some places to the right, or to the left for a
// negative number. What falls off one end comes back at the other.
func Push[T any](items []T, places int) []T {
	if len(items) == 0 {
		return nil
	}
	cut := len(items) - (places%len(items)+len(items))%len(items)
	return slices.Concat(items[cut:], items[:cut])
}

// Word is a word's characters as a reader sees them: a letter keeps its accents,
// and a flag stays whole.
type Word []string

// ParseWord splits a word into characters. It refuses one that cannot be shown.
func ParseWord(text string) (Word, error) {
	if strings.ContainsRune(text, utf8.RuneError) {
		return nil, fmt.Errorf("the word %s is not UTF-8 text", quote(text))
	}
	if plain.Line(text) != text {
		return nil, fmt.Errorf("the word %s holds a control character", quote(text))
	}
	var word Word
	for characters := graphemes.FromString(text); characters.Next(); {
		word = append(word, characters.Value())
	}
	return word, nil
}

func (w Word) String() string { return strings.Join(w, "") }

// ErrPushFields is the refusal of too few or too many fields.
var ErrPushFields = errors.New("give a word, a number and L or R, such as: apple 3 L")

// PushFields splits a line into the fields that [ParsePush] takes.
func PushFields(line string) []string { return strings.FieldsFunc(line, isBlank) }

// ParsePush reads a word, a number and a direction. It returns the word and the
// places that it is to be pushed to the right.
func ParsePush(fields []string) (Word, int, error) {
	const lowest, highest = -100, 99
	if len(fields) < 3 {
		missing := [...]string{"the word is", "the number and the direction are", "the number or the direction is"}
		return nil, 0, fmt.Errorf("%s missing: %w", missing[len(fields)], ErrPushFields)
	}
	if len(fields) > 3 {
		return nil, 0, fmt.Errorf("%s is a field too many: %w", quote(fields[3]), ErrPushFields)
	}
	places, err := strconv.Atoi(strings.Map(notation.ASCII, fields[1]))
	if errors.Is(err, strconv.ErrSyntax) {
		return nil, 0, fmt.Errorf("%s is not a whole number", quote(fields[1]))
	}
	if places < lowest || places > highest {
		return nil, 0, fmt.Errorf("%s is out of range: the number goes from %d to %d", quote(fields[1]), lowest, highest)
	}
	switch fields[2] {
	case "L", "l":
		places = -places
	case "R", "r":
	default:
		return nil, 0, fmt.Errorf("%s is not a direction: use L or R", quote(fields[2]))
	}
	word, err := ParseWord(fields[0])
	return word, places, err
}

// PushWord answers one word, number and direction.
func PushWord(fields []string) (string, error) {
	word, places, err := ParsePush(fields)
	return Word(Push(word, places)).String(), err
}

// WordPush is the [Dialogue] of the word push.
type WordPush struct{}

func (WordPush) Prompt() string      { return "> " }
func (WordPush) Begin(*bufio.Writer) {}
func (WordPush) End(*bufio.Writer)   {}

func (WordPush) Answer(line string, out *bufio.Writer) (bool, error) {
	pushed, err := PushWord(PushFields(line))
	if err == nil {
		put(out, pushed, "\n")
	}
	return false, err
}
