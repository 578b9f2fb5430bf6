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
	events         map[string]event.Event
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
	s := sheet{events: map[string]event.Event{}}
	s.commentsMatter = len(roles[penaltyRole])+len(roles[dnfRole])+len(roles[solvedRole])+len(roles[plusTwoRole])+len(roles[phaseRole]) == 0
	for _, at := range slices.Concat(roles[timeRole], roles[attemptRole]) {
		column := timeColumn{name: fmt.Sprint("time ", at), unit: unitOf(t.titles[at])}
		if namesEvent(t.titles[at]) {
			column.event, column.unit = eventNamed(t.titles[at]), 0
		}
		if column.unit == 0 && countsUnknownUnits(profiles[at]) {
			return fmt.Errorf("the column %s begins with %s: %w", excerpt(t.title(at)), excerpt(profiles[at].values[0]), errUnit)
		}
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

func (s sheet) read(r *row) {
	name := r.cell("puzzle")
	if _, seen := s.events[name]; !seen && name != "" {
		s.events[strings.Clone(name)] = eventNamed(name)
	}
	date := s.date(r)
	for _, column := range s.times {
		if len(s.times) > 1 && r.cell(column.name) == "" {
			continue
		}
		solve := column.read(r)
		solve.Date, solve.Scramble = date, r.text("scramble")
		solve.Comment = strings.TrimSpace(solve.Comment + " " + unguard(r.text("comment")))
		readPhases(r, &solve)
		s.readPenalty(r, &solve)
		if name == "" && r.has("puzzle") && solve.Time != 0 {
			r.found.notef("put the rows that name no puzzle into a session of their own")
		}
		r.add(timing.Session{Name: unguard(r.text("session")), Event: cmp.Or(column.event, s.events[name])}, solve)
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
	return r.result(c.name)
}

func (s sheet) date(r *row) time.Time {
	if r.cell("timeofday") == "" || r.cell("date") == "" {
		return r.date()
	}
	date, err := r.found.dates.read(r.cell("date") + " " + r.cell("timeofday"))
	r.fail("date", err)
	return date
}

func (s sheet) readPenalty(r *row, solve *timing.Solve) {
	if strings.EqualFold(r.cell("penalty"), "DNS") && solve.Time == 0 {
		return
	}
	unmarked := solve.Penalty == timing.NoPenalty
	penalty, err := parsePenalty(r.cell("penalty"))
	r.fail("penalty", err)
	if comment := r.cell("comment"); s.commentsMatter && len(s.times) == 1 && marksPenalty(comment) {
		penalty, _ = parsePenalty(penaltyFirst().FindStringSubmatch(comment)[1])
		r.found.notef("read the comments that begin with DNF or +2 as penalties")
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
