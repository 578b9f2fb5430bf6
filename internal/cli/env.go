package cli

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"

	"github.com/charmbracelet/x/term"
)

// Env is all that the commands take from the world outside.
type Env struct {
	In, Out, Err *os.File
	Now          func() time.Time
	Seed         func() uint64 // a fresh seed for each call

	// The folders may not exist yet; whoever writes to one makes it.
	ConfigDir, DataDir, CacheDir string
}

// notef writes a line for the person, not the pipe. Nothing can be done if that fails.
func (env *Env) notef(format string, args ...any) {
	_, _ = fmt.Fprintf(env.Err, format+"\n", args...)
}

// println writes one line of a command's result.
func (env *Env) println(line string) error {
	_, err := fmt.Fprintln(env.Out, line)
	return err
}

// printLines writes lines without the blanks at their ends.
func (env *Env) printLines(lines []string) error {
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " ")
	}
	return env.println(strings.Join(lines, "\n"))
}

func isTerminal(file *os.File) bool { return term.IsTerminal(file.Fd()) }

// interruptible returns a context that ends on Ctrl+C, a kill or a hang-up. Only
// a command with something to finish asks for one; the others just die.
func interruptible(parent context.Context) (context.Context, context.CancelFunc) {
	return signal.NotifyContext(parent, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
}
