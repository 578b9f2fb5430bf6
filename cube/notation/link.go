package notation

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"cubist/cube"
)

// Link returns the address at which Twizzle shows the setup and then plays the
// other moves, with their comments.
func (s Script) Link(size int) string {
	setup, alg := s.Moves[:s.Setup].String(), s.solution()
	var fields []string
	for _, field := range [][2]string{{"puzzle", puzzleName(size)}, {"setup-alg", setup}, {"alg", alg}} {
		if field[1] != "" && field[1] != puzzleName(usualSize) {
			fields = append(fields, field[0]+"="+url.QueryEscape(field[1]))
		}
	}
	return strings.TrimSuffix("https://alpha.twizzle.net/edit/?"+strings.Join(fields, "&"), "?")
}

// usualSize is the cube of a link that names none.
const usualSize = 3

func puzzleName(size int) string { return fmt.Sprintf("%dx%[1]dx%[1]d", size) }

// SizeError is the refusal of a link that is for a cube of another size.
type SizeError struct{ Link, Cube int }

func (e *SizeError) Error() string {
	return fmt.Sprintf("this link is for a %dx%[1]d, and the cube is a %[2]dx%[2]d", e.Link, e.Cube)
}

func (s *source) startsWithLink() bool {
	return slices.ContainsFunc(
		[]string{"https://", "http://", "www.", "alg.cubing.net/", "alpha.twizzle.net/", "twizzle.net/", "cubedb.net/"},
		func(start string) bool {
			return len(s.folded) >= len(start) && strings.EqualFold(s.folded[:len(start)], start)
		})
}

// link returns the address if the whole text is one.
func (s *source) link() (address string, ok bool) {
	rest := source{folded: strings.TrimLeft(s.folded, " \t\r\n<")}
	if !rest.startsWithLink() {
		return "", false
	}
	address = s.slice(len(s.folded)-len(rest.folded), len(strings.TrimRight(s.folded, " \t\r\n>")))
	return address, !strings.ContainsAny(address, "\r\n")
}

// underscoreStyle undoes the spelling of alg.cubing.net and cubedb.net.
var underscoreStyle = strings.NewReplacer("_", " ", "-", "'", "&#95;", "_", "&#2b;", "+", "&#45;", "-")

func readLink(size int, address string, annotate bool) (Script, error) {
	site, query, _ := strings.Cut(address, "?")
	query, _, _ = strings.Cut(strings.ReplaceAll(query, "&amp;", "&"), "#") // as copied from a page's source
	fields, err := url.ParseQuery(strings.ReplaceAll(query, ";", "%3B"))
	if err != nil {
		return Script{}, fmt.Errorf("this link is damaged: %w", err)
	}
	setupField := "setup-alg"
	for _, name := range []string{"setup", "scramble"} {
		if fields.Get(name) != "" {
			setupField = name
		}
	}
	if fields.Get(setupField) == "" && fields.Get("alg") == "" {
		return Script{}, errors.New("this link holds no moves; links from Twizzle, alg.cubing.net and cubedb.net work")
	}
	if err := checkPuzzle(size, fields); err != nil {
		return Script{}, err
	}
	script := Script{EndsOnSetup: fields.Get("setup-anchor") == "end"}
	for _, name := range []string{setupField, "alg"} {
		text := fields.Get(name)
		if !strings.Contains(strings.ToLower(site), "twizzle") {
			text = underscoreStyle.Replace(text)
		}
		part, err := readMoves(size, fold(text), annotate)
		if refusal, ok := errors.AsType[*Error](err); ok {
			refusal.Field = name
			return Script{}, refusal
		}
		script.Setup = len(script.Moves)
		if script.Setup+len(part.Moves) > MaxMoves {
			return Script{}, errors.New("this link comes to more than the limit of 1,000,000 moves")
		}
		for _, comment := range part.Comments {
			script.Comments = append(script.Comments, Comment{script.Setup + comment.After, comment.Text})
		}
		script.Moves = append(script.Moves, part.Moves...)
		script.Written = append(script.Written, part.Written...)
	}
	return script, nil
}

func checkPuzzle(size int, fields url.Values) error {
	puzzle := cmp.Or(fields.Get("puzzle-description"), fields.Get("puzzle"), puzzleName(usualSize))
	sides := slices.Compact(strings.Split(strings.ToLower(puzzle), "x"))
	layers, err := strconv.Atoi(sides[0])
	switch {
	case err != nil || len(sides) > 1 || cube.CheckSize(layers) != nil:
		return fmt.Errorf("this link is for %.40q, which is no cube from 2x2 to 7x7", puzzle)
	case layers != size:
		return &SizeError{Link: layers, Cube: size}
	}
	return nil
}
