package notation

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"
)

// The patterns are compiled on first use, since most texts need none of them.
var (
	// listEntry is how a list numbers a scramble, and how a timer gives its solve:
	// "7)", "#7", "7.", "7. 14.52", "7. (1:02.50+=12.00+50.50[lock-up])", "7. DNF(21.07)".
	listEntry = lazyPattern(`^(?:#\d{1,9}[.:)]?[ \t]|\d{1,9}(?:\)|\.(?:[ \t]+(?:\d{1,3}  |\(?` + result + note + `\)?` + note + `))?))`)
	timeStamp = lazyPattern(`^@(?:\d{4}-\d\d-\d\d[ T]\d\d:\d\d(?::\d\d)?|\d+(?:\.\d+)?)`)
	// statedLength is how solvers close a solution: "(18f*)", "(20f, 24q)", "(7 HTM)".
	statedLength = lazyPattern(`(?i)^\((\d{1,4})` + metric + `(?:, ?\d{1,4}` + metric + `)*\)[ \t]*(?:$|[\r\n#]|/[/*])`)
	oneMove      = lazyPattern(`^(?:\d(?:-\d)?)?(?:[URFDLBurfdlb]w?|[MESmesxyzXYZ])\d?'?$`)
	severalMoves = lazyPattern(`^(?:(?:\d(?:-\d)?)?(?:[URFDLBurfdlb]w?|[MESxyzXYZ])\d?['i]?|[ \t(]|\)\d?'?)+$`)
)

const (
	seconds = `(?:\d+:){0,2}\d+\.\d+\+?`
	result  = `(?:DN[FS](?:\(` + seconds + `\))?|` + seconds + `)(?:=(?:` + seconds + `)+)?`
	note    = `(?:\[[^\]\r\n]{0,999}\])?`
	metric  = `(?:[fqhs]| ?[hqse]tm| moves?)?\*?`
)

func lazyPattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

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

// headingKind is what the text before a line's colon is.
type headingKind uint8

const (
	noHeading        headingKind = iota
	labelHeading                 // Cross: D R' F
	setupHeading                 // F: [R, U]
	ambiguousHeading             // UB: [R, U], which may name a case
)

// heading returns the text from here to a colon on the same line.
func (p *parser) heading() (head string, kind headingKind) {
	const longest = 48
	ahead := p.folded[p.at:min(len(p.folded), p.at+longest)]
	colon := strings.IndexByte(ahead, ':')
	if colon <= 0 || strings.ContainsAny(ahead[:colon], "\r\n[],") || strings.HasPrefix(p.folded[p.at+colon:], "://") {
		return "", noHeading
	}
	head = strings.TrimRight(ahead[:colon], " \t")
	rest, _, _ := strings.Cut(p.folded[p.at+colon+1:lineEnd(p.folded, p.at)], "//")
	bracketed := strings.HasPrefix(strings.TrimLeft(rest, " \t"), "[")
	isWord := !strings.ContainsAny(head, " \t'(") && !oneMove().MatchString(head)
	switch {
	case !severalMoves().MatchString(head):
		if isLabel(head) {
			return head, labelHeading
		}
	case !isWord || head == "UD" || head == "DU":
		if bracketed || strings.Count(rest, ",")+strings.Count(rest, "/") == 1 {
			return head, setupHeading
		}
	case !bracketed || slices.Contains([]string{"F2L", "LL", "LS", "LSLL", "ELL", "FB", "SB", "DR", "LSE", "L2E", "ZBLL", "ZBLS"}, head):
		return head, labelHeading
	case len(head) == 2:
		return head, ambiguousHeading
	default:
		return head, setupHeading
	}
	return "", noHeading
}

// isLabel reports whether skipping a heading would lose nothing: it holds no
// move, and does not change what the moves after it mean.
func isLabel(head string) bool {
	lower := strings.ToLower(head)
	if strings.HasPrefix(head, "#") || strings.ContainsAny(head, "'*@^") || strings.Contains(head, "//") || strings.Contains(lower, "inver") || strings.Contains(lower, "premove") {
		return false
	}
	namesCase := strings.Contains(lower, "perm") || strings.Contains(lower, "pll") || strings.HasPrefix(lower, "x cross")
	moves := 0
	for _, word := range strings.FieldsFunc(head, func(r rune) bool { return strings.ContainsRune(" \t()", r) }) {
		if oneMove().MatchString(word) {
			moves++
		}
	}
	return (moves == 0 || moves == 1 && namesCase) && slices.ContainsFunc([]byte(head), func(c byte) bool { return isLetter(c) || c == unknown })
}

// skipLabel passes a label and its colon, and returns the label as written.
func (p *parser) skipLabel(head string) string {
	label := p.slice(p.at, p.at+len(head))
	p.at += strings.IndexByte(p.folded[p.at:], ':') + 1
	p.skipBlanks()
	return label
}

// takeLabel reads a label that follows the given number of moves.
func (p *parser) takeLabel(head string, length int64) {
	p.label = p.skipLabel(head)
	if p.setup > 0 && !p.labelled {
		p.setup, p.labelled = int(length), true // the scramble ran over several lines
	}
	p.inSetup = len(p.moves) == 0 && hasWord(head, "scramble", "setup")
	if hasWord(head, "scramble", "setup", "solution", "solve", "algorithm", "alg", "moves") {
		p.label = "" // these name no step
	}
}

func hasWord(text string, words ...string) bool {
	return slices.ContainsFunc(strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return r < 'a' || r > 'z' }),
		func(word string) bool { return slices.Contains(words, word) })
}

func isSetupLabel(word string) bool {
	return strings.EqualFold(word, "scramble") || strings.EqualFold(word, "setup")
}

// skipComma passes a comma between moves. A lone one may be meant as a commutator's.
func (p *parser) skipComma() {
	p.at++
	p.skipBlanks()
	if c := p.peek(0); len(p.moves) > 0 && (isLetter(c) || isDigit(c) || c == '(' || c == '[') {
		p.line.commas++
	}
}

// stamp reads the time of the last of so many moves, or skips the date that
// csTimer lists after a solve.
func (p *parser) stamp(length int64) *Error {
	found := timeStamp().FindString(p.folded[p.at:])
	if found == "" {
		return p.errorAt(p.at, "@ needs a time after it, as in R@120")
	}
	p.at += len(found)
	p.keepTime(length, found[len("@"):])
	return nil
}

// keepTime notes when the last of so many moves was made: in milliseconds or,
// with a point, in seconds. A move in brackets may be repeated, so it has no time.
func (p *parser) keepTime(length int64, number string) {
	if !p.annotate || p.depth > 0 || length == 0 {
		return
	}
	unit := "ms"
	if strings.Contains(number, ".") {
		unit = "s"
	}
	if at, err := time.ParseDuration(number + unit); err == nil {
		p.times = append(p.times, make([]time.Duration, int(length)-len(p.times))...)
		p.times[length-1] = at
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
	p.at += len("()") + len(inside)
	return true
}
