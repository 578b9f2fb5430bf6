package cli

import "github.com/spf13/cobra"

func solverCommands(*Env) []*cobra.Command { return nil }
