package notation

import (
	"slices"
	"strings"

	"cubist/cube"
)

const (
	maxDescription = 16 * cube.MaxStickers // bytes
	faceLetters    = "URFDLB"
	colourLetters  = "WRGYOB"
	// separators may stand between stickers, as in lists, tables and drawn nets.
	separators = " \t\f\v\r\n,;.|/+-_\"{}[]()"
)

// description is a text cut into what may be stickers.
type description struct {
	source
	words  []word
	labels int // how many words follow the name of a face
}

// word is a run of characters between separators.
type word struct {
	letters  string // in capitals; a colour's name is cut to its first letter
	at, line int
	face     int // 1 + the face whose name stands before it, or 0
}

// DescribesCube tells the description of a cube, even a damaged one, from moves.
// Both can consist of the letters URFDLB alone, but moves come with primes, twos
// or a blank after each, and do not use all six letters equally.
func DescribesCube(text string) bool {
	_, ok := asDescription(text)
	return ok
}

func asDescription(text string) (d description, ok bool) {
	const fewestLetters = 20
	if len(text) < fewestLetters || len(text) > maxDescription || hasMoveMarks(text) {
		return d, false
	}
	d = scanDescription(text)
	letters := d.letters()
	strays := len(letters) - countAny(letters, faceLetters+colourLetters)
	switch {
	case len(letters) < fewestLetters || strays*10 > len(letters) || strings.Contains(letters, "'") && strays > 1:
		return d, false
	case d.labels > 1 || d.isReid():
		return d, true
	case strings.Contains(d.folded, "w") && strings.ContainsAny(letters, "UFDL") && !strings.ContainsAny(letters, "GO"):
		return d, false // wide moves
	case strings.ContainsAny(letters, "GO") && countAny(letters, "UFDL")*10 <= len(letters):
		return d, true
	case len(letters) >= 3*len(d.words): // rows
		return d, hasDouble(letters) || distinct(letters) > 4
	}
	wrong, size := miscount(letters)
	if size > cube.MinSize {
		return d, wrong <= 2*size && (wrong <= 1 || hasDouble(letters))
	}
	// A 2x2 has so few stickers that moves may come near to complete colours by chance.
	tolerance, inPairs := 1, len(d.words) < len(letters)*2/3
	if inPairs || len(d.rows()) > 1 {
		tolerance = 3
	}
	input, err := d.read()
	return d, err == nil && isPossible(input.Cube) || wrong <= tolerance && (inPairs || hasDouble(letters)) && strays == 0
}

// isFaceletString is the quick way for most descriptions: one word, with a letter for each sticker of a cube.
func isFaceletString(text string) bool {
	if _, ok := cube.SizeOf(len(text)); !ok {
		return false
	}
	for i := range len(text) {
		if !isLetter(text[i]) {
			return false
		}
	}
	return true
}

// hasMoveMarks finds more primes or twos than a slip of the finger would leave
// among stickers.
func hasMoveMarks(text string) bool {
	marks, quoted := 0, isQuoted(text)
	for at := 0; at < len(text) && marks <= 1; at++ {
		if c := text[at]; c == '2' || c == '\'' && !quoted {
			marks++
		} else if startsLineComment(text[at:]) {
			at = lineEnd(text, at)
		}
	}
	return marks > 1
}

func startsLineComment(text string) bool { return text[0] == '#' || strings.HasPrefix(text, "//") }

// withoutComments blanks them, so that all else keeps its place.
func withoutComments(text string) string {
	blanked := []byte(text)
	for at := 0; at < len(text); at++ {
		if startsLineComment(text[at:]) {
			at += copy(blanked[at:], strings.Repeat(" ", lineEnd(text, at)-at))
		}
	}
	return string(blanked)
}

// isQuoted recognises a program's list, in which ' is no prime.
func isQuoted(text string) bool { return strings.HasPrefix(strings.TrimLeft(text, separators), "'") }

func scanDescription(text string) description {
	d := description{source: fold(withoutComments(text))}
	between := separators
	if isQuoted(d.folded) {
		between += "'"
	}
	capitals := []byte(d.folded)
	for i, c := range capitals {
		if isLower(c) {
			capitals[i] -= caseBit
		}
	}
	upper, line, face := string(capitals), 0, 0
	for at := 0; at < len(upper); {
		if c := upper[at]; !isLetter(c) && (strings.IndexByte(between, c) >= 0 || c == ':' || c == '=') {
			if c == '\n' || c == '\r' {
				line++
			}
			at++
			continue
		}
		end := at + 1
		for end < len(upper) && (isLetter(upper[end]) || strings.IndexByte(between+":=", upper[end]) < 0) {
			end++
		}
		w := word{letters: upper[at:end], at: at, line: line, face: face}
		after := strings.TrimLeft(upper[end:], " \t\"'")
		at = end
		if strings.HasPrefix(after, ":") || strings.HasPrefix(after, "=") {
			if named := faceNamed(w.letters); named >= 0 {
				face = named + 1
				d.labels++
				continue
			}
			if len(d.words) == 0 && slices.Contains([]string{"FACELETS", "CUBE", "STATE", "STICKERS"}, w.letters) {
				continue
			}
		}
		if slices.ContainsFunc(cube.Faces[:], func(f cube.Face) bool { return strings.EqualFold(f.Colour(), w.letters) }) {
			w.letters = w.letters[:1]
		}
		d.words = append(d.words, w)
	}
	return d
}

func faceNamed(name string) int {
	return slices.IndexFunc(cube.Faces[:], func(f cube.Face) bool {
		return name == f.String() || strings.EqualFold(name, f.Name()) || f == cube.U && name == "TOP" || f == cube.D && name == "BOTTOM"
	})
}

func (d description) letters() string {
	var all strings.Builder
	for _, w := range d.words {
		all.WriteString(w.letters)
	}
	return all.String()
}

// rows returns the letters of each line that has some.
func (d description) rows() (rows []string) {
	for i, w := range d.words {
		if i == 0 || w.line != d.words[i-1].line {
			rows = append(rows, "")
		}
		rows[len(rows)-1] += w.letters
	}
	return rows
}

// miscount returns the size that the letters come nearest to, and by how many
// stickers their colours miss being complete.
func miscount(letters string) (wrong, size int) {
	size = cube.MinSize
	for size < cube.MaxSize && len(letters) > 6*size*(size+1) {
		size++
	}
	for _, colour := range cube.Faces {
		surplus := countAny(letters, colour.String()+colour.ColourLetter()) - size*size
		wrong += max(surplus, -surplus)
	}
	return wrong, size
}

func countAny(text, letters string) (count int) {
	for i := range len(text) {
		if strings.IndexByte(letters, text[i]) >= 0 {
			count++
		}
	}
	return count
}

func hasDouble(letters string) bool {
	for i := 1; i < len(letters); i++ {
		if letters[i] == letters[i-1] {
			return true
		}
	}
	return false
}

func distinct(letters string) int {
	return len(slices.Compact(slices.Sorted(slices.Values([]byte(letters)))))
}

// ContinuesBelow reports whether the lines so far are the start of a net, or of
// stickers in rows or faces, as many on each line. It is for readers that take a cube a line.
func ContinuesBelow(text string) bool {
	const longestFirstLine = 128
	first, _, _ := strings.Cut(text, "\n")
	if isFaceletString(text) || len(first) > longestFirstLine || len(text) > maxDescription || hasMoveMarks(text) {
		return false
	}
	d := scanDescription(text)
	rows := d.rows()
	if letters := d.letters(); len(rows) == 0 || (len(letters)-countAny(letters, faceLetters+colourLetters)) > 1 {
		return false
	}
	width := len(rows[0])
	if wrong, size := miscount(rows[0]); wrong < size*size {
		return false // a whole cube, or nearly
	}
	if indented := strings.HasPrefix(first, "    "); indented && cube.CheckSize(width) == nil {
		return len(rows) < 3*width && (len(rows) <= width || len(rows[width]) > 3*width)
	}
	// A first line that may well be moves, such as RUF or R U F, must not wait for more.
	word, unlikeMoves := len(d.words[0].letters), d.labels > 0 || strings.ContainsAny(rows[0], "GO")
	for size := 3; size <= cube.MaxSize; size++ {
		inFaces := width%(size*size) == 0 && (word >= size || unlikeMoves)
		inRows := width%size == 0 && word == size && (width > size || hasDouble(rows[0]) || unlikeMoves)
		if stickers := 6 * size * size; (inFaces || inRows) && stickers%width == 0 {
			return len(rows) < stickers/width && len(rows[len(rows)-1]) <= width+1
		}
	}
	return false
}

// resemblesStickers recognises a few rows of stickers, too few to describe a cube.
func resemblesStickers(text string) bool {
	const shortestRow, fewestLetters = 3, 6
	if len(text) > maxDescription || strings.ContainsAny(text, "'2") {
		return false
	}
	d := scanDescription(text)
	letters := d.letters()
	return len(letters) >= max(fewestLetters, shortestRow*len(d.words)) && countAny(letters, faceLetters) == len(letters) && hasDouble(letters)
}
