// Package cube models Rubik's cubes from 2x2 to 7x7 as stickers in space.
//
// A [Cube] is a comparable value: applying moves returns a new one, so keeping
// an old position or handing one to another goroutine needs no copy and no lock.
//
// A turn has one definition. Every sticker has a whole-number [Point]; a [Move]
// is an axis, a range of layers and an amount, and it rotates the points in that
// range. Face turns, slices, wide moves and rotations differ only in the range.
//
// The package does no I/O and reads no clock. To read moves from text, see
// package [cubist/cube/notation].
package cube
