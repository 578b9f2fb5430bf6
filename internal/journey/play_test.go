//go:build unix

package journey

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"cubist/internal/records/store"
)

func TestSolveAgainstTheClockAndQuit(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	cubist := openCubist(t, home)
	cubist.paste("R // first\rU")
	cubist.waitFor("2 moves: R U")
	cubist.press("\r")
	cubist.waitFor("G G Y   R R R   W B B   O O O")
	cubist.press("UR")
	cubist.waitFor("Solved")
	cubist.waitFor("Saved")
	cubist.press("q")
	cubist.check(cubist.wait())
	cubist.waitRestored()

	stats := exec.Command(program, "times", "stats", "--format", "json")
	stats.Env = homeIn(home)
	output, err := stats.Output()
	var sessions []struct{ Solves int }
	if err != nil || json.Unmarshal(output, &sessions) != nil || len(sessions) != 1 || sessions[0].Solves != 1 {
		t.Errorf("the records are %s, %v", output, err)
	}
}

func TestNoKeyOfABurstIsLostOrReordered(t *testing.T) {
	t.Parallel()
	count := 10_000
	if testing.Short() {
		count = 500
	}
	rng, moves := rand.New(rand.NewPCG(1, 1)), strings.Fields("U R F D L B U' R' F' D' L' B'")
	keys, want := make([]byte, count), make([]string, count)
	for i := range count {
		pick := rng.IntN(len(moves))
		keys[i], want[i] = "urfdlbURFDLB"[pick], moves[pick]
	}
	home := t.TempDir()
	cubist := openCubist(t, home)
	cubist.press(string(keys) + "q")
	cubist.check(cubist.wait())
	records := store.Open(filepath.Join(home, "data", "cubist"))
	defer func() { cubist.check(records.Close()) }()
	if kept, err := records.Get("play"); !strings.Contains(string(kept), `"`+strings.Join(want, " ")+`"`) {
		t.Errorf("the history is not the keys in their order: %.200s, %v", kept, err)
	}
}

func TestAHangUpRestoresTheTerminalAndKeepsTheCube(t *testing.T) {
	t.Parallel()
	for _, signal := range []os.Signal{syscall.SIGHUP, syscall.SIGTERM, os.Interrupt} {
		home := t.TempDir()
		cubist := openCubist(t, home, "--size", "4")
		cubist.press("rwu")
		cubist.waitFor("R Uw")
		cubist.check(cubist.cmd.Process.Signal(signal))
		cubist.check(cubist.wait())
		cubist.waitRestored()
		openCubist(t, home).waitFor("R Uw")
	}
}

func TestSuspendAndComeBack(t *testing.T) {
	t.Parallel()
	shell := exec.Command("sh", "-mc", `"$0"; echo stopped; read line; fg`, program)
	shell.Env = homeIn(t.TempDir())
	cubist := openTerminal(t, shell, 80, 24)
	cubist.waitFor("History")
	cubist.press("r\x1a")
	cubist.waitFor("stopped")
	cubist.waitRestored()
	cubist.press("\n")
	cubist.waitFor("1 move")
	cubist.press("q")
	cubist.check(cubist.wait())
}

func TestAPanicRestoresTheTerminal(t *testing.T) {
	t.Parallel()
	cubist := openTerminal(t, standIn(t, "panics"), 80, 24)
	cubist.waitFor("History")
	cubist.press(" ")
	if cubist.wait() == nil {
		t.Error("the status is 0")
	}
	cubist.waitRestored()
}

func TestIdleItDrawsNothing(t *testing.T) {
	t.Parallel()
	cubist := openCubist(t, t.TempDir())
	cubist.press("r\r") // with the box open, where a cursor might blink
	cubist.waitFor("Type or paste")
	const quiet = 1200 * time.Millisecond
	cubist.waitUntil("a quiet second", func() bool { return time.Since(cubist.wrote) > quiet })
}
