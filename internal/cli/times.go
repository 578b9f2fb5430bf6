package cli

import "github.com/spf13/cobra"

func recordCommands(*Env) []*cobra.Command { return nil }
