package twophase

import (
	"math/bits"

	"cubist/cube/solve/coord"
)

// A pruningFilter tells, for one number of turns to go, which turns from a position
// start a way to the goal. It is a Bloom filter of pairs of a position and a
// turn: it may name a turn that leads nowhere, but never leaves out a good one.
//
// A position's key picks one line, and three windows of 18 bits in it. A turn is
// good if its bit is set in all three, so one read of memory judges every turn.
type pruningFilter []uint64

// line is as large as a line of the processor's cache.
type line [lineWords]uint64

const lineWords = 8

// window is a word of a line, in three bits, and a rotation of it, in six.
type window uint32

const windowBits = 9

func (w window) word() int     { return int(w >> 6 & 7) }
func (w window) rotation() int { return int(w) }

// locate returns where a key's line starts, and its windows.
func (f pruningFilter) locate(key uint32) (start uint32, w window) {
	const mix1, mix2 = 0x9e3779b97f4a7c15, 0xd6e8feb86659fd93
	high, low := bits.Mul64(uint64(key)^mix1, mix2)
	hash := high ^ low
	return uint32(hash>>32*uint64(len(f))>>32) &^ (lineWords - 1), window(hash)
}

func (f pruningFilter) bytes() int { return 8 * len(f) }

func (f pruningFilter) line(start uint32) *line { return (*line)(f[start : uint(start)+lineWords]) }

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

// probes is a batch of questions to a filter, on their way to being answered.
type probes struct {
	starts  [levelSize]uint32
	windows [levelSize]window
}

// prune narrows each node's turns to the good ones, and moves the nodes that
// have any left to the front. It returns how many those are.
func (f pruningFilter) prune(nodes []node, p *probes) (kept int) {
	starts, windows := p.starts[:len(nodes)], p.windows[:len(nodes)]
	for i := range nodes {
		starts[i], windows[i] = f.locate(nodes[i].key)
	}
	coord.Fetch(f, starts)
	for i := range nodes {
		turns := nodes[i].turns & f.line(starts[i]).turns(windows[i])
		to := &nodes[kept]
		*to = nodes[i]
		to.turns = turns
		kept += int(-turns >> 31) // 1 unless there are none: a branch would often be mispredicted
	}
	return kept
}
