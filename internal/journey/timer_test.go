//go:build unix

package journey

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"cubist/internal/records/store"
	"cubist/internal/records/timing"
)

// What a terminal with kitty's keyboard protocol sends.
const (
	reportsReleases = "\x1b[?3u"
	spaceReleased   = "\x1b[32;1:3u"
)

func storeIn(home string) *store.Store { return store.Open(filepath.Join(home, "data", "cubist")) }

func timedSolves(tb testing.TB, home string) []timing.Solve {
	records := storeIn(home)
	solves, err := records.Solves(1)
	if err := errors.Join(err, records.Close()); err != nil {
		tb.Fatal(err)
	}
	return solves
}

func openTimer(tb testing.TB, home string, releases bool) *terminal {
	t := openCubist(tb, home, "--screen", "timer")
	t.waitFor("tap space")
	if releases {
		t.press(reportsReleases)
		t.waitFor("hold space")
	}
	return t
}

// timeSolve returns the real interval between the keys that start and stop the clock.
func (t *terminal) timeSolve(releases bool, length time.Duration) time.Duration {
	t.waitFor("q quit") // keys count again
	start := " "
	if releases {
		t.press(" ")
		t.waitFor("Release to start")
		start = spaceReleased
	}
	began := time.Now()
	t.press(start)
	t.waitFor("any key stops")
	time.Sleep(length)
	interval := time.Since(began)
	t.press("j")
	t.waitFor("Scramble")
	return interval
}

func TestASolveShownAsSavedSurvivesAKill(t *testing.T) {
	home := t.TempDir()
	cubist := openTimer(t, home, true)
	cubist.timeSolve(true, 50*time.Millisecond)
	cubist.waitFor("Saved ")
	cubist.check(cubist.cmd.Process.Kill())
	if solves := timedSolves(t, home); len(solves) != 1 || solves[0].Time <= 0 {
		t.Errorf("the store holds %v", solves)
	}
}

// BenchmarkTimerAccuracy compares recorded times with the real interval between
// the keys, which should be within 5 ms. Use -benchtime 40x or so.
func BenchmarkTimerAccuracy(b *testing.B) {
	for _, releases := range []bool{false, true} {
		b.Run(fmt.Sprint("releases=", releases), func(b *testing.B) {
			home := b.TempDir()
			cubist := openTimer(b, home, releases)
			var errs []time.Duration
			for i := 0; b.Loop(); i++ {
				errs = append(errs, cubist.timeSolve(releases, time.Duration(200+i*7%100)*time.Millisecond))
			}
			cubist.waitFor("q quit")
			cubist.press("q")
			cubist.check(cubist.wait())
			solves := timedSolves(b, home)
			for i := range errs {
				errs[i] = (solves[i].Time - errs[i]).Abs()
			}
			slices.Sort(errs)
			b.ReportMetric(errs[len(errs)/2].Seconds()*1000, "ms-off-median")
			b.ReportMetric(errs[len(errs)-1].Seconds()*1000, "ms-off-worst")
		})
	}
}

// BenchmarkFirstFrameWithRecords starts cubist in turn on one solve and on 200,000.
func BenchmarkFirstFrameWithRecords(b *testing.B) {
	homes := [2]string{b.TempDir(), b.TempDir()}
	for i, count := range [2]int{1, 200_000} {
		records := storeIn(homes[i])
		solves := slices.Repeat([]timing.Solve{{Time: 9 * time.Second, Scramble: "R U F2 D' L B2 R U F2 D' L B2 R U F2 D' L B2"}}, count)
		_, err := records.ImportFrom("test", []timing.Log{{Session: timing.Session{Name: "3x3 keyboard", Event: "333"}, Solves: solves}})
		if err := errors.Join(err, records.Close()); err != nil {
			b.Fatal(err)
		}
	}
	var took [2]time.Duration
	for b.Loop() {
		for i, home := range homes {
			began := time.Now()
			cubist := openCubist(b, home)
			took[i] += time.Since(began)
			cubist.press("q")
			cubist.check(cubist.wait())
		}
	}
	b.ReportMetric(took[1].Seconds()*1000/float64(b.N), "ms/start")
	b.ReportMetric(float64(took[1])/float64(took[0]), "ratio")
}
