package method

import (
	"slices"
	"sync"

	"cubist/cube"
	"cubist/cube/method/cases"
	"cubist/cube/method/layers"
)

// pair is where the bottom sticker of a slot's corner lies, and the front
// sticker of its edge, when that slot is held at the front right.
type pair struct{ corner, edge int }

func (p pair) after(carry []int) pair { return pair{carry[p.corner], carry[p.edge]} }

// touches reports whether a piece of the pair is in the slot with the given edge place.
func (p pair) touches(slot layers.Piece) bool {
	return layers.PlaceAt(p.edge) == slot || layers.PlaceAt(p.corner) == slot|layers.PieceOf(cube.D)
}

// fourPairs follows the pieces of every slot, from the front right one on in the
// order that y brings them there. That is all that planning F2L needs of a cube.
type fourPairs [4]pair

func pairsOf(view *layers.View) (pairs fourPairs) {
	for i, side := range layers.Sides {
		edge := layers.PieceOf(side, layers.Sides[(i+1)%4])
		pairs[i] = pair{view.Find(edge|layers.PieceOf(cube.D), cube.D), view.Find(edge, side)}
	}
	return pairs
}

func (ps fourPairs) after(carry []int) fourPairs {
	for i, p := range ps {
		ps[i] = p.after(carry)
	}
	return ps
}

// spun returns the pairs after y.
func (ps fourPairs) spun() fourPairs {
	return fourPairs{ps[1], ps[2], ps[3], ps[0]}.after(plans().spin)
}

// pairsEffort returns the least effort of solving the pairs, over every order.
func pairsEffort(pairs fourPairs) (least int) {
	for spins := range layers.Sides {
		if plan := planFor(pairs[0]); len(plan.turns) > 0 {
			effort := effortOf(layers.Spin(spins), plan.turns) + pairsEffort(pairs.after(plan.carry))
			if least == 0 || effort < least {
				least = effort
			}
		}
		pairs = pairs.spun()
	}
	return least
}

// pairPlan solves the front right pair, and keeps every slot that is finished.
type pairPlan struct {
	freeing cube.Moves // brings its pieces out of other slots
	match   cases.Match
	turns   cube.Moves // both together
	carry   []int
}

func planFor(p pair) *pairPlan { return plans().byPair[p.corner][p.edge] }

type pairPlans struct {
	byPair [layers.Stickers][layers.Stickers]*pairPlan
	spin   []int
}

// trigger is three turns that swap the pieces of a slot with some of the top.
type trigger struct {
	slot  layers.Piece
	turns cube.Moves
	carry []int
}

// triggers returns those of the three other slots, with each turn of the top first.
func triggers() (all []trigger) {
	for _, way := range [...]struct {
		face, beside cube.Face
		lift         int
	}{{cube.L, cube.F, -1}, {cube.R, cube.B, -1}, {cube.L, cube.B, 1}} {
		for _, before := range layers.Amounts {
			for _, away := range layers.Amounts[1:] {
				turns := slices.Concat(layers.Turn(cube.U, before),
					layers.Turn(way.face, way.lift), layers.Turn(cube.U, away), layers.Turn(way.face, -way.lift))
				all = append(all, trigger{layers.PieceOf(way.face, way.beside), turns, layers.Carry(turns...)})
			}
		}
	}
	return all
}

// plans begins with the 41 cases. Each pass then adds the pairs that one more
// trigger, at a slot which holds one of their pieces, turns into a known one.
var plans = sync.OnceValue(func() *pairPlans {
	all := &pairPlans{spin: layers.Carry(layers.Spin(1)...)}
	solved := pairsOf(layers.See(cube.New(layers.Size)))[0]
	var waiting []pair
	offer := func(p pair, freeing cube.Moves, match cases.Match) {
		turns := slices.Concat(freeing, match.Moves()).Simplify()
		old := all.byPair[p.corner][p.edge]
		if old == nil {
			waiting = append(waiting, p)
		}
		if old == nil || len(turns) < len(old.turns) {
			all.byPair[p.corner][p.edge] = &pairPlan{freeing, match, turns, layers.Carry(turns...)}
		}
	}
	for _, match := range cases.F2L.Matches() {
		offer(solved.after(match.Moves().Permutation(layers.Size)), nil, match)
	}
	triggers := triggers()
	for ; len(waiting) > 0; waiting = waiting[1:] {
		then := all.byPair[waiting[0].corner][waiting[0].edge]
		for _, t := range triggers {
			p := pair{slices.Index(t.carry, waiting[0].corner), slices.Index(t.carry, waiting[0].edge)}
			if p.touches(t.slot) && !waiting[0].touches(t.slot) {
				offer(p, slices.Concat(t.turns, then.freeing), then.match)
			}
		}
	}
	return all
})
