package big

import (
	"context"
	"math/bits"
	"slices"
	"sort"

	"cubist/cube"
)

// skeleton is moves that solve a cube but for some wings and centres, as in fewest moves solving.
type skeleton struct {
	moves  cube.Moves
	length int
	left   state // the cube after the moves
	togo   int   // an estimate
}

// inserter finishes skeletons. It adds a parity algorithm where wings need one, and
// inserts each commutator where it is shortest or cancels most.
type inserter struct {
	*layerMoves
	commutators map[orbitKind]*commutators
	parities    []parityAlgorithm
}

func newInserter(g *geometry) *inserter {
	return &inserter{layerMoves: newLayerMoves(g), commutators: map[orbitKind]*commutators{}}
}

// About what a commutator adds to a solution, and a parity algorithm beyond that.
const commutatorLength, parityLength = 9, 9

func (in *inserter) newSkeleton(moves cube.Moves, left *state) skeleton {
	k := skeleton{moves: moves, length: plainLength(in.size, moves), left: *left}
	for _, kind := range in.kinds {
		k.togo += bits.OnesCount32(left.wrong(kind)) / 2 * commutatorLength
	}
	k.togo += bits.OnesCount(in.oddWings(left)) * parityLength
	return k
}

// finish returns the shortest solution within a limit that a narrow beam makes of a skeleton.
func (in *inserter) finish(ctx context.Context, start skeleton, limit int) (solution cube.Moves, found bool) {
	const width = 8
	for level := []skeleton{start}; len(level) > 0 && ctx.Err() == nil; {
		var next []skeleton
		for i := range level {
			switch k := &level[i]; {
			case k.length+k.togo/2 > limit: // at best, a commutator solves three pieces and cancels
			case k.togo == 0:
				solution, found, limit = k.moves, true, k.length-1
			case in.oddWings(&k.left) != 0:
				next = append(next, in.withParityAlgorithms(k)...)
			default:
				next = slices.Concat(next, in.withParityAlgorithms(k), in.withCommutators(k))
			}
		}
		sort.SliceStable(next, func(i, j int) bool { return next[i].length+next[i].togo < next[j].length+next[j].togo })
		level = next[:min(len(next), width)]
	}
	return solution, found
}

// withParityAlgorithms returns the skeletons that one more algorithm brings nearer to solved.
func (in *inserter) withParityAlgorithms(k *skeleton) (longer []skeleton) {
	if in.wrongWings(&k.left) == (wingSets{}) {
		return nil
	}
	if in.parities == nil {
		in.parities = newParityAlgorithms(in.layerMoves)
	}
	for turns := 0; turns < len(in.setups) && (turns <= 2 || longer == nil); turns++ {
		for _, a := range in.parityAlgorithmsFor(&k.left, in.parities, in.setups[turns]) {
			if child := in.newSkeleton(slices.Concat(k.moves, a.moves), new(in.after(k.left, a.moves))); child.togo < k.togo {
				longer = append(longer, child)
			}
		}
	}
	return longer
}

// withCommutators returns a skeleton for each of the best cycles of the first orbit that needs one.
func (in *inserter) withCommutators(k *skeleton) (longer []skeleton) {
	kind := in.kinds[slices.IndexFunc(in.kinds, func(kind orbitKind) bool { return k.left.wrong(kind) != 0 })]
	if in.commutators[kind] == nil {
		in.commutators[kind] = newCommutators(in.layerMoves, kind)
	}
	// origins holds, for each point in the moves, where the stickers that end in each slot are.
	origins := make([]orbit, len(k.moves)+1)
	origins[len(k.moves)] = unmoved()
	for i, move := range slices.Backward(k.moves) {
		origins[i] = in.effect(move).at(kind).permuted(&origins[i+1])
	}
	for _, c := range bestCycles(kind, &k.left) {
		moves, ok := in.insert(k.moves, func(at int) []algorithm { return in.commutators[kind].of(c.through(&origins[at])) })
		if ok {
			left := k.left
			o := left.at(kind)
			o[c[1]], o[c[2]], o[c[0]] = o[c[0]], o[c[1]], o[c[2]]
			longer = append(longer, in.newSkeleton(moves, &left))
		}
	}
	return longer
}

// insert puts one algorithm into some moves, at the point where it adds least.
func (in *inserter) insert(moves cube.Moves, algorithmsAt func(at int) []algorithm) (longer cube.Moves, ok bool) {
	const reach = 4 // of a cancellation
	var best cube.Moves
	var bestAt, least int
	for at := range len(moves) + 1 {
		before, after := moves[max(at-reach, 0):at], moves[at:min(at+reach, len(moves))]
		without := plainLength(in.size, before, after)
		for _, a := range algorithmsAt(at) {
			if added := plainLength(in.size, before, a.moves, after) - without; best == nil || added < least {
				best, bestAt, least = a.moves, at, added
			}
		}
	}
	return slices.Concat(moves[:bestAt], best, moves[bestAt:]).Simplify(), best != nil
}

// bestCycles returns some of the cycles that solve the most pieces of an orbit.
func bestCycles(kind orbitKind, s *state) (best []cycle) {
	const enough = 24
	o, wrong, most := s.at(kind), s.wrong(kind), 1
	for i := range slots * slots * slots {
		c, solves := cycle{uint8(i / slots / slots), uint8(i / slots % slots), uint8(i % slots)}, 0
		if c[0] >= min(c[1], c[2]) || c[1] == c[2] {
			continue
		}
		for j, slot := range c {
			solves += int(wrong>>slot&1) - 1
			if kind.belongs(o[slot], c[(j+1)%3]) {
				solves++
			}
		}
		if solves > most {
			best, most = nil, solves
		}
		if solves == most {
			best = append(best, c)
		}
	}
	return best[:min(len(best), enough)]
}
