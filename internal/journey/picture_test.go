//go:build linux

package journey

import (
	"bytes"
	"flag"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"testing"
	"time"
)

var picture = flag.String("picture", "", "the PNG file in which TestPicture saves the README's picture")

// TestPicture pastes a solution into cubist in a real kitty, steps into it, and takes a screenshot.
func TestPicture(t *testing.T) {
	if *picture == "" {
		t.Skip("give -picture FILE to take it")
	}
	home := t.TempDir()
	explain := exec.Command(program, "explain", "--method", "cfop", scramble)
	explain.Env = homeIn(home)
	solution, err := explain.Output()
	if err != nil {
		t.Fatal(err)
	}
	// The cube is kept between runs, and pasting is simpler on a pty.
	cubist := openCubist(t, home, "--setup", scramble)
	cubist.paste(regexp.MustCompile(`:.*`).ReplaceAllString(string(solution), "")) // only the names of the steps
	cubist.press("\r<")
	cubist.waitFor("0 of")
	cubist.press("q")
	cubist.check(cubist.wait())

	w := openWindow(t, "kitty", home, 132, 28, `"$0"`)
	w.waitToSee("the cube", sight.hasImage)
	w.press(slices.Repeat([]string{"Right"}, 12)...)
	var shot []byte
	w.waitUntil("the layer to stop", func() bool {
		time.Sleep(time.Second)
		before := shot
		shot = w.run("import", "-silent", "-window", w.id, "-depth", "8", "-strip", "-quality", "90", "png:-")
		return bytes.Equal(before, shot)
	})
	w.check(os.WriteFile(*picture, shot, 0o644))
}
