package exchange

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"cubist/internal/event"
	"cubist/internal/records/timing"
)

// anySheet is a person's own table, which is read by what its columns are for.
var anySheet = layout{name: "a sheet"}

// sheet reads the rows of such a table.
type sheet struct {
	times          []timeColumn
	commentsMatter bool // whether a comment may be the penalty, which has no column
	marksInTimes   bool // whether the times show the penalties, so that a comment only speaks of them
	events         map[string]event.Event
	eventFlags     []timeColumn
	above          map[string]string // the last value of each column whose blank cells repeat it
	footer         footer
}

type timeColumn struct {
	name  string
	event event.Event   // if the column is headed by one
	unit  time.Duration // 0 if times are written as a timer shows them
}

func (t *table) readSheet(found *collector) error {
	profiles, err := t.survey(found)
	if err != nil {
		return err
	}
	roles, err := t.assignRoles(profiles, found)
	if err != nil {
		return err
	}
	bound := *t
	bound.columns = map[string]int{}
	if len(roles[timeRole]) > 0 {
		bound.remarks = slices.Concat(roles[commentRole], roles[""])
	}
	for r, columns := range roles {
		if len(columns) > 0 {
			bound.columns[string(r)] = columns[0]
		}
	}
	for _, at := range roles[phaseRole] {
		bound.columns[fold(t.titles[at])] = at
	}
	if err := bound.leaveOut(roles[""], profiles, found); err != nil {
		return err
	}
	s := &sheet{events: map[string]event.Event{}, above: map[string]string{}}
	found.implied = t.impliedEvent(roles)
	for _, r := range []role{dateRole, eventRole, sessionRole} {
		if len(roles[r]) > 0 && (r == dateRole || profiles[roles[r][0]].isMerged()) {
			s.above[string(r)] = ""
		}
	}
	for _, at := range roles[eventFlagRole] {
		column := timeColumn{name: fmt.Sprint("flag ", at), event: eventNamed(t.titles[at])}
		bound.columns[column.name], s.eventFlags = at, append(s.eventFlags, column)
	}
	s.commentsMatter = len(roles[penaltyRole])+len(roles[dnfRole])+len(roles[solvedRole])+len(roles[plusTwoRole])+len(roles[phaseRole]) == 0
	for _, at := range slices.Concat(roles[timeRole], roles[attemptRole]) {
		column := timeColumn{name: fmt.Sprint("time ", at), unit: unitOf(t.titles[at])}
		if namesEvent(t.titles[at]) {
			column.event, column.unit = eventNamed(t.titles[at]), 0
		}
		if column.unit == 0 && countsUnknownUnits(profiles[at]) {
			return fmt.Errorf("the column %s begins with %s: %w", excerpt(t.title(at)), excerpt(profiles[at].values[0]), errUnit)
		}
		s.marksInTimes = s.marksInTimes || profiles[at].mentionLine != 0
		bound.columns[column.name], s.times = at, append(s.times, column)
	}
	return bound.collect(found, s.read)
}

// countsUnknownUnits reports whether all times are whole numbers, and some too large for seconds.
func countsUnknownUnits(p profile) bool {
	large := false
	for _, value := range p.values {
		whole, err := strconv.Atoi(value)
		if err != nil && strings.ContainsAny(value, ".,:") {
			return false
		}
		large = large || whole >= 200
	}
	return large
}

func (s *sheet) read(r *row) {
	if first, _ := parseResult(r.cell(s.times[0].name)); s.footer.holds(r, first.Time) {
		r.found.leaveOut(summing, r.line)
		return
	}
	s.fillDown(r)
	date, e := s.date(r), s.event(r)
	for _, column := range s.times {
		if len(s.times) > 1 && r.cell(column.name) == "" {
			continue
		}
		if r.cell(string(movesRole)) != "" && timing.ScoringOf(e) == timing.ByMoves {
			column = timeColumn{name: string(movesRole)}
		}
		solve := column.read(r)
		solve.Time += time.Duration(r.whole(string(minutesRole))) * time.Minute
		if r.cell(string(attemptedRole)) != "" && r.cell(string(cubesRole)) != "" && solve.Time > 0 {
			solve.Comment = timing.Cubes{Solved: int(r.whole(string(cubesRole))), Attempted: int(r.whole(string(attemptedRole)))}.String()
		}
		solve.Date, solve.Scramble = date, r.text("scramble")
		solve.Comment = strings.TrimSpace(solve.Comment + " " + unguard(r.text("comment")))
		readPhases(r, &solve)
		s.readPenalty(r, &solve)
		checkFinal(r, solve)
		if e == "" && r.has("puzzle") && solve.Time != 0 {
			r.found.notef("put the rows that name no puzzle into a session of their own")
		}
		r.add(timing.Session{Name: unguard(r.text("session")), Event: cmp.Or(column.event, e)}, solve)
	}
}

// fillDown gives a blank cell the value above it. A moment belongs to one solve, but a day to many.
func (s *sheet) fillDown(r *row) {
	for column, above := range s.above {
		at := r.columns[column]
		switch cell := r.cell(column); {
		case column == "date" && strings.Contains(cell, ":"):
			s.above[column] = ""
		case cell != "":
			s.above[column] = r.text(column)
		case above != "" && at < len(r.cells):
			r.cells[at] = above
			r.found.notef("read a blank cell of the column %s as the one above it", excerpt(r.title(at)))
		}
	}
}

// event returns the one that the row names, if it names one.
func (s *sheet) event(r *row) event.Event {
	for _, flag := range s.eventFlags {
		if r.flag(flag.name) {
			return flag.event
		}
	}
	name, read := r.cell("puzzle"), eventNamed
	if r.has(string(kindRole)) {
		name, read = r.cell(string(kindRole)), eventInWords
	}
	if _, seen := s.events[name]; !seen && name != "" {
		s.events[strings.Clone(name)] = read(name)
	}
	if r.has(string(kindRole)) && s.events[name] == event.Cube(3) {
		return "" // with the rows that mention none
	}
	return s.events[name]
}

// checkFinal refuses a row whose final time is not its time with its penalty.
func checkFinal(r *row, solve timing.Solve) {
	const column = string(finalRole)
	if r.cell(column) == "" {
		return
	}
	final := r.result(column).Result()
	if final.String() != solve.Result().String() {
		r.fail(column, fmt.Errorf("the time and the penalty make %s; delete one of the two columns of times", solve))
	}
}

func (c timeColumn) read(r *row) timing.Solve {
	text := r.cell(c.name)
	if c.unit < time.Second {
		text = ungroup(text)
	}
	if taken, err := parseAmount(text, c.unit); c.unit != 0 && err == nil {
		return timing.Solve{Time: taken}
	}
	if c.unit != 0 && c.unit != time.Second && !strings.ContainsAny(text, ":") && !strings.EqualFold(text, "DNF") {
		r.fail(c.name, errors.New("a number is needed"))
	}
	solve := r.result(c.name)
	r.found.noteBare(text, solve)
	return solve
}

func (s *sheet) date(r *row) time.Time {
	if r.cell("timeofday") == "" || r.cell("date") == "" {
		return r.date()
	}
	date, err := r.found.dates.read(r.cell("date") + " " + r.cell("timeofday"))
	r.fail("date", err)
	return date
}

func (s *sheet) readPenalty(r *row, solve *timing.Solve) {
	if strings.EqualFold(r.cell("penalty"), "DNS") && solve.Time == 0 {
		return
	}
	unmarked := solve.Penalty == timing.NoPenalty
	penalty, err := parsePenalty(r.cell("penalty"))
	r.fail("penalty", err)
	comment := r.cell("comment")
	if said, ok := penaltyIn(comment); s.commentsMatter && len(s.times) == 1 && ok {
		penalty = said
		r.found.notef("read the comments that begin with DNF or +2 as penalties")
	} else if s.commentsMatter && !s.marksInTimes && unmarked && mentionsPenalty(comment) {
		r.fail("comment", errors.New("it may or may not be a penalty; add a column named Penalty"))
	}
	if mark := r.cell("+2"); mark == "+2" || mark == "2" || r.flag("+2") {
		penalise(solve, timing.PlusTwo)
	}
	penalise(solve, penalty)
	if strings.EqualFold(r.cell("dnf"), "DNF") || r.flag("dnf") || r.cell("solved") != "" && !r.flag("solved") {
		penalise(solve, timing.DidNotFinish)
	}
	if unmarked && solve.Penalty > timing.NoPenalty {
		r.found.notef("added each +2 to its time; where a time includes it already, write that as 14.34+")
	}
}
