// Package attempt is one try at a cube: where it started, its scramble, its moves
// and their times, the help that it had and how it ended, and from those whether it
// is ranked. It does no I/O and reads no clock.
package attempt

import (
	"cmp"
	"slices"
	"time"

	"cubist/cube"
	"cubist/cube/notation"
	"cubist/internal/records/timing"
)

// Source is where the position to solve came from.
type Source string

// The sources.
const (
	Dealt      Source = "dealt"       // cubist's own scramble
	Drilled    Source = "drilled"     // a case of a drill
	Given      Source = "given"       // a scramble from the player
	OtherEvent Source = "other event" // a scramble from a session of another event, such as a training case
	Stickers   Source = "stickers"    // a position without a scramble
)

// Ending is how an attempt ended.
type Ending string

// The endings.
const (
	Finished    Ending = "finished"
	GivenUp     Ending = "given up"
	Left        Ending = "left"        // for another cube
	Typed       Ending = "typed"       // its turns were moves meant for the input box
	Interrupted Ending = "interrupted" // by anything that is not the player's decision about it
)

// Conditions is what an attempt is timed under.
type Conditions struct {
	Now        time.Time
	Inspection bool
}

// Attempt is a cube with its history, and the try at solving it. Every move goes
// through its methods, so that none escapes the clock or the record of help.
type Attempt struct {
	history History
	try
}

// try is all that starts afresh with each scramble.
type try struct {
	Clock
	source   Source
	scramble cube.Moves
	start    cube.Cube // the position to solve
	// pasted is how many moves after the history's setup lead to the start. Unlike
	// a setup they can be undone, since they may be an algorithm to step through.
	pasted   int
	help     Help
	ending   Ending
	recorded bool
	niss     *niss // nil until the first switch

	firstInspected time.Time // zero before any inspection
	reinspected    bool      // whether it came back after that inspection was over
}

// New returns an untimed attempt on which the script's setup is made. The moves
// after it wait to be redone, and count as a solution that the player has seen.
func New(origin cube.Cube, script notation.Script) *Attempt {
	setup, rest := script.Split()
	a := &Attempt{history: *NewHistory(origin, setup)}
	a.history.Queue(rest)
	a.setOut(0)
	if len(rest.Moves) > 0 {
		a.help = SeenSolution
	}
	return a
}

// Deal returns an attempt at a scramble of cubist's own, ready to start.
func Deal(origin cube.Cube, scramble cube.Moves, under Conditions) *Attempt {
	a := New(origin, notation.Script{Moves: scramble, Setup: len(scramble)})
	a.source = Dealt
	a.Arm(under)
	return a
}

// Drill returns an attempt at a case, ready to start.
func Drill(position cube.Cube, now time.Time) *Attempt {
	a := Deal(position, nil, Conditions{Now: now})
	a.source = Drilled
	return a
}

// setOut takes the cube as it is for the position to solve, and the moves since a
// place for its scramble.
func (a *Attempt) setOut(since int) {
	h := &a.history
	a.try = try{source: Given, scramble: slices.Clone(h.script.Moves[since:h.made]), start: h.now, pasted: h.made - h.script.Setup}
	if !h.now.Apply(a.scramble.Inverse()...).Solved() {
		a.source = Stickers
	}
}

// Arm makes the clock ready, if the cube is mixed and has at most been rotated since.
// An inspection that has begun before goes on.
func (a *Attempt) Arm(under Conditions) {
	moves, from := a.history.script.Moves, a.StartPlace()
	if a.start.Solved() || a.history.made < from || moves[from:].Turns() > 0 {
		return
	}
	a.Clock, a.ending = NewClock(under.Now, under.Inspection), ""
	if under.Inspection {
		a.firstInspected = cmp.Or(a.firstInspected, under.Now)
		inspected := under.Now.Sub(a.firstInspected)
		a.reinspected = a.reinspected || inspected < 0 || timing.InspectionPenalty(inspected) == timing.DidNotFinish
		if !a.reinspected {
			a.shown = a.firstInspected
		}
	}
	for _, rotation := range moves[from:a.history.made] {
		a.Clock.Turn(rotation, under.Now)
	}
}

// MarkOtherEvent notes that the scramble is not one of the cube's own event.
func (a *Attempt) MarkOtherEvent() { a.source = OtherEvent }

// Retry returns a new attempt at the same position. The help stays with it, and so
// does the inspection unless this attempt is in the records.
func (a *Attempt) Retry(under Conditions) *Attempt {
	end := min(a.StartPlace(), len(a.history.script.Moves))
	setup := a.history.between(max(0, end-len(a.scramble)), end)
	if !slices.Equal(setup.Moves, a.scramble) { // it was undone, and other moves made
		setup = notation.Script{Moves: a.scramble}
	}
	setup.Setup = len(setup.Moves)
	again := New(a.start.Apply(a.scramble.Inverse()...), setup)
	again.source, again.help = a.source, a.help
	if !a.recorded {
		again.firstInspected, again.reinspected = a.firstInspected, a.reinspected
	}
	again.Arm(under)
	return again
}

// History returns the moves, to read. Change them through the attempt.
func (a *Attempt) History() *History { return &a.history }

// Cube returns the cube as it is now.
func (a *Attempt) Cube() cube.Cube { return a.history.now }

// Start returns the position to solve.
func (a *Attempt) Start() cube.Cube { return a.start }

// StartPlace returns how many moves of the history lead to [Attempt.Start].
func (a *Attempt) StartPlace() int { return a.history.script.Setup + a.pasted }

// FromStart returns the moves after [Attempt.Start], made or not. There are none if a
// pasted scramble was undone for other moves.
func (a *Attempt) FromStart() cube.Moves {
	if !a.passesStart() {
		return nil
	}
	return a.history.script.Moves[a.StartPlace():]
}

func (a *Attempt) passesStart() bool {
	h, from := &a.history, a.StartPlace()
	return a.pasted == 0 || from <= len(h.script.Moves) && h.origin.Apply(h.script.Moves[:from]...) == a.start
}

// Scramble returns the moves that made [Attempt.Start].
func (a *Attempt) Scramble() cube.Moves { return a.scramble }

// Length returns how many moves the attempt holds beyond its setup, on every line and both sides.
func (a *Attempt) Length() int {
	length, lines := len(a.history.script.Moves)-a.history.script.Setup, a.history.left
	if a.niss != nil {
		length, lines = length+len(a.niss.other.script.Moves), slices.Concat(lines, a.niss.other.left)
	}
	for _, l := range lines {
		length += len(l.script.Moves)
	}
	return length
}

// Empty reports whether the cube is solved and has no history.
func (a *Attempt) Empty() bool { return len(a.history.script.Moves) == 0 && a.Cube().Solved() }

// Source returns where the position came from.
func (a *Attempt) Source() Source { return a.source }

// Ending returns how the attempt ended, or nothing before then.
func (a *Attempt) Ending() Ending { return a.ending }

// Turn is a move by the player's own hand. It reports what [History.Turn] does.
func (a *Attempt) Turn(m cube.Move, now time.Time) (followed bool) {
	inScramble, length := a.history.made < a.StartPlace(), len(a.history.script.Moves)
	followed = a.history.Turn(m)
	if followed && inScramble { // a half turn may have become two moves
		a.pasted += len(a.history.script.Moves) - length
	}
	a.byHand(cube.Moves{m}, now)
	return followed
}

// Undo takes back so many moves, each of which counts as a move of the player's.
// During a solve it stops at the scramble, also at one that was pasted as moves.
// Like the methods below it, it returns the moves that it made on the cube.
func (a *Attempt) Undo(count int, now time.Time) cube.Moves {
	if a.Phase == Running {
		count = min(count, a.history.made-a.StartPlace())
	}
	moves := a.history.Seek(a.history.made - count)
	a.byHand(moves, now)
	return moves
}

// Redo makes a move of the player's again.
func (a *Attempt) Redo(now time.Time) cube.Moves {
	moves := a.history.Seek(a.history.made + 1)
	a.byHand(moves, now)
	return moves
}

// Return is [History.Return]. Jumping about is no way to make a solve.
func (a *Attempt) Return(now time.Time) cube.Moves {
	return a.forPlayer(a.history.Return(), now)
}

// Play makes so many of the moves that wait, on the player's behalf.
func (a *Attempt) Play(count int, now time.Time) cube.Moves {
	return a.forPlayer(a.history.Seek(a.history.made+count), now)
}

// Show puts moves from a hint or the solver in place of those that could be redone.
func (a *Attempt) Show(script notation.Script, help Help) {
	a.history.Queue(script)
	a.Helped(help)
}

// Paste makes moves that the player has typed or pasted. On a solved cube they
// are a scramble, and otherwise they are help.
func (a *Attempt) Paste(script notation.Script, under Conditions) cube.Moves {
	wasSolved, since := a.Cube().Solved(), a.history.made
	a.history.Queue(script)
	if len(script.Moves) == 0 {
		return nil
	}
	if !wasSolved {
		a.Helped(PastedMoves)
	}
	moves := a.Play(len(script.Moves), under.Now)
	if wasSolved {
		a.setOut(since)
		a.Arm(under)
	}
	return moves
}

func (a *Attempt) byHand(moves cube.Moves, now time.Time) {
	if a.history.made < a.StartPlace() { // a pasted scramble is being read, not solved
		a.End(Interrupted, now)
	}
	for _, m := range moves {
		a.Clock.Turn(m, now)
	}
	a.endIfSolved(now)
}

func (a *Attempt) forPlayer(moves cube.Moves, now time.Time) cube.Moves {
	if a.Live() && len(moves) > 0 {
		a.Helped(PlayedMoves)
	}
	a.byHand(nil, now)
	return moves
}

func (a *Attempt) endIfSolved(now time.Time) {
	if a.Cube().Solved() {
		a.End(Finished, now)
	}
}

// End ends an attempt that is live, and otherwise does nothing. A solved cube ends
// it by itself; a drill with another goal says when that is reached.
func (a *Attempt) End(ending Ending, now time.Time) {
	switch {
	case !a.Live():
		return
	case a.Phase == Ready || ending == Interrupted || ending == Typed:
		a.Clock = Clock{} // there is no time to show
	case ending == Finished:
		a.Stop(now, timing.NoPenalty)
	default:
		a.Stop(now, timing.DidNotFinish)
	}
	a.ending = ending
}

// Solve returns an attempt that has ended as the records keep it.
func (a *Attempt) Solve() timing.Solve {
	solve := a.Clock.Solve()
	solve.Scramble = a.scramble.String()
	return solve
}

// Clone returns an attempt that later changes leave alone.
func (a *Attempt) Clone() *Attempt {
	c := &Attempt{*a.history.Clone(), a.try}
	c.Moves = slices.Clone(a.Moves)
	return c
}
