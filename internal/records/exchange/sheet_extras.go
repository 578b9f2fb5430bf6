package exchange

import (
	"slices"
	"strings"

	"cubist/internal/event"
	"cubist/internal/records/timing"
)

// The roles that a title has only beside certain other columns.
const (
	finalRole     role = "final" // the time again, with its penalty
	minutesRole   role = "minutes"
	cubesRole     role = "cubes solved"
	attemptedRole role = "cubes attempted"
	movesRole     role = "moves"      // the result of the rows of fewest moves
	kindRole      role = "kind"       // such as a cube's make, which may mention an event
	eventFlagRole role = "event flag" // headed by an event, with yes or no
)

// standInTitles head the results of a sheet that has no column of times.
const standInTitles = "total moves movecount"

func isOneOf(title, titles string) bool {
	return fold(title) != "" && strings.Contains(" "+titles+" ", " "+fold(title)+" ")
}

// assignExtraRoles reads the columns whose meaning depends on the others.
func (t *table) assignExtraRoles(roles map[role][]int, profiles []profile) {
	find := func(from role, titles string) int {
		i := slices.IndexFunc(roles[from], func(at int) bool { return isOneOf(t.titles[at], titles) && len(profiles[at].values) > 0 })
		if i < 0 {
			return -1
		}
		return roles[from][i]
	}
	move := func(at int, from, to role) {
		if at >= 0 {
			roles[from], roles[to] = slices.DeleteFunc(roles[from], func(other int) bool { return other == at }), append(roles[to], at)
		}
	}
	if len(roles[timeRole])+len(roles[attemptRole]) == 0 {
		move(find("", standInTitles), "", timeRole)
	}
	if len(roles[timeRole]) == 2 && len(roles[penaltyRole])+len(roles[plusTwoRole]) > 0 && find(timeRole, "time rawtime") >= 0 {
		move(find(timeRole, "finaltime totaltime result"), timeRole, finalRole)
	}
	if slices.ContainsFunc(roles[eventRole], func(at int) bool { return slices.ContainsFunc(profiles[at].values, namesFewestMoves) }) {
		move(find("", "moves movecount"), "", movesRole)
	}
	if find(timeRole, "seconds secs sec") >= 0 {
		move(find("", "minutes mins min"), "", minutesRole)
	}
	if attempted := find("", "attempted tried cubes cubesattempted"); attempted >= 0 {
		for _, from := range []role{"", solvedRole} {
			if solved := find(from, "solved cubessolved"); solved >= 0 && slices.ContainsFunc(profiles[solved].values, isNumber) && !profiles[attempted].all(isFlag) {
				move(solved, from, cubesRole)
				move(attempted, "", attemptedRole)
			}
		}
	}
	if person := find("", "name person solver cuber competitor"); person >= 0 && len(roles[sessionRole]) == 0 {
		if p := profiles[person]; len(p.values) > 1 && len(p.values) < maxSampled && 2*len(p.values) <= p.filled { // else it names the solves
			move(person, "", sessionRole)
		}
	}
	if len(roles[eventRole]) > 0 || len(roles[timeRole]) == 0 {
		return
	}
	if kind := find("", "cube type mode kind style variant"); kind >= 0 && slices.ContainsFunc(profiles[kind].values, mentionsOtherEvent) {
		move(kind, "", kindRole)
	}
	for _, at := range slices.Clone(roles[attemptRole]) {
		if e, _ := knownEvent(t.titles[at]); namesEvent(t.titles[at]) && e.ID() != "" && profiles[at].all(isFlag) {
			move(at, attemptRole, eventFlagRole)
		}
	}
}

func isNumber(cell string) bool {
	_, err := parseNumber(tidy(cell))
	return err == nil
}

func namesFewestMoves(cell string) bool { return timing.ScoringOf(eventNamed(cell)) == timing.ByMoves }

func mentionsOtherEvent(cell string) bool {
	e := eventInWords(cell)
	return e != "" && e != event.Cube(3)
}

// impliedEvent returns the event that only such a sheet's columns have, if there is one.
func (t *table) impliedEvent(roles map[role][]int) event.Event {
	switch {
	case len(roles[attemptedRole]) > 0:
		return eventNamed("333mbf")
	case len(roles[timeRole]) > 0 && strings.HasPrefix(fold(t.titles[roles[timeRole][0]]), "move"):
		return eventNamed("333fm")
	case slices.ContainsFunc(t.titles, func(title string) bool { return isOneOf(title, "memo memotime") }):
		return eventNamed("333bf")
	}
	return ""
}
