//go:build unix

package journey

import (
	"bytes"
	"io"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/term"
	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
)

// terminal is a program on a real pty, with an emulator for its screen.
type terminal struct {
	tb       testing.TB
	cmd      *exec.Cmd
	keys     *os.File
	tty      *os.File
	modes    *term.State // as they were before the program started
	ended    chan struct{}
	endedErr error

	link    link
	stalled sync.Mutex // held while the terminal reads nothing

	mu       sync.Mutex
	screen   *vt.Emulator
	wrote    time.Time // when the last output came
	awaited  string
	appeared chan time.Time
}

// patience only bounds a test that has failed; none waits for it to pass.
const patience = 60 * time.Second

// openCubist starts cubist at 80x24 without colour, so that stickers can be read.
func openCubist(tb testing.TB, home string, args ...string) *terminal {
	tb.Helper()
	cmd := exec.Command(program, args...)
	cmd.Env = append(homeIn(home), "NO_COLOR=yes")
	t := openTerminal(tb, cmd, 80, 24)
	t.waitFor("cubist")
	return t
}

// link is what lies between the program and the emulator. The zero value is instant,
// and answers the query that follows a frame.
type link struct {
	bytesPerSecond int
	mute           bool
	kitty, sixel   bool // what it claims, though the emulator skips the images
}

func openTerminal(tb testing.TB, cmd *exec.Cmd, width, height int) *terminal {
	tb.Helper()
	return openOver(tb, link{}, cmd, width, height)
}

func openOver(tb testing.TB, over link, cmd *exec.Cmd, width, height int) *terminal {
	tb.Helper()
	t := &terminal{tb: tb, cmd: cmd, link: over, screen: vt.NewEmulator(width, height), ended: make(chan struct{}), appeared: make(chan time.Time, 1)}
	var err error
	t.keys, t.tty, err = pty.Open()
	t.check(err)
	t.check(pty.Setsize(t.keys, &pty.Winsize{Cols: uint16(width), Rows: uint16(height)}))
	t.modes, err = term.GetState(t.tty.Fd())
	t.check(err)
	cmd.Env = append(cmd.Env, "TERM=xterm-256color", "PATH="+os.Getenv("PATH"))
	cmd.Stdin, cmd.Stdout, cmd.Stderr, cmd.SysProcAttr = t.tty, t.tty, t.tty, &syscall.SysProcAttr{Setsid: true, Setctty: true}
	t.check(cmd.Start())
	go func() { _, _ = io.Copy(io.Discard, t.screen) }() // its answers, which would come late
	go t.watch()
	go func() { t.endedErr = cmd.Wait(); close(t.ended) }()
	tb.Cleanup(func() {
		_ = cmd.Process.Kill()
		<-t.ended
		_, _ = t.tty.Close(), t.keys.Close()
	})
	return t
}

// watch feeds the program's output to the emulator. Reading runs ahead of that,
// so the time that output is stamped with leaves the emulator's out.
func (t *terminal) watch() {
	type output struct {
		bytes []byte
		at    time.Time
	}
	outputs := make(chan output, 1024)
	go func() {
		defer close(outputs)
		buffer := make([]byte, 1<<16)
		if t.link.bytesPerSecond > 0 {
			buffer = buffer[:1<<10]
		}
		var tail []byte
		for free := time.Now(); ; {
			t.stalled.Lock()
			t.stalled.Unlock() //nolint:staticcheck // only waits
			n, err := t.keys.Read(buffer)
			if err != nil {
				return
			}
			if t.link.bytesPerSecond > 0 {
				const slack = 2 * time.Millisecond // for sleeps that overrun
				free = time.Now().Add(max(time.Until(free), -slack) + time.Duration(n)*time.Second/time.Duration(t.link.bytesPerSecond))
				time.Sleep(time.Until(free))
			}
			tail = t.answer(append(tail, buffer[:n]...))
			outputs <- output{slices.Clone(buffer[:n]), time.Now()}
		}
	}()
	for o := range outputs {
		t.mu.Lock()
		_, _ = t.screen.Write(o.bytes)
		t.wrote = o.at
		if t.awaited != "" && strings.Contains(t.screen.String(), t.awaited) {
			t.awaited = ""
			t.appeared <- o.at
		}
		t.mu.Unlock()
	}
}

// answer replies to the queries in some output, and returns its end, where one may have begun.
func (t *terminal) answer(output []byte) (tail []byte) {
	const kittyQuery, probe = "a=q", "\x1b[c" // of one length
	const cellSize = "\x1b[6;20;10t"
	attributes, asked := "\x1b[?62c", bytes.Contains(output, []byte(kittyQuery))
	switch {
	case t.link.kitty && asked:
		_, _ = t.keys.WriteString("\x1b_Gi=1;OK\x1b\\" + cellSize)
	case t.link.sixel:
		attributes = cellSize + "\x1b[?62;4c"
	}
	if !t.link.mute {
		_, _ = t.keys.WriteString(strings.Repeat(attributes, bytes.Count(output, []byte(probe))))
	}
	return output[max(0, len(output)-len(probe)+1):]
}

// timeKey returns how long a key takes to bring a text to the screen.
func (t *terminal) timeKey(key, text string) time.Duration {
	t.mu.Lock()
	t.awaited = text
	t.mu.Unlock()
	pressed := time.Now()
	t.press(key)
	select {
	case at := <-t.appeared:
		return at.Sub(pressed)
	case <-time.After(patience):
		t.tb.Fatalf("%q never appeared", text)
		return 0
	}
}

func (t *terminal) check(err error) {
	t.tb.Helper()
	if err != nil {
		t.tb.Fatal(err)
	}
}

func (t *terminal) press(keys string) {
	t.tb.Helper()
	_, err := t.keys.WriteString(keys)
	t.check(err)
}

func (t *terminal) paste(text string) { t.press("\x1b[200~" + text + "\x1b[201~") }

// waitUntil returns once the condition, which may read the screen, holds.
func (t *terminal) waitUntil(what string, holds func() bool) {
	t.tb.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(2 * time.Millisecond) {
		t.mu.Lock()
		ok, screen := holds(), t.screen.String()
		t.mu.Unlock()
		if ok {
			return
		}
		if time.Now().After(deadline) {
			t.tb.Fatalf("gave up waiting for %s:\n%s", what, screen)
		}
	}
}

func (t *terminal) waitFor(text string) {
	t.tb.Helper()
	t.waitUntil(text, func() bool { return strings.Contains(t.screen.String(), text) })
}

// waitRestored waits until the terminal is as a shell expects it.
func (t *terminal) waitRestored() {
	t.tb.Helper()
	t.waitUntil("the terminal to be restored", func() bool {
		modes, err := term.GetState(t.tty.Fd())
		return err == nil && *modes == *t.modes && !t.screen.IsAltScreen()
	})
}

// wait returns how the program ended.
func (t *terminal) wait() error {
	t.tb.Helper()
	select {
	case <-t.ended:
	case <-time.After(patience):
		t.tb.Fatal("the program did not end")
	}
	return t.endedErr
}
