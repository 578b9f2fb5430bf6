package optimal

import (
	"sync"

	"cubist/cube/cubie"
	"cubist/cube/solve/coord"
)

// RunLength is how many turns make a run: turns in a row that are each a half turn
// or on one same axis. The two-phase search finds solutions with a run far sooner.
const RunLength = 3

// runs counts, in two bits for each axis, the last turns at one end that could become a run.
type runs uint8

// turnRules says, by the runs at one end of a solution and a turn there, what may follow.
type turnRules [64][cubie.TurnCount]turnRule

type turnRule struct {
	next coord.Turns
	runs runs
	open ends // none if the turn itself may not be made
}

var (
	anyTurns    = sync.OnceValue(func() *turnRules { return newTurnRules(0) })
	withoutRuns = sync.OnceValue(func() *turnRules { return newTurnRules(1) })
)

// newTurnRules returns the rules by which each turn of a run counts so much.
func newTurnRules(count runs) *turnRules {
	rules := new(turnRules)
	for before := range runs(len(rules)) {
		for t := range cubie.Turn(cubie.TurnCount) {
			rule, allowed := &rules[before][t], true
			rule.next, rule.open = coord.After(t), finishes
			for axis := range axes {
				onAxis := ends(1 << axis).turns()
				if inRun := onAxis | halfTurns; inRun>>t&1 != 0 {
					length := (before>>(2*axis)&3 + 1) * count
					rule.runs |= length % 4 << (2 * axis)
					allowed = allowed && length < RunLength
					if length == RunLength-1 {
						rule.next &^= inRun
					}
				}
			}
			for axis := range axes {
				if rule.next&ends(1<<axis).turns() != 0 {
					rule.open |= 1 << (axes + axis)
				}
			}
			if !allowed {
				rule.open = 0
			}
		}
	}
	return rules
}

const halfTurns coord.Turns = 0o222222
