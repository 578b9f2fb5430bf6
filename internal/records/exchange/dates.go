package exchange

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/araddon/dateparse"
)

// dateReader reads the dates of one file.
type dateReader struct {
	zone                 *time.Location
	dayFirst, monthFirst bool          // what the file's dates have shown so far
	slack                time.Duration // how coarse the coarsest was
}

var (
	errNoDate    = errors.New("a date looks like 2024-01-31 18:30:00")
	errDateOrder = errors.New("the file does not show whether the day or the month comes first; save the dates like 2024-01-31 18:30:00")

	yearLast = regexp.MustCompile(`^(\d\d?)([-./]) ?(\d\d?)[-./] ?(\d{4}|\d\d)\b,?(.*)$`)
)

// read returns a date, which is zero where the file says that it has none.
func (d *dateReader) read(text string) (time.Time, error) {
	if text == "" || strings.EqualFold(text, "N/A") || strings.EqualFold(text, "#N/A") {
		return time.Time{}, nil
	}
	if number, err := parseNumber(text); err == nil {
		return d.fromNumber(number, text)
	}
	if len(text) > 64 {
		return time.Time{}, errNoDate
	}
	d.learn(text)
	if parts := yearLast.FindStringSubmatch(text); parts != nil {
		month, day, year := parts[1], parts[3], parts[4]
		if d.dayFirst == d.monthFirst && strings.TrimLeft(month, "0") != strings.TrimLeft(day, "0") {
			return time.Time{}, errDateOrder
		} else if d.dayFirst {
			month, day = day, month
		}
		text = fmt.Sprintf("%s-%02s-%02s%s", "20"[:4-len(year)]+year, month, day, parts[5])
	}
	zone := d.zone
	if strings.HasSuffix(text, "Z") {
		zone = time.UTC // dateparse overlooks a Z after a fraction of a second
	}
	date, err := dateparse.ParseIn(text, zone)
	if err != nil || date.Year() < 1970 {
		return time.Time{}, errNoDate
	}
	switch strings.Count(text, ":") {
	case 0:
		d.slack = max(d.slack, 24*time.Hour)
	case 1:
		d.slack = max(d.slack, time.Minute)
	}
	return dateAt(float64(date.UnixMilli())), nil
}

// learn notes what a date shows about the order of day and month.
func (d *dateReader) learn(text string) {
	if parts := yearLast.FindStringSubmatch(text); parts != nil {
		first, _ := strconv.Atoi(parts[1])
		second, _ := strconv.Atoi(parts[3])
		d.dayFirst = d.dayFirst || first > 12 || parts[2] == "." && second <= 12
		d.monthFirst = d.monthFirst || second > 12
	}
}

// fromNumber reads a spreadsheet's count of days, or seconds or milliseconds
// since 1970. For the dates of solves, their ranges lie far apart.
func (d *dateReader) fromNumber(number float64, text string) (time.Time, error) {
	switch {
	case number == 0:
		return time.Time{}, nil
	case number > 30_000 && number < 100_000:
		days, fraction := math.Modf(number)
		if fraction == 0 {
			d.slack = max(d.slack, 24*time.Hour)
		}
		d.slack = max(d.slack, time.Minute)
		return time.Date(1899, 12, 30+int(days), 0, 0, int(math.Round(fraction*86400)), 0, d.zone), nil
	case number > 1e8 && number < 1e10:
		return dateAt(number * 1000), nil
	case number > 1e11 && number < 1e13:
		if exponent.MatchString(text) && len(text) <= len("1.56511E+12") {
			d.slack = max(d.slack, 1e7*time.Millisecond)
		}
		return dateAt(number), nil
	}
	return time.Time{}, errNoDate
}

// dateAt returns the date so many milliseconds after 1970, or none for 0.
func dateAt(millis float64) time.Time {
	if millis == 0 {
		return time.Time{}
	}
	return time.UnixMilli(int64(math.Round(max(-1e15, min(millis, 1e15)))))
}
