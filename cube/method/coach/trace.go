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
	moves cube.Moves
	cubes []cube.Cube
	poses [][]layers.Pose // of each position
}

// newSolve holds each position in every way that has the given centres at home.
func newSolve(start cube.Cube, moves cube.Moves, centres layers.Places) *solve {
	s := &solve{moves: moves, cubes: []cube.Cube{start}}
	scheme := layers.See(start).Scheme()
	for i, m := range moves {
		s.cubes = append(s.cubes, s.cubes[i].Apply(m))
	}
	for _, c := range s.cubes {
		s.poses = append(s.poses, layers.Poses(c, scheme, centres, cube.Faces[:]...))
	}
	return s
}

// turns counts the moves between two positions.
func (s *solve) turns(from, to int) int { return s.moves[from:max(from, to)].Turns() }

// milestone is the end of a stage, or of one of the parts that it is split by.
type milestone struct {
	name    string
	stage   int
	reached method.Progress
}

func milestonesOf(m method.Method) (all []milestone) {
	for i, stage := range m.Stages {
		name := stage.Name
		if stage.Part != "" {
			for part := 1; part < len(stage.Parts); part++ {
				all = append(all, milestone{stage.Part + " " + strconv.Itoa(part), i, method.Progress{Stage: i, Parts: part}})
			}
			name = stage.Part + " " + strconv.Itoa(len(stage.Parts))
		}
		all = append(all, milestone{name, i, method.Progress{Stage: i + 1}})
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
}

// traceAs returns the reading on the colours that were ahead for longest. Near
// the end of a solve, other colours seem to get on too.
func (s *solve) traceAs(m method.Method) *trace {
	milestones := milestonesOf(m)
	var traces [6 * 6]trace // by the colours below and in front
	var lead [len(traces)]int
	for at, poses := range s.poses {
		for _, pose := range poses {
			key := 6*pose.Colour(cube.D) + pose.Colour(cube.F)
			t, progress := &traces[key], m.Progress(pose.View)
			for len(t.ends) < len(milestones) && !progress.Before(milestones[len(t.ends)].reached) {
				t.ends, t.colours = append(t.ends, at), pose.Scheme()
				lead[key] += len(s.poses) - at
			}
		}
	}
	t := &traces[slices.Index(lead[:], slices.Max(lead[:]))]
	t.solve, t.method, t.milestones = s, m, milestones
	return t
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
	for _, pose := range t.poses[at] {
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
	for _, pose := range t.poses[from] {
		if pose.Colour(cube.D) == t.colours[cube.D] &&
			t.method.Progress(pose.View).Stage >= begun.Stage && !t.method.Progress(t.viewIn(to, pose.Scheme())).Before(reached) {
			poses = append(poses, pose)
		}
	}
	return poses
}
