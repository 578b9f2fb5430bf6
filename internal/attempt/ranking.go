package attempt

import (
	"cmp"
	"time"
)

// Help is what keeps a solve from being the player's own, as the end of a sentence.
// It stays with the scramble: nothing takes it away.
type Help string

// The kinds of help.
const (
	Hint         Help = "it had a hint"
	Solver       Help = "it had the solver's help"
	PastedMoves  Help = "it had pasted moves"
	PlayedMoves  Help = "moves were played for you"
	SeenSolution Help = "you have seen a solution of this scramble"
	UnknownHelp  Help = "it was begun before help was noted"
	EarlierHelp  Help = "this scramble had help before"
)

// Helped notes help. The first kind is the one that is reported.
func (a *Attempt) Helped(help Help) { a.help = cmp.Or(a.help, help) }

// Help returns the help that the attempt has had, or nothing.
func (a *Attempt) Help() Help { return a.help }

// SecondInspection is why an attempt is not ranked whose scramble came back after its inspection was over.
const SecondInspection = "it had a second inspection"

// Reinspected reports whether [SecondInspection] applies.
func (a *Attempt) Reinspected() bool { return a.reinspected }

// MarkRecorded notes that the attempt has gone to the records.
func (a *Attempt) MarkRecorded() { a.recorded = true }

// Recorded reports whether it has.
func (a *Attempt) Recorded() bool { return a.recorded }

// FewTurns is how many turns may be made to look round, before giving up is a DNF.
const FewTurns = 6

// Ranked reports whether the attempt belongs in the records, and if not, why not.
// This is the only place that decides it.
func (a *Attempt) Ranked() (ranked bool, whyNot string) {
	abandoned := a.ending == GivenUp || a.ending == Left
	switch {
	case a.help != "":
		return false, string(a.help)
	case a.source == Drilled && (a.ending == Finished || a.ending == GivenUp):
		return true, "" // a case is short: one turn may finish it, and giving up on sight is a failure
	case a.reinspected:
		return false, SecondInspection
	case a.source == Stickers:
		return false, "it had no scramble"
	case a.source == OtherEvent:
		return false, "its scramble is from another event"
	case a.ending == Typed:
		return false, "it looked like moves typed for the input box"
	case a.ending == Interrupted:
		return false, "it was interrupted"
	case a.Phase != Stopped:
		return false, "it has no time"
	case abandoned && a.Turns() <= FewTurns:
		return false, "it had hardly begun"
	case a.ending == Left && a.source != Dealt:
		return false, "it was left"
	case a.source != Dealt && !Mixed(a.start, a.scramble):
		return false, "the cube was not fully scrambled"
	case !abandoned && a.took < 10*time.Millisecond:
		return false, "it took no time"
	}
	return true, ""
}
