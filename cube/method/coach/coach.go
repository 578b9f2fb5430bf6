// Package coach tells from its moves by which method a solve was made, splits it
// into that method's stages, and says where time and moves were lost.
package coach

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"cubist/cube"
	"cubist/cube/cubie"
	"cubist/cube/method"
	"cubist/cube/method/cases"
	"cubist/cube/method/layers"
)

// MaxMoves is the longest solve that is reviewed.
const MaxMoves = 5000

// Split is a stage, or one pair of F2L, as it was done. One that was skipped has
// no moves and no time.
type Split struct {
	Name     string
	Stage    int           // its index among the method's stages
	From, To int           // it is the report's Moves[From:To]
	Thinking time.Duration // until its first turn that is no rotation
	Turning  time.Duration // from then until its last
	Moves    int           // see [cube.Moves.Turns]
	Colours  []cube.Face   // of the cross, block or pair that it built
	Case     cases.Case    // that it began with, if that has a name
	// AUF is set if a turn of the top was all that was left of it.
	AUF bool
	// Shorter is a way to the same goal in fewer moves, once [Report.Compared] has found one.
	Shorter cube.Moves

	poses []layers.Pose // of the cube before it
	parts layers.Places // that were solved after it
}

// Time returns all that the split took.
func (s Split) Time() time.Duration { return s.Thinking + s.Turning }

// Skipped reports whether the split needed no turn.
func (s Split) Skipped() bool { return s.Moves == 0 }

// Lost returns how many moves the shorter way saves.
func (s Split) Lost() int {
	if len(s.Shorter) == 0 {
		return 0
	}
	return s.Moves - s.Shorter.Turns()
}

// Report is the coach's reading of one solve.
type Report struct {
	// Method has no stages if the solve follows none that the coach knows.
	Method method.Method
	Moves  cube.Moves
	// Inspection is how many rotations the moves begin with. They are in no split.
	Inspection int
	// Splits cover the other moves. Without a method there is one.
	Splits []Split
	Solved bool
	Timed  bool
}

// Layered reports whether the solve follows a known method, so that it has stages.
func (r Report) Layered() bool { return len(r.Method.Stages) > 0 }

// MethodID returns "cfop", "roux", "zz" or "other".
func (r Report) MethodID() string {
	if !r.Layered() || r.Method.ID == method.Beginner.ID {
		return "other"
	}
	return r.Method.ID
}

// MethodName returns the method as a person would name it.
func (r Report) MethodName() string {
	switch {
	case !r.Layered():
		return "other method"
	case r.Method.ID == method.Beginner.ID:
		return "layer by layer"
	}
	return r.Method.Name
}

// Total returns the moves and the time of all the splits.
func (r Report) Total() (moves int, took time.Duration) {
	for _, split := range r.Splits {
		moves, took = moves+split.Moves, took+split.Time()
	}
	return moves, took
}

// TurnsUpTo returns the move count after so many of the moves. Two presses of a key
// in two stages are two moves.
func (r Report) TurnsUpTo(place int) (turns int) {
	for _, split := range r.Splits {
		turns += r.Moves[split.From:max(split.From, min(split.To, place))].Turns()
	}
	return turns
}

// Review is [Read] for a caller that has no use for a solve that was not finished.
func Review(start cube.Cube, moves cube.Moves, times []time.Duration) (Report, bool) {
	report, err := Read(start, moves, times)
	return report, err == nil && report.Solved
}

// Read splits the moves made on a legal 3x3. times holds, for each move, the time
// since the clock started; without it, only moves are counted.
func Read(start cube.Cube, moves cube.Moves, times []time.Duration) (Report, error) {
	switch {
	case start.Size() != layers.Size:
		return Report{}, fmt.Errorf("the coach reads solves of the 3x3, not of the %dx%[1]d", start.Size())
	case len(moves) > MaxMoves:
		return Report{}, fmt.Errorf("the solve has %d moves, and the limit is %d", len(moves), MaxMoves)
	case len(times) > 0 && len(times) != len(moves):
		return Report{}, errors.New("the solve needs one time for each move")
	}
	if _, _, err := cubie.Read(start); err != nil {
		return Report{}, err
	}
	solve := newSolve(start, moves)
	report := Report{Moves: moves, Inspection: firstTurn(moves), Solved: solve.cubes[len(moves)].Solved(), Timed: len(times) > 0 && slices.Max(times) > 0}
	from := report.Inspection
	if trace, ok := solve.recognise(); ok {
		report.Method, report.Splits = *trace.method, trace.splits(from)
		from = report.Splits[len(report.Splits)-1].To
	}
	switch {
	case !report.Layered():
		report.Splits = []Split{{Name: "Solve", From: from, To: len(moves)}}
	case report.Solved:
		report.lastMade().To = len(moves)
	default:
		report.Splits = append(report.Splits, Split{Name: "Unfinished", Stage: len(report.Method.Stages), From: from, To: len(moves)})
	}
	for i := range report.Splits {
		split := &report.Splits[i]
		split.Moves = moves[split.From:split.To].Turns()
		if report.Timed && split.To > split.From {
			split.Thinking, split.Turning = timesOf(moves, times, split.From, split.To)
		}
	}
	return report, nil
}

// lastMade returns the last split that has moves, which takes any that follow the end.
func (r Report) lastMade() *Split {
	last := len(r.Splits) - 1
	for ; last > 0 && r.Splits[last].From == r.Splits[last].To; last-- {
		r.Splits[last].From, r.Splits[last].To = len(r.Moves), len(r.Moves)
	}
	return &r.Splits[last]
}

// splits returns the milestones that the solve reached.
func (t *trace) splits(from int) (splits []Split) {
	for i, end := range t.ends {
		goal, to := t.milestones[i], max(from, end)
		stage := &t.method.Stages[goal.stage]
		split := Split{Name: goal.name, Stage: goal.stage, From: from, To: to}
		if to > from {
			split.poses = t.posesLeadingTo(from, to, goal.reached)
			after := t.viewIn(to, split.poses[0].Scheme())
			describe(&split, stage, split.poses[0].View, after)
			if i == 0 && t.method.Stages[1].Part != "" {
				split.parts, _ = t.method.Stages[1].SolvedParts(after)
			}
		}
		splits, from = append(splits, split), to
	}
	pairs := 0
	for t.method.Stages[1].Part != "" && splits[0].To > splits[0].From && pairs < 4 && pairs+1 < len(splits) && splits[pairs+1].From == splits[pairs+1].To {
		pairs++
	}
	splits[0].Name = strings.Repeat("X", pairs) + splits[0].Name
	return splits
}

// describe notes what a split built, and the case that it began with.
func describe(split *Split, stage *method.Stage, before, after *layers.View) {
	split.parts, _ = stage.SolvedParts(after)
	position := before.Cube()
	switch {
	case split.Stage == 0 && stage.Goal.Solved.Holds(layers.Centres):
		split.Colours = []cube.Face{before.Colour(cube.D)}
	case split.Stage == 0:
		split.Colours = []cube.Face{before.Colour(cube.L), before.Colour(cube.D)}
	case stage.Part != "":
		slot := slices.IndexFunc(stage.Parts, func(part layers.Places) bool { return after.Home().Holds(part) && !before.Home().Holds(part) })
		if slot < 0 {
			return
		}
		split.Colours = []cube.Face{before.Colour(layers.Sides[slot]), before.Colour(layers.Sides[(slot+1)%4])}
		if !before.Home().Holds(layers.Cross) {
			return // without the cross, no case of F2L applies
		}
		position = position.Apply(layers.Spin(slot)...)
	}
	if len(stage.Cases) == 0 {
		return
	}
	match, ok := stage.Cases[0].Recognise(position)
	split.Case, split.AUF = match.Case, ok && match.Case.Name() == "" && stage.Part == ""
	// Where the stage's own algorithm finishes the cube too, that is luck and no other set.
	finished := layers.Goal{Solved: layers.Whole, AnyAUF: true}
	if len(stage.Cases) > 1 && finished.Reached(after) && before.Misoriented(layers.TopEdges) == 0 && !finished.Reached(layers.See(position.Apply(match.Moves()...))) {
		match, _ = stage.Cases[1].Recognise(position)
		split.Case = match.Case
	}
}

func timesOf(moves cube.Moves, times []time.Duration, from, to int) (thinking, turning time.Duration) {
	var began time.Duration
	if from > firstTurn(moves) {
		began = max(0, times[from-1])
	}
	first := max(began, times[min(to-1, from+firstTurn(moves[from:to]))])
	return first - began, max(first, times[to-1]) - first
}

// firstTurn returns the number of rotations that the moves begin with.
func firstTurn(moves cube.Moves) int {
	if i := slices.IndexFunc(moves, func(m cube.Move) bool { return !m.IsRotation() }); i >= 0 {
		return i
	}
	return len(moves)
}
