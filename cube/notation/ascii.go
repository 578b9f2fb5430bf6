package notation

// ASCII returns the letter, digit or sign that an editor or an input method has
// replaced by r, such as ' for ’. It returns any other character unchanged. It is
// for readers of narrower notations, so that they forgive what [Parse] forgives.
func ASCII(r rune) rune {
	if folded := foldRune(r); folded > ' ' && folded != unknown {
		return rune(folded)
	}
	return r
}
