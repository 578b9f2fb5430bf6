package method

import (
	"math"
	"slices"
	"sync"

	"cubist/cube"
	"cubist/cube/method/cases"
	"cubist/cube/method/layers"
)

// slotEdge returns the edge place of a slot. Slots count from the front right
// one, in the order that y brings them there.
func slotEdge(slot int) layers.Piece {
	return layers.PieceOf(layers.Sides[slot], layers.Sides[(slot+1)%4])
}

// pair is where the bottom sticker of a slot's corner lies, and the sticker of
// its edge that is in front when the slot is held at the front right.
type pair struct{ corner, edge uint8 }

// carry holds, for each sticker, where some moves take it.
type carry [layers.Stickers]uint8

func carryOf(moves cube.Moves) (c carry) {
	for sticker, to := range layers.Carry(moves...) {
		c[sticker] = uint8(to)
	}
	return c
}

func (p pair) after(c *carry) pair { return pair{c[p.corner], c[p.edge]} }

// touches reports whether a piece of the pair is in the slot with the given edge place.
func (p pair) touches(slot layers.Piece) bool {
	return layers.PlaceAt(int(p.edge)) == slot || layers.PlaceAt(int(p.corner)) == slot|layers.PieceOf(cube.D)
}

// fourPairs follows the pieces of every slot. That is all that planning F2L needs of a cube.
type fourPairs [4]pair

func pairsOf(v *layers.View) (pairs fourPairs) {
	for slot, side := range layers.Sides {
		pairs[slot] = pair{uint8(v.Find(slotEdge(slot)|layers.PieceOf(cube.D), cube.D)), uint8(v.Find(slotEdge(slot), side))}
	}
	return pairs
}

// after returns the pairs after moves, among which is y by so many quarters.
func (ps fourPairs) after(c *carry, spins uint8) (moved fourPairs) {
	for slot := range moved {
		moved[slot] = ps[(slot+int(spins))&3].after(c)
	}
	return moved
}

func (ps fourPairs) plan(slot int) *pairPlan {
	return plans().bySlot[slot][ps[slot].corner][ps[slot].edge]
}

// effort returns the least effort of solving the pairs, over every order.
func (ps fourPairs) effort() int { return plans().effort(ps, math.MaxInt) }

// effort returns the limit if the pairs take that much or more.
func (all *pairPlans) effort(ps fourPairs, limit int) int {
	solved := true
	for slot, p := range ps {
		way := all.easiest[slot][p.corner][p.edge]
		if way.effort == 0 {
			continue
		}
		solved = false
		if effort := int(way.effort); effort < limit {
			limit = effort + all.effort(ps.after(&all.carries[way.carry], way.spins), limit-effort)
		}
	}
	if solved {
		return 0
	}
	return limit
}

const rotationEffort = 3

// handEffort returns how hard the moves are to make. A turn of R, U or L counts 2.
func handEffort(moves cube.Moves) (effort int) {
	for _, m := range moves {
		face, _, inner, quarters := m.FromFace()
		if m.IsRotation() {
			effort += rotationEffort * max(1, quarters)
		} else {
			effort += [...]int{cube.U: 2, cube.R: 2, cube.L: 2, cube.D: 3, cube.F: 4, cube.B: 8}[face] + inner - 1
		}
	}
	return effort
}

// pairPlan solves the pair of one slot, and keeps every slot that is finished.
type pairPlan struct {
	freeing   cube.Moves // brings its pieces out of other slots
	named     cases.Case // what is then left
	algorithm cube.Moves
	turns     cube.Moves // both together
	effort    int
	carry     carry
}

// solving returns the algorithm as the two things that most of them do: prepare
// the pair, and put it in with one trigger.
func (p *pairPlan) solving() []Action {
	const trigger = 3
	title, moves := p.named.Title(), p.algorithm
	cut := len(moves) - trigger
	if cut < 2 || !isTop(moves[cut+1]) || moves[cut] != moves[cut+2].Inverse() || moves[cut].IsSlice() || !isTop(moves[cut-1]) {
		return []Action{{Say: title + ".", Moves: moves, Times: 1}}
	}
	return []Action{
		{Say: title + ": set up the two pieces.", Moves: moves[:cut-1], Times: 1},
		{Say: "Put them in together.", Moves: moves[cut-1:], Times: 1},
	}
}

type pairPlans struct {
	bySlot [4][layers.Stickers][layers.Stickers]*pairPlan
	// easiest and carries are all that the search over the orders reads, kept small for the cache.
	easiest [4][layers.Stickers][layers.Stickers]pairWay
	carries []carry
}

// pairWay solves a pair where it is, or after a quarter rotation if that is easier.
type pairWay struct {
	effort, spins uint8
	carry         uint16 // its index among the carries
}

// trigger is three turns that swap the pieces of a slot with some of the top.
type trigger struct {
	slot    layers.Piece
	turns   cube.Moves
	effort  int
	undoing carry
}

// triggers returns those of every slot, with each turn of the top first.
func triggers() (all []trigger) {
	for slot, first := range layers.Sides {
		for _, lift := range []cube.Moves{layers.Turn(layers.Sides[(slot+1)%4], 1), layers.Turn(first, -1)} {
			for _, before := range layers.Amounts {
				for _, away := range layers.Amounts[1:] {
					turns := slices.Concat(layers.Turn(cube.U, before), lift, layers.Turn(cube.U, away), lift.Inverse())
					all = append(all, trigger{slotEdge(slot), turns, handEffort(turns), carryOf(turns.Inverse())})
				}
			}
		}
	}
	return all
}

var plans = sync.OnceValue(func() *pairPlans {
	all := &pairPlans{}
	matches, triggers := cases.F2L.Matches(), triggers()
	for slot := range all.bySlot {
		planSlot(&all.bySlot[slot], slot, matches, triggers)
	}
	spins := [4]carry{carryOf(nil), carryOf(layers.Spin(1)), carryOf(layers.Spin(2)), carryOf(layers.Spin(3))}
	for slot := range all.bySlot {
		for corner := range uint8(layers.Stickers) {
			for edge := range uint8(layers.Stickers) {
				all.chooseWay(slot, pair{corner, edge}, &spins)
			}
		}
	}
	return all
})

func (all *pairPlans) chooseWay(slot int, p pair, spins *[4]carry) {
	easiest := all.bySlot[slot][p.corner][p.edge]
	if easiest == nil {
		return
	}
	way := pairWay{effort: uint8(easiest.effort), carry: uint16(len(all.carries))}
	for _, quarters := range [...]uint8{1, 3} {
		held := p.after(&spins[quarters])
		if plan := all.bySlot[(slot-int(quarters))&3][held.corner][held.edge]; plan.effort+rotationEffort < int(way.effort) {
			easiest, way.spins, way.effort = plan, quarters, uint8(plan.effort+rotationEffort)
		}
	}
	whole := spins[way.spins]
	for sticker, spun := range whole {
		whole[sticker] = easiest.carry[spun]
	}
	all.easiest[slot][p.corner][p.edge], all.carries = way, append(all.carries, whole)
}

// planSlot begins with the 41 cases, turned to the slot. It then adds the pairs
// that one more trigger, at a slot which holds one of their pieces, turns into a known one.
func planSlot(table *[layers.Stickers][layers.Stickers]*pairPlan, slot int, matches []cases.Match, triggers []trigger) {
	var waiting []pair
	betters := func(p pair, effort int) bool {
		return table[p.corner][p.edge] == nil || effort < table[p.corner][p.edge].effort
	}
	solved := cube.New(layers.Size)
	home := pairsOf(layers.See(solved))[slot]
	for _, match := range matches {
		moves := match.Moves()
		moves = append(moves, layers.HoldLike(solved.Apply(moves...), solved)...).After(layers.Spin(-slot)...)
		if p := home.after(new(carryOf(moves.Inverse()))); betters(p, handEffort(moves)) {
			table[p.corner][p.edge] = &pairPlan{named: match.Case, algorithm: moves, effort: handEffort(moves)}
			waiting = append(waiting, p)
		}
	}
	for i := 0; i < len(waiting); i++ {
		known := waiting[i]
		then := table[known.corner][known.edge]
		for i := range triggers {
			t := &triggers[i]
			p := known.after(&t.undoing)
			if t.slot != slotEdge(slot) && betters(p, t.effort+then.effort) && p.touches(t.slot) && !known.touches(t.slot) {
				table[p.corner][p.edge] = &pairPlan{freeing: slices.Concat(t.turns, then.freeing), named: then.named, algorithm: then.algorithm, effort: t.effort + then.effort}
				waiting = append(waiting, p)
			}
		}
	}
	for _, p := range waiting {
		if plan := table[p.corner][p.edge]; plan.turns == nil {
			plan.turns = slices.Concat(plan.freeing, plan.algorithm)
			plan.carry = carryOf(plan.turns)
		}
	}
}
