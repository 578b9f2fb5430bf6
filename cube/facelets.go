package cube

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Facelets returns the cube as a facelet string in Kociemba's order: the faces
// U, R, F, D, L and B, each row by row as the net shows it. A letter names the
// face on which that colour starts.
func (c Cube) Facelets() string {
	text := make([]byte, c.Len())
	for i := range text {
		text[i] = faceLetters[c.stickers[i]]
	}
	return string(text)
}

// String returns [Cube.Facelets].
func (c Cube) String() string { return c.Facelets() }

// alphabets is a set of the two ways to name a sticker.
type alphabets uint8

const (
	byFace alphabets = 1 << iota
	byColour
)

type stickerLetter struct {
	colour    Face
	alphabets alphabets // none for another character; R and B mean the same in both
}

var stickerLetters = func() (table [utf8.RuneSelf]stickerLetter) {
	for _, face := range Faces {
		for i, letter := range [...]byte{faceLetters[face], colourLetters[face]} {
			table[letter] = stickerLetter{face, table[letter].alphabets | byFace<<i}
			table[letter+'a'-'A'] = table[letter]
		}
	}
	return table
}()

// ParseFacelets reads a facelet string, whose length gives the size. It takes
// face letters (URFDLB) or colour letters (WRGYOB), either case, and blanks.
// It checks that each colour is complete, but not that turning can reach the
// position. A cube whose colours are miscounted comes with its error.
func ParseFacelets(text string) (Cube, error) {
	var c Cube
	count, allowed := 0, byFace|byColour
	for _, r := range text {
		var letter stickerLetter
		if r < utf8.RuneSelf {
			letter = stickerLetters[r]
		}
		switch {
		case letter.alphabets == 0 && isBlank(r):
			continue
		case count == MaxStickers:
			return Cube{}, fmt.Errorf("more than %d stickers: the largest cube is %dx%[2]d", MaxStickers, MaxSize)
		case letter.alphabets == 0:
			return Cube{}, fmt.Errorf("sticker %d is %q, which is none of %s or %s", count+1, r, faceLetters, colourLetters)
		case letter.alphabets&allowed == 0:
			used := [...]string{byFace: faceLetters, byColour: colourLetters}[allowed]
			return Cube{}, fmt.Errorf("sticker %d is %q, but those before it use the letters %s", count+1, r, used)
		}
		c.stickers[count], allowed = letter.colour, allowed&letter.alphabets
		count++
	}
	size, ok := SizeOf(count)
	if !ok {
		return Cube{}, fmt.Errorf("%d stickers make no cube: a 2x2 has 24, a 3x3 has 54, then 96, 150, 216 and 294", count)
	}
	c.size = uint8(size)
	return c, c.CheckColours()
}

// CheckColours returns an error that names each colour with too many or too few
// stickers.
func (c Cube) CheckColours() error {
	var counts [6]int
	for _, colour := range c.stickers[:c.Len()] {
		counts[colour]++
	}
	var wrong []string
	for _, colour := range Faces {
		if counts[colour] != c.Len()/6 {
			wrong = append(wrong, fmt.Sprintf("%s (%s) has %d", colour.Colour(), colour, counts[colour]))
		}
	}
	if wrong == nil {
		return nil
	}
	return fmt.Errorf("each colour needs %d stickers, but %s", c.Len()/6, strings.Join(wrong, " and "))
}

// isBlank includes invisible format characters, such as a byte order mark.
func isBlank(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) }
