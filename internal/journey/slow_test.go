//go:build unix

package journey

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"math"
	"os/exec"
	"slices"
	"strconv"
	"testing"
	"time"
)

// A scramble that counts for the records, and the keys that undo it.
const (
	scramble    = "D2 F' L2 B R2 U' F2 D L' B2 U R' F D2 B' L U2 R"
	solvingKeys = "RuuLbddFrUbblDffurrBllfdd"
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
		cubist := openOver(t, over, colourCubist(home, "--setup", scramble), 200, 60)
		cubist.waitFor("History")
		cubist.stalled.Lock()
		for range 12 { // many times what the system holds for a terminal
			cubist.press("V")
			time.Sleep(20 * time.Millisecond)
		}
		for _, key := range solvingKeys {
			cubist.press(string(key))
			time.Sleep(10 * time.Millisecond) // a solve that shows as 0.00 is not ranked
		}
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

// BenchmarkTimeDuringAStall solves in half a second while the terminal reads nothing,
// and reports how far the saved time is from that between the keys. Use -benchtime 20x or so.
func BenchmarkTimeDuringAStall(b *testing.B) {
	var offBy []float64
	for b.Loop() {
		home := b.TempDir()
		cubist := openTerminal(b, colourCubist(home, "--setup", scramble), 200, 60)
		cubist.waitFor("History")
		cubist.stalled.Lock()
		var first, last time.Time
		for i, key := range solvingKeys {
			time.Sleep(20 * time.Millisecond)
			cubist.press(string(key))
			last = time.Now()
			if i == 0 {
				first = last
			}
		}
		cubist.waitUntil("the solve to be saved", func() bool { return savedSolves(home) == 1 })
		cubist.stalled.Unlock()
		stats := exec.Command(program, "times", "export", "--format", "csv")
		stats.Env = homeIn(home)
		output, err := stats.Output()
		cubist.check(err)
		rows, err := csv.NewReader(bytes.NewReader(output)).ReadAll()
		cubist.check(err)
		saved, err := strconv.ParseFloat(rows[1][slices.Index(rows[0], "time_ms")], 64)
		cubist.check(err)
		offBy = append(offBy, math.Abs(saved-1000*last.Sub(first).Seconds()))
	}
	slices.Sort(offBy)
	b.ReportMetric(offBy[len(offBy)/2], "median-ms-off")
	b.ReportMetric(offBy[len(offBy)-1], "worst-ms-off")
}
