package store

import (
	"database/sql"
	"fmt"
	"slices"
	"time"

	"cubist/internal/records/sameness"
	"cubist/internal/records/timing"
)

// reconcile decides what becomes of one solve of the log, given what is stored of it.
func (p *sessionPlan) reconcile(tx *sql.Tx, held holdings, index int, found sameness.Found) error {
	theirs, stored := p.log.Solves[index], found.Stored
	p.matches[index] = stored
	switch {
	case stored == nil && found.InPlaceOf != nil && !held.deleted[found.InPlaceOf.ID]:
		ours, err := readSolve(tx, found.InPlaceOf.ID)
		p.tally.Differing++
		p.differ(index, "%s stands where %s was; both are kept: delete that one if they are one solve",
			p.show(sameness.Result, theirs), p.show(sameness.Result, ours))
		return err
	case stored == nil:
	case held.deleted[stored.ID] && found.Differs == sameness.Result:
		p.matches[index] = nil // the user has deleted the typo, and not the solve
	case held.deleted[stored.ID]:
		p.tally.Deleted++
	case found.Differs != sameness.NoField:
		return p.correct(tx, held, index, found)
	case held.edited[stored.ID]:
	default:
		return p.complete(tx, index, stored)
	}
	return nil
}

// complete adds what only the file says of a solve. A penalty that only the store has stays.
func (p *sessionPlan) complete(tx *sql.Tx, index int, stored *sameness.Stored) error {
	theirs := p.log.Solves[index]
	lacks, unmarked := stored.Lacks(theirs), stored.Session.Name == p.log.Name && stored.PenalisedOnlyHere(theirs)
	if !lacks && !unmarked {
		return nil
	}
	ours, err := readSolve(tx, stored.ID)
	if lacks {
		p.tally.Completed++
		p.rewritten = append(p.rewritten, sameness.Combine(ours, theirs))
	}
	if unmarked {
		p.keep(index, p.show(sameness.Result, ours), "some files mark no penalty", p.show(sameness.Result, theirs))
	}
	return err
}

// correct takes the file's word for a field, unless the stored solve has the better claim.
func (p *sessionPlan) correct(tx *sql.Tx, held holdings, index int, found sameness.Found) error {
	ours, err := readSolve(tx, found.Stored.ID)
	if err != nil {
		return err
	}
	theirs, field := p.log.Solves[index], found.Differs
	here, there := p.show(field, ours), p.show(field, theirs)
	switch {
	case held.edited[ours.ID]:
		p.keep(index, here, "you have edited it", there)
	case field == sameness.Result && sameness.Rounds(theirs, ours):
		p.keep(index, here, "it is more exact", there)
	case slices.ContainsFunc(held.earlier[ours.ID], func(was timing.Solve) bool { return p.show(field, was) == there }):
		p.keep(index, here, "an earlier import corrected it", there)
	default:
		p.tally.Corrected++
		p.differ(index, "%s becomes %s", here, there)
		p.rewritten = append(p.rewritten, sameness.Combine(field.Correct(ours, theirs), theirs))
		if field == sameness.Date {
			p.redated = append(p.redated, ours.ID)
		}
	}
	return nil
}

func (p *sessionPlan) keep(index int, here, reason, there string) {
	p.tally.Differing++
	p.differ(index, "%s stays, since %s; the file has %s", here, reason, there)
}

func (p *sessionPlan) differ(index int, format string, args ...any) {
	p.differences = append(p.differences, fmt.Sprintf("solve %d: ", index+1)+fmt.Sprintf(format, args...))
}

func (p *sessionPlan) show(field sameness.Field, solve timing.Solve) string {
	switch field {
	case sameness.Date:
		return solve.Date.Local().Format(time.DateTime)
	case sameness.Scramble:
		return solve.Scramble
	}
	return timing.ScoringOf(p.log.Event).Text(solve)
}
