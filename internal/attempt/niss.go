package attempt

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"cubist/cube"
	"cubist/cube/notation"
)

// niss is the other side of a fewest-moves attempt that switches between the
// scramble and its inverse. Its moves, inverted, come before this side's scramble.
type niss struct {
	onInverse bool
	other     notation.Script // never changed in place
}

// ErrNoInverse is the refusal to switch a cube that has no scramble to invert.
var ErrNoInverse = errors.New("switching to the inverse needs a 3x3 with a scramble")

// UsesNISS reports whether the attempt has been on the inverse, and whether it is there now.
func (a *Attempt) UsesNISS() (uses, onInverse bool) {
	return a.niss != nil, a.niss != nil && a.niss.onInverse
}

// CanSwitch reports whether there is a scramble to invert.
func (a *Attempt) CanSwitch() bool {
	setup := a.sideScramble()
	return a.start.Size() == 3 && a.source != Stickers && !a.start.Solved() && len(setup) <= a.from && a.from <= a.history.made &&
		slices.Equal(a.history.script.Moves[a.from-len(setup):a.from], setup) // it may have been undone for other moves
}

// sideScramble returns the premoves and the scramble of the side in play.
func (a *Attempt) sideScramble() cube.Moves {
	if a.niss == nil {
		return a.scramble
	}
	scramble := withCentresHome(a.scramble)
	if a.niss.onInverse {
		scramble = scramble.Inverse()
	}
	return slices.Concat(a.niss.other.Moves.Inverse(), scramble)
}

// Switch goes from the scramble to its inverse, or back. The moves made so far become
// premoves. Nothing is timed from then on.
func (a *Attempt) Switch(now time.Time) error {
	if !a.CanSwitch() {
		return ErrNoInverse
	}
	a.End(Interrupted, now)
	made, before := a.history.between(a.from, a.history.made), cmp.Or(a.niss, &niss{})
	made.Moves = withCentresHome(made.Moves)
	a.niss = &niss{onInverse: !before.onInverse, other: made}
	setup := a.sideScramble()
	a.history = *NewHistory(cube.New(3), notation.Script{Moves: setup})
	a.history.Queue(before.other)
	a.history.Seek(len(a.history.script.Moves))
	a.from = len(setup)
	return nil
}

// withCentresHome ends the moves with the rotation that puts the centres back, since
// the other side's moves are for the cube held as it was scrambled.
func withCentresHome(moves cube.Moves) cube.Moves {
	turned := cube.New(3).Apply(moves...)
	for _, rotations := range cube.Orientations(3) {
		held := turned.Apply(rotations...)
		if held.At(cube.Index(3, cube.U, 1, 1)) == cube.U && held.At(cube.Index(3, cube.F, 1, 1)) == cube.F {
			return slices.Concat(moves, rotations)
		}
	}
	return moves
}

// MakeOnOtherSide adds moves to the side that is not in play, and so premoves to this one.
func (a *Attempt) MakeOnOtherSide(moves cube.Moves, now time.Time) error {
	if err := a.Switch(now); err != nil {
		return err
	}
	a.history.Queue(notation.Script{Moves: moves})
	a.history.Seek(len(a.history.script.Moves))
	return a.Switch(now)
}

// Sides returns the moves made on the scramble and on its inverse.
func (a *Attempt) Sides() (normal, inverse cube.Moves) {
	normal = a.history.script.Moves[min(a.from, a.history.made):a.history.made]
	if a.niss == nil {
		return normal, nil
	}
	if a.niss.onInverse {
		return a.niss.other.Moves, normal
	}
	return normal, a.niss.other.Moves
}

// PlainSolution returns the moves of both sides as one sequence for the scramble,
// with all that cancels taken out.
func (a *Attempt) PlainSolution() cube.Moves {
	normal, inverse := a.Sides()
	if len(inverse) > 0 {
		normal = withCentresHome(normal)
	}
	return slices.Concat(normal, withCentresHome(inverse).Inverse()).Simplify()
}

// Scramble returns the moves that made [Attempt.Start].
func (a *Attempt) Scramble() cube.Moves { return a.scramble }
