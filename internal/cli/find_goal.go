package cli

import (
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"cubist/cube"
	"cubist/cube/cubie"
	"cubist/cube/method"
	"cubist/cube/method/layers"
	"cubist/cube/solve/steps"
)

// target is a goal of the find command, with what goes with its name.
type target struct {
	goal       steps.Goal
	generators steps.Generators // unless others are given
	// afterFirstBlock says that the M slice may be turned, so that the block on the left tells where home is.
	afterFirstBlock bool
}

// stageGoal is a method's stage under a name such as roux:eo.
type stageGoal struct {
	name string
	method.Stage
}

func stageGoals() (goals []stageGoal) {
	for _, m := range []method.Method{method.CFOP, method.Roux, method.ZZ} {
		for _, stage := range m.Stages {
			goals = append(goals, stageGoal{m.ID + ":" + strings.NewReplacer(" ", "-", "/", "").Replace(strings.ToLower(stage.Name)), stage})
		}
	}
	return goals
}

func goalNames() []string {
	names := steps.Names()
	for _, stage := range stageGoals() {
		names = append(names, stage.name)
	}
	return names
}

func goalTable() string {
	var text strings.Builder
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, name := range steps.Names() {
		_, _ = fmt.Fprintf(table, "  %s\t%s\n", name, steps.About(name))
	}
	_ = table.Flush() // a builder takes everything
	return text.String()
}

func parseTarget(text string, size int) (target, error) {
	name, stages := strings.ToLower(text), stageGoals()
	i := slices.IndexFunc(stages, func(stage stageGoal) bool { return stage.name == name })
	switch {
	case name == "solved":
		return target{goal: steps.Solved(size), generators: steps.Faces(size)}, nil
	case i >= 0:
		stage := stages[i]
		t := target{method.SearchGoal(stage.Goal), steps.Faces(layers.Size), strings.HasPrefix(name, method.Roux.ID) && stage.Goal.Solved != layers.LeftBlock}
		if stage.Generators != "" {
			t.generators = steps.MustGenerators(layers.Size, stage.Generators)
		}
		return t, nil
	case strings.Contains(name, ":"):
		return target{}, fmt.Errorf("%q is no stage: choose one of %s", text, strings.Join(goalNames()[len(steps.Names()):], ", "))
	}
	goal, err := steps.ParseGoal(text)
	if err != nil {
		return target{}, err
	}
	return target{goal, steps.Faces(goal.Size()), name == "sb"}, nil
}

// home returns the value for [steps.Options.Solved].
func (t target) home(c cube.Cube) cube.Cube {
	if _, _, err := cubie.Read(c); err != nil || !t.afterFirstBlock {
		return cube.Cube{}
	}
	for _, amount := range layers.Amounts {
		if view := layers.See(c.Apply(cube.Slice(layers.Size, cube.L, amount))); view.Home().Holds(layers.LeftBlock) {
			return cubie.Solved().Stickers(layers.Size, view.Scheme())
		}
	}
	return cube.Cube{}
}
