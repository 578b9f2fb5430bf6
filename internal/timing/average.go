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

// Averages lists them from the shortest.
var Averages = [...]Average{Mo3, Ao5, Ao12, Ao25, Ao50, Ao100, Ao1000}

// String returns the usual name, such as mo3 or ao12.
func (a Average) String() string {
	if a == Mo3 {
		return "mo3"
	}
	return "ao" + strconv.Itoa(int(a))
}

// trim returns how many results are dropped at each end: a twentieth, rounded up.
func (a Average) trim() int {
	if a == Mo3 {
		return 0
	}
	return (int(a) + 19) / 20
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
	var total int64
	for _, result := range window {
		total += int64(result)
	}
	for i := size - 1; ; i++ {
		averages[i] = DNF
		if window[size-1-trim] != DNF {
			counted := total
			for j := range trim {
				counted -= int64(window[j]) + int64(window[size-1-j])
			}
			averages[i] = mean(counted, int64(size-2*trim))
		}
		if i+1 == len(results) {
			return averages
		}
		leaving, entering := results[i+1-size].cut(), results[i+1].cut()
		replaceSorted(window, leaving, entering)
		total += int64(entering) - int64(leaving)
	}
}

// replaceSorted swaps one value of a sorted list for another, and keeps it sorted.
func replaceSorted(sorted []Result, leaving, entering Result) {
	from, _ := slices.BinarySearch(sorted, leaving)
	to, _ := slices.BinarySearch(sorted, entering)
	if to > from {
		to--
		copy(sorted[from:to], sorted[from+1:])
	} else {
		copy(sorted[to+1:], sorted[to:from])
	}
	sorted[to] = entering
}

// mean divides, and rounds half up to hundredths.
func mean(total, count int64) Result {
	unit := count * int64(hundredth)
	return Result((total+unit/2)/unit) * hundredth
}
