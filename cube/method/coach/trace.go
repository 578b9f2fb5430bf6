package coach

import (
	"slices"
	"strconv"

	"cubist/cube"
	"cubist/cube/method"
	"cubist/cube/method/layers"
)

// solve is every position of a solve, from before its first move to after its last.
type solve struct {
	moves   cube.Moves
	cubes   []cube.Cube
	steady  []*layers.View // each position, held as the first is
	centres layers.Places  // that its poses have at home
	poses   [][6][]layers.Pose
}

func newSolve(start cube.Cube, moves cube.Moves, centres layers.Places) *solve {
	s := &solve{moves: moves, cubes: make([]cube.Cube, len(moves)+1), centres: centres, poses: make([][6][]layers.Pose, len(moves)+1)}
	s.cubes[0] = start
	for i, m := range moves {
		s.cubes[i+1] = s.cubes[i].Apply(m)
	}
	for _, c := range s.cubes {
		s.steady = append(s.steady, layers.See(c.Apply(layers.HoldLike(c, start)...)))
	}
	return s
}

// posesOn returns the ways to hold a position with a colour below. Few are ever asked for.
func (s *solve) posesOn(base cube.Face, at int) []layers.Pose {
	if s.poses[at][base] == nil {
		s.poses[at][base] = layers.Poses(s.cubes[at], s.steady[0].Scheme(), s.centres, base)
	}
	return s.poses[at][base]
}

// upTo returns the solve as far as a position.
func (s *solve) upTo(at int) *solve {
	at = min(at, len(s.moves))
	return &solve{s.moves[:at], s.cubes[:at+1], s.steady[:at+1], s.centres, s.poses}
}

// turns counts the moves between two positions.
func (s *solve) turns(from, to int) int { return s.moves[from:max(from, to)].Turns() }

// milestone is the end of a stage, or of one of the parts that it is split by.
type milestone struct {
	name    string
	stage   int
	reached method.Progress
	needs   layers.Places // see [method.Method.Needs]
}

func milestonesOf(m method.Method) (all []milestone) {
	add := func(name string, stage int, reached method.Progress) {
		all = append(all, milestone{name, stage, reached, m.Needs(reached)})
	}
	for i, stage := range m.Stages {
		name := stage.Name
		if stage.Part != "" {
			for part := 1; part < len(stage.Parts); part++ {
				add(stage.Part+" "+strconv.Itoa(part), i, method.Progress{Stage: i, Parts: part})
			}
			name = stage.Part + " " + strconv.Itoa(len(stage.Parts))
		}
		add(name, i, method.Progress{Stage: i + 1})
	}
	return all
}

// trace is a solve read as one method, on one choice of colours.
type trace struct {
	*solve
	method     method.Method
	milestones []milestone
	colours    [6]cube.Face
	ends       []int // the position at which each milestone was first reached, as far as any was
	lead       int   // the sum of how long before the end those were

	at int // the position that it has been followed to
	// needed are the places that were last looked for, and neededSteady the same in the steady views.
	needed, neededSteady layers.Places
}

// traceAs returns the reading on the colours that were ahead for longest. Near
// the end of a solve, other colours seem to get on too.
func (s *solve) traceAs(m method.Method) *trace {
	blank := trace{solve: s, method: m, milestones: milestonesOf(m)}
	var traces []trace
	for _, base := range cube.Faces {
		for _, pose := range s.posesOn(base, 0) {
			if !slices.ContainsFunc(traces, func(t trace) bool { return t.colours == pose.Scheme() }) {
				blank.colours = pose.Scheme()
				traces = append(traces, blank)
			}
		}
	}
	// The likeliest colours go first, so that the others can be given up early.
	order := make([]*trace, len(traces))
	for i := range traces {
		order[i] = &traces[i]
		traces[i].at = traces[i].firstWith(blank.milestones[0].needs)
	}
	slices.SortStableFunc(order, func(a, b *trace) int { return a.at - b.at })
	best := order[0]
	for _, t := range order {
		t.follow(best.lead)
		if t.lead > best.lead || t.lead == best.lead && t.rank() < best.rank() {
			best = t
		}
	}
	return best
}

// rank orders the choices of colours that are equally good.
func (t *trace) rank() cube.Face { return 6*t.colours[cube.D] + t.colours[cube.F] }

// follow finds the ends of the milestones, unless it is clear that they cannot give such a lead.
func (t *trace) follow(lead int) {
	for len(t.ends) < len(t.milestones) {
		goal := t.milestones[len(t.ends)]
		t.at = t.firstWith(goal.needs)
		ahead := len(t.cubes) - t.at
		switch {
		case ahead == 0 || t.lead+ahead*(len(t.milestones)-len(t.ends)) < lead:
			return
		case t.method.Progress(t.view(t.at)).Before(goal.reached):
			t.at++
		default:
			t.ends, t.lead = append(t.ends, t.at), t.lead+ahead
		}
	}
}

// firstWith returns the first position not yet followed that has the places at home, or one past the last.
func (t *trace) firstWith(places layers.Places) int {
	if places != t.needed {
		t.needed, t.neededSteady = places, t.steady[0].PlacesFrom(t.colours, places)
	}
	at := t.at
	for at < len(t.cubes) && !t.steady[at].Home().Holds(t.neededSteady) {
		at++
	}
	return at
}

// end returns the position at which a stage was finished, or one past the last.
func (t *trace) end(stage int) int {
	last := slices.IndexFunc(t.milestones, func(m milestone) bool { return m.reached.Stage > stage })
	if last >= len(t.ends) {
		return len(t.cubes)
	}
	return t.ends[last]
}

// view returns a position in the trace's colours.
func (t *trace) view(at int) *layers.View { return t.viewIn(at, t.colours) }

// viewIn returns a position in the given colours, held so that it has come furthest.
func (t *trace) viewIn(at int, colours [6]cube.Face) (furthest *layers.View) {
	for _, pose := range t.posesOn(colours[cube.D], at) {
		if pose.Scheme() == colours && (furthest == nil || t.method.Progress(furthest).Before(t.method.Progress(pose.View))) {
			furthest = pose.View
		}
	}
	return furthest
}

// posesLeadingTo returns the ways to hold a position in which the moves that follow
// reach a milestone, the one with the least rotation first.
func (t *trace) posesLeadingTo(from, to int, reached method.Progress) (poses []layers.Pose) {
	begun := t.method.Progress(t.view(from))
	for _, pose := range t.posesOn(t.colours[cube.D], from) {
		if t.method.Progress(pose.View).Stage >= begun.Stage && !t.method.Progress(t.viewIn(to, pose.Scheme())).Before(reached) {
			poses = append(poses, pose)
		}
	}
	return poses
}
