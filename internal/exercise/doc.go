// Package exercise holds five well-known programming exercises: the word push,
// the flat cube, the line-mode cube, the rolling die and the cubing judge.
//
// The rules are plain values, such as [Grid] and [Board], which the commands and
// the screen share. The first three exercises are each a [Dialogue], run by one
// prompt [Loop]. The two judges read a whole problem before they answer.
package exercise
