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
	Finished, Total        int64 // the solves that have a result, and its sum
	Current                [len(Averages)]Result
	Best                   bestResults
	BestOn                 [len(Inputs)]bestResults // among solves in a row that were made on the input
	LastInput, Run         int64                    // the place in Inputs of the latest solve's, and how many in a row had it
	Recent                 [Ao1000 - 1]Result       // the latest results, filled from the end
}

// bestResults has the single, and then each of [Averages].
type bestResults [1 + len(Averages)]Result

func noBests() (bests bestResults) {
	for i := range bests {
		bests[i] = None
	}
	return bests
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
	t := &s.tally
	if t.Solves == 0 {
		t.Best, t.BestOn = noBests(), [...]bestResults{noBests(), noBests()}
	}
	kept := min(s.Solves(), len(t.Recent))
	results := append(make([]Result, 0, kept+len(solves)), t.Recent[len(t.Recent)-kept:]...)
	for i := range solves {
		result := s.scoring.Result(solves[i])
		results = append(results, result)
		if result == DNF {
			t.DNFs++
		} else if solves[i].Penalty != NoPenalty {
			t.PlusTwos++
		}
		if result.IsTime() {
			t.Finished++
			t.Total += int64(result.cut())
		}
	}
	t.Solves += int64(len(solves))
	runs := make([]run, len(solves))
	for i := range solves {
		input := int64(slices.Index(Inputs[:], solves[i].Input()))
		if input != t.LastInput {
			t.LastInput, t.Run = input, 0
		}
		t.Run++
		runs[i] = run{input, t.Run}
	}
	t.noteBests(0, Single, results[kept:], runs)
	for i, average := range Averages {
		rolling := average.Rolling(results[max(0, kept+1-int(average)):])
		t.Current[i] = rolling[len(rolling)-1]
		t.noteBests(1+i, average, rolling[len(rolling)-len(solves):], runs)
	}
	kept = min(len(results), len(t.Recent))
	copy(t.Recent[len(t.Recent)-kept:], results[len(results)-kept:])
	return s
}

// run is how many solves in a row, up to one, were made on an input.
type run struct{ input, length int64 }

// noteBests takes the single or the average that each new solve completes.
func (t *tally) noteBests(place int, kind Average, results []Result, runs []run) {
	for i, result := range results {
		t.Best[place] = min(t.Best[place], result)
		if on := &t.BestOn[runs[i].input][place]; runs[i].length >= int64(kind) {
			*on = min(*on, result)
		}
	}
}

// Input returns what the latest solve was made on.
func (s Summary) Input() Input { return Inputs[s.tally.LastInput] }

// Bests returns the best single and averages of the session.
func (s Summary) Bests() Bests { return s.bests(s.tally.Best) }

// BestsOn returns those that count as personal bests on an input.
func (s Summary) BestsOn(input Input) Bests {
	return s.bests(s.tally.BestOn[slices.Index(Inputs[:], input)])
}

func (s Summary) bests(results bestResults) Bests {
	if s.tally.Solves == 0 {
		return Bests{}
	}
	return Bests{s.scoring, &results}
}

// Solves returns the number of solves, DNFs included.
func (s Summary) Solves() int { return int(s.tally.Solves) }

// DNFs returns the number of solves that were not finished.
func (s Summary) DNFs() int { return int(s.tally.DNFs) }

// PlusTwos returns the number of solves with time added.
func (s Summary) PlusTwos() int { return int(s.tally.PlusTwos) }

// Best returns the best single, with its thousandths.
func (s Summary) Best() Result { return s.BestOf(Single) }

// Mean returns the mean of the finished solves. Points have none.
func (s Summary) Mean() Result {
	if s.scoring == ByPoints {
		return None
	}
	if s.tally.Finished > 0 {
		return mean(s.tally.Total, s.tally.Finished)
	}
	return s.Best()
}

// Current returns the latest [Single], or one of [Averages] of the latest solves.
func (s Summary) Current(a Average) Result {
	switch {
	case a == Single:
		return s.orNone(s.tally.Recent[len(s.tally.Recent)-1])
	case s.scoring == ByPoints:
		return None
	}
	return s.orNone(s.tally.Current[slices.Index(Averages[:], a)])
}

// BestOf returns the best that the [Single], or one of [Averages], has been.
func (s Summary) BestOf(a Average) Result { return s.Bests().Of(a) }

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
	if err != nil || read != len(data) || s.tally.Solves < 0 || uint64(s.tally.LastInput) >= uint64(len(Inputs)) {
		return errors.New("not a summary of this version")
	}
	return nil
}
