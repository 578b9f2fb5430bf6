// Package big reduces the 4x4 to 7x7 to a 3x3, in outer and wide turns.
//
// A reduction is a chain of phases. Each takes the cube into a smaller set of
// positions, which the moves of the later phases never leave. A phase is a beam
// search, steered by cost tables, and hands many of its solutions to the next, so
// that a longer one is taken when it leaves less to do.
//
// The 6x6 and 7x7 sort their centres and join them into blocks. The rest is two
// smaller cubes in turn: one for the inner wings, then a 5x5 for the outer ones.
package big
