package steps

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"cubist/cube"
)

// Goal is a set of positions, as the cube is held. The zero value is no goal.
type Goal struct {
	*geometry
	patterns []pattern // any one will do
}

// maxGoalText is far more than a pattern with every piece and name beside it needs.
const maxGoalText = 1000

// ParseGoal reads a goal for the 3x3, or a pattern for the 2x2 or the 3x3.
//
// A goal is a list of words that must all hold: any of [Names], and pieces that
// must be home, such as DF, DFR or the centre L. A pattern is a facelet string in
// which a dot, a dash, a question mark or an X stands for any colour.
func ParseGoal(text string) (Goal, error) {
	if len(text) > maxGoalText {
		return Goal{}, fmt.Errorf("a goal may have %d characters, and this has %d", maxGoalText, len(text))
	}
	words := strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || r == '+' || r == ',' })
	if len(words) == 0 {
		return Goal{}, errors.New("the goal is empty")
	}
	if len(words) == 1 && words[0] == "DR" { // one edge alone is hardly meant
		words[0] = "dr"
	}
	g, letters := geometries()[3], strings.Join(words, "")
	goal := Goal{g, []pattern{anything()}}
	for _, word := range words {
		part, ok := g.word(word)
		if (!ok || len(words) > len(g.slots)) && looksLikePattern(letters) {
			return parsePattern(letters)
		}
		if !ok {
			return Goal{}, fmt.Errorf("%q is no goal: give a sticker pattern, pieces such as DF and DFR, or one of %s", word, strings.Join(Names(), ", "))
		}
		goal = goal.and(part)
	}
	return goal, nil
}

// MustGoal is [ParseGoal] for texts fixed in a program. It panics on an error.
func MustGoal(text string) Goal {
	goal, err := ParseGoal(text)
	if err != nil {
		panic(err)
	}
	return goal
}

// Solved returns the goal of a solved 2x2 or 3x3, held in any way.
func Solved(size int) Goal {
	g := geometries()[size]
	home, goal := g.home(func([]int) bool { return true }).patterns[0], Goal{geometry: g}
	for i := range g.rotations {
		goal.patterns = append(goal.patterns, home.after(&g.rotations[i]))
	}
	return goal
}

// Size returns the size of cube that the goal is for.
func (g Goal) Size() int { return g.size }

// UpTo returns the goal of being some turns of these moves away from g, as when
// an AUF may be left.
func (g Goal) UpTo(moves ...cube.Move) Goal {
	wider, known := Goal{g.geometry, slices.Clone(g.patterns)}, map[pattern]bool{}
	for _, p := range g.patterns {
		known[p] = true
	}
	var turns []permutation
	for _, m := range moves {
		turns = append(turns, permutationOf(g.size, m))
	}
	for i := 0; i < len(wider.patterns); i++ {
		for _, turn := range turns {
			if next := wider.patterns[i].after(&turn); !known[next] {
				known[next] = true
				wider.patterns = append(wider.patterns, next)
			}
		}
	}
	return wider
}

// Reached reports whether the cube is at the goal. One that turning cannot solve never is.
func (g Goal) Reached(c cube.Cube) bool {
	position, err := g.read(c, cube.Cube{})
	return err == nil && matchesAny(g.patterns, &position)
}

func matchesAny(patterns []pattern, position *permutation) bool {
	for i := range patterns {
		if patterns[i].matches(position) {
			return true
		}
	}
	return false
}

func (g Goal) and(other Goal) Goal {
	both, known := Goal{geometry: g.geometry}, map[pattern]bool{}
	for _, p := range g.patterns {
		for _, q := range other.patterns {
			if joint := p.and(&q); g.narrow(&joint) && !known[joint] {
				known[joint] = true
				both.patterns = append(both.patterns, joint)
			}
		}
	}
	return both
}

// home returns the goal of having the pieces of some slots at home.
func (g *geometry) home(chosen func(slot []int) bool) Goal {
	p := anything()
	for _, slot := range g.slots {
		for _, place := range slot {
			if chosen(slot) {
				p[place] = 1 << place
			}
		}
	}
	return Goal{g, []pattern{p}}
}

const (
	faceLetters    = "URFDLB"
	colourLetters  = "WRGYOB"
	ignoredLetters = ".-?X_*"
)

// word returns the goal that a name or a piece stands for.
func (g *geometry) word(word string) (Goal, bool) {
	faces := 0
	for _, letter := range strings.ToUpper(word) {
		faces |= 1 << strings.IndexRune(faceLetters+string(letter), letter)
	}
	isPiece := func(slot []int) bool { return g.faces(slot) == faces && len(slot) == len(word) }
	if word == "dr" || !slices.ContainsFunc(g.slots, isPiece) { // in capitals, DR is the edge
		return g.named(strings.ToLower(word))
	}
	return g.home(isPiece), true
}

func looksLikePattern(letters string) bool {
	const fewest = 16
	known := 0
	for _, letter := range strings.ToUpper(letters) {
		if strings.ContainsRune(faceLetters+colourLetters+ignoredLetters, letter) {
			known++
		}
	}
	return known >= fewest && 10*known >= 9*len(letters)
}

func parsePattern(text string) (Goal, error) {
	letters := []rune(strings.ToUpper(text))
	size := map[int]int{24: 2, 54: 3}[len(letters)]
	if size == 0 {
		return Goal{}, fmt.Errorf("a pattern has 54 stickers, or 24 for a 2x2, and this has %d", len(letters))
	}
	alphabet := faceLetters
	if strings.ContainsAny(string(letters), "WGYO") {
		alphabet = colourLetters
	}
	g, p := geometries()[size], anything()
	for place, letter := range letters {
		face := strings.IndexRune(alphabet, letter)
		switch {
		case face >= 0:
			p[place] = (1<<(size*size) - 1) << (face * size * size)
		case !strings.ContainsRune(ignoredLetters, letter):
			return Goal{}, fmt.Errorf("sticker %d of the pattern is %q, which is neither one of %s nor a dot", place+1, letter, alphabet)
		}
	}
	if !g.narrow(&p) {
		return Goal{}, errors.New("no cube looks like that pattern: it asks for a piece that does not exist, or for one piece twice")
	}
	return Goal{g, []pattern{p}}, nil
}
