package exchange

import (
	"cmp"
	"slices"
	"strings"
	"time"
	"unicode"
)

const (
	// figureWords name what is worked out from several solves.
	figureWords = `totals?|subtotal|sum|mean|average|avg|median|count|[am]o ?\d+|sd|st(?:d|andard)?\.? ?dev(?:iation)?|deviation|` +
		`summe|mittelwert|durchschnitt|moyenne|promedio`
	// rankWords may also be said of one solve.
	rankWords = `best|worst|pb|fastest|slowest|min(?:imum)?|max(?:imum)?|goal|target|sub[- ]?\d+`

	summaryWords = `(?:(?:grand|sub|session|overall|daily|current|personal|best|worst) )?(?:` + figureWords + `|` + rankWords + `)` +
		`(?: (?:times?|single|solves?|of \d+))?`
)

var (
	summaryLabel = pattern(`(?i)^(?:` + summaryWords + `)(?: ?[:=][\d:., ]*)?$`)
	extremeLabel = pattern(`(?i)^ *(?:personal best|best|pb|fastest|worst|slowest) *$`)
	figureLabel  = pattern(`(?i)^(?:session )?(?:` + figureWords + `):?$`)
)

func hasText(cell string) bool { return strings.TrimSpace(cell) != "" }

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }

// isAt reports whether a place in the row is one of the columns.
func (r *row) isAt(at int, columns ...string) bool {
	return slices.ContainsFunc(columns, func(name string) bool { return r.has(name) && r.columns[name] == at })
}

// sumsUp reports whether the row is a total or the like, by a label in place of a date or a number.
func (r *row) sumsUp() bool {
	at := slices.IndexFunc(r.cells, hasText)
	label := strings.TrimSpace(r.cells[at])
	if label[0] <= '9' || len(label) > 40 || !summaryLabel().MatchString(label) {
		return false
	}
	if slices.Contains(r.remarks, at) && extremeLabel().MatchString(label) {
		return false // its time tells, see [footer.holds]
	}
	for _, column := range []string{"scramble", "date", "datemillis"} {
		if r.text(column) != "" && r.columns[column] != at && r.text(column)[0] != '=' {
			return column == "datemillis" && r.text("scramble") == "" && r.text("category") == ""
		}
	}
	// In a sheet of sessions and times, Best may be a session.
	return !r.isAt(at, "session") || r.has("date") || r.has("scramble")
}

// footer tells the rows under a sheet's solves by what they lack, whatever they are called.
type footer struct {
	rows, marked       int // so far, and those of them with a date, a number or a scramble
	numbered           int
	total, best, worst time.Duration
	finished           int
}

// holds is asked about each row in turn, with its time.
func (f *footer) holds(r *row, taken time.Duration) bool {
	number := r.cell("no")
	labelled := hasLetter(number) && !strings.ContainsAny(number[len(number)-1:], "0123456789")
	numbered := number != "" && !hasLetter(number)
	isMean := f.marked == f.rows && f.finished > 2 && (f.total/time.Duration(f.finished)-taken).Abs() < 10*time.Millisecond
	switch {
	case r.cell("date") != "" || r.cell("scramble") != "" || numbered:
		f.marked++
	case slices.ContainsFunc(r.cells, extremeLabel().MatchString) && (taken == f.best || taken == f.worst),
		f.marked > 0 && (isMean || labelled && taken > 0 && f.numbered == f.rows || slices.ContainsFunc(r.cells, figureLabel().MatchString)):
		return true
	}
	f.rows++
	if numbered {
		f.numbered++
	}
	if taken > 0 {
		f.total, f.finished = f.total+taken, f.finished+1
		f.best, f.worst = min(cmp.Or(f.best, taken), taken), max(f.worst, taken)
	}
	return false
}
