// Package big reduces the 4x4 to 7x7 to a 3x3, in outer and wide turns.
//
// A reduction is a chain of phases. Each takes the cube into a smaller set of
// positions, which the moves of the later phases never leave. A phase is a beam search
// steered by cost tables, or IDA*. It hands many of its solutions to the next, so that
// a longer one is taken when it leaves less to do. docs/solver.md explains the method.
//
// The 6x6 and 7x7 sort their centres and join them into blocks. The rest is two
// smaller cubes in turn: one for the inner wings, then a 5x5 for the outer ones.
//
// The files, from the bottom up:
//
//	slot, state, read        a cube as orbits of 24 stickers
//	mask, coordinate,
//	relation, symmetry       what a phase sees of a cube
//	cost, masktable,
//	pairtable, neartable     how far that is from the phase's goal
//	beam, keysearch          the searches
//	centres, orient4, pair4,
//	orient5, pair5           the phases
//	plan, reduce             the chain of each size, and running it
package big
