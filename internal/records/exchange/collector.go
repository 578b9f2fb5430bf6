package exchange

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"cubist/internal/event"
	"cubist/internal/records/timing"
)

// maxNamed is how many places or columns a note names.
const maxNamed = 8

// collector gathers a file's solves by session, within the limits, and notes what is left out.
type collector struct {
	format    string
	dates     dateReader
	countOnly bool

	heading event.Event // that the text above all solves mentions
	implied event.Event // by the columns
	section event.Event // that the last heading among the solves mentions

	logs   []timing.Log
	index  map[timing.Session]int
	solves int
	bare   map[time.Duration]string // see [collector.noteBare]

	notes   []string
	leftOut []omission
}

// omission is the rows that were left out for one reason.
type omission struct {
	why    string
	count  int
	places []string
}

// The reasons for leaving a row out.
const (
	withoutTime = "without a time"
	summing     = "that sums up others"
	aboveTimes  = "above the times"
)

func (c *collector) notef(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); !slices.Contains(c.notes, note) {
		c.notes = append(c.notes, note)
	}
}

func (c *collector) leaveOut(why string, at fmt.Stringer) {
	i := slices.IndexFunc(c.leftOut, func(o omission) bool { return o.why == why })
	if i < 0 {
		i, c.leftOut = len(c.leftOut), append(c.leftOut, omission{why: why})
	}
	c.leftOut[i].count++
	if len(c.leftOut[i].places) < maxNamed {
		c.leftOut[i].places = append(c.leftOut[i].places, at.String())
	}
}

// lineNumber is a place in a text.
type lineNumber int

func (n lineNumber) String() string { return fmt.Sprint("line ", int(n)) }

// add puts a solve into a session, unless it has no result. Sessions of one name
// differ by the number that their file gives them, which stands in for the ID.
func (c *collector) add(at fmt.Stringer, session timing.Session, solve timing.Solve) error {
	if err := solve.Check(); err != nil {
		return err
	}
	if solve.Time == 0 && solve.Penalty != timing.DidNotFinish {
		c.leaveOut(withoutTime, at)
		return nil
	}
	c.solves++
	if c.solves > MaxSolves {
		return errSolves
	}
	session.Name, session.Event = sessionName(session.Name), cmp.Or(session.Event, c.section)
	i, known := c.index[session]
	if !known {
		if len(c.logs) == MaxSessions {
			return errSessions
		}
		if c.index == nil {
			c.index = map[timing.Session]int{}
		}
		i, c.index[session] = len(c.logs), len(c.logs)
		c.logs = append(c.logs, timing.Log{Session: session})
	}
	if !c.countOnly {
		c.logs[i].Solves = append(c.logs[i].Solves, solve)
	}
	return nil
}

func sessionName(text string) string { return norm.NFC.String(strings.TrimSpace(text)) }

// file returns what was gathered, without the file's numbers.
func (c *collector) file(name string) File {
	if c.format == anySheet.name || c.format == plainList { // a timer's session stays as the timer had it
		c.partByPuzzle()
	}
	for i := range c.logs {
		log := &c.logs[i]
		log.ID, log.Name, log.DateSlack, log.LocalDates = 0, cmp.Or(log.Name, name), c.dates.slack, c.dates.local
		if log.Event == "" {
			log.Event, log.EventGuessed = c.guessEvent(log), true
		}
		settleOrder(log)
		c.noteUncounted(log)
	}
	for _, o := range c.leftOut {
		why := o.why
		if o.count > 1 {
			why = strings.Replace(why, "sums", "sum", 1)
		}
		c.notef("left out %s %s: %s", timing.Count(o.count, "row"), why, listed(o.places, o.count))
	}
	return File{Name: name, Format: c.format, Logs: c.logs, Notes: c.notes}
}

// noteUncounted tells of times in an event whose results count moves or cubes.
func (c *collector) noteUncounted(log *timing.Log) {
	scoring, count := timing.ScoringOf(log.Event), 0
	for _, solve := range log.Solves {
		if scoring.Result(solve) == timing.None {
			count++
		}
	}
	if count > 0 {
		c.notef("in %s (%s), a time alone is no result: edit the %s marked with ?", log.Name, log.Event.Name(), timing.Count(count, "solve"))
	}
}

// partByPuzzle gives each puzzle its own session, where the file names no event.
func (c *collector) partByPuzzle() {
	var logs []timing.Log
	for _, log := range c.logs {
		parts := [][]timing.Solve{log.Solves}
		if log.Event == "" {
			parts = byPuzzle(log.Solves)
		}
		if len(parts) > 1 {
			c.notef("told the puzzles apart by their scrambles")
		}
		for _, solves := range parts {
			log.Solves = solves
			logs = append(logs, log)
		}
	}
	c.logs = logs
}

// listed names the first few of so many things.
func listed(names []string, count int) string {
	text := strings.Join(names[:min(len(names), maxNamed)], ", ")
	if count > maxNamed {
		text += fmt.Sprintf(" and %d more", count-maxNamed)
	}
	return text
}

// settleOrder turns round a list that has the newest first. Solves whose numbers
// rise are as cubist exported them, and keep that order whatever their dates.
func settleOrder(log *timing.Log) {
	rising, newestFirst, last := true, true, timing.Solve{Date: log.Solves[0].Date}
	for i, solve := range log.Solves {
		rising = rising && solve.ID > last.ID
		newestFirst = newestFirst && !solve.Date.IsZero() && !solve.Date.After(last.Date)
		last, log.Solves[i].ID = solve, 0
	}
	goesBack := log.GoesBack()
	log.KeepOrder = (log.KeepOrder || rising) && goesBack
	if newestFirst && goesBack && !log.KeepOrder {
		slices.Reverse(log.Solves)
	}
}
