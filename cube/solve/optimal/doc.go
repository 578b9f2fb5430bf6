// Package optimal finds every solution of a given length for a 3x3, or proves
// that there is none.
//
// One large table holds how many turns a simplified cube needs, which the real
// one needs at least. The search asks it about six views of each position, and
// extends the solution at whichever end leaves fewer turns to try. These ideas
// are Tomas Rokicki's, from nxopt. docs/solver.md explains the method.
package optimal
