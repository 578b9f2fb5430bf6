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
	entries   []entry
	heading   string
	columns   []column
	separator string // of the header
	unnamed   int    // cases without a name under this heading
	named     bool   // whether the last case had a name beside it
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

func (r *listReader) read(number int, line string) error {
	cells := splitCells(line, r.separator)
	names, algorithms := r.sort(cells)
	marked := strings.HasPrefix(cells[0], "#") && len(cells[0]) > 1 && !unicode.IsDigit(rune(cells[0][1])) // #1 is a name
	switch {
	case marked || strings.HasPrefix(strings.TrimSpace(line), "//"):
		r.head(strings.Trim(line, "#/ ,;\t\""))
		return nil
	case algorithms == nil:
		r.readHeading(line, cells)
		return nil
	case names == nil:
		names, algorithms[0] = cutName(algorithms[0])
	}
	if i := slices.Index(r.columns, groupColumn); i >= 0 && i < len(cells) && cells[i] != "" && tidy(cells[i]) != r.heading {
		r.head(cells[i]) // merged cells leave the rows below empty
	}
	label, group := r.name(names, cells, algorithms[0])
	for _, algorithm := range algorithms {
		script, err := notation.Read(3, algorithm)
		if refusal, ok := errors.AsType[*notation.Error](err); ok {
			return fmt.Errorf("in %q: %s", tidy(algorithm), refusal.Reason)
		}
		if err != nil {
			return err
		}
		if len(script.Moves) < fewestMoves {
			return fmt.Errorf("an algorithm needs %d moves, and that of %s has %d", fewestMoves, label, len(script.Moves))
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
	if len(algorithms) > 0 {
		return names, algorithms
	}
	// A case whose only algorithm has a slip must not pass for a heading.
	if i := slices.IndexFunc(cells[1:], mostlyMoves) + 1; i > 0 && (i >= len(r.columns) || r.columns[i] == algorithmColumn) {
		return cells[:1], cells[i : i+1]
	}
	return names, nil
}

func (r *listReader) head(heading string) { r.heading, r.unnamed, r.named = tidy(heading), 0, false }

// readHeading takes a row without algorithms as a header of columns, or as the name of what follows.
func (r *listReader) readHeading(line string, cells []string) {
	var columns []column
	for _, cell := range cells {
		columns = append(columns, columnCalled(strings.ToLower(cell)))
	}
	texts := slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return strings.Trim(cell, "-_*") == "" })
	switch {
	case len(texts) > 1 && slices.Contains(columns, algorithmColumn):
		r.head("") // what stood above was a title
		r.columns, r.separator = columns, separatorOf(line, len(cells))
	case len(texts) == 0 || len(texts) > 1 && r.columns != nil: // or a case that has no algorithm yet
	case slices.Contains([]string{"alg", "algs", "algorithm", "algorithms"}, strings.ToLower(texts[0])):
	default:
		r.head(texts[0])
	}
}

func columnCalled(title string) column {
	switch {
	case slices.Contains([]string{"name", "case", "case name", "label", "id", "number", "no", "no.", "#"}, title):
		return labelColumn
	case slices.Contains([]string{"group", "set", "subset", "shape", "family"}, title):
		return groupColumn
	case strings.Contains(title, "alg") && !strings.Contains(title, "setup") || strings.HasPrefix(title, "alt") ||
		slices.Contains([]string{"moves", "solution", "sequence"}, title):
		return algorithmColumn
	}
	return otherColumn
}

// name returns the label and the group of a row. Of two names, the first is the group.
// A row without one may go on with the case above.
func (r *listReader) name(names, cells []string, algorithm string) (label, group string) {
	label = tidy(strings.TrimRight(strings.Join(names, " "), "."))
	if last := len(r.entries) - 1; label == "" && last >= 0 {
		mergedName := r.named && (cells[0] == "" || slices.Contains(r.columns, labelColumn))
		if before := r.entries[last]; mergedName || r.unnamed > 0 && sameOnLastLayer(before.algorithm, algorithm) {
			return before.label, before.group
		}
	}
	r.named = label != ""
	switch {
	case r.named && len(names) > 1 && r.columns == nil:
		return label, tidy(names[0])
	case r.named:
		return label, r.heading
	}
	r.unnamed++
	if r.unnamed == 1 && r.heading != "" {
		return r.heading, r.heading
	}
	return strings.TrimSpace(r.heading + " " + strconv.Itoa(r.unnamed)), r.heading
}

func sameOnLastLayer(algorithm, other string) bool {
	seen, err := lastLayerStep.caseLook(algorithm)
	otherSeen, otherErr := lastLayerStep.caseLook(other)
	return err == nil && otherErr == nil && seen == otherSeen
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
