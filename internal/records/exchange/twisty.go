package exchange

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"cubist/internal/records/timing"
)

// twistyBackup is also that of Cubic Timer, a fork.
var twistyBackup = layout{
	name:     "Twisty Timer's backup",
	header:   []string{"Puzzle", "Time(millis)", "Date(millis)", "Penalty"},
	optional: "category|scramble|comment",
	filled:   []string{"puzzle", "category", "timemillis", "datemillis", "scramble", "penalty"},
	repair:   escapeTwistyQuotes,
	read: func(r *row) {
		solve := timing.Solve{Scramble: r.text("scramble"), Comment: r.text("comment")}
		date, err := r.found.dates.read(ungroup(r.cell("datemillis")))
		solve.Date = date
		r.fail("datemillis", err)
		puzzle, category := eventNamed(r.cell("puzzle")), strings.TrimSpace(r.text("category"))
		if puzzle == "" {
			r.fail("puzzle", errors.New("a puzzle is needed, such as 333"))
		}
		if fold(r.cell("puzzle")) == "333mbld" {
			unpackMultiBlind(r.whole("timemillis"), &solve)
		} else {
			solve.Time = r.millis("timemillis")
		}
		switch penalty := r.whole("penalty"); {
		case r.cell("penalty") == "" && r.columns["penalty"] == len(r.cells)-1 && r.has("comment"):
			r.fail("penalty", errors.New("the row may have been cut off"))
		case penalty == 0:
		case penalty == 1, r.cell("penalty") == "+2":
			takeOutPlusTwo(&solve)
		case penalty == 2:
			solve.Penalty = timing.DidNotFinish
		case penalty == 10: // a hidden row, which only keeps an empty category in the list
			solve.Time = 0
		default:
			r.fail("penalty", errors.New("it is 0, 1 for a +2, or 2 for a DNF"))
		}
		r.add(timing.Session{Name: puzzle.Name() + " " + category, Event: eventOfCategory(puzzle, category)}, solve)
	},
}

// unpackMultiBlind reads the number in which Cubic Timer keeps a result: 1000 less
// the points, then six digits of seconds and three of cubes missed.
func unpackMultiBlind(packed int64, solve *timing.Solve) {
	missed := packed % 1e3
	solved := 1000 - packed/1e9 + missed
	solve.Time = time.Duration(packed/1e3%1e6) * time.Second
	solve.Comment = strings.TrimSpace(fmt.Sprintf("%d/%d %s", solved, solved+missed, solve.Comment))
}

var backupRow = pattern(`(?s)^("\w+";)("[^\n]*?")(;"-?\d+";"\d+";"[^"]*";"\d+";)(".*")([; \n]*)$`)

// escapeTwistyQuotes doubles the quotation marks inside categories and comments, which
// Twisty Timer leaves as they are. A comment is the last cell, and ends where the next row begins.
func escapeTwistyQuotes(body string) string {
	const plainRow = 14 // quotation marks
	escaped := func(cell string) string {
		if wellQuoted().MatchString(cell) {
			return cell
		}
		return quote(cell[1 : len(cell)-1])
	}
	var repaired strings.Builder
	done := 0
	for start, end := 0, 0; start < len(body); start = end {
		end = start + nextBackupRow(body[start:])
		if strings.Count(body[start:end], `"`) <= plainRow {
			continue
		}
		if parts := backupRow().FindStringSubmatch(body[start:end]); parts != nil && !strings.Contains(parts[4][1:len(parts[4])-1], `";"`) {
			repaired.WriteString(body[done:start] + parts[1] + escaped(parts[2]) + parts[3] + escaped(parts[4]) + parts[5])
			done = end
		}
	}
	if done == 0 {
		return body
	}
	repaired.WriteString(body[done:])
	return repaired.String()
}

// nextBackupRow returns where the second row begins: on a line with several quoted cells.
func nextBackupRow(body string) (offset int) {
	for line := range strings.Lines(body) {
		if offset > 0 && line[0] == '"' && !strings.HasPrefix(line, `";"`) && strings.Count(line, `";"`) >= 4 {
			break
		}
		offset += len(line)
	}
	return offset
}

// twistyExport has no header, a fourth cell only for a DNF, and marks no +2.
var twistyExport = layout{
	name:   "Twisty Timer's export",
	header: []string{"time", "scramble", "date", "penalty"},
	filled: []string{"time", "scramble", "date"},
	read: func(r *row) {
		solve := r.result("time")
		solve.Scramble, solve.Date = r.text("scramble"), r.date()
		if marksPenalty(r.cell("scramble")) || namesEvent(r.cell("scramble")) && len(r.cell("scramble")) > 2 {
			r.fail("scramble", errors.New("that is no scramble; give the table a header"))
		}
		if mark := r.cell("penalty"); strings.EqualFold(mark, "DNF") {
			solve.Penalty = timing.DidNotFinish
		} else if mark != "" {
			r.fail("penalty", errors.New("it is DNF or nothing"))
		}
		r.found.notef("Twisty Timer's export marks no +2; import its backup too, which adds the marks")
		r.add(timing.Session{}, solve)
	},
}

// headlessTable returns the table that starts with a row of Twisty Timer's, even a damaged one, or nil.
func headlessTable(body string, above int, zone *time.Location) *table {
	isDate := func(cell string) bool {
		date, err := (&dateReader{zone: zone}).read(ungroup(tidy(cell)))
		return errors.Is(err, errDateOrder) || !date.IsZero()
	}
	line, _, _ := strings.Cut(body[:min(len(body), maxHeader)], "\n")
	for _, separator := range separators {
		if !strings.ContainsRune(line, separator) {
			continue
		}
		var t *table
		start := trimAfterQuotes(escapeTwistyQuotes(body[:min(len(body), maxHeader)]), separator)
		switch cells := firstRow(start, separator); {
		case len(cells) >= 6 && len(fold(cells[3])) >= 7 && isDate(cells[3]) && !strings.ContainsAny(cells[3], "-/:") && !isDate(cells[0]):
			t = newTable(&twistyBackup, []string{"Puzzle", "Category", "Time(millis)", "Date(millis)", "Scramble", "Penalty", "Comment"})
			body = escapeTwistyQuotes(body)
		case len(cells) >= 3 && len(cells[2]) >= len("1/2/24") && isDate(cells[2]):
			t = newTable(&twistyExport, twistyExport.header)
		default:
			continue
		}
		t.body, t.above, t.separator = body, above, separator
		return t
	}
	return nil
}
