package exchange

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"cubist/internal/records/timing"
)

// noteBare remembers a time that was written without a point.
func (c *collector) noteBare(text string, solve timing.Solve) {
	if solve.Time < time.Minute || strings.ContainsAny(text, ".,") {
		return
	}
	if c.bare == nil {
		c.bare = map[time.Duration]string{}
	}
	c.bare[solve.Time] = strings.Clone(text)
}

// checkBare refuses times that were most likely typed with a colon for the point, or
// without one: 1:02:50 among times of a minute, or 934 among those of ten seconds.
func (c *collector) checkBare(logs []timing.Log) error {
	const outlier = 20 // times the median
	if c.bare == nil {
		return nil
	}
	for _, log := range logs {
		scoring := timing.ScoringOf(log.Event)
		sorted := timing.DistributionOf(scoring.Results(log.Solves)).Sorted
		if scoring != timing.ByTime || len(sorted) < 2 {
			continue
		}
		limit := outlier * time.Duration(sorted[(len(sorted)-1)/2]) * time.Millisecond
		if log.Event.Official() && !log.Event.Rules().Blindfolded {
			limit = min(limit, time.Hour)
		}
		for _, solve := range log.Solves {
			if text, bare := c.bare[solve.Time]; bare && solve.Time >= limit {
				return fmt.Errorf("the time %s would be %s; write it with its hundredths, like 9.34 or 1:02.50", excerpt(text), timing.Format(solve.Time))
			}
		}
	}
	return nil
}

// checkDecimalCommas refuses times such as 12,34 that the commas between cells have cut in two.
func (t *table) checkDecimalCommas(roles map[role][]int, profiles []profile) error {
	isDigits := func(most int) func(string) bool {
		return func(cell string) bool { return len(cell) <= most && strings.Trim(cell, "0123456789:") == "" }
	}
	for _, at := range roles[timeRole] {
		isText := slices.Contains(roles[commentRole], at+1) || slices.Contains(roles[scrambleRole], at+1)
		if t.separator == ',' && isText && profiles[at].all(isDigits(len("10:02"))) && profiles[at+1].all(isDigits(len("345"))) {
			return fmt.Errorf("the column %s holds only numbers, which may be the ends of times such as 12,34; write those like 12.34", excerpt(t.title(at+1)))
		}
	}
	return nil
}
