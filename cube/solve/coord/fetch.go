package coord

// Fetch brings some words of a table into the processor's cache. It does so little else that
// many are on their way at once, where a search would wait for each in turn.
//
//go:noinline
func Fetch[Word ~uint64](table []Word, at []uint32) (sum Word) { // without a result, the reads would be left out
	for ; len(at) >= 4; at = at[4:] {
		sum += table[at[0]] + table[at[1]] + table[at[2]] + table[at[3]]
	}
	for _, i := range at {
		sum += table[i]
	}
	return sum
}
