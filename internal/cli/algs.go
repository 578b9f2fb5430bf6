package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"cubist/cube/method/cases"
	"cubist/internal/plain"
	"cubist/internal/records/store"
	"cubist/internal/records/training"
)

// listing is one run of the algs command.
type listing struct {
	*Env
	add                  string
	kind                 *string
	remove, alternatives bool
}

const guessKind = "auto"

func algsCommand(env *Env) *cobra.Command {
	l := &listing{Env: env}
	cmd := &cobra.Command{
		Use:   "algs [SET]",
		Short: "List the algorithm sets, or one set's cases",
		Long: `Without SET, list the sets: a name, its number of cases and what it is for.
With SET, list its cases: a name, a tab and the algorithm, which is your own where
you have chosen one on the Train screen.

--add makes a set of your own from a list: an algorithm a line, with or without a
name before it, as typed or as a spreadsheet saves it. A set of that name is replaced.`,
		Example: `  cubist algs pll
  cubist algs zbll --alternatives | grep T1-
  cubist algs "my OLLCP" --add ollcp.csv
  cubist algs "my OLLCP" --remove`,
		Args: cobra.MaximumNArgs(1),
		ValidArgsFunction: func(*cobra.Command, []string, string) (names []string, _ cobra.ShellCompDirective) {
			_ = env.withRecords(func(records *store.Store) error { // without the store, the built-in sets are offered
				memory, err := training.Open(records)
				for _, set := range memory.Sets() {
					names = append(names, setName(set))
				}
				return err
			})
			return names, cobra.ShellCompDirectiveNoFileComp
		},
	}
	kinds := []string{guessKind}
	for _, kind := range cases.Kinds() {
		kinds = append(kinds, kind.Key)
	}
	cmd.Flags().BoolVar(&l.alternatives, "alternatives", false, "add each case's other algorithms, after more tabs")
	cmd.Flags().StringVar(&l.add, "add", "", "make SET from the list in this `FILE`, or - for standard input")
	cmd.Flags().BoolVar(&l.remove, "remove", false, "delete a set of your own")
	l.kind = choiceFlag(cmd, "kind", "with --add, what the algorithms are for", kinds...)
	cmd.MarkFlagsMutuallyExclusive("add", "remove", "alternatives")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		name := strings.Join(args, "")
		switch adding := cmd.Flags().Changed("add"); {
		case name == "" && (l.remove || l.alternatives || l.add == "-"):
			return usageError{errors.New("name the set")}
		case adding && l.add == "":
			return usageError{errors.New("--add needs a file, or - for standard input")}
		case !adding && cmd.Flags().Changed("kind"):
			return usageError{errors.New("--kind goes with --add")}
		}
		return env.withRecords(func(records *store.Store) error { return l.run(records, name) })
	}
	return cmd
}

func setName(set cases.Set) string {
	if set.Own() {
		return set.String()
	}
	return set.Key()
}

func (l *listing) run(records *store.Store, name string) error {
	memory, err := training.Open(records)
	if err != nil {
		l.notef("Without some of your own algorithms: %s.", plain.Line(err.Error()))
	}
	if l.add != "" {
		return l.addSet(memory, name)
	}
	var lines []string
	if name == "" {
		for _, set := range memory.Sets() {
			lines = append(lines, fmt.Sprintf("%s\t%d\t%s", setName(set), len(set.Cases()), set.About()))
		}
		return l.println(strings.Join(lines, "\n"))
	}
	set, ok := cases.Find(memory.Sets(), name)
	switch {
	case !ok:
		return usageError{fmt.Errorf("there is no set called %q; 'cubist algs' lists them", name)}
	case l.remove && !set.Own():
		return fmt.Errorf("%s is built in, and cannot be removed", set)
	case l.remove:
		return memory.RemoveSet(set)()
	}
	for _, c := range set.Cases() {
		algorithms := []string{memory.Preferred(c).Algorithm}
		for _, other := range c.Algorithms() {
			if l.alternatives && other != algorithms[0] {
				algorithms = append(algorithms, other)
			}
		}
		lines = append(lines, c.Label+"\t"+strings.Join(algorithms, "\t"))
	}
	return l.println(strings.Join(lines, "\n"))
}

func (l *listing) addSet(memory *training.Memory, name string) (err error) {
	var list, suggested string
	if l.add != "-" {
		list, suggested, err = training.ReadListFile(l.add)
	} else {
		l.askFor("the algorithms")
		list, err = training.ReadList(l.In)
	}
	if err != nil {
		return err
	}
	set, err := cases.Parse(cmp.Or(name, suggested), strings.TrimPrefix(*l.kind, guessKind), list)
	if err == nil {
		err = memory.AddSet(set)()
	}
	if err != nil {
		return fmt.Errorf("%w; nothing was added", err)
	}
	return l.println(training.Describe(set))
}
