package cases

import (
	"slices"
	"strings"
	"unicode"

	"cubist/cube/notation"
)

const anySeparator = "\t,;:=|"

// rowLength returns how many lines the first row takes: a cell in quotes may have several.
func rowLength(lines []string) int {
	const longest = 20
	for length := 1; length <= min(len(lines), longest) && strings.Contains(lines[0], `"`); length++ {
		if _, open := splitAt(strings.Join(lines[:length], "\n"), anySeparator); !open {
			return length
		}
	}
	return 1
}

// splitCells cuts a row as its header is cut, if it has one, or else at its tabs or, if
// that leaves no algorithm whole, at any separator.
func splitCells(row, ofHeader string) []string {
	if cells, _ := splitAt(row, ofHeader); len(cells) > 1 {
		return cells
	}
	if cells, _ := splitAt(row, "\t"); len(cells) > 1 && slices.ContainsFunc(cells, func(cell string) bool { return moveCount(cell) >= fewestMoves }) {
		return cells
	}
	cells, _ := splitAt(row, anySeparator)
	return cells
}

// separatorOf returns the one separator that cuts a row into so many cells, if one does.
func separatorOf(row string, count int) string {
	for separator := range strings.SplitSeq(anySeparator, "") {
		if cells, _ := splitAt(row, separator); len(cells) == count {
			return separator
		}
	}
	return ""
}

// splitAt cuts a row at each separator that is outside quotes and, but for a tab, outside
// brackets. Only a sole separator ends a comment. It reports whether a quote is left open.
func splitAt(row, separators string) (cells []string, open bool) {
	depth, start, comment := 0, 0, false
	first := ' ' // of the cell; a quote after another character is text
	for i, r := range row {
		if first == ' ' {
			first = r
		}
		switch {
		case r == '"' && first == '"':
			open = !open
		case open:
		case r == '[' || r == '(':
			depth++
		case r == ']' || r == ')':
			depth--
		case strings.HasPrefix(row[i:], " //"):
			comment = len(separators) > 1
		case !comment && (depth <= 0 || r == '\t') && strings.ContainsRune(separators, r):
			cells, start, depth, first = append(cells, cellOf(row[start:i])), i+1, 0, ' '
		}
	}
	return append(cells, cellOf(row[start:])), open
}

// cellOf takes off quotes, Markdown's marks and comments.
func cellOf(text string) string {
	lines := strings.Split(strings.Trim(strings.TrimSpace(text), `"`), "\n")
	for i, line := range lines {
		line, _, _ = strings.Cut(line, " //")
		lines[i] = strings.Trim(strings.TrimPrefix(line, "- "), "*` \t")
	}
	return strings.TrimSpace(strings.Join(lines, "\n"))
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

// mostlyMoves is true of a short algorithm too, and of one without blanks that has a slip.
func mostlyMoves(cell string) bool {
	const shortest = 5 // so that F2L and ZBLL are names
	others := strings.Map(func(r rune) rune {
		if strings.ContainsRune("RLUDFBMESrludfbwxyz2'’ ()", r) {
			return -1
		}
		return r
	}, cell)
	return len(cell) >= shortest && 5*len(others) < len(cell) && strings.ContainsAny(cell, "RLUDFBM")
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
