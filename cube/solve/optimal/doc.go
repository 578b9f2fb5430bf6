// Package optimal finds every solution of a given length for a 3x3, or proves
// that there is none.
//
// The search is IDA*. One large pruning table holds how many turns a simplified cube
// needs, which the real one needs at least. It is asked about six views of each
// position, and the solution grows at whichever end leaves fewer turns to try. These
// ideas are Tomas Rokicki's, from nxopt. A search can also skip the solutions that the
// two-phase search finds sooner. docs/solver.md explains the method.
package optimal
