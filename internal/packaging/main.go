// Packaging writes the man pages and shell completions of a release, from the
// commands themselves.
//
//	go run ./internal/packaging FOLDER VERSION
package main

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/cobra/doc"

	"cubist/internal/cli"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 3 {
		log.Fatal("usage: packaging FOLDER VERSION")
	}
	if err := generate(os.Args[1], os.Args[2]); err != nil {
		log.Fatal(err)
	}
}

func generate(dir, version string) error {
	root := cli.Tree()
	root.InitDefaultCompletionCmd()
	root.InitDefaultVersionFlag()
	root.DisableAutoGenTag = true
	completions := filepath.Join(dir, "completions")
	return errors.Join(
		save(completions, "cubist.bash", func(w io.Writer) error { return root.GenBashCompletionV2(w, true) }),
		save(completions, "cubist.fish", func(w io.Writer) error { return root.GenFishCompletion(w, true) }),
		save(completions, "cubist.zsh", root.GenZshCompletion),
		save(completions, "cubist.ps1", root.GenPowerShellCompletionWithDesc),
		saveManPages(filepath.Join(dir, "man"), root, version),
	)
}

// saveManPages writes a page for a command, and for each one below it.
func saveManPages(dir string, cmd *cobra.Command, version string) error {
	var children strings.Builder
	for _, child := range cmd.Commands() {
		if !child.IsAvailableCommand() {
			continue
		}
		if err := saveManPages(dir, child, version); err != nil {
			return err
		}
		fmt.Fprintf(&children, "\n**%s**\n: %s\n", child.CommandPath(), child.Short)
	}
	if children.Len() > 0 {
		cmd.Long = cmp.Or(cmd.Long, cmd.Short) + "\n\n# COMMANDS\n" + children.String()
	}
	if !cmd.HasParent() {
		cmd.Long += rootSections
	}
	return save(dir, strings.ReplaceAll(cmd.CommandPath(), " ", "-")+".1.gz", func(w io.Writer) error {
		packed, _ := gzip.NewWriterLevel(w, gzip.BestCompression) // fails only on a bad level
		header := &doc.GenManHeader{Source: "cubist " + version, Manual: "Cubist Manual"}
		return errors.Join(doc.GenMan(cmd, header, packed), packed.Close())
	})
}

const rootSections = `
# EXIT STATUS
0 when done, 1 for bad input or a failure, 2 for wrong usage.

# ENVIRONMENT
**XDG_CONFIG_HOME**, **XDG_DATA_HOME**, **XDG_CACHE_HOME**
: Each holds a folder named cubist: for the settings, the saved solves and the solver's tables.

**NO_COLOR**
: Turns colour off.
`

func save(dir, name string, write func(io.Writer) error) error {
	var content bytes.Buffer
	if err := errors.Join(write(&content), os.MkdirAll(dir, 0o755)); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, name), content.Bytes(), 0o644)
}
