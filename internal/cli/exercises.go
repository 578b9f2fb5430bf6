package cli

import "github.com/spf13/cobra"

func exerciseCommands(*Env) []*cobra.Command { return nil }
