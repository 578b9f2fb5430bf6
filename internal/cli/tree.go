package cli

import "github.com/spf13/cobra"

// Tree returns the commands for a program that describes them. They cannot be run.
func Tree() *cobra.Command { return rootCommand(&Env{}) }
