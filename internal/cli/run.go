// Package cli is the command line: one file for each command, which reads flags
// and input, calls the packages that do the work, and prints.
package cli

import (
	"errors"
	"io"
	"runtime/debug"
	"slices"

	"github.com/spf13/cobra"

	"cubist/internal/plain"
)

// The exit statuses.
const (
	statusDone = iota
	statusFailed
	statusWrongUsage
)

// usageError is wrong usage that only the command itself can notice.
type usageError struct{ error }

// errReported ends a command that has already said what went wrong.
var errReported = errors.New("reported")

// Run runs the command that the arguments name, and returns the exit status.
func Run(args []string, env *Env) int {
	root := rootCommand(env)
	root.SetArgs(args)
	understood := false
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error {
		err := cmd.ValidateFlagGroups()
		understood = err == nil
		return err
	}
	cmd, err := root.ExecuteC()
	if err == nil {
		return statusDone
	}
	if !errors.Is(err, errReported) {
		env.notef("cubist: %s", plain.Lines(err.Error()))
	}
	if _, wrong := errors.AsType[usageError](err); wrong || !understood {
		env.notef("Run '%s --help' for usage.", cmd.CommandPath())
		return statusWrongUsage
	}
	return statusFailed
}

// Tree returns the commands for a program that describes them. They cannot be run.
func Tree() *cobra.Command {
	root := rootCommand(&Env{})
	root.SetOut(io.Discard)
	for _, cmd := range root.Commands() {
		cmd.HelpFunc()(cmd, nil) // see helpLater
	}
	return root
}

// helpLater gives a command a long help that is too slow to make at every start.
func helpLater(cmd *cobra.Command, long func() string) {
	cmd.SetHelpFunc(func(cmd *cobra.Command, args []string) {
		cmd.Long = long()
		cmd.Parent().HelpFunc()(cmd, args)
	})
}

func rootCommand(env *Env) *cobra.Command {
	root := screenCommand(env)
	root.Version = buildVersion()
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SetIn(env.In)
	root.SetOut(env.Out)
	root.SetErr(env.Err)
	addGroup(root, "Moves:", applyCommand(env), algCommand(env))
	addGroup(root, "Solving:", slices.Concat(solverCommands(env), []*cobra.Command{findCommand(env), algsCommand(env)}, tutorCommands(env))...)
	addGroup(root, "Records:", recordCommands(env)...)
	addGroup(root, "Exercises:", exerciseCommands(env)...)
	return root
}

func addGroup(root *cobra.Command, title string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: title, Title: title})
	for _, cmd := range commands {
		cmd.GroupID = title
		root.AddCommand(cmd)
	}
}

// parentOf returns a command that only holds others. Cobra alone would answer a
// mistyped child with the help and status 0.
func parentOf(use, short string, children ...*cobra.Command) *cobra.Command {
	parent := &cobra.Command{
		Use: use, Short: short, Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return usageError{errors.New(cmd.Name() + " needs a subcommand")}
		},
	}
	parent.AddCommand(children...)
	return parent
}

// version is set by the linker in a release.
var version string

func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		return info.Main.Version
	}
	return version
}
