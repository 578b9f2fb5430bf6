package timing

import (
	"encoding/binary"
	"errors"
	"slices"
)

// Summary is the statistics of a session. Adding a solve to it costs the same
// however many came before. The zero value is that of an empty session.
type Summary struct{ tally tally }

// tally has a fixed size and exported fields, so that encoding/binary can write it.
type tally struct {
	Solves, DNFs, PlusTwos int64
	Total                  int64 // of the finished solves
	Best                   Result
	Current, BestAverage   [len(Averages)]Result
	Recent                 [Ao1000 - 1]Result // the latest results, filled from the end
}

// Summarize returns the statistics of solves that are in order of date.
func Summarize(solves []Solve) Summary { return Summary{}.With(solves...) }

// With returns the statistics after further solves.
func (s Summary) With(solves ...Solve) Summary {
	if len(solves) == 0 {
		return s
	}
	before, t := s, &s.tally
	kept := min(s.Solves(), len(t.Recent))
	results := append(make([]Result, 0, kept+len(solves)), t.Recent[len(t.Recent)-kept:]...)
	for i := range solves {
		result := solves[i].Result()
		results = append(results, result)
		if result == DNF {
			t.DNFs++
			continue
		}
		t.Total += int64(result.cut())
		if solves[i].Penalty != NoPenalty {
			t.PlusTwos++
		}
	}
	t.Solves += int64(len(solves))
	t.Best = min(before.Best(), slices.Min(results[kept:]))
	for i, average := range Averages {
		rolling := average.Rolling(results[max(0, kept+1-int(average)):])
		t.Current[i] = rolling[len(rolling)-1]
		t.BestAverage[i] = min(before.BestOf(average), slices.Min(rolling))
	}
	kept = min(len(results), len(t.Recent))
	copy(t.Recent[len(t.Recent)-kept:], results[len(results)-kept:])
	return s
}

// Solves returns the number of solves, DNFs included.
func (s Summary) Solves() int { return int(s.tally.Solves) }

// DNFs returns the number of solves that were not finished.
func (s Summary) DNFs() int { return int(s.tally.DNFs) }

// PlusTwos returns the number of solves with time added.
func (s Summary) PlusTwos() int { return int(s.tally.PlusTwos) }

// Best returns the best single, with its thousandths.
func (s Summary) Best() Result { return s.orNone(s.tally.Best) }

// Mean returns the mean of the finished solves.
func (s Summary) Mean() Result {
	if finished := s.tally.Solves - s.tally.DNFs; finished > 0 {
		return mean(s.tally.Total, finished)
	}
	return s.orNone(DNF)
}

// Current returns the average, one of [Averages], of the latest solves.
func (s Summary) Current(a Average) Result {
	return s.orNone(s.tally.Current[slices.Index(Averages[:], a)])
}

// BestOf returns the best that the average, one of [Averages], has been.
func (s Summary) BestOf(a Average) Result {
	return s.orNone(s.tally.BestAverage[slices.Index(Averages[:], a)])
}

func (s Summary) orNone(result Result) Result {
	if s.tally.Solves == 0 {
		return None
	}
	return result
}

// Beats names the personal bests that s has set since an earlier summary:
// "single", "ao5" and so on. A first time or average beats nothing.
func (s Summary) Beats(earlier Summary) []string {
	var names []string
	note := func(name string, now, then Result) {
		if then.IsTime() && now.cut() < then.cut() {
			names = append(names, name)
		}
	}
	note("single", s.Best(), earlier.Best())
	for _, average := range Averages {
		note(average.String(), s.BestOf(average), earlier.BestOf(average))
	}
	return names
}

// MarshalBinary returns the summary in a form for caching.
func (s Summary) MarshalBinary() ([]byte, error) {
	return binary.Append(nil, binary.LittleEndian, &s.tally)
}

// UnmarshalBinary is the inverse of [Summary.MarshalBinary].
func (s *Summary) UnmarshalBinary(data []byte) error {
	read, err := binary.Decode(data, binary.LittleEndian, &s.tally)
	if err != nil || read != len(data) || s.tally.Solves < 0 {
		return errors.New("not a summary of this version")
	}
	return nil
}
