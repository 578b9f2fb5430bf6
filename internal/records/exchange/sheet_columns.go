package exchange

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"cubist/internal/records/timing"
)

// role is what a column of a person's sheet is for. Rows read the column by it.
type role string

const (
	timeRole      role = "time"
	penaltyRole   role = "penalty"
	dnfRole       role = "dnf"
	solvedRole    role = "solved"
	plusTwoRole   role = "+2"
	eventRole     role = "puzzle"
	sessionRole   role = "session"
	dateRole      role = "date"
	timeOfDayRole role = "timeofday"
	scrambleRole  role = "scramble"
	commentRole   role = "comment"
	numberRole    role = "no"
	attemptRole   role = "attempt" // one of several times in a row
	phaseRole     role = "phase"   // as csTimer heads them
)

// roleTitles has the folded titles of each role, without a unit or a remark in brackets.
var roleTitles = [...]struct {
	role   role
	titles string
}{
	{timeRole, "time times result results solvetime solvingtime rawtime finaltime totaltime duration single zeit temps tiempo tempo tijd czas время"},
	{penaltyRole, "penalty penalties pen status strafe pénalité penalización penalità"},
	{dnfRole, "dnf isdnf failed"},
	{solvedRole, "solved success successful finished completed valid"},
	{plusTwoRole, "+2 plus2 plustwo isplustwo penalty+2 +2penalty"},
	{eventRole, "puzzle puzzles event events eventid puzzletype cubetype cubesize size layers discipline"},
	{sessionRole, "session sessionname category section"},
	{dateRole, "date day datetime dateandtime timestamp when created createdat datum fecha data дата"},
	{timeOfDayRole, "timeofday"},
	{scrambleRole, "scramble scrambles scrambler mélange mezcla"},
	{commentRole, "comment comments note notes remark remarks kommentar commentaire comentario"},
	{numberRole, "no n nr num number id index solve solveno solvenumber attempt"},
}

var (
	inBrackets   = pattern(`[(\[].*`)
	unitEnding   = pattern(`^(.*?)(?:in)?(?:(ms|millis|milliseconds?)|(cs|centiseconds|hundredths)|(s|secs?|seconds))$`)
	attemptTitle = pattern(`^(?:solve|time|attempt|result|value|t|s)?\d\d?$`)
	phaseTitle   = pattern(`^p\d+$`)
	timeOfDay    = pattern(`(?i)^(?:0?[1-9]|1\d|2[0-3]):[0-5]\d(?::[0-5]\d)?(?: ?[ap]m)?$|^00:\d\d:\d\d$`)
	wholeMinutes = pattern(`^0?[1-9]\d?:\d\d:00$|^(?i:DNF)$`)
	withFraction = pattern(`^(?:\d+:)*\d+[.,]\d+\+?2?$`)
)

func roleOf(title string) role {
	name := fold(inBrackets().ReplaceAllString(title, ""))
	names := []string{name}
	if parts := unitEnding().FindStringSubmatch(name); parts != nil {
		names = append(names, parts[1])
		if parts[1] == "" && name != "s" {
			return timeRole
		}
	}
	for _, r := range roleTitles {
		if slices.ContainsFunc(names, func(name string) bool { return isOneOf(name, r.titles) }) {
			return r.role
		}
	}
	switch {
	case strings.TrimSpace(title) == "#":
		return numberRole
	case phaseTitle().MatchString(name):
		return phaseRole
	case attemptTitle().MatchString(name) && !strings.ContainsAny(title, ".,:"), namesEvent(title):
		return attemptRole
	}
	return ""
}

// unitOf returns what a title says that its numbers count, or 0.
func unitOf(title string) time.Duration {
	switch name := fold(title); {
	case name == "times", name == "results", name == "temps", strings.Contains(title, ":"):
		return 0
	case strings.HasSuffix(name, "min"), strings.HasSuffix(name, "mins"), strings.HasSuffix(name, "minutes"):
		return time.Minute
	}
	for i, unit := range unitEnding().FindStringSubmatch(fold(title)) {
		if i >= 2 && unit != "" {
			return [...]time.Duration{time.Millisecond, 10 * time.Millisecond, time.Second}[i-2]
		}
	}
	return 0
}

// sheetTable returns the table that a line would head, and how many of its columns are understood.
func sheetTable(line, body string, above int) (t *table, understood int) {
	separator, titles := ';', []string{line}
	for _, candidate := range separators {
		if cells := firstRow(line, candidate); len(cells) > len(titles) {
			separator, titles = candidate, cells
		}
	}
	if len(titles) > MaxColumns {
		return nil, 0
	}
	count, named := map[role]int{}, 0
	for _, title := range titles {
		count[roleOf(title)]++
		named += min(1, len(strings.TrimSpace(title)))
	}
	// A row of small numbers is no header, and one word above some times is a list's title.
	wide := count[attemptRole] > 1 && hasLetter(line) && !strings.ContainsAny(line, ".:") && !strings.Contains(line, "DN")
	if !wide && len(titles)-count[""] > 0 && !strings.ContainsAny(line, "0123456789") &&
		slices.ContainsFunc(titles, func(title string) bool { return isOneOf(title, standInTitles) }) {
		count[timeRole], count[""] = count[timeRole]+1, count[""]-1
	}
	if count[timeRole] == 0 && !wide || named == 1 && unitOf(line) == 0 {
		return nil, 0
	}
	t = newTable(&anySheet, titles)
	t.body, t.above, t.separator = quoteBareComments(body), above, separator
	if count[timeRole] == 0 {
		return t, 1 // titles and rows can look like it
	}
	return t, len(titles) - count[""]
}

// assignRoles tells each column's role by its title and by what it holds.
func (t *table) assignRoles(profiles []profile, found *collector) (map[role][]int, error) {
	roles := map[role][]int{}
	for at, title := range t.titles {
		r, p := roleOf(title), profiles[at]
		if r == timeRole && p.all(isPenaltyWord) && t.hasOtherTimes(at, profiles, true) {
			r = penaltyRole
		}
		if r == timeRole && p.all(timeOfDay().MatchString) && t.isTimeOfDay(at, profiles) {
			r = timeOfDayRole
		}
		if r == numberRole && p.all(func(value string) bool { return withFraction().MatchString(value) || marksPenalty(value) }) ||
			r == numberRole && p.penaltyLine != 0 {
			r = ""
		}
		if fold(title) == "status" && !p.all(isPenaltyWord) || r == solvedRole && !p.all(isFlag) {
			r = ""
		}
		roles[r] = append(roles[r], at)
	}
	t.adopt(roles, penaltyRole, profiles, found, func(p profile) bool { return p.penaltyLine != 0 && p.all(isPenaltyWord) })
	t.adopt(roles, eventRole, profiles, found, func(p profile) bool { return p.all(namesEvent) })
	t.assignExtraRoles(roles, profiles)
	if len(roles[timeRole]) > 0 {
		roles[""] = append(roles[""], roles[attemptRole]...)
		delete(roles, attemptRole)
	}
	slices.Sort(roles[""])
	return roles, cmp.Or(t.checkRoles(roles, profiles), t.checkDecimalCommas(roles, profiles))
}

func isFlag(cell string) bool {
	_, err := parseFlag(cell)
	return err == nil
}

func isPenaltyWord(cell string) bool {
	_, err := parsePenalty(cell)
	return err == nil && !withFraction().MatchString(cell)
}

// hasOtherTimes reports whether another column holds times with fractions, or is headed as times.
func (t *table) hasOtherTimes(except int, profiles []profile, headed bool) bool {
	for at, p := range profiles {
		isTime := roleOf(t.titles[at]) == timeRole
		if at != except && (isTime || !headed && !derived().MatchString(fold(t.titles[at])) && p.all(withFraction().MatchString)) {
			return true
		}
	}
	return false
}

// isTimeOfDay decides on a column of times such as 10:05 or 10:05:30, which big cubes can take too.
func (t *table) isTimeOfDay(at int, profiles []profile) bool {
	late := func(value string) bool {
		taken, err := timing.ParseDuration(value)
		return err != nil || taken > 2*time.Hour
	}
	return t.hasOtherTimes(at, profiles, false) || slices.ContainsFunc(profiles[at].values, late)
}

// adopt gives a role that no title has to the one column whose values all fit it.
func (t *table) adopt(roles map[role][]int, wanted role, profiles []profile, found *collector, fits func(profile) bool) {
	candidates := slices.Clone(roles[""])
	if wanted == eventRole {
		candidates = append(candidates, roles[sessionRole]...)
	}
	candidates = slices.DeleteFunc(candidates, func(at int) bool { return derived().MatchString(fold(t.titles[at])) || !fits(profiles[at]) })
	if len(roles[wanted]) == 0 && len(candidates) == 1 {
		roles[wanted] = candidates
		roles[""] = slices.DeleteFunc(roles[""], func(at int) bool { return at == candidates[0] })
		if len(roles[sessionRole]) > 1 {
			roles[sessionRole] = slices.DeleteFunc(roles[sessionRole], func(at int) bool { return at == candidates[0] })
		}
		found.notef("read the column %s as the %s", excerpt(t.title(candidates[0])), wanted)
	}
}

func (t *table) checkRoles(roles map[role][]int, profiles []profile) error {
	for _, r := range roleTitles {
		if len(roles[r.role]) > 1 {
			roles[r.role] = slices.DeleteFunc(roles[r.role], func(at int) bool { return len(profiles[at].values) == 0 })
		}
		columns := roles[r.role]
		switch {
		case len(columns) < 2, r.role == numberRole:
		case r.role == commentRole, r.role == sessionRole && len(profiles[columns[1]].values) == 1:
			roles[r.role], roles[""] = columns[:1], append(roles[""], columns[1:]...)
		default:
			return fmt.Errorf("the columns %s and %s may both be the %s; delete or rename one", excerpt(t.title(columns[0])), excerpt(t.title(columns[1])), r.role)
		}
	}
	switch {
	case len(roles[timeRole]) > 0:
		if p := profiles[roles[timeRole][0]]; p.all(wholeMinutes().MatchString) && len(p.values) > 1 {
			return fmt.Errorf("the times such as %s may be minutes and seconds that a spreadsheet took for hours and minutes; write them like 1:02.00", excerpt(p.values[0]))
		}
	case len(roles[timeOfDayRole])+len(roles[attemptRole]) == 0:
		return errNoFormat
	case len(roles[timeOfDayRole]) > 0 && len(roles[attemptRole]) == 0:
		return fmt.Errorf("the column %s holds times of day; name the column of the solves' times Result", excerpt(t.title(roles[timeOfDayRole][0])))
	case len(roles[penaltyRole])+len(roles[dnfRole])+len(roles[solvedRole])+len(roles[plusTwoRole])+len(roles[scrambleRole]) > 0 && len(roles[attemptRole]) > 0:
		return errors.New("a row holds several times, but only one penalty or scramble; write each solve in a row of its own")
	}
	return nil
}
