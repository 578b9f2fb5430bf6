package square1

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"cubist/internal/puzzle"
)

// move is a slash, or else turns of the top and the bottom by steps of 30° clockwise.
type move struct {
	top, bottom int
	slash       bool
}

var slash = move{slash: true}

func (m move) Inverse() move { return move{-m.top, -m.bottom, m.slash} }

func (m move) String() string {
	if m.slash {
		return "/"
	}
	return fmt.Sprintf("(%d,%d)", puzzle.Shorter(m.top, slots), puzzle.Shorter(m.bottom, slots))
}

var pairSpelling = sync.OnceValue(func() *regexp.Regexp {
	const pair = `([+-]?\d\d?) *, *([+-]?\d\d?)`
	return regexp.MustCompile(`^(?:\( *` + pair + ` *\)|` + pair + `\b)`)
})

func readMove(text string) (m move, length int) {
	if strings.HasPrefix(text, "/") && !isComment(text) {
		return slash, 1
	}
	if strings.HasPrefix(text, "'/'") { // written `/`, to mark where the shape changes
		return slash, len("'/'")
	}
	found := pairSpelling().FindStringSubmatch(text)
	if found == nil {
		return m, 0
	}
	m.top, _ = strconv.Atoi(found[1] + found[3]) // one of the two is a number, and the other empty
	m.bottom, _ = strconv.Atoi(found[2] + found[4])
	return m, len(found[0])
}

// isComment tells "// cube shape" from two slashes, which no word follows.
func isComment(text string) bool {
	rest, twice := strings.CutPrefix(text, "//")
	rest = strings.TrimLeft(rest, " \t")
	return strings.HasPrefix(text, "/*") || twice && rest != "" && !strings.ContainsAny(rest[:1], "(/\r\n") && !pairSpelling().MatchString(rest)
}

// simplify merges neighbouring turns, and drops what cancels.
func simplify(moves []move) (short []move) {
	for _, m := range moves {
		if last := len(short) - 1; last >= 0 && short[last].slash == m.slash {
			m, short = move{top: short[last].top + m.top, bottom: short[last].bottom + m.bottom}, short[:last]
		}
		if m.slash || clockwise(m.top) != 0 || clockwise(m.bottom) != 0 {
			short = append(short, m)
		}
	}
	return short
}
