//go:build unix

package journey

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"slices"
	"testing"
	"time"
)

func colourCubist(home string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Env = append(homeIn(home), "COLORTERM=truecolor")
	return cmd
}

// savedSolves returns how many solves the records in a home hold.
func savedSolves(home string) (count int) {
	stats := exec.Command(program, "times", "stats", "--format", "json")
	stats.Env = homeIn(home)
	output, _ := stats.Output()
	var sessions []struct{ Solves int }
	_ = json.Unmarshal(output, &sessions)
	for _, session := range sessions {
		count += session.Solves
	}
	return count
}

func TestASolveIsTimedAndSavedWhileTheTerminalReadsNothing(t *testing.T) {
	t.Parallel()
	for _, over := range []link{{}, {mute: true}} {
		home := t.TempDir()
		cubist := openOver(t, over, colourCubist(home, "--setup", "R U"), 200, 60)
		cubist.waitFor("History")
		cubist.stalled.Lock()
		for range 12 { // many times what the system holds for a terminal
			cubist.press("V")
			time.Sleep(20 * time.Millisecond)
		}
		cubist.press("UR")
		cubist.waitUntil("the solve to be saved", func() bool { return savedSolves(home) == 1 })
		cubist.stalled.Unlock()
		cubist.waitFor("Solved")
	}
}

// BenchmarkSlowLink turns five times a second at 200x60 over 125 kB/s, and times each
// turn from its key to the end of the last output for it. Use -benchtime 50x or so.
func BenchmarkSlowLink(b *testing.B) {
	const rate, interval = 125_000, 200 * time.Millisecond
	for name, over := range map[string]link{"blocks": {}, "kitty": {kitty: true}, "mute": {mute: true}} {
		for view, keys := range map[string]string{"both": "", "3d": "V"} {
			b.Run(name+"/"+view, func(b *testing.B) {
				over.bytesPerSecond = rate
				cubist := openOver(b, over, colourCubist(b.TempDir()), 200, 60)
				cubist.waitFor("History")
				cubist.press(keys + "rufldbrufldb")
				time.Sleep(2 * time.Second)
				var delays []time.Duration
				for b.Loop() {
					pressed := time.Now()
					cubist.timeKey(string("ruf"[len(delays)%3]), fmt.Sprintf(" %d move", len(delays)+13))
					time.Sleep(time.Until(pressed.Add(interval)))
					cubist.waitUntil("the frame to end", func() bool { return time.Since(cubist.wrote) > 15*time.Millisecond })
					cubist.waitUntil("its time", func() bool { delays = append(delays, cubist.wrote.Sub(pressed)); return true })
				}
				slices.Sort(delays)
				b.ReportMetric(delays[len(delays)/2].Seconds()*1000, "median-ms")
				b.ReportMetric(delays[len(delays)-1].Seconds()*1000, "worst-ms")
			})
		}
	}
}
