// Package sameness decides which solves of a file are stored already. It does no I/O.
//
// An equal time proves nothing: in two lists of a hundred, about a quarter meet by
// chance. Two solves are one only with further evidence, which is sought in this order:
//
//  1. the same moment;
//  2. the same scramble, with dates that are missing, coarse or in another time zone;
//  3. the same neighbours, in a run of equal times that is too long for chance.
//
// A solve that is left may be a stored one with a typo mended: see changes.go and leftovers.go.
// A stored solve answers for only one solve of a file, so equal rows stay as many as they are.
package sameness

import (
	"cmp"
	"slices"
	"time"

	"cubist/internal/records/timing"
)

// Dates is how far the dates of a source can be trusted.
type Dates struct {
	Slack time.Duration // how far off they may be, if more than a second
	Local bool          // whether they came without a time zone
}

// Stored is a stored solve, reduced to what tells it from others.
type Stored struct {
	ID      int64
	Session *timing.Session

	trace
	place               int64
	original            *trace // before the user edited it
	says                facts
	claimed, questioned bool
	position            position // in the lineup that is being compared
}

// NewStored returns the reduced form of a solve that has a place in a session.
func NewStored(solve timing.Solve, session *timing.Session, place int64, dates Dates) Stored {
	return Stored{ID: solve.ID, Session: session, trace: traceOf(solve, dates), place: place, says: factsOf(solve)}
}

// WasOnce notes the time and the scramble that the solve had before it was edited.
func (s *Stored) WasOnce(taken time.Duration, scramble string) {
	original := s.trace
	original.total += taken.Milliseconds() - original.time
	original.time = taken.Milliseconds()
	original.scramble, original.fullScramble = hashScramble(scramble)
	s.original = &original
}

// forms returns the ways in which a file may know the solve.
func (s *Stored) forms(yield func(*trace) bool) {
	if yield(&s.trace) && s.original != nil {
		yield(s.original)
	}
}

// incoming is a solve of a file.
type incoming struct {
	trace
	match     *Stored
	differs   Field
	inPlaceOf *Stored
}

// Found is what is stored of a solve of a file.
type Found struct {
	Stored  *Stored // nil for a new solve
	Differs Field   // in which the two disagree
	// InPlaceOf is a stored solve that the file lacks, and that a new solve may or may not correct.
	InPlaceOf *Stored
}

func (in *incoming) is(stored *Stored, test func(a, b *trace) bool) bool {
	return test(&in.trace, &stored.trace) || stored.original != nil && test(&in.trace, stored.original)
}

func (in *incoming) claim(stored *Stored) {
	if in.match == nil && !stored.claimed {
		in.match, stored.claimed = stored, true
	}
}

func (in *incoming) claimChanged(stored *Stored, field Field) {
	in.claim(stored)
	in.differs = field
}

// question notes that a new solve may be a stored one's correction, unless another may.
func (in *incoming) question(stored *Stored) {
	if in.inPlaceOf == nil && !stored.questioned {
		in.inPlaceOf, stored.questioned = stored, true
	}
}

func hasUnmatched(list []incoming) bool {
	return slices.ContainsFunc(list, func(in incoming) bool { return in.match == nil })
}

// Match returns what is stored of each solve of each log. The stored solves are in the order of their IDs.
func Match(logs []timing.Log, stored []Stored) [][]Found {
	found := make([][]Found, len(logs))
	for i, log := range logs {
		found[i] = make([]Found, len(log.Solves))
	}
	if len(stored) == 0 {
		return found
	}
	lists, sessions := listsOf(logs), bySession(stored)
	lineups := []lineup{sessions, byArrival(stored)}
	byMoment(lists, stored)
	byScramble(lists, stored)
	byNeighbours(logs, lists, lineups, len(stored))
	for _, l := range leftoversOf(lists, sessions) {
		l.pairAlike()
	}
	byMomentAndScramble(lists, stored)
	byPlace(lists, lineups)
	for _, l := range leftoversOf(lists, sessions) {
		l.pairTypos()
	}
	for i, list := range lists {
		for j, in := range list {
			found[i][j] = Found{Stored: in.match, Differs: in.differs}
			if in.match != nil && in.differs == NoField && in.match.original == nil && in.match.contradicts(logs[i].Solves[j]) {
				found[i][j].Differs = Result
			}
			if in.match == nil && in.inPlaceOf != nil && !in.inPlaceOf.claimed {
				found[i][j].InPlaceOf = in.inPlaceOf
			}
		}
	}
	return found
}

func listsOf(logs []timing.Log) [][]incoming {
	lists := make([][]incoming, len(logs))
	for i, log := range logs {
		list := make([]incoming, len(log.Solves))
		for j, solve := range log.Solves {
			list[j].trace = traceOf(solve, Dates{log.DateSlack, log.LocalDates})
			if j > 0 {
				noteSharedDate(&list[j-1].trace, &list[j].trace)
			}
		}
		lists[i] = list
	}
	return lists
}

// lineup is all stored solves, as series in which a file may have them.
type lineup [][]*Stored

// byArrival is one series in the order in which the solves came, which moving or merging does not change.
func byArrival(stored []Stored) lineup {
	series := make([]*Stored, len(stored))
	for i := range stored {
		series[i] = &stored[i]
	}
	return lineup{series}
}

// bySession is each session's solves in its own order.
func bySession(stored []Stored) (sessions lineup) {
	index := map[int64]int{}
	for i := range stored {
		stored[i].claimed, stored[i].questioned = false, false
		at, known := index[stored[i].Session.ID]
		if !known {
			at, sessions = len(sessions), append(sessions, nil)
			index[stored[i].Session.ID] = at
		}
		sessions[at] = append(sessions[at], &stored[i])
	}
	for _, solves := range sessions {
		slices.SortStableFunc(solves, func(a, b *Stored) int { return cmp.Compare(a.place, b.place) })
		for i := 1; i < len(solves); i++ {
			noteSharedDate(&solves[i-1].trace, &solves[i].trace)
		}
	}
	return sessions
}
