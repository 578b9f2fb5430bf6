package notation

import (
	"slices"
	"strings"
)

var (
	oneMove      = lazyPattern(`^(?:\d(?:-\d)?)?(?:[URFDLBurfdlb]w?|[MESmesxyzXYZ])\d?'?$`)
	severalMoves = lazyPattern(`^(?:(?:\d(?:-\d)?)?(?:[URFDLBurfdlb]w?|[MESxyzXYZ])\d?['i]?|[ \t(]|\)\d?'?)+$`)
)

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
		if p.isLabel(head) {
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
func (p *parser) isLabel(head string) bool {
	lower := strings.ToLower(head)
	if strings.HasPrefix(head, "#") || strings.ContainsAny(head, "'*@^") || strings.Contains(head, "//") || strings.Contains(lower, "inver") || strings.Contains(lower, "premove") {
		return false
	}
	namesCase := strings.Contains(lower, "perm") || strings.Contains(lower, "pll") || strings.HasPrefix(lower, "x cross")
	moves := 0
	for _, word := range strings.FieldsFunc(head, func(r rune) bool { return strings.ContainsRune(" \t()", r) }) {
		if oneMove().MatchString(word) || p.moveLength != nil && p.moveLength(word) == len(word) {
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
	if p.setup > 0 && !p.setupEnded {
		p.setup, p.setupEnded = int(length), true // the scramble ran over several lines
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
