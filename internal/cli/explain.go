package cli

import "github.com/spf13/cobra"

func tutorCommands(*Env) []*cobra.Command { return nil }
