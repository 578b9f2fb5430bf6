package timing

import (
	"slices"
	"strconv"
)

// Average is a kind of average, named by how many solves it covers.
type Average int

// The averages that are kept for each session.
const (
	Mo3    Average = 3
	Ao5    Average = 5
	Ao12   Average = 12
	Ao25   Average = 25
	Ao50   Average = 50
	Ao100  Average = 100
	Ao1000 Average = 1000
)

// Single is one solve, taken as an average of one.
const Single Average = 1

// Averages lists them from the shortest.
var Averages = [...]Average{Mo3, Ao5, Ao12, Ao25, Ao50, Ao100, Ao1000}

// String returns the usual name, such as mo3 or ao12.
func (a Average) String() string {
	switch {
	case a == Single:
		return "single"
	case a <= Mo3:
		return "mo" + strconv.Itoa(int(a))
	}
	return "ao" + strconv.Itoa(int(a))
}

// trim returns how many results are dropped at each end: a twentieth, rounded up.
func (a Average) trim() int {
	if a <= Mo3 {
		return 0
	}
	return (int(a) + 19) / 20
}

// Of returns the average that ends with the last result, or None if there are too few.
func (a Average) Of(results []Result) Result {
	if len(results) < int(a) {
		return None
	}
	return a.Rolling(results[len(results)-int(a):])[a-1]
}

// Rolling returns, for each result, the average that ends with it, or None.
func (a Average) Rolling(results []Result) []Result {
	size, trim := int(a), a.trim()
	averages := slices.Repeat([]Result{None}, len(results))
	if len(results) < size {
		return averages
	}
	window := make([]Result, size)
	for i := range window {
		window[i] = results[i].cut()
	}
	slices.Sort(window)
	counted := window[trim : size-trim]
	var total int64
	for _, result := range counted {
		total += int64(result)
	}
	// A result in a trimmed end moves the total by the counted one nearest to it.
	weight := func(result Result) int64 { return int64(min(max(result, counted[0]), counted[len(counted)-1])) }
	for i := size - 1; ; i++ {
		averages[i] = counted[len(counted)-1] // the worst decides if it is DNF or None
		if averages[i].IsTime() {
			averages[i] = mean(total, int64(len(counted)))
		}
		if i+1 == len(results) {
			return averages
		}
		leaving, entering := results[i+1-size].cut(), results[i+1].cut()
		total -= weight(leaving)
		replaceSorted(window, leaving, entering)
		total += weight(entering)
	}
}

// replaceSorted swaps one value of a sorted list for another, and keeps it sorted.
// Times are random, so it finds both places without a branch that depends on them.
func replaceSorted(sorted []Result, leaving, entering Result) {
	var from, to int
	for span := len(sorted); span > 1; span -= span / 2 {
		half := span / 2
		from += half & ifBelow(sorted[from+half-1], leaving)
		to += half & ifBelow(sorted[to+half-1], entering)
	}
	to += 1 & ifBelow(sorted[to], entering)
	down := ifBelow(leaving, entering) // whether the values between the places move down, not up
	to += down
	low, high := min(from, to), max(from, to)
	copy(sorted[low+1+down:], sorted[low-down:high-down])
	sorted[to] = entering
}

// ifBelow returns -1, which has every bit set, if a < b, and else 0.
func ifBelow(a, b Result) int { return int((a - b) >> 31) }

// Median returns the middle one of some sorted times, or the mean of the middle two.
func Median(sorted []Result) Result {
	return mean(int64(sorted[(len(sorted)-1)/2].cut())+int64(sorted[len(sorted)/2].cut()), 2)
}

// mean divides, and rounds half up to hundredths.
func mean(total, count int64) Result {
	unit := count * int64(hundredth)
	return Result((total+unit/2)/unit) * hundredth
}
