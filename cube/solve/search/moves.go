// Package search is IDA* for any puzzle whose positions are known by a few small
// numbers, its coordinates.
//
// [Enumerate] numbers the values of a coordinate and makes its [MoveTable]. A
// [PruningTable] holds the exact distance to a goal for one coordinate or a pair,
// which is a lower bound for the whole position. A [Problem] puts them together and
// lists solutions. Tables never change once made, so goroutines may share them.
package search

import "math/bits"

// MaxMoves is the most moves that a puzzle may have. They are numbered from 0.
const MaxMoves = 64

// MoveSet is a set of moves, a bit for each.
type MoveSet uint64

// FirstMoves returns the set of the moves 0 to count-1.
func FirstMoves(count int) MoveSet { return 1<<count - 1 }

// MovesWhere returns the moves below count that pass a test.
func MovesWhere(count int, passes func(move int) bool) (set MoveSet) {
	for move := range count {
		if passes(move) {
			set |= 1 << move
		}
	}
	return set
}

// Has reports whether the move is in the set.
func (s MoveSet) Has(move int) bool { return s>>move&1 != 0 }

// First returns the lowest move of a set that is not empty.
func (s MoveSet) First() int { return bits.TrailingZeros64(uint64(s)) }

// Rest returns the set without [MoveSet.First].
func (s MoveSet) Rest() MoveSet { return s & (s - 1) }

// Successors returns, for each move, the moves worth trying after it. Moves of one
// layer merge, so none follows another; of two that commute, the lower layer goes first.
func Successors(count int, layer func(move int) int, commute func(a, b int) bool) []MoveSet {
	after := make([]MoveSet, count)
	for last := range after {
		after[last] = MovesWhere(count, func(next int) bool {
			return layer(next) > layer(last) || layer(next) < layer(last) && !commute(last, next)
		})
	}
	return after
}
