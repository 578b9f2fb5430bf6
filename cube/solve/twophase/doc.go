// Package twophase finds short solutions of the 3x3 by Kociemba's method.
//
// Phase 1 turns the cube until nothing is twisted or flipped and the middle
// layer's edges are in that layer. Such a cube is a domino: U, D and half turns
// solve it, which is phase 2. The search tries one phase 1 after another,
// shortest first, until one leaves a phase 2 that is short enough.
//
// Both phases are IDA* on the same [depthFirst]. In place of a pruning table there is
// one [pruningFilter] for each number of turns still to go.
// The large [Tables] reach one turn further than those that are built in, and look
// up the last turns of phase 1 whole, in a [tailTable].
// docs/solver.md explains the method.
package twophase
