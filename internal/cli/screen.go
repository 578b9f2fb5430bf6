package cli

import "github.com/spf13/cobra"

func screenCommand(*Env) *cobra.Command {
	return &cobra.Command{Use: "cubist", Short: "A Rubik's cube that lives in the terminal"}
}
