package timing

import (
	"encoding/binary"
	"errors"
	"slices"
)

// Summary is the statistics of a session. Adding a solve to it costs the same
// however many came before. The zero value is that of an empty session
// that is scored by time.
type Summary struct {
	tally   tally
	scoring Scoring
}

// tally has a fixed size and exported fields, so that encoding/binary can write it.
type tally struct {
	Solves, DNFs, PlusTwos int64
	Total                  int64 // of the finished solves
	Best                   Result
	Current, BestAverage   [len(Averages)]Result
	Recent                 [Ao1000 - 1]Result // the latest results, filled from the end
}

// Summarize returns the statistics of solves that are in order of date.
func (sc Scoring) Summarize(solves []Solve) Summary { return Summary{scoring: sc}.With(solves...) }

// Scoring returns how the summary's results are to be read.
func (s Summary) Scoring() Scoring { return s.scoring }

// With returns the statistics after further solves.
func (s Summary) With(solves ...Solve) Summary {
	if len(solves) == 0 {
		return s
	}
	before, t := s, &s.tally
	kept := min(s.Solves(), len(t.Recent))
	results := append(make([]Result, 0, kept+len(solves)), t.Recent[len(t.Recent)-kept:]...)
	for i := range solves {
		result := s.scoring.Result(solves[i])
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

// Mean returns the mean of the finished solves. Points have none.
func (s Summary) Mean() Result {
	if s.scoring == ByPoints {
		return None
	}
	if finished := s.tally.Solves - s.tally.DNFs; finished > 0 {
		return mean(s.tally.Total, finished)
	}
	return s.orNone(DNF)
}

// Current returns the latest [Single], or one of [Averages] of the latest solves.
func (s Summary) Current(a Average) Result {
	return s.pick(a, s.tally.Recent[len(s.tally.Recent)-1], s.tally.Current)
}

// BestOf returns the best that the [Single], or one of [Averages], has been.
func (s Summary) BestOf(a Average) Result { return s.pick(a, s.tally.Best, s.tally.BestAverage) }

func (s Summary) pick(a Average, single Result, averages [len(Averages)]Result) Result {
	switch {
	case a == Single:
		return s.orNone(single)
	case s.scoring == ByPoints:
		return None
	}
	return s.orNone(averages[slices.Index(Averages[:], a)])
}

func (s Summary) orNone(result Result) Result {
	if s.tally.Solves == 0 {
		return None
	}
	return result
}

// MarshalBinary returns the summary in a form for caching.
func (s Summary) MarshalBinary() ([]byte, error) {
	return binary.Append(nil, binary.LittleEndian, &s.tally)
}

// UnmarshalBinary is the inverse of [Summary.MarshalBinary]. The summary keeps its scoring.
func (s *Summary) UnmarshalBinary(data []byte) error {
	read, err := binary.Decode(data, binary.LittleEndian, &s.tally)
	if err != nil || read != len(data) || s.tally.Solves < 0 {
		return errors.New("not a summary of this version")
	}
	return nil
}
