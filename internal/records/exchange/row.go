package exchange

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"cubist/internal/plain"
	"cubist/internal/records/timing"
)

// row reads the cells of one row of a table by their columns' names. It keeps
// the first error, so that a layout can read on without asking.
type row struct {
	columns map[string]int
	cells   []string
	dates   *dateReader
	err     error
}

// text returns a cell as it is, or nothing if there is no such cell.
func (r *row) text(column string) string {
	if at, ok := r.columns[column]; ok && at < len(r.cells) {
		return r.cells[at]
	}
	return ""
}

// cell returns a cell that is no free text, without blanks round it and in plain digits.
func (r *row) cell(column string) string { return strings.TrimSpace(norm.NFKC.String(r.text(column))) }

// fail notes why a cell is wrong.
func (r *row) fail(column string, why error) {
	if r.err == nil && why != nil {
		r.err = fmt.Errorf("%s is %s: %w", column, excerpt(r.text(column)), why)
	}
}

func excerpt(text string) string {
	shown, _ := plain.Excerpt(text[:min(len(text), 200)], 1, 40)
	return `"` + shown + `"`
}

// clock reads a time as a timer shows it, with its penalty.
func (r *row) clock(column string) timing.Solve {
	text := r.cell(column)
	if exponent.MatchString(text) {
		seconds, _ := parseNumber(text)
		text = strconv.FormatFloat(seconds, 'f', 3, 64)
	}
	solve, err := timing.Parse(text)
	r.fail(column, err)
	return solve
}

// whole reads a whole number.
func (r *row) whole(column string) int64 {
	number, err := parseNumber(ungroup(r.cell(column)))
	if err == nil && (number != math.Trunc(number) || math.Abs(number) > 1<<53) {
		err = errors.New("a whole number is needed")
	}
	r.fail(column, err)
	return int64(number)
}

func (r *row) millis(column string) time.Duration {
	duration, err := parseMillis(ungroup(r.cell(column)))
	r.fail(column, err)
	return duration
}

func (r *row) date(column string) time.Time {
	date, err := r.dates.read(r.cell(column))
	r.fail(column, err)
	return date
}

var (
	exponent  = regexp.MustCompile(`^\d[.,]?\d*[eE][-+]?\d+$`)
	thousands = regexp.MustCompile(`^\d{1,3}(?:[,. ']\d{3})+$`)
	grouping  = strings.NewReplacer(",", "", ".", "", " ", "", "'", "")
)

// ungroup takes the marks out of a whole number such as 17,500 or 17.500.
func ungroup(text string) string {
	if thousands.MatchString(text) {
		return grouping.Replace(text)
	}
	return text
}

// parseNumber reads a number with a decimal point or comma.
func parseNumber(text string) (float64, error) {
	number, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
		return 0, errors.New("a number is needed")
	}
	return number, nil
}

// parseMillis reads milliseconds. It leaves a number past the limits for [timing.Solve.Check] to refuse.
func parseMillis(text string) (time.Duration, error) {
	const bound = 1e12 // what a duration can hold
	number, err := parseNumber(text)
	return time.Duration(math.Round(max(-bound, min(number, bound)))) * time.Millisecond, err
}
