package big

import (
	"encoding/binary"
	"math/bits"
	"slices"

	"cubist/cube/cubie"
)

// paired is the relation of high and low wings that are all side by side.
const paired = 0xcba987654321

// pairingTable is the pruning table of the relation of the 4x4's high and low wings.
// Of its 30 million classes under symmetry it holds the 2.8 million nearest to
// [paired], in a hash table. An entry has 11 bits of the hash, the distance, and the
// moves that lessen it. The few that find their bucket full are left out.
type pairingTable struct {
	entries           []uint8
	turns             []turn
	moves, symmetries relationImages
	// leastBy holds, for each content of the M slice, the symmetries that make it least.
	leastBy [1 << 16]uint8
	// moveImages holds what each symmetry makes of each move, and moveSources the
	// moves that it makes into each low and high half of a set.
	moveImages  [8][pairingMoves]uint8
	moveSources [8][2][1 << 9]uint32
}

const (
	pairingMoves = 17
	pairingDepth = 9
	bucketBits   = 20
	bucketBytes  = 16
	checkShift   = pairingMoves + 4
)

func (p *phase) addPairingTable() *pairingTable {
	t := &pairingTable{turns: p.turns, moves: p.relationMoves(highRow, lowRow)}
	p.tables = append(p.tables, t)
	symmetries, places := highWingSymmetries()
	t.symmetries = newRelationImages(len(places), func(i int) (_, _ edgePlaces) { return places[i], places[i] })
	for i, s := range symmetries {
		for move, turn := range p.turns {
			image := p.moveOf(turn.image(s))
			t.moveImages[i][move] = uint8(image)
			for half := range t.moveSources[i][image/9] {
				t.moveSources[i][image/9][half] |= uint32(half>>(image%9)&1) << move
			}
		}
	}
	images := make([]uint64, len(symmetries))
	for slice := range t.leastBy {
		t.symmetries.all(uint64(slice)<<16, images)
		least := slices.Min(images)
		for i, image := range images {
			if image == least {
				t.leastBy[slice] |= 1 << i
			}
		}
	}
	return t
}

// highWingSymmetries returns the eight symmetries that keep high wings high, and how
// they move the edges.
func highWingSymmetries() (symmetries []cubie.Symmetry, all []edgePlaces) {
	e := edges()
	for s := range cubie.Symmetry(cubie.SymmetryCount) {
		var places edgePlaces
		var reached uint32
		for edge, slot := range e.highLow[0] {
			image := e.facing[faceNumber(s.Face(faceOrder[slot/4]))][faceNumber(s.Face(faceOrder[e.across[slot]/4]))] - 1
			if s%2 == 1 { // in a mirror, a wing is at the other end of its edge
				image = e.across[image]
			}
			places[edge], reached = e.edge[image], reached|1<<image
		}
		if reached == e.high {
			symmetries, all = append(symmetries, s), append(all, places)
		}
	}
	return symmetries, all
}

// pairingLookups is a batch of relations on their way through the table.
type pairingLookups struct {
	keys    [pairerBatch + pairingMoves]uint64 // which become their representatives
	by      [pairerBatch + pairingMoves]uint8  // the symmetries that make them so
	hashes  [pairerBatch + pairingMoves]uint64
	buckets [pairerBatch + pairingMoves][2]uint64
}

func (t *pairingTable) bucket(hash uint64) *[bucketBytes]uint8 {
	return (*[bucketBytes]uint8)(t.entries[hash>>(64-bucketBits)*bucketBytes:])
}

// fetch finds the first keys' representatives, and reads their buckets in a loop so
// short that the processor waits for many at once.
func (t *pairingTable) fetch(l *pairingLookups, count int) {
	for i, key := range l.keys[:count] {
		candidates := t.leastBy[uint16(key>>16)]
		least, by := t.symmetries.image(key, bits.TrailingZeros8(candidates)), candidates&-candidates
		for rest := candidates &^ by; rest != 0; rest &= rest - 1 {
			switch image := t.symmetries.image(key, bits.TrailingZeros8(rest)); {
			case image < least:
				least, by = image, rest&-rest
			case image == least:
				by |= rest & -rest
			}
		}
		l.keys[i], l.by[i], l.hashes[i] = least, by, mix(0, least)
	}
	for i, hash := range l.hashes[:count] {
		bucket := t.bucket(hash)
		l.buckets[i] = [2]uint64{binary.LittleEndian.Uint64(bucket[:]), binary.LittleEndian.Uint64(bucket[8:])}
	}
}

// read returns the distance of a fetched key, or more than the table's depth, and the
// moves that lessen it.
func (t *pairingTable) read(l *pairingLookups, i int) (distance int, nearer uint32) {
	// With the check bits taken out, the least entry is the one that had them. An entry
	// keeps 15 less the distance, so that a free one reads as far away.
	check, bucket := uint32(l.hashes[i])<<checkShift|15<<pairingMoves, &l.buckets[i]
	entry := min(uint32(bucket[0])^check, uint32(bucket[0]>>32)^check, uint32(bucket[1])^check, uint32(bucket[1]>>32)^check)
	sources := &t.moveSources[bits.TrailingZeros8(l.by[i])&7]
	return int(entry >> pairingMoves), sources[0][entry&511] | sources[1][entry>>9&255]
}

func (t *pairingTable) size() int           { return bucketBytes << bucketBits }
func (t *pairingTable) work() int           { return 400 << 20 }
func (t *pairingTable) use(entries []uint8) { t.entries = entries }

func (t *pairingTable) build(entries []uint8, done func(work int) bool) {
	clear(entries)
	t.use(entries)
	var l pairingLookups
	var inverses [pairingMoves]int
	for move, turn := range t.turns {
		inverses[move] = slices.Index(t.turns, turn.inverse())
	}
	t.add(mix(0, paired), 0, 0)
	level := []uint64{paired}
	for distance := 1; distance <= pairingDepth && done(t.work()/pairingDepth); distance++ {
		var next []uint64
		for parents := range slices.Chunk(level, pairerBatch/pairingMoves) {
			for i, parent := range parents {
				t.moves.all(parent, l.keys[i*pairingMoves:][:pairingMoves])
			}
			t.fetch(&l, len(parents)*pairingMoves)
			for i, key := range l.keys[:len(parents)*pairingMoves] {
				var back uint32
				for by := l.by[i]; by != 0; by &= by - 1 {
					back |= 1 << t.moveImages[bits.TrailingZeros8(by)][inverses[i%pairingMoves]]
				}
				if t.add(l.hashes[i], distance, back) && distance < pairingDepth {
					next = append(next, key)
				}
			}
		}
		level = next
	}
}

// add notes that some moves lead from a class to one at the distance before. It reports
// whether the class is new.
func (t *pairingTable) add(hash uint64, distance int, back uint32) bool {
	bucket, head := t.bucket(hash), uint32(hash)<<checkShift|uint32(15-distance)<<pairingMoves
	for at := 0; at < bucketBytes; at += 4 {
		entry := binary.LittleEndian.Uint32(bucket[at:])
		if entry == 0 || (entry^head)>>checkShift == 0 {
			if entry == 0 || (entry^head)>>pairingMoves == 0 {
				binary.LittleEndian.PutUint32(bucket[at:], entry|head|back)
			}
			return entry == 0
		}
	}
	return false
}
