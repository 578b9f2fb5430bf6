package big

import (
	"slices"

	"cubist/cube"
	"cubist/cube/notation"
)

// parityAlgorithm swaps wings, which no commutator can do, or not as briefly.
type parityAlgorithm struct {
	moves   cube.Moves
	changes wingSets
	odd     uint // the [geometry.oddWings] that it makes
}

// wingSets holds a set of slots for each orbit of wings, the outer one first.
type wingSets [2]uint32

func (g *geometry) wrongWings(s *state) (wrong wingSets) {
	for i, kind := range g.wingKinds() {
		wrong[i] = s.wrong(kind)
	}
	return wrong
}

// oddWings returns a bit for each orbit of wings that is in an odd order.
func (g *geometry) oddWings(s *state) (odd uint) {
	for i, kind := range g.wingKinds() {
		odd |= uint(s.at(kind).parity()) << i
	}
	return odd
}

// newParityAlgorithms returns some well-known algorithms of the 4x4 from every side,
// mirrored and undone, for each orbit of wings and for both at once. They may
// disturb centres.
func newParityAlgorithms(l *layerMoves) (all []parityAlgorithm) {
	for _, text := range [...]string{
		"Rw2 B2 U2 2L U2 2R' U2 2R U2 F2 2R F2 2L' B2 Rw2", // the wings of one edge
		"2L' U2 2L' U2 F2 2L' F2 2R U2 2R' U2 2L2",         // those of opposite edges
		"Rw2 F2 U2 2R2 U2 F2 Rw2",                          // two whole edges
	} {
		small := notation.MustParse(MinSize, text)
		for outer := 2; outer <= l.size/2; outer++ {
			for inner := outer; inner <= l.size/2; inner++ {
				all = l.appendFromEverySide(all, enlarge(small, l.size, outer, inner))
			}
		}
	}
	return all
}

// enlarge makes the 4x4's moves on another size, where some layers stand for its slices.
func enlarge(moves cube.Moves, size, outer, inner int) (large cube.Moves) {
	for _, move := range moves {
		face, from, to, quarters := move.FromFace()
		large = append(large, cube.TurnLayers(size, face, [...]int{1: 1, 2: outer}[from], [...]int{1: 1, 2: inner}[to], quarters))
	}
	return large
}

func (l *layerMoves) appendFromEverySide(all []parityAlgorithm, moves cube.Moves) []parityAlgorithm {
	for _, form := range [...]cube.Moves{moves, moves.Inverse(), moves.Mirror(cube.X), moves.Mirror(cube.X).Inverse()} {
		for _, rotations := range cube.Orientations(l.size) {
			turned := form.After(rotations...)
			made := l.after(l.solved, turned)
			all = append(all, parityAlgorithm{turned, l.wrongWings(&made), l.oddWings(&made)})
		}
	}
	return all
}

// parityAlgorithmsFor returns some of those that, with one of the setups, move only wings
// that are not at home. Where some are in an odd order, they mend that.
func (l *layerMoves) parityAlgorithmsFor(s *state, among []parityAlgorithm, setups []cube.Moves) (found []algorithm) {
	const enough = 500
	wrong, odd := l.wrongWings(s), l.oddWings(s)
	among = slices.DeleteFunc(slices.Clone(among), func(a parityAlgorithm) bool { return a.odd&^odd != 0 || a.odd == 0 && odd != 0 })
	for i := 0; i < len(setups) && len(found) < enough; i++ {
		moved := wrong
		for _, move := range setups[i] {
			for j, kind := range l.wingKinds() {
				moved[j] = l.effect(move).at(kind).where(moved[j])
			}
		}
		for _, a := range among {
			if a.changes[0]&^moved[0]|a.changes[1]&^moved[1] == 0 {
				found = append(found, l.conjugate(setups[i], a.moves))
			}
		}
	}
	return found
}
