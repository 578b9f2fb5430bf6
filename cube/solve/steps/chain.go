package steps

import (
	"context"
	"math/bits"
	"sort"
)

// chain is a stabilizer chain of the generators' group, by Schreier and Sims.
// Each level is the subgroup that leaves the base places of all earlier levels
// alone, and every member of the group is one representative from each level.
type chain []level

type level struct {
	base            uint8
	generators      []permutation
	representatives []permutation        // one for each place that the subgroup can bring to the base
	undo            [places]*permutation // their inverses, by that place
	orbits          []uint64             // the sets of places that the subgroup mixes
}

// baseFor returns one place of each slot, those that take the fewest stickers first.
func (g *geometry) baseFor(p *pattern) []uint8 {
	var base []uint8
	for _, slot := range g.slots {
		base = append(base, uint8(slot[0]))
	}
	sort.SliceStable(base, func(i, j int) bool { return bits.OnesCount64(p[base[i]]) < bits.OnesCount64(p[base[j]]) })
	return base
}

func newChain(base []uint8, gs Generators) chain {
	c, unmoved := make(chain, len(base)), identity()
	for i, place := range base {
		c[i].base, c[i].representatives, c[i].undo[place] = place, []permutation{unmoved}, &unmoved
	}
	for _, g := range gs.list {
		c.add(g.turns[0].from)
	}
	for i := range c {
		c[i].findOrbits()
	}
	return c
}

func (c chain) contains(p permutation) bool {
	for i := range c {
		if from := p[c[i].base]; from != c[i].base {
			if c[i].undo[from] == nil {
				return false
			}
			p = c[i].undo[from].then(&p)
		}
	}
	return true
}

func (c chain) add(generator permutation) {
	if c.contains(generator) {
		return
	}
	c[0].generators = append(c[0].generators, generator)
	for _, known := range c[0].representatives {
		c.extend(generator.then(&known))
	}
}

// extend makes p a representative or, if its place has one, hands the difference to the next level.
func (c chain) extend(p permutation) {
	first := &c[0]
	if undo := first.undo[p[first.base]]; undo != nil {
		c[1:].add(undo.then(&p))
		return
	}
	inverse := p.inverse()
	first.representatives, first.undo[p[first.base]] = append(first.representatives, p), &inverse
	for _, generator := range first.generators {
		c.extend(generator.then(&p))
	}
}

func (l *level) findOrbits() {
	for left := anySticker; left != 0; {
		orbit := left & -left
		for before := uint64(0); before != orbit; {
			before = orbit
			for i := range l.generators {
				for rest := before; rest != 0; rest &= rest - 1 {
					orbit |= 1 << l.generators[i][bits.TrailingZeros64(rest)]
				}
			}
		}
		left &^= orbit
		l.orbits = append(l.orbits, orbit)
	}
}

// enough reports whether each orbit holds as many stickers of each set as its places take.
func (l *level) enough(position *permutation, p *pattern) bool {
	for _, orbit := range l.orbits {
		var held uint64
		for rest := orbit; rest != 0; rest &= rest - 1 {
			held |= 1 << position[bits.TrailingZeros64(rest)]
		}
		for rest := orbit; rest != 0; {
			set := p[bits.TrailingZeros64(rest)]
			taking := rest & -rest
			if rest != taking {
				taking = p.placesOf(set) & orbit
			}
			if bits.OnesCount64(held&set) < bits.OnesCount64(taking) {
				return false
			}
			rest &^= taking
		}
	}
	return true
}

// reaches reports whether some member of the group takes the position to the
// pattern. It fills the base places in turn, and backtracks.
func (c chain) reaches(ctx context.Context, start *permutation, p *pattern) bool {
	var failed map[[places + 1]uint8]bool
	var fill func(depth int, position *permutation) bool
	fill = func(depth int, position *permutation) bool {
		if depth == len(c) || p[c[depth].base] == anySticker {
			return true
		}
		l := &c[depth]
		if failed != nil && (ctx.Err() != nil || !l.enough(position, p) || failed[p.look(depth, position)]) {
			return false
		}
		for i := range l.representatives {
			if r := &l.representatives[i]; p[l.base]>>position[r[l.base]]&1 != 0 {
				if next := position.then(r); fill(depth+1, &next) {
					return true
				}
			}
		}
		if failed == nil { // the first try mostly succeeds, and needs no pruning
			failed = map[[places + 1]uint8]bool{}
		}
		failed[p.look(depth, position)] = true
		return false
	}
	return c[0].enough(start, p) && fill(0, start)
}

// look returns the position at a depth with each sticker replaced by the first one
// that is taken by the same places.
func (p *pattern) look(depth int, position *permutation) (look [places + 1]uint8) {
	look[places] = uint8(depth)
	for place, sticker := range position {
		like := anySticker
		for _, set := range p {
			like &= set ^ (set>>sticker&1 - 1)
		}
		look[place] = uint8(bits.TrailingZeros64(like))
	}
	return look
}
