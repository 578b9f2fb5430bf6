package notation

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

var (
	// listEntry is how a list numbers a scramble, and how a timer gives its solve:
	// "7)", "#7", "7.", "7. 14.52", "7. (1:02.50+=12.00+50.50[lock-up])", "7. DNF(21.07)".
	listEntry = lazyPattern(`^(?:#\d{1,9}[.:)]?[ \t]|\d{1,9}(?:\)|\.(?:[ \t]+(?:\d{1,3}  |\(?` + result + note + `\)?` + note + `))?))`)
	// statedLength is how solvers close a solution: "(18f*)", "(20f, 24q)", "(7 HTM)".
	statedLength = lazyPattern(`(?i)^\((\d{1,4})` + metric + `(?:, ?\d{1,4}` + metric + `)*\)[ \t]*(?:$|[\r\n#]|/[/*])`)
)

const (
	seconds = `(?:\d+:){0,2}\d+\.\d+\+?`
	result  = `(?:DN[FS](?:\(` + seconds + `\))?|` + seconds + `)(?:=(?:` + seconds + `)+)?`
	note    = `(?:\[[^\]\r\n]{0,999}\])?`
	metric  = `(?:[fqhs]| ?[hqse]tm| moves?)?\*?`
)

// line is what the parser knows of the line that it is in.
type line struct {
	before    int64 // moves before it
	conjugate bool  // its moves, which come next, are a conjugate without brackets
	commas    int   // that were read as no move, and have moves after them
}

// endLine closes a line after the given number of moves.
func (p *parser) endLine(length int64) {
	if p.line.commas == 1 {
		p.remark("the comma was read as no move; for a commutator, write [A, B]")
	}
	if p.depth > 0 || length == p.line.before {
		return
	}
	if p.inSetup {
		p.setup, p.inSetup = int(length), false
	}
	if p.label != "" && p.annotate {
		// The label goes before the comments that follow the line's last move.
		at := len(p.comments)
		for at > 0 && p.comments[at-1].After == int(length) {
			at--
		}
		p.comments = slices.Insert(p.comments, at, Comment{After: int(length), Text: p.label})
	}
	p.label = ""
}

// startLine skips what may stand at the start of a line and is no move.
func (p *parser) startLine(length int64) *Error {
	p.line.commas = 0
	p.skipBlanks()
	p.skipListEntry()
	if p.depth > 0 {
		return nil
	}
	p.line.before = length
	head, kind := p.heading()
	if kind == labelHeading {
		p.takeLabel(head, length)
		head, kind = p.heading()
	}
	if kind == ambiguousHeading {
		return p.errorIn(p.at, p.at+len(head), head+" may be a name or two moves; put a name in a // comment, or a blank between moves")
	}
	p.line.conjugate = kind == setupHeading
	return nil
}

func (p *parser) skipListEntry() (found bool) {
	if !isDigit(p.peek(0)) && p.peek(0) != '#' {
		return false
	}
	entry := listEntry().FindString(p.folded[p.at:])
	if isTime := strings.HasSuffix(entry, ".") && isDigit(p.peek(len(entry))); isTime {
		return false
	}
	p.at += len(entry)
	p.skipBlanks()
	return entry != ""
}

// skipComma passes a comma between moves. A lone one may be meant as a commutator's.
func (p *parser) skipComma() {
	p.at++
	p.skipBlanks()
	if c := p.peek(0); len(p.moves) > 0 && (isLetter(c) || isDigit(c) || c == '(' || c == '[') {
		p.line.commas++
	}
}

// skipStatedLength skips the "(18f)" that closes a line of moves. "(2f)" is a
// move too, so it must be the true length to count as one.
func (p *parser) skipStatedLength(length int64) bool {
	if !isDigit(p.peek(1)) {
		return false
	}
	found := statedLength().FindStringSubmatch(p.folded[p.at:])
	if found == nil {
		return false
	}
	inside, _, _ := strings.Cut(found[0][1:], ")")
	stated := int64(inside[0] - '0')
	if isMove := len(inside) == 2 && inside[1]|caseBit == 'f' && 0 < stated && stated <= int64(p.size); isMove && stated != length-p.line.before {
		return false
	}
	afterGroup := strings.HasSuffix(strings.TrimRight(p.folded[:p.at], " \t"), ")") || p.at > 0 && p.folded[p.at-1] == ']'
	if afterGroup && inside == found[1] && inside != strconv.FormatInt(length-p.line.before, 10) {
		p.remark(fmt.Sprintf("(%s) was read as a number of moves; to repeat the group, write (…)%[1]s", inside))
	}
	p.at += len("()") + len(inside)
	return true
}
