package view

import "strings"

// Scramble returns a scramble of any puzzle, broken only at blanks and line ends.
// [Wrap] also breaks after hyphens, which splits a Megaminx's R-- or overruns the line.
func Scramble(width int, text string) Block {
	const unbreakable = "\u2011"
	b := Wrap(width, strings.ReplaceAll(text, "-", unbreakable))
	for i, line := range b.Lines {
		b.Lines[i] = strings.ReplaceAll(line, unbreakable, "-")
	}
	return b
}
