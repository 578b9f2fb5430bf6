package cli

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// status shows a line on a terminal until the next, or a note, replaces it.
func (env *Env) status(text string) {
	if isTerminal(env.Err) {
		_, _ = fmt.Fprint(env.Err, ansi.EraseEntireLine, text, "\r") // a line that cannot be shown is no reason to fail
	}
}

// progressLine returns a function that shows a share as the status, until it is whole.
func (env *Env) progressLine(label string) func(done float64) {
	const width = 20
	return func(done float64) {
		if done >= 1 {
			env.status("")
			return
		}
		filled := int(done * width)
		env.status(fmt.Sprintf("%s %s%s %d%%", label, strings.Repeat("━", filled), strings.Repeat("─", width-filled), int(100*done)))
	}
}
