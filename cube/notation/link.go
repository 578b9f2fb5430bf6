package notation

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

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

const linkNotAlone = "a link must stand alone, or in a // comment"

// usualSize is the cube of a link that names none.
const usualSize = 3

func puzzleName(size int) string { return fmt.Sprintf("%dx%[1]dx%[1]d", size) }

// SizeError is the refusal of a link that is for a cube of another size.
type SizeError struct{ Link, Cube int }

func (e *SizeError) Error() string {
	return fmt.Sprintf("this link is for a %dx%[1]d, and the cube is a %[2]dx%[2]d", e.Link, e.Cube)
}

func startsWithLink(text string) bool {
	return slices.ContainsFunc(
		[]string{"https://", "http://", "www.", "alg.cubing.net/", "alg.garron.us/", "alpha.twizzle.net/", "twizzle.net/", "cubedb.net/"},
		func(start string) bool {
			return len(text) >= len(start) && strings.EqualFold(text[:len(start)], start)
		})
}

// link returns the address if the whole text is one.
func (s *source) link() (address string, ok bool) {
	rest := strings.TrimLeft(s.folded, " \t\r\n<")
	if !startsWithLink(rest) {
		return "", false
	}
	address = s.slice(len(s.folded)-len(rest), len(strings.TrimRight(s.folded, " \t\r\n>")))
	return address, !strings.ContainsAny(address, "\r\n")
}

// underscoreStyle undoes the spelling of alg.cubing.net, alg.garron.us and cubedb.net.
var underscoreStyle = strings.NewReplacer("_", " ", "-", "'", "&#95;", "_", "&#2b;", "+", "&#45;", "-")

func readLink(size int, address string, how options) (Script, error) {
	site, query, _ := strings.Cut(address, "?")
	query, _, _ = strings.Cut(strings.ReplaceAll(query, "&amp;", "&"), "#") // as copied from a page's source
	fields, err := url.ParseQuery(strings.ReplaceAll(query, ";", "%3B"))
	if err != nil {
		return Script{}, fmt.Errorf("this link is damaged: %w", err)
	}
	for field := range strings.SplitSeq(query, "&") {
		// What follows a link on its line would end up in its last field, and be lost there.
		if name, value, _ := strings.Cut(field, "="); strings.ContainsAny(value, " \t") && name != "alg" && name != "title" && !isSetupField(name) {
			return Script{}, errors.New(linkNotAlone)
		}
	}
	setupField, err := findSetupField(fields)
	if err != nil {
		return Script{}, err
	}
	if fields.Get(setupField) == "" && fields.Get("alg") == "" {
		return Script{}, errors.New("this link holds no moves; links from Twizzle, alg.cubing.net, alg.garron.us and cubedb.net work")
	}
	if err := checkPuzzle(size, fields); err != nil {
		return Script{}, err
	}
	script := Script{EndsOnSetup: endsOnSetup(fields)}
	for _, name := range []string{setupField, "alg"} {
		text := fields.Get(name)
		if !strings.Contains(strings.ToLower(site), "twizzle") {
			text = underscoreStyle.Replace(text)
		}
		part, err := readMoves(size, fold(text), how)
		if refusal, ok := errors.AsType[*Error](err); ok {
			refusal.Field = name
			return Script{}, refusal
		}
		script.Setup = len(script.Moves)
		if script.Setup+len(part.Moves) > MaxMoves {
			return Script{}, errors.New(tooManyMoves)
		}
		for _, comment := range part.Comments {
			script.Comments = append(script.Comments, Comment{script.Setup + comment.After, comment.Text})
		}
		script.Remarks, script.OnInverse = append(script.Remarks, part.Remarks...), part.OnInverse
		if part.Times != nil {
			script.Times = slices.Concat(make([]time.Duration, script.Setup), part.Times)
		} else {
			script.Times = nil
		}
		script.Moves = append(script.Moves, part.Moves...)
		script.Written = append(script.Written, part.Written...)
	}
	return script, nil
}

// findSetupField names the field that holds the setup. It refuses a link with a
// setup that would otherwise be left out.
func findSetupField(fields url.Values) (string, error) {
	found := ""
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		word := strings.ToLower(name)
		known := isSetupField(word)
		values := slices.Compact(slices.DeleteFunc(slices.Clone(fields[name]), func(value string) bool { return value == "" }))
		switch {
		case len(values) == 0 || strings.HasSuffix(word, "setup-anchor"):
		case known && (found != "" || len(values) > 1):
			return "", errors.New("this link has two setups")
		case known:
			found, fields[name] = name, values
		case strings.Contains(word, "setup") || strings.Contains(word, "scramble") || slices.Contains([]string{"case", "state", "facelets", "fc", "fd"}, word):
			return "", fmt.Errorf("this link sets the cube up with %.40q, which cannot be read", name)
		}
	}
	return found, nil
}

func isSetupField(name string) bool {
	return slices.Contains([]string{"setup-alg", "experimental-setup-alg", "setup", "scramble", "ini", "init"}, strings.ToLower(name))
}

func endsOnSetup(fields url.Values) bool {
	return cmp.Or(fields.Get("setup-anchor"), fields.Get("experimental-setup-anchor")) == "end" ||
		fields.Get("type") == "alg" || fields.Get("type") == "reconstruction-end-with-setup" || fields.Get("animtype") == "solve"
}

func checkPuzzle(size int, fields url.Values) error {
	puzzle := cmp.Or(fields.Get("puzzle-description"), fields.Get("puzzle"), fields.Get("cube"), fields.Get("pzl"), puzzleName(usualSize))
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
