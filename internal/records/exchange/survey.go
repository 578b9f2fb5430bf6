package exchange

import (
	"fmt"
	"slices"
	"strings"

	"cubist/internal/records/timing"
)

// maxSampled is how many different values of a column are looked at.
const maxSampled = 100

// profile is what a column holds.
type profile struct {
	values      []string   // the first different ones, without the blank
	penaltyLine lineNumber // of the first DNF or +2; 0 if there is none
	mentionLine lineNumber // of the first text that speaks of one
	mention     string

	filled      int    // cells
	last        string // the cell in the row before
	startsBlank bool
	repeats     bool // whether two neighbouring cells are filled alike
}

// isMerged reports whether a value is written only where it changes, as merged cells are saved.
func (p profile) isMerged() bool { return !p.startsBlank && !p.repeats }

func (p profile) all(test func(string) bool) bool {
	return len(p.values) > 0 && !slices.ContainsFunc(p.values, func(value string) bool { return !test(value) })
}

// survey reads the table once, to see what its columns hold.
func (t *table) survey(found *collector) ([]profile, error) {
	profiles := make([]profile, len(t.titles))
	first := true
	return profiles, t.each(found, func(r *row) error {
		if r.sumsUp() || r.headsEvent() != "" {
			return nil
		}
		isSolve := !first || strings.ContainsAny(strings.Join(r.cells, ""), "0123456789") // a row of units is none
		for at, cell := range r.cells[:min(len(r.cells), len(profiles))] {
			p, cell := &profiles[at], strings.TrimSpace(cell)
			if p.penaltyLine == 0 && marksPenalty(cell) {
				p.penaltyLine = r.line
			}
			if p.mentionLine == 0 && mentionsPenalty(cell) {
				p.mentionLine, p.mention = r.line, cell
			}
			p.startsBlank, p.repeats, p.last = p.startsBlank || first && isSolve && cell == "", p.repeats || cell != "" && cell == p.last, cell
			p.filled += min(1, len(cell))
			if len(p.values) < maxSampled && cell != "" && !slices.Contains(p.values, cell) {
				p.values = append(p.values, strings.Clone(cell[:min(len(cell), 200)]))
			}
		}
		first = !isSolve
		return nil
	})
}

const penaltyWords = `dnf|did not finish|\+2|plus ?(?:2|two)`

var (
	penaltyFirst    = pattern(`(?i)^\(?(` + penaltyWords + `)(?:$|[\s():;!]|[,.]\s|\.$)`)
	penaltyAnywhere = pattern(`(?i)(?:^|[\s(,;])(?:` + penaltyWords + `)(?:'?e?d)?(?:$|[\s():;!,]|\.(?:\s|$))`)
	penaltyDenied   = pattern(`(?i)\b(?:almost|nearly|no|not|without|avoided|close to|saved)(?: an?| the)? (?:` + penaltyWords + `)`)
)

// marksPenalty reports whether a text is a DNF or a +2, or begins with one.
func marksPenalty(cell string) bool {
	return cell != "" && strings.ContainsRune("dDpP+(", rune(cell[0])) && penaltyFirst().MatchString(cell)
}

// penaltyIn returns the penalty with which a comment begins.
func penaltyIn(comment string) (penalty timing.Penalty, found bool) {
	if !marksPenalty(comment) {
		return timing.NoPenalty, false
	}
	penalty, _ = parsePenalty(penaltyFirst().FindStringSubmatch(comment)[1]) // it reads each of penaltyWords
	return penalty, true
}

// mentionsPenalty reports whether a text may say that its solve had one.
func mentionsPenalty(cell string) bool {
	return strings.ContainsAny(cell, "nNpP+") && penaltyAnywhere().MatchString(cell) && !penaltyDenied().MatchString(cell)
}

// namesEvent is false for a single digit, which may count anything.
func namesEvent(cell string) bool {
	_, known := knownEvent(cell)
	return known && len(fold(cell)) > 1 && !withFraction().MatchString(cell)
}

// derived matches the folded titles of columns that are worked out from the times.
var derived = pattern(`^(?:(?:current|best|rolling|running|session)?(?:[am]o\d+|avg(?:of)?\d*|average(?:of)?\d*|mean(?:of)?\d*)|best|worst|pb|diff|difference|delta|change)$`)

// leaveOut names the columns that are not read, and refuses those that seem to bear on the results.
func (t *table) leaveOut(columns []int, profiles []profile, found *collector) error {
	var names []string
	for _, at := range columns {
		p, title := profiles[at], excerpt(t.title(at))
		if len(p.values) == 0 {
			continue
		}
		names = append(names, title)
		if derived().MatchString(fold(t.titles[at])) {
			continue
		}
		if p.mentionLine != 0 {
			return fmt.Errorf("%s: the column %s says %s, but is not understood; delete it, or keep the penalties in one column named Penalty",
				p.mentionLine, title, excerpt(p.mention))
		}
		if role := roleOf(t.titles[at]); role == penaltyRole || role == dnfRole || role == plusTwoRole || role == solvedRole && p.all(isFlag) {
			return fmt.Errorf("the column %s is not part of %s, and may change its results; delete it", title, t.name)
		}
		events := slices.DeleteFunc(slices.Clone(p.values), func(value string) bool { return !namesEvent(value) })
		if len(events) > 1 && len(events)*2 > len(p.values) && !t.namesEvents() {
			return fmt.Errorf("the column %s names several puzzles, but is not understood; delete it, or name it Puzzle", title)
		}
	}
	switch len(names) {
	case 0:
	case 1:
		found.notef("left out the column %s", names[0])
	default:
		found.notef("left out the columns %s", strings.Join(names, ", "))
	}
	return nil
}

func (t *table) namesEvents() bool {
	return slices.ContainsFunc([]string{"puzzle", "cubetype"}, func(name string) bool {
		_, ok := t.columns[name]
		return ok
	})
}
