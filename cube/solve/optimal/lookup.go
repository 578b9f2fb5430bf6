package optimal

import "cubist/cube/solve/coord"

// maxLookups is the most entries that are read together.
const maxLookups = 1 << 10

// lookups is a batch of questions to the table, about one view of each cube.
type lookups struct {
	coords    [maxLookups]pruningCoord
	entries   [maxLookups]uint64
	distances [maxLookups]uint8 // at least
	count     int
}

// entriesInLine is how many entries share a line of the processor's cache.
const entriesInLine = 256

func wordOf(entry uint64) uint32 { return uint32(entry / entriesInWord) }

// locate works out the entries, and asks for them to be fetched.
func (w *depthFirst) locate(l *lookups) {
	w.toEntries(l.entries[:l.count], l.coords[:l.count])
	wanted := w.wanted[len(w.wanted):][:l.count]
	for i, entry := range l.entries[:l.count] {
		wanted[i] = wordOf(entry)
	}
	w.wanted = w.wanted[:len(w.wanted)+l.count]
}

// read fetches the entries that are wanted, and fills in the distances.
func (w *depthFirst) read(l *lookups, togo int) {
	coord.Fetch(w.words, w.wanted)
	w.wanted, w.lookups = w.wanted[:0], w.lookups+l.count
	if togo > w.size.base { // then it is not worth asking how far below the base a view is
		w.readFar(l.entries[:l.count], l.distances[:l.count])
	} else {
		w.readNear(l.entries[:l.count], l.distances[:l.count])
	}
}

// excess returns how far beyond the base an entry's distance is: 0 to 2, or 3 for more.
func excess(words []uint64, entry uint64) uint8 {
	return uint8(words[wordOf(entry)] >> (entry * 2 % 64) & 3)
}

func (t *Table) readFar(entries []uint64, distances []uint8) {
	base, words := uint8(t.size.base), t.words
	byExcess := [4]uint8{0, base + 1, base + 2, base + 3}
	distances = distances[:len(entries)]
	for i, entry := range entries {
		distances[i] = byExcess[excess(words, entry)]
	}
}

func (t *Table) readNear(entries []uint64, distances []uint8) {
	for i, entry := range entries {
		distances[i] = t.underBase.below(entry) // in a loop of its own, so that these reads overlap too
	}
	for i, entry := range entries {
		beyond, below := excess(t.words, entry), distances[i]
		if beyond > 0 {
			below = 0
		}
		distances[i] = uint8(t.size.base) + beyond - below
	}
}
