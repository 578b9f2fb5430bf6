package exchange

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"

	"cubist/internal/event"
	"cubist/internal/records/timing"
)

// twistyBackup is Puzzle,Category,Time(millis),Date(millis),Scramble,Penalty,Comment.
var twistyBackup = layout{
	required: []string{"puzzle", "category", "time(millis)", "date(millis)", "scramble", "penalty"},
	repair:   escapeComments,
	read: func(r *row) (timing.Session, timing.Solve) {
		solve := timing.Solve{Scramble: r.text("scramble"), Comment: r.text("comment")}
		date, err := r.dates.read(ungroup(r.cell("date(millis)")))
		solve.Date = date
		r.fail("date(millis)", err)
		name := strings.ToLower(r.cell("puzzle"))
		if name == "" {
			r.fail("puzzle", errors.New("a puzzle is needed, such as 333"))
		}
		if name == "333mbld" {
			readMultiBlind(r, &solve)
		} else {
			solve.Time = r.millis("time(millis)")
			readTwistyPenalty(r, &solve)
		}
		puzzle := cmp.Or(twistyPuzzles[name], event.Event(name))
		return timing.Session{Name: puzzle.Name() + " " + strings.TrimSpace(r.text("category")), Event: puzzle}, solve
	},
}

// twistyPuzzles has the puzzles that csTimer calls otherwise.
var twistyPuzzles = map[string]event.Event{
	"222": "222so", "444": "444wca", "555": "555wca", "666": "666wca", "777": "777wca",
	"pyra": "pyrso", "skewb": "skbso", "mega": "mgmp", "sq1": "sqrs", "clock": "clkwca",
	"333bld": "333ni", "333mbld": "r3ni", "333fmc": "333fm",
}

func readTwistyPenalty(r *row, solve *timing.Solve) {
	switch r.whole("penalty") {
	case 0:
	case 1: // the two seconds are already in the time
		solve.Time, solve.Penalty = solve.Time-time.Duration(timing.PlusTwo), timing.PlusTwo
	case 2:
		solve.Penalty = timing.DidNotFinish
	default:
		r.fail("penalty", errors.New("it is 0, 1 for a +2, or 2 for a DNF"))
	}
}

// readMultiBlind unpacks the number in which one fork of Twisty Timer keeps a
// result: 1000 less the points, then six digits of seconds and three of cubes missed.
func readMultiBlind(r *row, solve *timing.Solve) {
	packed := r.whole("time(millis)")
	missed := packed % 1e3
	solved := 1000 - packed/1e9 + missed
	solve.Time = time.Duration(packed/1e3%1e6) * time.Second
	solve.Comment = strings.TrimSpace(fmt.Sprintf("%d/%d %s", solved, solved+missed, solve.Comment))
	if r.whole("penalty") == 2 {
		solve.Penalty = timing.DidNotFinish
	}
}

var backupRow = regexp.MustCompile(`^"\w+";"[^\n]*?";"\d+";"\d+";"[^"]*";"\d";`)

// escapeComments doubles the quotation marks inside comments, which Twisty Timer
// leaves as they are. A comment is the last cell, and ends where the next row begins.
func escapeComments(body string) string {
	var repaired strings.Builder
	repaired.Grow(len(body))
	for body != "" {
		end := nextBackupRow(body)
		text := body[:end]
		if strings.Count(text, `"`) > 14 {
			start := backupRow.FindString(text)
			cell := strings.TrimRight(text[len(start):], "; \n")
			if start != "" && len(cell) > 2 && cell[0] == '"' && strings.HasSuffix(cell, `"`) && !wellQuoted.MatchString(cell) && !strings.Contains(cell, `";"`) {
				text = start + quote(cell[1:len(cell)-1]) + text[len(start)+len(cell):]
			}
		}
		repaired.WriteString(text)
		body = body[end:]
	}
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

// twistyExport is "time";"scramble";"date", and ;"DNF" where so. It marks no +2.
var twistyExport = layout{
	required: twistyExportColumns[:3],
	read: func(r *row) (timing.Session, timing.Solve) {
		solve := r.clock("time")
		solve.Scramble, solve.Date = r.text("scramble"), r.date("date")
		if mark := r.cell("penalty"); strings.EqualFold(mark, "DNF") {
			solve.Penalty = timing.DidNotFinish
		} else if mark != "" {
			r.fail("penalty", errors.New("it is DNF or nothing"))
		}
		return timing.Session{}, solve
	},
}

var twistyExportColumns = []string{"time", "scramble", "date", "penalty"}

// startsTwistyExport reports whether a row is a solve, even a damaged one, and so no title.
func startsTwistyExport(cells []string, zone *time.Location) bool {
	if len(cells) < 3 {
		return false
	}
	_, badTime := timing.Parse(cells[0])
	_, badDate := (&dateReader{zone: zone}).read(strings.TrimSpace(cells[2]))
	return badTime == nil && strings.ContainsAny(cells[0], ".,") || badDate == nil && len(cells[2]) >= len("1/2/24")
}
