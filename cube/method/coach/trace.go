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
	steady  []layers.View // each position, held as the first is
	centres layers.Places // that its poses have at home
	poses   [][6][]layers.Pose
}

func newSolve(start cube.Cube, moves cube.Moves) *solve {
	s := &solve{moves: moves, cubes: make([]cube.Cube, len(moves)+1), steady: make([]layers.View, len(moves)+1), centres: layers.Centres}
	s.cubes[0], s.steady[0] = start, *layers.See(start)
	for i, m := range moves {
		s.cubes[i+1] = s.cubes[i].Apply(m)
		s.steady[i+1].SeeHeld(&s.cubes[i+1], s.steady[0].Scheme())
	}
	return s
}

// withCentres returns the solve for a method that keeps only some centres at home.
func (s *solve) withCentres(centres layers.Places) *solve {
	return &solve{s.moves, s.cubes, s.steady, centres, make([][6][]layers.Pose, len(s.cubes))}
}

// posesOn returns the ways to hold a position with a colour below.
func (s *solve) posesOn(base cube.Face, at int) []layers.Pose {
	if s.poses == nil {
		return layers.Poses(s.cubes[at], s.steady[0].Scheme(), s.centres, base)
	}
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
	least   int           // places that are home by then, which is much quicker to test than the progress
}

func milestonesOf(m *method.Method) []milestone {
	all := make([]milestone, 0, 2*len(m.Stages))
	add := func(name string, stage int, reached method.Progress) {
		goal := milestone{name: name, stage: stage, reached: reached, needs: m.Needs(reached)}
		if goal.needs != 0 {
			goal.least = goal.needs.Len() + 2*reached.Parts // each is a pair, at the least
		}
		all = append(all, goal)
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
	method     *method.Method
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
	milestones := milestonesOf(&m)
	// The likeliest colours go first, so that the others can be given up early.
	schemes := layers.Schemes(s.steady[0].Scheme())
	traces, order := make([]trace, len(schemes)), make([]*trace, len(schemes))
	for i, colours := range schemes {
		traces[i] = trace{solve: s, method: &m, milestones: milestones, colours: colours}
		traces[i].at = traces[i].firstWith(milestones[0].needs)
		order[i] = &traces[i]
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
		case (t.steady[t.at].Home()&layers.Whole).Len() < goal.least || t.method.Progress(t.view(t.at)).Before(goal.reached):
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
	if t.centres == layers.Centres { // there is only one way
		return new(layers.View).SeeHeld(&t.cubes[at], colours)
	}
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
