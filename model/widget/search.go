package widget

import (
	"slices"
	"strings"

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

func (s Searchable) match(query string, starts []string) int {
	for _, start := range starts {
		if !strings.Contains(s.all, start[1:]) {
			return noMatch
		}
	}
	switch {
	case s.title == query || s.alias == query:
		return isNamed
	case strings.HasPrefix(s.title, query) || strings.HasPrefix(s.alias, query):
		return beginsSo
	case beginWords(s.title, starts):
		return titleHasWords
	case beginWords(s.all, starts):
		return hasWords
	}
	return hasLetters
}

// beginWords reports whether each of the starts begins a word of the text. Each has a blank before it.
func beginWords(text string, starts []string) bool {
	for _, start := range starts {
		if !strings.HasPrefix(text, start[1:]) && !strings.Contains(text, start) {
			return false
		}
	}
	return true
}

// mostAbbreviated keeps the search for abbreviations, which is slow, within a frame.
const mostAbbreviated = 10_000

// Search returns the places of the entries that hold every word of a query: the best
// matches first, and equal ones in their order. If there are none, it takes the
// query for an abbreviation.
func Search(query string, entries []Searchable) []int {
	words := strings.Fields(strings.ToLower(query))
	query = strings.Join(words, " ")
	starts := make([]string, len(words))
	for i, word := range words {
		starts[i] = " " + word
	}
	var byMatch [noMatch][]int
	for i, entry := range entries {
		if query == "" {
			byMatch[isNamed] = append(byMatch[isNamed], i)
		} else if match := entry.match(query, starts); match != noMatch {
			byMatch[match] = append(byMatch[match], i)
		}
	}
	found := slices.Concat(byMatch[:]...)
	if len(found) == 0 && len(entries) <= mostAbbreviated {
		for _, match := range fuzzy.FindFrom(query, titles(entries)) {
			found = append(found, match.Index)
		}
	}
	return found
}

type titles []Searchable

func (t titles) Len() int            { return len(t) }
func (t titles) String(i int) string { return t[i].title }
