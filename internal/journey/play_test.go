//go:build unix

package journey

import (
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestSolveAgainstTheClockAndQuit(t *testing.T) {
	t.Parallel()
	home := t.TempDir()
	cubist := openCubist(t, home)
	cubist.paste("// a comment\r" + scramble)
	cubist.waitFor("18 moves")
	cubist.press("\r")
	cubist.waitFor("W B O   G B W   G R R   Y W O") // a row of the net
	cubist.press(solvingKeys[:1])
	cubist.waitFor(" tps")
	time.Sleep(20 * time.Millisecond) // a solve that shows as 0.00 is not ranked
	cubist.press(solvingKeys[1:])
	cubist.waitFor("Solved")
	cubist.waitFor("Saved")
	cubist.press("q")
	cubist.check(cubist.wait())
	cubist.waitRestored()

	if count := savedSolves(home); count != 1 {
		t.Errorf("the records hold %d solves", count)
	}
}

func TestNoKeyOfABurstIsLostOrReordered(t *testing.T) {
	t.Parallel()
	count := 4200 // more than a terminal holds for a program at once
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
	apply := exec.Command(program, "apply", strings.Join(want, " "))
	apply.Env = homeIn(home)
	net, err := apply.Output()
	cubist.check(err)
	again := openCubist(t, home)
	for row := range strings.Lines(string(net)) {
		again.waitFor(strings.TrimSpace(row))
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
	cubist.press("\x16") // Ctrl+V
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
