package twophase

import (
	"math/bits"

	"cubist/cube/solve/coord"
)

// A filter tells, for one number of turns to go, which turns from a position
// start a way to the goal. It is a Bloom filter of pairs of a position and a
// turn: it may name a turn that leads nowhere, but never leaves out a good one.
//
// A position's key picks one line, and three windows of 18 bits in it. A turn is
// good if its bit is set in all three, so one read of memory judges every turn.
type filter []line

// line is as large as a line of the processor's cache.
type line [8]uint64

// window is a word of a line, in three bits, and a rotation of it, in six.
type window uint32

const windowBits = 9

func (w window) word() int     { return int(w >> 6 & 7) }
func (w window) rotation() int { return int(w) }

func (f filter) locate(key uint32) (*line, window) {
	const mix1, mix2 = 0x9e3779b97f4a7c15, 0xd6e8feb86659fd93
	high, low := bits.Mul64(uint64(key)^mix1, mix2)
	hash := high ^ low
	return &f[hash>>32*uint64(len(f))>>32], window(hash)
}

func (l *line) turns(a window) coord.Turns {
	b, c := a>>windowBits, a>>(2*windowBits)
	return coord.Turns(bits.RotateLeft64(l[a.word()], a.rotation()) &
		bits.RotateLeft64(l[b.word()], b.rotation()) &
		bits.RotateLeft64(l[c.word()], c.rotation()))
}

func (l *line) add(w window, turns coord.Turns) {
	for range 3 {
		l[w.word()] |= bits.RotateLeft64(uint64(turns), -w.rotation())
		w >>= windowBits
	}
}

// sift narrows each node's turns to the good ones, and moves the nodes that
// have any left to the front. It returns how many those are.
//
// No branch depends on the filter, so the processor runs ahead and fetches the
// lines of many nodes at once.
func (f filter) sift(nodes []node) (kept int) {
	for i := range nodes {
		n := &nodes[i]
		l, w := f.locate(n.key)
		turns := n.turns & l.turns(w)
		to := &nodes[kept]
		*to = *n
		to.turns = turns
		kept += int(-turns >> 31)
	}
	return kept
}
