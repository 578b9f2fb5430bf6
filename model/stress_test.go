package model_test

import (
	"errors"
	"flag"
	"math/rand/v2"
	"os"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"time"
	"unicode"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"cubist/internal/event"
	"cubist/internal/records/store"
	"cubist/internal/records/timing"
	"cubist/model"
	"cubist/model/modeltest"
	"cubist/view"
)

var (
	events = flag.Int("events", 4000, "random events for TestRandomUse, shared among the screens")
	seed   = flag.Uint64("seed", 1, "the seed for TestRandomUse")
	played = flag.Duration("played", time.Minute, "simulated time for TestLongPlayStaysLevel")
)

const perVisit = 150 // events; then it starts on a screen again, since it soon wanders off

var style = regexp.MustCompile(`\x1b\[[0-9;]*m`)

func visits() int {
	if testing.Short() {
		return *events / perVisit / 8
	}
	return *events / perVisit
}

// TestRandomUse visits each screen in turn, on a busy machine, and starts again on
// the same files.
func TestRandomUse(t *testing.T) {
	t.Chdir(t.TempDir()) // for what it exports
	tabs := model.TabNames()
	profiles := []colorprofile.Profile{colorprofile.TrueColor, colorprofile.ANSI256, colorprofile.ANSI, colorprofile.ASCII}
	home, before := t.TempDir(), census{}
	for visit := range uint64(visits()) {
		rng := rand.New(rand.NewPCG(*seed, visit))
		p := modeltest.Start(t, modeltest.Setup{
			Options: model.Options{Tab: tabs[int(visit)%len(tabs)]}, Home: home,
			Shuffle: 1 + rng.Uint64()/2, Patience: 20 * time.Millisecond,
		})
		p.Send(tea.ColorProfileMsg{Profile: profiles[rng.IntN(len(profiles))]})
		p.Send(tea.KeyboardEnhancementsMsg{Flags: rng.IntN(4)})
		addSolves(t, p, rng)
		for event := range perVisit {
			p.Monkey(rng)
			if fault := frameFault(p); fault != "" {
				t.Fatalf("visit %d, event %d: %s\n%s", visit, event, fault, p.Text())
			}
		}
		p.Close()
		after := takeCensus(t, p.Store)
		for id, solve := range before {
			if _, kept := after[id]; !kept {
				t.Fatalf("visit %d: %s is neither in a session nor in the bin", visit, solve)
			}
		}
		before = after
		if err := p.Store.Close(); err != nil {
			t.Fatal(err)
		}
	}
}

// addSolves gives random use something to lose.
func addSolves(t *testing.T, p *modeltest.Program, rng *rand.Rand) {
	t.Helper()
	for range 3 {
		solve := timing.Solve{Time: time.Duration(5000+rng.IntN(9000)) * time.Millisecond, Scramble: "R U F"}
		id, err := p.Store.Queue(timing.Session{Event: event.Cube(3)}, store.Physical, solve)
		if err == nil {
			_, err = p.Store.Flush(id)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

// census is all solves, by ID.
type census map[int64]timing.Solve

// takeCensus empties the bin back into the sessions first. It also checks that no stored result lacks its time.
func takeCensus(t *testing.T, records *store.Store) census {
	t.Helper()
	logs, err := records.AllLogs()
	bin, binErr := records.Bin(-1)
	err = errors.Join(err, binErr)
	if err != nil {
		t.Fatal(err)
	}
	all := census{}
	note := func(solve timing.Solve) {
		if solve.Time == 0 && solve.Penalty != timing.DidNotFinish {
			t.Errorf("a result without a time is stored: %+v", solve)
		}
		all[solve.ID] = solve
	}
	for _, log := range logs {
		for _, solve := range log.Solves {
			note(solve)
		}
	}
	for _, deleted := range bin {
		if err := records.Recover(deleted); err != nil {
			t.Fatal(err)
		}
	}
	if len(bin) > 0 {
		return takeCensus(t, records)
	}
	return all
}

// TestDrawingChangesNothing uses two copies alike, and draws only one of them after every message.
func TestDrawingChangesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	tabs := model.TabNames()
	keys := strings.Fields("enter enter esc space left right up down down pgdown home end r u H V K 2 x c ? s ctrl+o")
	for visit := range uint64(visits() / 2) {
		var frames [2]string
		home := t.TempDir() // whose name may be on show
		for i, draw := range []bool{false, true} {
			rng := rand.New(rand.NewPCG(*seed, visit))
			p := modeltest.Start(t, modeltest.Setup{Options: model.Options{Tab: tabs[int(visit)%len(tabs)]}, Draw: draw, Home: home})
			for range 40 {
				p.Press(keys[rng.IntN(len(keys))])
				p.Skip(time.Duration(rng.IntN(400)) * time.Millisecond)
			}
			frames[i] = p.Root.View().Content
			p.Close()
			if err := errors.Join(os.RemoveAll(home), os.Mkdir(home, 0o700)); err != nil {
				t.Fatal(err)
			}
		}
		if frames[0] != frames[1] {
			t.Fatalf("visit %d:\n%s\n%s", visit, ansi.Strip(frames[0]), ansi.Strip(frames[1]))
		}
	}
}

func frameFault(p *modeltest.Program) string {
	lines := strings.Split(p.Root.View().Content, "\n")
	if len(lines) != p.Height {
		return "the frame is not as high as the window"
	}
	for _, line := range lines {
		if view.Width(line) != p.Width {
			return "a line is not as wide as the window: " + line
		}
		if strings.ContainsFunc(style.ReplaceAllString(line, ""), func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control) }) {
			return "a control character reached the frame"
		}
	}
	return ""
}

func TestLongPlayStaysLevel(t *testing.T) {
	if testing.Short() {
		t.Skip("the race detector's own memory drowns the figures")
	}
	p := modeltest.Start(t, modeltest.Setup{})
	play := func(d time.Duration) (heap uint64, goroutines int) {
		for range d / (10 * time.Second) {
			p.Press("space")
			for range 25 {
				p.Press("r u")
				p.Wait(400 * time.Millisecond)
			}
			p.Press("A end V")
		}
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return stats.HeapAlloc, runtime.NumGoroutine()
	}
	heapBefore, before := play(30 * time.Second)
	heapAfter, after := play(*played)
	t.Logf("heap %d KiB, then %d KiB; goroutines %d, then %d", heapBefore>>10, heapAfter>>10, before, after)
	if heapAfter > heapBefore+1<<20 || after > before {
		t.Error("memory or goroutines grow with play")
	}
}
