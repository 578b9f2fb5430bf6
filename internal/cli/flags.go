package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"cubist/cube"
)

// choice is a flag that takes one of a few words.
type choice struct {
	value   *string
	allowed []string
}

func (c choice) String() string { return *c.value }
func (c choice) Type() string   { return "NAME" }

func (c choice) Set(word string) error {
	word = strings.ToLower(word)
	if !slices.Contains(c.allowed, word) {
		return fmt.Errorf("choose one of %s", strings.Join(c.allowed, ", "))
	}
	*c.value = word
	return nil
}

// choiceFlag adds a flag that takes one of the allowed words, the first by
// default, and completes them in a shell.
func choiceFlag(cmd *cobra.Command, name, usage string, allowed ...string) *string {
	value := allowed[0]
	cmd.Flags().Var(choice{&value, allowed}, name, usage+": "+strings.Join(allowed, ", "))
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(allowed, cobra.ShellCompDirectiveNoFileComp)))
	return &value
}

type cubeSize int

func (s *cubeSize) String() string { return strconv.Itoa(int(*s)) }
func (s *cubeSize) Type() string   { return "N" }

func (s *cubeSize) Set(text string) error {
	size, err := strconv.Atoi(text)
	if err != nil {
		return errors.New("a size is a whole number, such as 4")
	}
	*s = cubeSize(size)
	return cube.CheckSize(size)
}

// sizeFlag adds --size, which is 3 by default.
func sizeFlag(cmd *cobra.Command) *int {
	size := 3
	cmd.Flags().Var((*cubeSize)(&size), "size", "layers of the cube, 2 to 7")
	return &size
}
