//go:build linux

package journey

import (
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"testing"
)

// TestRealTerminals looks at screenshots of kitty, with its own protocol, and of xterm, with sixel.
func TestRealTerminals(t *testing.T) {
	if testing.Short() {
		t.Skip("real terminals are slow")
	}
	for name := range realTerminals {
		t.Run(name, func(t *testing.T) {
			home := t.TempDir()
			w := openWindow(t, name, home, 80, 24, `"$0"; : >"$HOME/stopped"; read line; fg; : >"$HOME/ended"; read line`)
			waitForFile := func(name string) {
				w.waitUntil("cubist to have "+name, func() bool {
					_, err := os.Stat(filepath.Join(home, name))
					return err == nil
				})
			}
			noCube := func(s sight) bool { return len(s.green) < 20 }
			net := w.waitToSee("the net in pixels", sight.hasImage)

			w.press("V")
			var solid sight
			w.waitToSee("the 3D cube at rest", func(s sight) bool {
				same := s.equals(solid)
				solid = s
				return same && !s.equals(net)
			})
			w.press("r")
			w.waitToSee("a turn", func(s sight) bool { return s.hasImage() && !s.equals(solid) })
			w.press("R")
			w.waitToSee("the turn taken back, with no trace", solid.equals)

			w.press("F1")
			w.waitToSee("the help, with no cube over it", noCube)
			w.press("Escape")
			w.waitToSee("the cube after the help", solid.equals)

			size := regexp.MustCompile(`Geometry: (\d+)x(\d+)`).FindStringSubmatch(string(w.run("xdotool", "getwindowgeometry", w.id)))
			width, _ := strconv.Atoi(size[1])
			w.run("xdotool", "windowsize", "--sync", w.id, strconv.Itoa(width*3/2), size[2])
			w.waitToSee("the cube in a wider window", func(s sight) bool { return s.hasImage() && !s.equals(solid) })
			w.run("xdotool", "windowsize", "--sync", w.id, size[1], size[2])
			w.waitToSee("the cube as before the resize", solid.equals)

			w.press("ctrl+z")
			waitForFile("stopped")
			w.waitToSee("the shell, with no cube over it", noCube)
			w.press("Return")
			w.waitToSee("the cube after the suspend", solid.equals)

			// If Tab or Enter acted twice, this would not add a time on the timer's screen.
			w.press("Tab", "Return", "9", "period", "8", "7", "Return")
			w.waitUntil("the typed time", func() bool { return savedSolves(home) == 1 })

			w.press("ctrl+c")
			waitForFile("ended")
			w.waitToSee("the shell at the end", noCube)
		})
	}
}
