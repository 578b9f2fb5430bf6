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
// scramble and its inverse. It is never changed in place.
type niss struct {
	onInverse bool
	other     side
}

// side is a history without its scramble. Its places count from there.
type side struct {
	script notation.Script
	made   int
	left   []line
}

// moves returns those that are made. They end with the centres at home, since the
// other side's moves are for the cube held as it was scrambled.
func (s side) moves() cube.Moves { return withCentresHome(s.script.Moves[:s.made]) }

func withCentresHome(moves cube.Moves) cube.Moves {
	home := func(c cube.Cube, face cube.Face) bool { return c.At(cube.Index(3, face, 1, 1)) == face }
	return slices.Concat(moves, cube.New(3).Apply(moves...).HeldSo(func(c cube.Cube) bool { return home(c, cube.U) && home(c, cube.F) }))
}

// The refusals to switch.
var (
	ErrNoInverse = errors.New("switching to the inverse needs a 3x3 with a scramble")
	ErrRunning   = errors.New("a solve is running")
)

// UsesNISS reports whether the attempt has been on the inverse, and whether it is there now.
func (a *Attempt) UsesNISS() (uses, onInverse bool) {
	return a.niss != nil, a.niss != nil && a.niss.onInverse
}

// CanSwitch reports whether there is a scramble to invert. A pasted one may have
// been undone for other moves.
func (a *Attempt) CanSwitch() bool {
	return a.start.Size() == 3 && a.source != Stickers && !a.start.Solved() && a.StartPlace() <= a.history.made && a.passesStart()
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
	return slices.Concat(a.niss.other.moves().Inverse(), scramble)
}

// Switch goes from the scramble to its inverse, or back. The moves made so far become
// premoves, and those that wait are there again after switching back. Nothing is timed from
// then on, so it is refused during a solve that it would be a DNF to leave.
func (a *Attempt) Switch(now time.Time) error {
	if !a.CanSwitch() {
		return ErrNoInverse
	}
	if a.Live() {
		left := *a
		left.End(Left, now)
		if ranked, _ := left.Ranked(); ranked {
			return ErrRunning
		}
	}
	a.End(Interrupted, now)
	h, from, before := &a.history, a.StartPlace(), cmp.Or(a.niss, &niss{})
	a.niss = &niss{!before.onInverse, side{h.between(from, len(h.script.Moves)), h.made - from, shifted(h.left, -from)}}
	setup := a.sideScramble()
	*h, a.pasted = *NewHistory(cube.New(3), notation.Script{Moves: setup}), 0
	h.Queue(before.other.script)
	h.Seek(len(setup) + before.other.made)
	h.left = shifted(before.other.left, len(setup))
	return nil
}

// shifted moves the places of lines, and drops those that would lie before the start.
func shifted(lines []line, by int) (moved []line) {
	for _, l := range lines {
		if l.from+by >= 0 {
			moved = append(moved, line{l.from + by, l.script})
		}
	}
	return moved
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

// PlainSolution returns the moves of both sides as one sequence for the scramble,
// with all that cancels taken out.
func (a *Attempt) PlainSolution() cube.Moves {
	normal := a.history.script.Moves[min(a.StartPlace(), a.history.made):a.history.made]
	if a.niss == nil {
		return normal.Simplify()
	}
	normal, inverse := withCentresHome(normal), a.niss.other.moves()
	if a.niss.onInverse {
		normal, inverse = inverse, normal
	}
	return slices.Concat(normal, inverse.Inverse()).Simplify()
}
