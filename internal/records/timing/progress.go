package timing

import (
	"math"
	"slices"
	"time"
)

// Distribution is how a series' results are spread.
type Distribution struct {
	Attempts int
	Sorted   []Result // those that count, from the best
}

// DistributionOf returns the spread of the results.
func DistributionOf(results []Result) Distribution {
	sorted := slices.DeleteFunc(slices.Clone(results), func(r Result) bool { return !r.IsTime() })
	slices.Sort(sorted)
	return Distribution{len(results), sorted}
}

// Under returns how many attempts were under a limit.
func (d Distribution) Under(limit Result) int {
	count, _ := slices.BinarySearch(d.Sorted, limit)
	return count
}

// Deviation returns the sample standard deviation, or None with fewer than two results.
func (d Distribution) Deviation() Result {
	if len(d.Sorted) < 2 {
		return None
	}
	var mean, squares float64
	for i, result := range d.Sorted {
		off := float64(result.cut()) - mean
		mean += off / float64(i+1)
		squares += off * (float64(result.cut()) - mean)
	}
	return Result(math.Round(math.Sqrt(squares/float64(len(d.Sorted)-1))/float64(hundredth))) * hundredth
}

// MeanPhases returns a solve whose phases are the means of those of the finished solves
// that are split as the latest split one is. It has no splits if there is none.
func MeanPhases(solves []Solve) (mean Solve) {
	var count time.Duration
	for i := len(solves) - 1; i >= 0; i-- {
		solve := &solves[i]
		if len(solve.Splits) == 0 || solve.Result() == DNF || count > 0 && len(solve.Splits) != len(mean.Splits) {
			continue
		}
		if count == 0 {
			mean.Splits = make([]time.Duration, len(solve.Splits))
		}
		count++
		mean.Time += (solve.Time - mean.Time) / count
		for phase, split := range solve.Splits {
			mean.Splits[phase] += (split - mean.Splits[phase]) / count
		}
	}
	return mean
}

// Day is one day's practice.
type Day struct {
	Date       time.Time // its start
	Solves     int
	Spent      time.Duration // on the clock
	Best, Mean Result

	total, finished int64
}

// Days returns each day with a solve, the latest first.
func (sc Scoring) Days(solves []Solve, zone *time.Location) (days []Day) {
	places := map[time.Time]int{}
	for i := range solves {
		if solves[i].Date.IsZero() {
			continue
		}
		date := startOfDay(solves[i].Date.In(zone))
		if _, ok := places[date]; !ok {
			places[date] = len(days)
			days = append(days, Day{Date: date, Best: None, Mean: None})
		}
		day, result := &days[places[date]], sc.Result(solves[i])
		day.Solves++
		day.Best = min(day.Best, result)
		if sc != ByMoves {
			day.Spent += solves[i].Time
		}
		if result.IsTime() && sc != ByPoints {
			day.total += int64(result.cut())
			day.finished++
			day.Mean = mean(day.total, day.finished)
		}
	}
	slices.SortFunc(days, func(a, b Day) int { return b.Date.Compare(a.Date) })
	return days
}

func startOfDay(t time.Time) time.Time {
	year, month, day := t.Date()
	return time.Date(year, month, day, 0, 0, 0, 0, t.Location())
}
