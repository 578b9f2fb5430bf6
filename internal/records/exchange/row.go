package exchange

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"cubist/internal/plain"
	"cubist/internal/records/timing"
)

// row reads the cells of one row of a table by their columns' names. It keeps
// the first error, so that a layout can read on without asking.
type row struct {
	*table
	line  lineNumber
	cells []string
	found *collector
	err   error
}

// add hands in a solve of the row.
func (r *row) add(session timing.Session, solve timing.Solve) {
	if r.err == nil {
		r.err = r.found.add(r.line, session, solve)
	}
}

func (r *row) has(column string) bool {
	_, ok := r.columns[column]
	return ok
}

// text returns a cell without the blanks round it.
func (r *row) text(column string) string { return strings.TrimSpace(r.exact(column)) }

// exact returns a cell as it is, or nothing if there is no such cell.
func (r *row) exact(column string) string {
	if at, ok := r.columns[column]; ok && at < len(r.cells) {
		return r.cells[at]
	}
	return ""
}

// cell returns a cell that is no free text, without blanks round it and in plain digits.
func (r *row) cell(column string) string { return tidy(r.text(column)) }

func tidy(cell string) string { return strings.TrimSpace(norm.NFKC.String(cell)) }

// fail notes why a cell is wrong.
func (r *row) fail(column string, why error) {
	if r.err == nil && why != nil {
		r.err = fmt.Errorf("%s is %s: %w", plain.Line(strings.ToLower(r.title(r.columns[column]))), excerpt(r.text(column)), why)
	}
}

// result reads a time as it is shown, with its penalty.
func (r *row) result(column string) timing.Solve {
	solve, err := parseResult(r.cell(column))
	r.fail(column, err)
	return solve
}

// whole reads a whole number; none is 0.
func (r *row) whole(column string) int64 {
	if r.cell(column) == "" {
		return 0
	}
	number, err := parseNumber(ungroup(r.cell(column)))
	if err == nil && (number != math.Trunc(number) || math.Abs(number) > 1<<53) {
		err = errors.New("a whole number is needed")
	}
	r.fail(column, err)
	return int64(number)
}

func (r *row) millis(column string) time.Duration {
	duration, err := parseAmount(ungroup(r.cell(column)), time.Millisecond)
	r.fail(column, err)
	return duration
}

func (r *row) flag(column string) bool {
	yes, err := parseFlag(r.cell(column))
	r.fail(column, err)
	return yes
}

func (r *row) date() time.Time {
	date, err := r.found.dates.read(r.cell("date"))
	r.fail("date", err)
	return date
}
