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

// column is what a header says that its cells hold.
type column uint8

const (
	anyColumn column = iota // there is no header, or it does not reach so far
	otherColumn
	labelColumn
	groupColumn
	algorithmColumn
)

// listReader reads a list as people keep them: an algorithm a line, perhaps with a
// name beside it and alternatives after it, under headings or in a spreadsheet's columns.
type listReader struct {
	entries []entry
	heading string
	columns []column
	unnamed int // algorithms without a name under this heading
}

func readList(text string) ([]entry, error) {
	if len(text) > MaxList {
		return nil, fmt.Errorf("the list is longer than the limit of %d MiB", MaxList>>20)
	}
	var r listReader
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n")
	for i, length := 0, 0; i < len(lines); i += length {
		length = rowLength(lines[i:])
		if err := r.read(i+1, strings.Join(lines[i:i+length], "\n")); err != nil {
			return nil, fmt.Errorf("line %d: %w", i+1, err)
		}
		if len(r.entries) > MaxAlgorithms {
			return nil, fmt.Errorf("a set may have %d algorithms, and line %d is past that", MaxAlgorithms, i+1)
		}
	}
	return r.entries, nil
}

// rowLength returns how many lines the first row takes: a cell in quotes may have several.
func rowLength(lines []string) int {
	const longest = 20
	quotes := 0
	for i, line := range lines[:min(len(lines), longest)] {
		quotes += strings.Count(line, `"`)
		if quotes%2 == 0 {
			return i + 1
		}
	}
	return 1
}

func (r *listReader) read(number int, line string) error {
	cells := splitCells(line)
	names, algorithms := r.sort(cells)
	marked := strings.HasPrefix(cells[0], "#") && len(cells[0]) > 1 && !unicode.IsDigit(rune(cells[0][1])) // #1 is a name
	switch {
	case marked || strings.HasPrefix(strings.TrimSpace(line), "//"):
		r.heading, r.unnamed = tidy(strings.Trim(line, "#/ ,;\t\"")), 0
		return nil
	case algorithms == nil:
		r.readHeading(cells)
		return nil
	case names == nil:
		names, algorithms[0] = cutName(algorithms[0])
	}
	label, group := r.name(names)
	if i := slices.Index(r.columns, groupColumn); i >= 0 && i < len(cells) && cells[i] != "" {
		r.heading, group = tidy(cells[i]), tidy(cells[i]) // merged cells leave the rows below empty
	}
	for _, algorithm := range algorithms {
		script, err := notation.Read(3, algorithm)
		if refusal, ok := errors.AsType[*notation.Error](err); ok {
			return fmt.Errorf("in %q: %s", tidy(algorithm), refusal.Reason)
		}
		if err != nil {
			return err
		}
		if len(script.Moves) == 0 {
			return fmt.Errorf("%s has no moves", label)
		}
		if len(script.Moves) > MaxAlgorithm {
			return tooLong(script.Moves)
		}
		r.entries = append(r.entries, entry{number, label, group, strings.Join(script.Written, " ")})
	}
	return nil
}

// sort tells the names in a row from its algorithms. A text after the algorithms is
// a name only if there is none before them, and otherwise a note.
func (r *listReader) sort(cells []string) (names, algorithms []string) {
	labelled := slices.Contains(r.columns, labelColumn)
	for i, cell := range cells {
		kind := anyColumn
		if i < len(r.columns) {
			kind = r.columns[i]
		}
		switch {
		case cell == "" || kind == groupColumn:
		case kind == labelColumn:
			names = append(names, cell)
		case !looksLikeAlgorithm(cell) || isOneWordName(cells, i):
			if !labelled && (algorithms == nil || names == nil) {
				names = append(names, cell)
			}
		case kind != otherColumn:
			algorithms = append(algorithms, slices.DeleteFunc(strings.Split(cell, "\n"), func(part string) bool { return !looksLikeAlgorithm(part) })...)
		}
	}
	if len(algorithms) == 0 {
		return names, nil
	}
	return names, algorithms
}

// readHeading takes a row without algorithms as a header of columns, or as the name of what follows.
func (r *listReader) readHeading(cells []string) {
	var columns []column
	for _, cell := range cells {
		columns = append(columns, columnCalled(strings.ToLower(cell)))
	}
	texts := slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return strings.Trim(cell, "-_*") == "" })
	switch {
	case len(texts) > 1 && slices.Contains(columns, algorithmColumn):
		r.heading, r.columns = "", columns // what stood above was a title
	case len(texts) > 0:
		r.heading, r.unnamed = tidy(texts[0]), 0
	}
}

func columnCalled(title string) column {
	switch {
	case slices.Contains([]string{"name", "case", "case name", "label", "id", "number", "no", "no.", "#"}, title):
		return labelColumn
	case slices.Contains([]string{"group", "set", "subset", "shape", "family"}, title):
		return groupColumn
	case strings.Contains(title, "alg") && !strings.Contains(title, "setup") || strings.HasPrefix(title, "alt"):
		return algorithmColumn
	}
	return otherColumn
}

// name returns the label and the group of a row. Of two names, the first is the group.
func (r *listReader) name(names []string) (label, group string) {
	label = tidy(strings.TrimRight(strings.Join(names, " "), "."))
	switch {
	case label != "" && len(names) > 1 && r.columns == nil:
		return label, tidy(names[0])
	case label != "":
		return label, r.heading
	}
	r.unnamed++
	if r.unnamed == 1 && r.heading != "" {
		return r.heading, r.heading
	}
	return strings.TrimSpace(r.heading + " " + strconv.Itoa(r.unnamed)), r.heading
}

// splitCells cuts a row at its tabs or, if that leaves no algorithm whole, at any separator.
func splitCells(line string) []string {
	line, _, _ = strings.Cut(line, " //")
	if cells := splitAt(line, "\t"); len(cells) > 1 && slices.ContainsFunc(cells, func(cell string) bool { return moveCount(cell) >= fewestMoves }) {
		return cells
	}
	return splitAt(line, "\t,;:=|")
}

// splitAt cuts a row at each separator that is outside quotes and, but for a tab, outside brackets.
func splitAt(line, separators string) (cells []string) {
	depth, quoted, start := 0, false, 0
	for i, r := range line + separators[:1] {
		switch {
		case r == '"':
			quoted = !quoted
		case r == '[' || r == '(':
			depth++
		case r == ']' || r == ')':
			depth--
		case i == len(line) || !quoted && (depth <= 0 || r == '\t') && strings.ContainsRune(separators, r):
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
	primes := 0
	for _, face := range "RLUDFB" {
		primes += strings.Count(cell, string(face)+"'") + strings.Count(cell, string(face)+"’")
	}
	if primes > 1 || moveCount(cell) >= fewestMoves {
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
