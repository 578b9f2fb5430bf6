package timing

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Order is an order in which solves are listed.
type Order int

// The orders.
const (
	NewestFirst Order = iota
	BestFirst
	WorstFirst
	OldestFirst
	orders
)

// Next returns the following order, and after the last the first.
func (o Order) Next() Order { return (o + 1) % orders }

// String returns the order's name.
func (o Order) String() string {
	return [...]string{"newest first", "best first", "worst first", "oldest first"}[o]
}

// Find returns the indexes of the solves that match a search, in an order.
//
// A search is <10 or >12.5 for results beyond a limit, DNF, +2, #12 for a solve's
// number, the start of a result or of a date as 2025-03-01, or words in the comment or scramble.
func (sc Scoring) Find(solves []Solve, search string, order Order, zone *time.Location) []int {
	matches := sc.matcher(strings.TrimSpace(search), zone)
	var found []int
	for i := range solves {
		if matches(i, &solves[i]) {
			found = append(found, i)
		}
	}
	if order == BestFirst || order == WorstFirst {
		results := sc.Results(solves)
		slices.SortFunc(found, func(a, b int) int { return cmp.Or(cmp.Compare(results[a], results[b]), cmp.Compare(a, b)) })
	}
	if order == NewestFirst || order == WorstFirst {
		slices.Reverse(found)
	}
	return found
}

func (sc Scoring) matcher(search string, zone *time.Location) func(index int, solve *Solve) bool {
	if search == "" {
		return func(int, *Solve) bool { return true }
	}
	limit, notLimit := sc.ParseLimit(search[1:])
	number, notNumber := strconv.Atoi(search[1:])
	lower, numeric := strings.ToLower(search), '0' <= search[0] && search[0] <= '9'
	return func(index int, solve *Solve) bool {
		result := sc.Result(*solve)
		switch {
		case search[0] == '<' && notLimit == nil:
			return result < limit
		case search[0] == '>' && notLimit == nil:
			return result.IsTime() && sc.cut(result) > limit
		case search[0] == '#' && notNumber == nil:
			return index+1 == number
		case lower == "dnf":
			return result == DNF
		case search == "+2":
			return solve.Penalty > NoPenalty
		case numeric && strings.HasPrefix(strings.TrimPrefix(sc.Text(*solve), "DNF("), search):
			return true
		case numeric && len(search) >= len("2025") && !solve.Date.IsZero() && strings.HasPrefix(solve.Date.In(zone).Format(time.DateTime), search):
			return true
		}
		return strings.Contains(strings.ToLower(solve.Comment), lower) || strings.Contains(solve.Scramble, search)
	}
}

// ParseLimit reads a result to compare others with, such as a target.
func (sc Scoring) ParseLimit(text string) (Result, error) {
	if sc == ByMoves { // a mean need not be whole
		sc = ByTime
	}
	solve, err := sc.Parse(text)
	if err == nil && !sc.Result(solve).IsTime() {
		err = errNotATime
	}
	return sc.Result(solve), err
}
