//go:build linux

package journey

import (
	"bufio"
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

// window is a real terminal on an X display of its own.
type window struct {
	t   *testing.T
	env []string
	id  string
}

// realTerminals holds the command that opens each terminal with so many columns and rows.
var realTerminals = map[string]func(columns, rows string) []string{
	"kitty": func(columns, rows string) []string {
		return []string{
			"kitty", "--config", "NONE", "-o", "remember_window_size=no", "-o", "background=#1a1b26", "-o", "font_size=11",
			"-o", "initial_window_width=" + columns + "c", "-o", "initial_window_height=" + rows + "c",
		}
	},
	"xterm": func(columns, rows string) []string {
		return []string{"xterm", "-ti", "vt340", "-tn", "xterm-256color", "-bg", "white", "-geometry", columns + "x" + rows, "-e"}
	},
}

// openWindow runs a shell script, in which $0 is cubist, in a real terminal.
func openWindow(t *testing.T, terminal, home string, columns, rows int, script string) *window {
	t.Helper()
	for _, tool := range []string{"Xvfb", "xdotool", "import", terminal} {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skipf("%s is not installed", tool)
		}
	}
	w := &window{t: t, env: append(homeIn(home), "PATH="+os.Getenv("PATH"), "LIBGL_ALWAYS_SOFTWARE=1", "LC_ALL=C.UTF-8")}
	// Keys do not repeat (-r), since on a busy machine one may be down for long enough.
	server := exec.Command("Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-r", "-screen", "0", "1400x900x24")
	numbers, err := server.StdoutPipe()
	w.check(err)
	w.start(server)
	number, err := bufio.NewReader(numbers).ReadString('\n')
	w.check(err)
	w.env = append(w.env, "DISPLAY=:"+strings.TrimSpace(number))

	command := append(realTerminals[terminal](strconv.Itoa(columns), strconv.Itoa(rows)), "sh", "-mc", script, program)
	w.start(exec.Command(command[0], command[1:]...))
	w.waitUntil("the window", func() bool {
		found, _ := w.command("xdotool", "search", "--onlyvisible", "--name", "^cubist$").Output()
		w.id = strings.TrimSpace(string(found))
		return w.id != ""
	})
	w.run("xdotool", "mousemove", "--window", w.id, "1", "1", "windowfocus", "--sync", w.id)
	return w
}

func (w *window) check(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

func (w *window) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Env = w.env
	return cmd
}

func (w *window) start(cmd *exec.Cmd) {
	w.t.Helper()
	cmd.Env = w.env
	w.check(cmd.Start())
	w.t.Cleanup(func() {
		_ = cmd.Process.Signal(syscall.SIGTERM)
		_ = cmd.Wait()
	})
}

func (w *window) run(name string, args ...string) []byte {
	w.t.Helper()
	output, err := w.command(name, args...).Output()
	w.check(err)
	return output
}

func (w *window) press(keys ...string) { w.run("xdotool", append([]string{"key"}, keys...)...) }

func (w *window) waitUntil(what string, holds func() bool) {
	w.t.Helper()
	for deadline := time.Now().Add(2 * patience); !holds(); time.Sleep(100 * time.Millisecond) {
		if time.Now().After(deadline) {
			w.t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// sight is what a screenshot shows of the cube, below the line of tabs.
type sight struct {
	green   []image.Point // pixels of the front's colour
	plastic int           // pixels of the plastic that only images have; in blocks it is pure black
}

func (w *window) screenshot() []byte {
	return w.run("import", "-silent", "-window", w.id, "-depth", "8", "-quality", "10", "png:-")
}

func (w *window) look() (s sight) {
	w.t.Helper()
	const tabsHeight = 24
	shot, err := png.Decode(bytes.NewReader(w.screenshot()))
	w.check(err)
	near := func(c color.RGBA, r, g, b uint8) bool { return max(c.R-r+3, c.G-g+3, c.B-b+3) <= 6 } // sixel has percents
	for y := tabsHeight; y < shot.Bounds().Dy(); y++ {
		for x := range shot.Bounds().Dx() {
			switch c := color.RGBAModel.Convert(shot.At(x, y)).(color.RGBA); {
			case near(c, 0x14, 0xc8, 0x50):
				s.green = append(s.green, image.Pt(x, y))
			case near(c, 0x0c, 0x0c, 0x0e):
				s.plastic++
			}
		}
	}
	return s
}

func (s sight) hasImage() bool { return s.plastic > 2000 && len(s.green) > 500 }

func (s sight) equals(other sight) bool { return s.hasImage() && slices.Equal(s.green, other.green) }

func (w *window) waitToSee(what string, passes func(sight) bool) (s sight) {
	w.t.Helper()
	began := time.Now()
	w.waitUntil(what, func() bool {
		s = w.look()
		if s.plastic < 2000 && len(s.green) > 500 && time.Since(began) > 10*time.Second {
			// A very busy machine looks like a slow link, so cubist has changed to
			// blocks. The help gives it more frames to judge by.
			w.run("xdotool", "key", "F1", "sleep", "1", "key", "Escape", "sleep", "1")
		}
		return passes(s)
	})
	return s
}
