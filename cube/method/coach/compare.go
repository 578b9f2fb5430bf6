package coach

import (
	"context"
	"slices"

	"cubist/cube"
	"cubist/cube/method"
	"cubist/cube/method/layers"
)

// Compared returns the report with a shorter way for each split that has one. It
// searches, so it may take a moment; once the context ends, it finds no more.
func (r Report) Compared(ctx context.Context) Report {
	r.Splits = slices.Clone(r.Splits)
	for i := range r.Splits {
		split := &r.Splits[i]
		offer := func(way cube.Moves) {
			if saved := split.Moves - way.Turns(); len(way) > 0 && saved > split.Lost() {
				split.Shorter = way
			}
		}
		offer(r.Moves[split.From:split.To].Simplify())
		stage, parts := r.goalOf(i)
		poses := split.poses
		if split.Stage > 0 || r.Method.Centres == layers.Centres {
			poses = poses[:min(1, len(poses))] // the others differ only in how the cube is held
		}
		for _, pose := range poses {
			if most := split.Moves - split.Lost() - 1; stage != nil && most > 0 {
				if way, ok := stage.Shortest(ctx, pose.View, parts, most); ok && len(way) > 0 {
					offer(slices.Concat(pose.Rotation, way))
				}
			}
		}
	}
	return r
}

// goalOf returns the stage, and the parts of it, that a split achieved. One that
// did the next split's work too has none, unless it is an x-cross: other joint
// goals take too long to search.
func (r Report) goalOf(i int) (*method.Stage, layers.Places) {
	split, stages := &r.Splits[i], r.Method.Stages
	joined := 0
	for _, next := range r.Splits[i+1:] {
		if !next.Skipped() && !next.AUF || next.Stage == len(stages) {
			break
		}
		joined++
	}
	switch {
	case split.Stage >= len(stages):
	case joined == 0:
		return &stages[split.Stage], split.parts
	case joined == 1 && i == 0 && r.Method.ID == method.CFOP.ID:
		return &stages[1], split.parts
	}
	return nil, 0
}
