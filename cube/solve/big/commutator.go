package big

import (
	"math/bits"
	"slices"
	"sort"

	"cubist/cube"
)

// cycle is three slots of an orbit. The sticker in each goes to the next.
type cycle [3]uint8

// through returns the cycle of the slots that these stand for, the lowest first.
func (c cycle) through(o *orbit) cycle {
	x, y, z := o[c[0]], o[c[1]], o[c[2]]
	switch min(x, y, z) {
	case y:
		return cycle{y, z, x}
	case z:
		return cycle{z, x, y}
	}
	return cycle{x, y, z}
}

// commutators finds the algorithms that cycle three pieces of one orbit, and move nothing else.
type commutators struct {
	*layerMoves
	kind             orbitKind
	pure, withSetups map[cycle][]algorithm
}

// newCommutators tries every [A B A', C]. It cycles three pieces if its halves have just one piece in common.
func newCommutators(l *layerMoves, kind orbitKind) *commutators {
	c := &commutators{l, kind, map[cycle][]algorithm{}, map[cycle][]algorithm{}}
	var moves cube.Moves
	var changes [][]uint32 // by move, and by orbit with the cycles' own first
	kinds := slices.Clone(l.kinds)
	kinds[slices.Index(kinds, kind)], kinds[0] = kinds[0], kind
	for _, move := range l.singleLayersAndWides() {
		moves, changes = append(moves, move), append(changes, nil)
		for _, kind := range kinds {
			changes[len(moves)-1] = append(changes[len(moves)-1], l.effect(move).at(kind).changed())
		}
	}
	half := make([]uint32, len(kinds))
	for _, a := range moves {
		back := l.effect(a.Inverse())
		for i, b := range moves {
			if a.Axis() == b.Axis() || changes[i][0] == 0 {
				continue
			}
			for k, kind := range kinds {
				half[k] = back.at(kind).where(changes[i][k])
			}
			for j, other := range moves {
				// The middles of the faces are in no orbit.
				if shareOnePiece(half, changes[j]) && (!isMiddle(b) || !isMiddle(other)) {
					c.add(cube.Moves{a, b, a.Inverse(), other, a, b.Inverse(), a.Inverse(), other.Inverse()})
				}
			}
		}
	}
	for key, algorithms := range c.pure {
		c.pure[key] = shortest(algorithms)
	}
	return c
}

func (l *layerMoves) singleLayersAndWides() (moves cube.Moves) {
	for _, setup := range l.setups[1] {
		face, _, depth, quarters := setup[0].FromFace()
		moves = append(moves, setup[0])
		if depth > 1 {
			moves = append(moves, cube.TurnLayers(l.size, face, depth, depth, quarters))
		}
		if depth == 1 && face.Positive() && !l.even() {
			moves = append(moves, cube.Slice(l.size, face, quarters))
		}
	}
	return moves
}

func isMiddle(move cube.Move) bool {
	first, last := move.Layers()
	return first+last+1 == move.Size()
}

// shareOnePiece reports whether two sets have one slot in common, which is in the first orbit.
func shareOnePiece(a, b []uint32) bool {
	if bits.OnesCount32(a[0]&b[0]) != 1 {
		return false
	}
	for i := 1; i < len(a); i++ {
		if a[i]&b[i] != 0 {
			return false
		}
	}
	return true
}

// add keeps a commutator and its inverse.
func (c *commutators) add(moves cube.Moves) {
	from := c.moved(unmoved(), c.kind, moves)
	lowest := uint8(bits.TrailingZeros32(from.changed()))
	forwards, backwards := cycle{lowest, from[from[lowest]], from[lowest]}, cycle{lowest, from[lowest], from[from[lowest]]}
	length := plainLength(c.size, moves)
	c.pure[forwards] = append(c.pure[forwards], algorithm{moves, length})
	c.pure[backwards] = append(c.pure[backwards], algorithm{moves.Inverse(), length})
}

// of returns a few of the shortest algorithms for a cycle, whose lowest slot must be first.
func (c *commutators) of(wanted cycle) []algorithm {
	found, known := c.withSetups[wanted]
	if known {
		return found
	}
	for turns := 0; turns < len(c.setups) && (turns <= 1 || found == nil); turns++ {
		for _, setup := range c.setups[turns] {
			moved := wanted
			for _, move := range setup {
				moved = moved.through(c.effect(move.Inverse()).at(c.kind))
			}
			for _, pure := range c.pure[moved] {
				// A setup all but never makes a commutator shorter.
				if found == nil || pure.length <= found[0].length {
					found = append(found, c.conjugate(setup, pure.moves))
				}
			}
		}
		found = shortest(found)
	}
	c.withSetups[wanted] = found
	return found
}

// shortest keeps a few algorithms, since each may cancel in another place.
func shortest(algorithms []algorithm) []algorithm {
	const few = 6
	sort.SliceStable(algorithms, func(i, j int) bool { return algorithms[i].length < algorithms[j].length })
	return algorithms[:min(len(algorithms), few)]
}
