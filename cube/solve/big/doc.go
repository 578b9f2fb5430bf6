// Package big solves the 4x4 to 7x7 as far as a 3x3's solver cannot, in outer and wide
// turns. docs/solver.md explains the methods.
//
// A [Reducer] reduces any cube to a 3x3, by a chain of phases. Each takes the cube into
// a smaller set of positions, which the moves of the later phases never leave. A phase is
// a beam search steered by cost tables, or IDA*. It hands many of its solutions to the
// next, so that a longer one is taken when it leaves less to do. The 6x6 and 7x7 sort
// their centres and join them into blocks. The rest is two smaller cubes in turn: one
// for the inner wings, then a 5x5 for the outer ones.
//
// [Nearby] solves a cube that has little wrong with it, without tables.
//
// The files of both:
//
//	slot, edges, rotation, turn,
//	state, read, random            a cube as orbits of 24 stickers
//	beam, numbering                the beam search
//
// Those of the reduction, from the bottom up:
//
//	mask, coordinate, relation,
//	symmetry, coordinatepair       what a phase sees of a cube
//	cost, masktable, maskterm,
//	pairtable, neartable, tails    how far that is from the phase's goal
//	phase, keysearch               a phase, and IDA* for one
//	centres, orient4, pair4,
//	orient5, pair5                 the phases
//	tables, storage                their data
//	plan, reduce                   the chain of each size, and running it
//
// Those of a cube near to solved:
//
//	stickerspace, frame            the skeleton: a few turns, then those of a 3x3
//	algorithm, commutator, parity  moves that change few pieces
//	insertion, plain, nearby       putting them together
package big
