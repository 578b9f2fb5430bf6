package cases

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"cubist/cube/notation"
)

// Limits on one list.
const (
	MaxList       = 1 << 20 // bytes
	MaxAlgorithms = 10_000
	maxLabel      = 40 // characters
)

// entry is one algorithm of a list.
type entry struct {
	line                    int
	label, group, algorithm string
}

// listReader reads a list as people keep them: an algorithm a line, perhaps with a
// name before it and alternatives after it, under headings or in a spreadsheet's columns.
type listReader struct {
	entries []entry
	heading string
	columns []bool // which cells hold algorithms, once a header has said so
	unnamed int    // algorithms without a name under this heading
}

func readList(text string) ([]entry, error) {
	if len(text) > MaxList {
		return nil, fmt.Errorf("the list is longer than the limit of %d MiB", MaxList>>20)
	}
	var r listReader
	for i, line := range strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n") {
		if err := r.read(i+1, line); err != nil {
			return nil, fmt.Errorf("line %d: %w", i+1, err)
		}
		if len(r.entries) > MaxAlgorithms {
			return nil, fmt.Errorf("a set may have %d algorithms, and line %d is past that", MaxAlgorithms, i+1)
		}
	}
	return r.entries, nil
}

func (r *listReader) read(number int, line string) error {
	if trimmed := strings.Trim(line, ` "`); strings.HasPrefix(trimmed, "#") || strings.HasPrefix(trimmed, "//") {
		if heading := strings.TrimLeft(trimmed, "#/"); !startsWithDigit(heading) { // #1 is a name
			r.heading, r.unnamed = tidy(strings.TrimRight(heading, ",;\t\"")), 0
			return nil
		}
	}
	line, _, _ = strings.Cut(line, " //")
	cells := splitCells(line)
	var names, algorithms []string
	for i, cell := range cells {
		switch {
		case cell == "":
		case !looksLikeAlgorithm(cell) || isOneWordName(cells, i):
			if algorithms == nil {
				names = append(names, cell)
			}
		case i >= len(r.columns) || r.columns[i]:
			algorithms = append(algorithms, cell)
		}
	}
	if algorithms == nil {
		r.readHeading(cells, names)
		return nil
	}
	if names == nil {
		names, algorithms[0] = cutName(algorithms[0])
	}
	label, group := r.name(names)
	for _, algorithm := range algorithms {
		script, err := notation.Read(3, algorithm)
		if refusal, ok := errors.AsType[*notation.Error](err); ok {
			return fmt.Errorf("in %q: %s", tidy(algorithm), refusal.Reason)
		}
		if err != nil {
			return err
		}
		if len(script.Moves) > MaxAlgorithm {
			return tooLong(script.Moves)
		}
		r.entries = append(r.entries, entry{number, label, group, strings.Join(script.Written, " ")})
	}
	return nil
}

// readHeading takes a line without algorithms as a header of columns, or as the name of what follows.
func (r *listReader) readHeading(cells, names []string) {
	saysAlgorithm := func(cell string) bool { return strings.Contains(strings.ToLower(cell), "alg") }
	switch {
	case len(names) > 1 && slices.ContainsFunc(cells, saysAlgorithm):
		r.heading, r.columns = "", nil // what stood above was a title
		for _, cell := range cells {
			r.columns = append(r.columns, saysAlgorithm(cell) || strings.HasPrefix(strings.ToLower(cell), "alt"))
		}
	case len(names) > 0 && strings.Trim(names[0], "-_*") != "": // not a rule
		r.heading, r.unnamed = tidy(names[0]), 0
	}
}

// name returns the label and the group of a line. Of two names, the first is the group.
func (r *listReader) name(names []string) (label, group string) {
	switch {
	case len(names) > 1:
		return tidy(strings.Join(names, " ")), tidy(names[0])
	case len(names) == 1:
		return tidy(strings.TrimRight(names[0], ".")), r.heading
	case r.heading == "":
		r.unnamed++
		return strconv.Itoa(r.unnamed), ""
	}
	r.unnamed++
	if r.unnamed == 1 {
		return r.heading, r.heading
	}
	return r.heading + " " + strconv.Itoa(r.unnamed), r.heading
}

// splitCells cuts a line at each separator that is outside brackets and quotes.
func splitCells(line string) (cells []string) {
	separators := ",;:=|"
	if strings.Contains(line, "\t") {
		separators = "\t"
	}
	depth, quoted, start := 0, false, 0
	for i, r := range line + separators[:1] {
		switch {
		case r == '"':
			quoted = !quoted
		case r == '[' || r == '(':
			depth++
		case r == ']' || r == ')':
			depth--
		case i == len(line) || r == '\t' || !quoted && depth <= 0 && strings.ContainsRune(separators, r):
			cells, start = append(cells, strings.TrimSpace(strings.Trim(strings.TrimSpace(line[start:i]), `"`))), i+1
		}
	}
	return cells
}

const fewestMoves = 3

func moveCount(text string) int {
	moves, _ := notation.Parse(3, text)
	return len(moves)
}

// looksLikeAlgorithm is also true of one with a slip in it, so that the slip is reported.
func looksLikeAlgorithm(cell string) bool {
	if moveCount(cell) >= fewestMoves {
		return true
	}
	words := strings.FieldsFunc(cell, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("()[],:", r) })
	moves := len(slices.DeleteFunc(slices.Clone(words), func(word string) bool { return moveCount(word) == 0 }))
	return moves >= fewestMoves && 2*moves > len(words)
}

// isOneWordName tells a name such as UBL from moves, by the algorithm after it.
func isOneWordName(cells []string, i int) bool {
	return !strings.ContainsAny(cells[i], " '’") && slices.ContainsFunc(cells[i+1:], looksLikeAlgorithm)
}

// cutName takes a name off an algorithm that only a blank or a dash parts it from.
func cutName(text string) (names []string, algorithm string) {
	if name, rest, ok := strings.Cut(strings.NewReplacer("–", "-", "—", "-").Replace(text), " - "); ok {
		return []string{name}, rest
	}
	const mostWords = 3
	words, end := strings.Fields(text), 0
	isName := func(word string) bool { return moveCount(word) == 0 && !strings.ContainsAny(word, "([") }
	if len(words) > 1 && strings.EqualFold(words[1], "perm") {
		end = 2
	}
	for end < min(len(words), mostWords) && isName(words[end]) {
		end++
	}
	if end == 0 {
		return nil, text
	}
	return []string{strings.TrimRight(strings.Join(words[:end], " "), ")")}, strings.Join(words[end:], " ")
}

func startsWithDigit(text string) bool { return text != "" && unicode.IsDigit(rune(text[0])) }

// tidy makes a user's name short, and safe to show.
func tidy(name string) string {
	letters := []rune(strings.Join(strings.FieldsFunc(name, func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) }), " "))
	return string(letters[:min(len(letters), maxLabel)])
}

// casesOf gathers the entries of one label into a case. Brackets after a label hold its nickname.
func (s Set) casesOf(entries []entry) []Case {
	cases, places := []Case{}, map[string]int{}
	for _, e := range entries {
		label, nickname := splitNickname(e.label)
		if i, ok := places[label]; ok {
			cases[i].alternatives += "\n" + e.algorithm
			continue
		}
		places[label] = len(cases)
		cases = append(cases, Case{Set: s, Label: label, Nickname: nickname, Group: e.group, Algorithm: e.algorithm})
	}
	return cases
}

func splitNickname(name string) (label, nickname string) {
	label, nickname, _ = strings.Cut(name, " (")
	return label, strings.TrimSuffix(nickname, ")")
}

// List returns the set in the form that [Parse] reads, with its groups and alternatives.
func (s Set) List() string {
	var text strings.Builder
	group := ""
	for _, c := range s.Cases() {
		if c.Group != group {
			group = c.Group
			text.WriteString("# " + group + "\n")
		}
		text.WriteString(c.Label)
		if c.Nickname != "" {
			text.WriteString(" (" + c.Nickname + ")")
		}
		text.WriteString("\t" + strings.Join(c.Algorithms(), "\t") + "\n")
	}
	return text.String()
}
