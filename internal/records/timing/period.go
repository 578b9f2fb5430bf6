package timing

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Period is a span of days. The zero value is all time.
type Period struct {
	Name     string
	From, To time.Time // To is the first moment after it; either may be zero
}

var errNoPeriod = errors.New("a period looks like today, 30 days, 2025, 2025-03 or 2025-03-01 to 2025-04-15")

// ParsePeriod reads today, yesterday, a number of days, weeks, months or years up to
// now, a year, month or day, or two of those with "to" between, of which one may be left out.
func ParsePeriod(text string, now time.Time) (Period, error) {
	words := slices.DeleteFunc(strings.Fields(strings.ToLower(strings.ReplaceAll(text, "..", " to "))), func(word string) bool {
		return word == "last" || word == "past" || word == "from"
	})
	name := strings.Join(words, " ")
	first, last, isRange := strings.Cut(" "+name+" ", " to ")
	period, err := parseSpan(strings.TrimSpace(first), now)
	if err == nil && isRange {
		var end Period
		end, err = parseSpan(strings.TrimSpace(last), now)
		period.To = end.To
	}
	switch {
	case err != nil:
		return Period{}, err
	case period.From.IsZero() && period.To.IsZero():
		return Period{}, nil
	case !period.To.IsZero() && !period.From.Before(period.To):
		return Period{}, errors.New("that period ends before it begins")
	}
	period.Name = name
	return period, nil
}

func parseSpan(text string, now time.Time) (Period, error) {
	today := startOfDay(now)
	switch text {
	case "", "all":
		return Period{}, nil
	case "today":
		return Period{From: today, To: today.AddDate(0, 0, 1)}, nil
	case "yesterday":
		return Period{From: today.AddDate(0, 0, -1), To: today}, nil
	}
	for layout, length := range map[string][3]int{"2006": {1, 0, 0}, "2006-1": {0, 1, 0}, "2006-1-2": {0, 0, 1}} {
		if from, err := time.ParseInLocation(layout, strings.ReplaceAll(text, "/", "-"), now.Location()); err == nil {
			return Period{From: from, To: from.AddDate(length[0], length[1], length[2])}, nil
		}
	}
	unit := strings.TrimLeft(text, "0123456789 ")
	count, err := strconv.Atoi(strings.TrimSpace(strings.TrimSuffix(text, unit)))
	if unit == text {
		count, err = 1, nil
	}
	for name, length := range map[string][3]int{"days": {0, 0, 1}, "weeks": {0, 0, 7}, "months": {0, 1, 0}, "years": {1, 0, 0}} {
		if (unit != "" || name == "days") && strings.HasPrefix(name, unit) && err == nil && 0 < count && count < 10_000 {
			return Period{From: today.AddDate(-count*length[0], -count*length[1], 1-count*length[2])}, nil
		}
	}
	return Period{}, errNoPeriod
}

// Holds reports whether a date lies in the period. No date lies only in all time.
func (p Period) Holds(date time.Time) bool {
	return p == Period{} || !date.IsZero() && !date.Before(p.From) && (p.To.IsZero() || date.Before(p.To))
}
