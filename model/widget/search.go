package widget

import (
	"slices"
	"strings"
	"unicode"

	"github.com/sahilm/fuzzy"
)

// Searchable is the texts by which one entry of a list is found, in lower case.
type Searchable struct{ title, alias, all string }

// NewSearchable returns an entry. The alias is a short name that counts as much as
// the title does; the rest is searched too, but counts less.
func NewSearchable(title, alias, rest string) Searchable {
	title, alias = strings.ToLower(title), strings.ToLower(strings.ReplaceAll(alias, "_", " "))
	return Searchable{title, alias, title + " " + alias + " " + strings.ToLower(rest)}
}

// The ways in which an entry can match a query, the best first.
const (
	isNamed = iota
	beginsSo
	titleHasWords
	hasWords
	hasLetters
	noMatch
)

func (s Searchable) match(query string, words []string) int {
	for _, word := range words {
		if !strings.Contains(s.all, word) {
			return noMatch
		}
	}
	switch {
	case s.title == query || s.alias == query:
		return isNamed
	case strings.HasPrefix(s.title, query) || strings.HasPrefix(s.alias, query):
		return beginsSo
	case beginWords(s.title, words):
		return titleHasWords
	case beginWords(s.all, words):
		return hasWords
	}
	return hasLetters
}

// beginWords reports whether each of the starts begins a word of the text.
func beginWords(text string, starts []string) bool {
	words := strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ':' })
	for _, start := range starts {
		if !slices.ContainsFunc(words, func(word string) bool { return strings.HasPrefix(word, start) }) {
			return false
		}
	}
	return true
}

// Search returns the places of the entries that hold every word of a query: the best
// matches first, and equal ones in their order. If there are none, it takes the
// query for an abbreviation.
func Search(query string, entries []Searchable) []int {
	words := strings.Fields(strings.ToLower(query))
	query = strings.Join(words, " ")
	var byMatch [noMatch][]int
	for i, entry := range entries {
		if query == "" {
			byMatch[isNamed] = append(byMatch[isNamed], i)
		} else if match := entry.match(query, words); match != noMatch {
			byMatch[match] = append(byMatch[match], i)
		}
	}
	found := slices.Concat(byMatch[:]...)
	if len(found) == 0 {
		for _, match := range fuzzy.FindFrom(query, titles(entries)) {
			found = append(found, match.Index)
		}
	}
	return found
}

type titles []Searchable

func (t titles) Len() int            { return len(t) }
func (t titles) String(i int) string { return t[i].title }
