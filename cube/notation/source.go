package notation

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// unknown stands in the folded text for a character that has no ASCII meaning.
const unknown = 0xff

// source is a text folded to one ASCII byte a character, so that the parser
// knows one prime, one blank and one bracket however an editor spelt them.
type source struct {
	original string
	folded   string
	offsets  []int32 // of each folded byte in the original; nil where they agree
}

func fold(text string) source {
	if isPlain(text) {
		return source{original: text, folded: text}
	}
	folded := make([]byte, 0, len(text))
	offsets := make([]int32, 0, len(text))
	for at, r := range text {
		if r < utf8.RuneSelf || !isInvisible(r) {
			folded = append(folded, foldRune(r))
			offsets = append(offsets, int32(at))
		}
	}
	return source{text, string(folded), offsets}
}

func isPlain(text string) bool {
	var bits byte
	for i := range len(text) {
		bits |= text[i]
	}
	return bits < utf8.RuneSelf && strings.IndexByte(text, '`') < 0
}

func isInvisible(r rune) bool { return unicode.In(r, unicode.Cf, unicode.Variation_Selector) }

func foldRune(r rune) byte {
	const fullWidthFirst, fullWidthLast = '！', '～'
	if fullWidthFirst <= r && r <= fullWidthLast {
		r += '!' - fullWidthFirst
	}
	switch {
	case r == '`':
		return '\''
	case r < utf8.RuneSelf:
		return byte(r)
	case strings.ContainsRune("’‘‛′‵´ʹʻʼʽˈˊˋ΄᾿ꞌ", r):
		return '\''
	case strings.ContainsRune("\u0085\u2028\u2029", r):
		return '\n'
	case unicode.IsSpace(r), strings.ContainsRune("·•∙⋅・…。↑↓←→↗↘↙↖⬆⬇", r):
		return ' '
	case r == '²':
		return '2'
	case r == '³':
		return '3'
	case r == '×', r == '✕':
		return '*'
	case r == '、':
		return ','
	case r == '–', r == '‐', r == '‑', r == '−':
		return '-'
	}
	return unknown
}

// offset returns where a place in the folded text lies in the original.
func (s *source) offset(at int) int {
	switch {
	case at >= len(s.folded):
		return len(s.original)
	case s.offsets == nil:
		return at
	}
	return int(s.offsets[at])
}

// slice returns the original of a part of the folded text.
func (s *source) slice(from, to int) string { return s.original[s.offset(from):s.offset(to)] }

// ASCII returns the letter, digit or sign that an editor or an input method has
// replaced by r, such as ' for ’. It returns any other character unchanged. It is
// for readers of narrower notations, so that they forgive what [Parse] forgives.
func ASCII(r rune) rune {
	if folded := foldRune(r); folded > ' ' && folded != unknown {
		return rune(folded)
	}
	return r
}
