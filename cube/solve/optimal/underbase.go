package optimal

import (
	"math/bits"
	"sync/atomic"
	"unsafe"
)

// underBase says by how much an entry's distance may be below the base. Such
// entries are rare, so many share a cell of four bits, which holds the most for
// any of them.
type underBase []uint64

// split returns the entries and the cells of [underBase] in a table's bytes.
func (size Size) split(data []byte) ([]uint64, underBase) {
	words := unsafe.Slice((*uint64)(unsafe.Pointer(&data[:size.Bytes()][0])), size.Bytes()/8)
	return words[:size.entryWords()], words[size.entryWords():]
}

func (n underBase) cell(entry uint64) uint64 {
	const scatter = 0x9e3779b97f4a7c15
	cell, _ := bits.Mul64(entry*scatter, uint64(len(n))*16)
	return cell
}

func (n underBase) below(entry uint64) uint8 {
	cell := n.cell(entry)
	return uint8(n[cell/16] >> (cell % 16 * 4) & 15)
}

// note must be given the entries that are furthest below first.
func (n underBase) note(entry uint64, below int) {
	cell := n.cell(entry)
	if word, shift := &n[cell/16], cell%16*4; atomic.LoadUint64(word)>>shift&15 == 0 {
		atomic.OrUint64(word, uint64(below)<<shift)
	}
}
