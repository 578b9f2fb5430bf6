package steps

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"cubist/cube"
)

// A coset hash is one that no turn about some axis changes: each sticker counts only
// by the orbit that it lies in. A state is n turns from the goal only if one of its
// three coset hashes is that of a state at n-1. So a filter of them reaches one turn
// further for twice the entries, where six faces would take thirteen times as many.

const axes = 3

// cosetKeys holds, for one generator and each entry of a state, the keys for the two
// other axes after each turn, and last the key for its own.
type cosetKeys [keyCount][8]uint64

const ownAxisKey = 6

// A coset key has four lanes of 16 bits, each a key for a symmetric image of the entry.
// The hash takes no notice of the lanes' order, so symmetric states share it, and a
// filter need hold only one of them.
const (
	lanes    = 4
	laneBits = 64 / lanes
)

// mergeLanes makes a sum of coset keys into a hash.
func mergeLanes(sum uint64) uint64 {
	const odd = 0x9e3779b97f4a7c15
	product := (odd + sum&0xffff) * (odd + sum>>16&0xffff) * ((odd + sum>>32&0xffff) * (odd + sum>>48))
	return product ^ product>>29
}

// axisKeys returns each entry's coset key for an axis.
func (t *table) axisKeys(axis cube.Axis) []uint64 {
	// Axes that the symmetries exchange take the keys of the first of them.
	first := slices.MinFunc(t.group(), func(a, b symmetry) int { return cmp.Compare(a.axes[axis], b.axes[axis]) }).axes[axis]
	toFirst := slices.DeleteFunc(slices.Clone(t.group()), func(s symmetry) bool { return s.axes[axis] != first })
	orbit, rng := t.generators.orbits(first), rand.New(rand.NewPCG(3, uint64(first)))
	keys, random := make([]uint64, len(t.keys)), make([]uint64, len(t.keys))
	for lane := range lanes {
		if lane%len(toFirst) == 0 {
			for i := range random {
				random[i] = rng.Uint64N(1 << laneBits / uint64(t.pieces)) // so that no sum leaves its lane
			}
		}
		for entry, image := range toFirst[lane%len(toFirst)].entries {
			keys[entry] |= random[image-image%places+uint16(orbit[image%places])] << (lane * laneBits)
		}
	}
	return keys
}

func (t *table) makeCosetKeys() {
	var keys [axes][]uint64
	for axis := range keys {
		keys[axis] = t.axisKeys(cube.Axis(axis))
	}
	for _, g := range t.generators.list {
		children := new(cosetKeys)
		for entry, own := range keys[g.axis] {
			children[entry][ownAxisKey] = own
			for i := range g.turns {
				moved := entry - entry%places + int(g.turns[i].carried[entry%places])
				children[entry][2*i], children[entry][2*i+1] = keys[(g.axis+1)%axes][moved], keys[(g.axis+2)%axes][moved]
			}
		}
		t.cosetKeys = append(t.cosetKeys, children)
	}
}

// childCosets is [childHashes] for coset hashes.
//
//go:noinline
func childCosets(entries []uint16, keys *cosetKeys) (a1, a2, b1, b2, c1, c2, own uint64) {
	for _, entry := range entries {
		key := &keys[entry%keyCount]
		a1, a2, b1, b2, c1, c2, own = a1+key[0], a2+key[1], b1+key[2], b2+key[3], c1+key[4], c2+key[5], own+key[ownAxisKey]
	}
	return a1, a2, b1, b2, c1, c2, own
}

// appendChildCosets adds three hashes after each turn: for its own axis, and then for the next two.
func (t *table) appendChildCosets(hashes []uint64, s *state, next []int) []uint64 {
	for _, i := range next {
		a1, a2, b1, b2, c1, c2, own := childCosets(s[:t.pieces], t.cosetKeys[i])
		own = mergeLanes(own)
		hashes = append(hashes, own, mergeLanes(a1), mergeLanes(a2), own, mergeLanes(b1), mergeLanes(b2), own, mergeLanes(c1), mergeLanes(c2))[:len(hashes)+axes*len(t.generators.list[i].turns)]
	}
	return hashes
}

// withoutOwnAxis drops the coset hashes that states share with their parents.
func withoutOwnAxis(hashes []uint64) []uint64 {
	kept := hashes[:0]
	for ; len(hashes) >= axes; hashes = hashes[axes:] {
		kept = append(kept, hashes[1], hashes[2])
	}
	return kept
}

// prunes reports whether a filter of coset hashes rules out nearly all states. It does
// not where the goal tells so few stickers apart that most cosets are near it.
func (t *table) prunes(f filter) bool {
	const samples, turnsBetween, mostHeld = 200, 10, 0.06
	at, all, rng := t.frontier[0].state, t.generators.all(), rand.New(rand.NewPCG(5, 6))
	var hashes []uint64
	for range samples {
		for range turnsBetween {
			turns := t.generators.list[rng.IntN(len(all))].turns
			t.move(&at, &at, &turns[rng.IntN(len(turns))])
		}
		hashes = t.appendChildCosets(hashes, &at, all)
	}
	return float64(len(f.appendHeld(nil, hashes))) <= mostHeld*float64(len(hashes))
}
