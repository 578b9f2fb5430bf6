package notation

import (
	"slices"
	"strings"
)

// listNumber is how spreadsheets and competition sheets number scrambles, beyond
// [listEntry]: "7", "7,", "7:", "E1.", "Extra 2".
var listNumber = lazyPattern(`^(?:\d{1,9}(?:[ \t]|:[ \t]|[,;] ?"|[,;] ?[A-Za-z(/])|E\d[.):\t]|(?i:extra) ?#?\d[.):]?)`)

// listLine is one line of a pasted list of scrambles.
type listLine struct {
	moves   string // without the heading and the date
	label   string
	headed  bool // a number or a label says that a scramble starts here
	isBlank bool
}

// SplitScrambles returns the scrambles of a pasted list, for any puzzle, without
// their numbers, times, dates and headings. It does not check the moves.
//
// In a numbered list a scramble runs up to the next number. Otherwise each line
// is one, but lines are joined until they hold wrapped moves: that is the length
// of a scramble that is printed on several lines, or 0.
func SplitScrambles(text string, wrapped int) []string {
	var lines []listLine
	for written := range strings.SplitSeq(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n") {
		lines = append(lines, readListLine(written))
	}
	if slices.ContainsFunc(lines, func(l listLine) bool { return l.headed }) {
		return splitAtHeadings(lines)
	}
	var scrambles []string
	for len(lines) > 0 {
		end := slices.IndexFunc(lines, func(l listLine) bool { return l.isBlank })
		if end < 0 {
			end = len(lines)
		}
		scrambles = append(scrambles, joinWrapped(lines[:end], wrapped)...)
		lines = lines[min(end+1, len(lines)):]
	}
	return scrambles
}

func readListLine(written string) (l listLine) {
	p := parser{source: fold(written)}
	p.skipBlanks()
	l.isBlank = strings.Trim(p.folded, " \t,;\"") == ""
	l.headed = p.skipListEntry()
	if number := listNumber().FindString(p.folded[p.at:]); number != "" && !l.headed {
		if separator := strings.IndexAny(number, ",;"); separator >= 0 {
			number = number[:separator+1]
		}
		p.at += len(number)
		l.headed = true
	}
	if head, kind := p.heading(); kind == labelHeading {
		l.label = p.skipLabel(head)
		l.headed = l.headed || hasWord(head, "scramble", "setup")
	}
	if _, isLink := p.link(); isLink {
		l.moves = strings.TrimSpace(written)
		return l
	}
	end := p.at
	for end < len(p.folded) && !endsListedMoves(p.folded[end:]) {
		end++
	}
	l.moves = strings.Trim(p.slice(p.at, end), " \t\",;\ufeff\u00a0")
	return l
}

// twoSlashes are a Square-1's moves, and no comment.
var twoSlashes = lazyPattern(`^// ?\(-?\d, ?-?\d\)`)

// endsListedMoves recognises a comment or a date.
func endsListedMoves(rest string) bool {
	return strings.HasPrefix(rest, " @") || startsLineComment(rest) && !twoSlashes().MatchString(rest)
}

// splitAtHeadings leaves out what stands before the first heading, and what
// stands under another label, such as a solution.
func splitAtHeadings(lines []listLine) (scrambles []string) {
	var parts []string
	open := false
	for _, l := range append(lines, listLine{headed: true}) {
		if l.headed || l.label != "" {
			if text := strings.Join(parts, " "); text != "" {
				scrambles = append(scrambles, text)
			}
			parts, open = nil, l.headed
		}
		if open && l.moves != "" {
			parts = append(parts, l.moves)
		}
	}
	return scrambles
}

// joinWrapped splits lines that no blank one separates.
func joinWrapped(lines []listLine, wrapped int) (scrambles []string) {
	left := 0
	for _, l := range lines {
		left += len(strings.Fields(l.moves))
	}
	var parts []string
	count := 0
	for _, l := range lines {
		moves := len(strings.Fields(l.moves))
		if moves == 0 {
			continue
		}
		parts, count, left = append(parts, l.moves), count+moves, left-moves
		if left == 0 || count >= wrapped && 2*left >= wrapped {
			scrambles, parts, count = append(scrambles, strings.Join(parts, " ")), nil, 0
		}
	}
	return scrambles
}
