package exchange

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"cubist/internal/event"
	"cubist/internal/records/timing"
)

const (
	plainList = "a list of times"

	clockExpression = `(?:\d+:){0,2}\d+(?:[.,]\d+)?`
	dayExpression   = `(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.]\d{4}|\d\d?/\d\d?/\d\d)`
	dateExpression  = dayExpression + `(?:[ T]\d\d?:\d\d(?::\d\d)?(?: ?[AP]M|Z)?)?`
)

var (
	// entryStart matches (DNF(12.34)=1.20+11.14[comment]) and all its shorter forms.
	entryStart = pattern(`^(\()?((?i:DNF)(?: ?\(` + clockExpression + `\))?|(?i:DNS)|\d+/\d+ ` + clockExpression + `|` +
		clockExpression + `(?: ?(?:s|secs?|seconds|moves)\b)?(?: ?\+ ?2\b| ?\(\+2\)|\+)?)(?:=(` + clockExpression + `(?:\+` + clockExpression + `)+))?`)
	failedEntry = pattern(`(?i)^(` + clockExpression + `)[ \t;,]+\(?DNF\)?$`)
	entryNumber = pattern(`^(?:\d+[.)]|#\d+:?|[-*•])\s+|^(?i:solve) ?#?\d+[.:;,\t ]\s*|^\d+[ \t;]+(\(?(?:\d+:)*\d+[.,]\d\S*|(?i:DNF)\S*)$`)
	dateFirst   = pattern(`^(` + dateExpression + `)"?[ \t;,]+"?(\S+)$`)
	dateLast    = pattern(`^(\S+?)"?[ \t;,]+"?(` + dateExpression + `)$`)
	dayAlone    = pattern(`^(` + dayExpression + `):?$`)
	// averageLast ends a round as forums write it: 12.34 (11.11) 13.56 (DNF) 14.00 = 13.30
	averageLast  = pattern(`^\s*= ?(?:` + clockExpression + `|DNF)(?: ?(?i:[am]o\d+|avg|average|mean))?$`)
	startsAsTime = pattern(`^\(?(?:\d+:)*\d+[.,]\d+(?:[^.\d/-]|$)`)
	summaryLine  = pattern(`(?i)^(?:` + summaryWords + `)\b`)
	onlyMoves    = pattern(`^(?:(?:\d*(?:[A-Z]{1,3}w?|[urfdlbxyz])\d?(?:'|’|[+-]{1,2})?|\d+[.)]|\(-?\d, ?-?\d\)|[/` + "`" + `])\s*)*$`)
)

// list reads csTimer's statistics text, and times that a person has listed:
// one a line, perhaps numbered and with a scramble, or all on one line.
type list struct {
	found    *collector
	line     lineNumber
	headings []lineNumber
	headed   bool      // whether the last heading announced the list
	between  bool      // whether the headings of a further text of csTimer's have begun
	titled   bool      // whether a heading has columns, none of which is named Time
	lines    int       // with times
	day      time.Time // that the last heading gave
	columns  bool      // whether a line had several times, and not as csTimer parts them

	pending      *timing.Solve // whose scramble may go on
	pendingLine  lineNumber
	pendingEvent event.Event // if its line names one
}

func readList(text string, found *collector) error {
	l := list{found: found}
	found.format = plainList
	for line := range strings.Lines(text) {
		if _, date, dated := strings.Cut(withDateLast(trimLine(line)), "   @"); dated {
			found.dates.learn(strings.TrimSpace(date))
		} else if len(line) < len("2024-01-31: \n") {
			found.dates.learn(trimLine(line))
		}
	}
	for line := range strings.Lines(text) {
		l.line++
		if line[0] == '"' && strings.Count(line, `"`)%2 == 1 && !strings.HasSuffix(line, "\n") {
			return fmt.Errorf("%s: %w", l.line, errCutOff)
		}
		if err := l.readLine(trimLine(line)); errors.Is(err, errNoFormat) {
			return err
		} else if err != nil {
			return fmt.Errorf("%s: %w", l.line, err)
		}
	}
	if l.lines == 0 {
		return errNoFormat
	}
	if l.between {
		return errors.New("the last text of csTimer's has no list of times")
	}
	if l.headed && len(l.headings) > 1 {
		found.format = "csTimer's statistics"
	} else {
		for _, heading := range l.headings {
			found.leaveOut(aboveTimes, heading)
		}
	}
	return l.flush()
}

func trimLine(line string) string { return strings.Trim(tidy(line), "\";,\t ") }

// withDateLast writes a line of one time and its date as csTimer does.
func withDateLast(line string) string {
	if len(line) < len("1/2/24 9") || len(line) > 60 || strings.Count(line, ",") > 1 {
		return line
	}
	return dateLast().ReplaceAllString(dateFirst().ReplaceAllString(line, "$2   @$1"), "$1   @$2")
}

func (l *list) readLine(line string) error {
	if line == "" || isFence(line) {
		return nil
	}
	if !l.titled {
		line = withDateLast(line)
	}
	if l.pending != nil && l.pending.Scramble != "" && len(l.pending.Scramble) < timing.MaxText {
		if scramble, _, _ := strings.Cut(line, "@"); line[0] != '(' && !marksPenalty(line) && line != "DNS" && onlyMoves().MatchString(scramble) && strings.ContainsAny(scramble, "URFDLB") {
			return l.readScramble(l.pending, line)
		}
	}
	if l.headed && l.lines > 0 && (l.between || strings.Contains(line, "csTimer") && !strings.Contains(line, "[")) {
		l.between = !strings.HasSuffix(line, ":")
		return nil
	}
	if day := dayAlone().FindStringSubmatch(line); day != nil {
		date, err := l.found.dates.read(day[1])
		if err == nil || l.lines > 0 { // else it may pass for a title
			l.day = date
			return err
		}
	}
	rest := failedEntry().ReplaceAllString(entryNumber().ReplaceAllString(line, "$1"), "DNF($1)")
	if after, numbered := strings.CutPrefix(line, strconv.Itoa(l.lines+1)+","); numbered && !l.titled && (strings.Contains(after, ".") && withFraction().MatchString(after) || after == "DNF") {
		rest = after
	}
	solve, after, ok := cutEntry(rest)
	switch {
	case ok:
		l.lines++
		return l.readEntries(solve, after, rest != line)
	case l.lines == 0 && l.line > maxLinesAbove:
		return errNoFormat
	case l.lines == 0 && !startsAsTime().MatchString(rest):
		l.headings, l.headed = append(l.headings, l.line), strings.HasSuffix(line, ":")
		l.titled = l.titled || strings.ContainsAny(line, ",;\t")
		l.found.heading = cmp.Or(eventInWords(line), l.found.heading)
		return nil
	case summaryLine().MatchString(line):
		l.found.leaveOut(summing, l.line)
		return nil
	case eventHeaded(line) != "":
		err := l.flush()
		l.pending, l.found.section = nil, eventHeaded(line)
		return err
	}
	return fmt.Errorf("%s is no time such as 12.34, 14.34+ or DNF; a table needs a header with a column named Time", excerpt(line))
}

// entry is a time as it is written, with what csTimer writes after it.
type entry struct{ result, phases, comment string }

// cutEntry takes a time off the start of a line, if one stands there alone.
func cutEntry(line string) (e entry, rest string, ok bool) {
	parts := entryStart().FindStringSubmatch(line[:min(len(line), 2000)])
	if parts == nil {
		return e, line, false
	}
	e.result, e.phases, rest = parts[2], parts[3], line[len(parts[0]):]
	closing := strings.Repeat(")", len(parts[1]))
	if strings.HasPrefix(rest, "[") {
		end := commentEnd(rest, "]"+closing)
		if end < 0 {
			return e, line, false
		}
		e.comment, rest = rest[1:end], rest[end+1:]
	}
	rest, closed := strings.CutPrefix(rest, closing)
	return e, rest, closed && (rest == "" || strings.ContainsRune(" \t;,", rune(rest[0])))
}

// commentEnd finds the bracket after which csTimer's next mark comes, since a comment may hold brackets.
func commentEnd(text, closing string) int {
	for from := 0; ; from++ {
		at := strings.Index(text[from:], closing)
		if at < 0 {
			return strings.Index(text, closing)
		}
		from += at
		if after := text[from+len(closing):]; after == "" || strings.HasPrefix(after, "  ") || strings.HasPrefix(after, ", ") {
			return from
		}
	}
}

func (l *list) readEntries(e entry, rest string, numbered bool) error {
	inColumns := false
	for {
		solve, err := e.solve()
		if err != nil {
			return fmt.Errorf("%s: %w", excerpt(e.result), err)
		}
		if err := l.flush(); err != nil {
			return err
		}
		solve.Date = l.day
		l.found.noteBare(e.result, solve)
		l.pending, l.pendingLine, l.pendingEvent = &solve, l.line, ""
		trimmed := strings.TrimLeft(rest, " \t;,")
		next, after, more := cutEntry(trimmed)
		if !more || numbered && !strings.HasPrefix(rest, ", ") {
			break
		}
		if strings.Contains(e.result, ",") && rest[0] == ',' && rest[1] != ' ' {
			return errors.New("it does not show which commas part the times; write them like 12.34, 15.67")
		}
		inColumns = inColumns || !strings.HasPrefix(rest, ", ")
		e, rest = next, after
	}
	if averageLast().MatchString(rest) {
		l.found.notef("left out the averages after =")
		return nil
	}
	l.columns = l.columns || inColumns
	if l.columns && l.lines > 1 {
		return errors.New("several lines hold several numbers; write one time a line, or give the table a header with a column named Time")
	}
	return l.readScramble(l.pending, strings.TrimLeft(withoutPraise(rest), " \t;,"))
}

func withoutPraise(text string) string {
	if len(text) > len(" (PB!!!)") { // the quick way past a scramble
		return text
	}
	return praise().ReplaceAllString(text, "")
}

// readScramble reads what follows a time: a scramble, and a date after an @.
func (l *list) readScramble(solve *timing.Solve, text string) (err error) {
	scramble, date, dated := strings.Cut(text, "@")
	scramble = strings.Trim(scramble, "\" \t")
	if e := eventHeaded(scramble); e != "" && solve.Scramble == "" && (!strings.Contains(scramble, " ") || strings.Contains(scramble, "x")) {
		l.pendingEvent, scramble = e, "" // 2x2 would pass for a move
	}
	// Other words may be a penalty or a puzzle, so they are passed over only in csTimer's own text.
	if !l.headed && (!onlyMoves().MatchString(scramble) || strings.Contains(scramble, "DN")) {
		return fmt.Errorf("%s after the time is no scramble; a table needs a header with a column named Time", excerpt(scramble))
	}
	solve.Scramble = strings.TrimSpace(solve.Scramble + "\n" + scramble)
	if dated {
		solve.Date, err = l.found.dates.read(strings.TrimSpace(date))
	}
	return err
}

func (l *list) flush() error {
	if l.pending == nil {
		return nil
	}
	return l.found.add(l.pendingLine, timing.Session{Event: l.pendingEvent}, *l.pending)
}

func (e entry) solve() (timing.Solve, error) {
	solve, err := parseResult(e.result)
	if whole, _ := strconv.Atoi(e.result); whole >= 200 {
		err = errUnit
	}
	solve.Comment = strings.TrimSpace(solve.Comment + " " + e.comment)
	if err != nil || e.phases == "" {
		return solve, err
	}
	var lengths []time.Duration
	for text := range strings.SplitSeq(e.phases, "+") {
		length, err := timing.ParseDuration(text)
		if err != nil {
			return solve, err
		}
		lengths = append(lengths, length)
	}
	return solve, setPhases(&solve, lengths)
}
