package notation

import (
	"regexp"
	"strings"
	"sync"
)

// The patterns are compiled on first use, since most texts need none of them.
var (
	// listEntry is how a timer lists a solve before its scramble: "7.",
	// "7. 14.52", "7. (1:02.50+)[lock-up]" or "7. DNF(21.07)".
	listEntry = lazyPattern(`^\d{1,9}(?:\)|\.(?:[ \t]+\(?(?:DN[FS](?:\(` + time + `\))?|` + time + `)\)?(?:\[[^\]\r\n]{0,999}\])?)?)`)
	label     = lazyPattern(`(?i)^(scramble|setup|solution|solve|algorithm|alg|moves)(?: #?\d{1,9})? ?:`)
	timeStamp = lazyPattern(`^@(?:\d{4}-\d\d-\d\d[ T]\d\d:\d\d(?::\d\d)?|\d+(?:\.\d+)?)`)
)

const time = `(?:\d+:){0,2}\d+\.\d+\+?`

func lazyPattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// endLine follows a line break that comes after the given number of moves.
func (p *parser) endLine(length int64) {
	if p.inSetup && p.depth == 0 && length > 0 {
		p.setup, p.inSetup = int(length), false
	}
	p.lineHeading(length)
}

// lineHeading skips what may stand at the start of a line and is no move.
func (p *parser) lineHeading(length int64) {
	p.skipBlanks()
	if isDigit(p.peek(0)) {
		p.listEntry()
	}
	if isLetter(p.peek(0)) && isLetter(p.peek(1)) && isLetter(p.peek(2)) {
		if found := label().FindStringSubmatch(p.folded[p.at:]); found != nil {
			p.at += len(found[0])
			if p.inSetup = len(p.moves) == 0 && isSetupLabel(found[1]); p.setup > 0 && p.depth == 0 && !p.labelled {
				p.setup, p.labelled = int(length), true // the scramble ran over several lines
			}
		}
	}
}

func (p *parser) listEntry() {
	entry := listEntry().FindString(p.folded[p.at:])
	if isTime := strings.HasSuffix(entry, ".") && isDigit(p.peek(len(entry))); !isTime {
		p.at += len(entry)
		p.skipBlanks()
	}
}

func isSetupLabel(word string) bool {
	return strings.EqualFold(word, "scramble") || strings.EqualFold(word, "setup")
}

// stamp skips the time of a move, or the date that csTimer lists after a solve.
func (p *parser) stamp() *Error {
	found := timeStamp().FindString(p.folded[p.at:])
	if found == "" {
		return p.errorAt(p.at, "@ needs a time after it, as in R@120")
	}
	p.at += len(found)
	return nil
}
