package exchange

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"
)

var errOtherJSON = errors.New("this JSON is no export of csTimer, CubeTime, CubeDesk or Block Keeper")

// jsonFormat reads the members of one timer's outer object, which may come in any order.
type jsonFormat interface {
	// member reads a value and reports true, if its key is of this format.
	member(key string, decoder *json.Decoder) (bool, error)
	// finish reports whether the file was of this format.
	finish() (bool, error)
}

func readJSON(text string, found *collector) error {
	formats := []jsonFormat{&csTimerJSON{found: found}, &cubeDesk{found: found}, &blockKeeper{found: found}}
	err := readMembers(json.NewDecoder(strings.NewReader(text)), formats)
	if errors.Is(err, errSolves) || errors.Is(err, errSessions) {
		return err
	} else if err != nil {
		return cmp.Or(syntaxError(text), err)
	}
	for _, format := range formats {
		if recognised, err := format.finish(); recognised {
			return err
		}
	}
	return errOtherJSON
}

func readMembers(decoder *json.Decoder, formats []jsonFormat) error {
	if _, err := decoder.Token(); err != nil {
		return err
	}
	for decoder.More() {
		token, err := decoder.Token()
		key, _ := token.(string)
		taken := false
		for i := 0; i < len(formats) && !taken && err == nil; i++ {
			taken, err = formats[i].member(key, decoder)
		}
		if !taken && err == nil {
			err = decoder.Decode(new(json.RawMessage))
		}
		if err != nil {
			return err
		}
	}
	if _, err := decoder.Token(); err != nil {
		return err
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return errOtherJSON
	}
	return nil
}

// syntaxError says where a text is no JSON, which a decoder that goes token by token cannot.
func syntaxError(text string) error {
	wrong, ok := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(text), new(struct{})))
	if !ok {
		return nil
	}
	before := text[:wrong.Offset]
	column := utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:])
	return fmt.Errorf("line %d, column %d: not valid JSON: %w", 1+strings.Count(before, "\n"), column, wrong)
}

// solvePlace is a place in a JSON file.
type solvePlace struct {
	list   string
	number int
}

func (p solvePlace) String() string {
	return strings.TrimPrefix(fmt.Sprintf("%s, solve %d", p.list, p.number), ", ")
}

// eachSolve calls read for each element of a list, which may be null or, in old exports, held in a string.
func eachSolve(decoder *json.Decoder, list string, read func(*json.Decoder, solvePlace) error) error {
	token, err := decoder.Token()
	if inner, old := token.(string); old {
		decoder = json.NewDecoder(strings.NewReader(inner))
		token, err = decoder.Token()
	}
	if err == nil && token == nil {
		return nil
	}
	if token != json.Delim('[') {
		return fmt.Errorf("%s is no list of solves", cmp.Or(list, "this"))
	}
	for at := (solvePlace{list, 1}); decoder.More(); at.number++ {
		if err := read(decoder, at); err != nil {
			return fmt.Errorf("%s: %w", at, err)
		}
	}
	if _, err := decoder.Token(); err != nil {
		return fmt.Errorf("%s is cut short", cmp.Or(list, "the list"))
	}
	return nil
}

// word is a text, or a number as it is written. It is empty for null.
type word string

func (w *word) UnmarshalJSON(data []byte) error {
	switch {
	case data[0] != '"':
		return json.Unmarshal(data, (*json.Number)(w))
	case bytes.IndexByte(data, '\\') < 0:
		*w = word(data[1 : len(data)-1])
		return nil
	}
	return json.Unmarshal(data, (*string)(w))
}

// unwrapJSON decodes a value that may be absent, or be held as JSON inside a string.
func unwrapJSON[T any](data json.RawMessage, value *T) error {
	var inner string
	if json.Unmarshal(data, &inner) == nil {
		data = []byte(inner)
	}
	if len(data) == 0 {
		return nil
	}
	return json.Unmarshal(data, value)
}
