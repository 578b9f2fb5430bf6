package model_test

import (
	"flag"
	"math/rand/v2"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"time"
	"unicode"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"cubist/model"
	"cubist/model/modeltest"
	"cubist/view"
)

var (
	events = flag.Int("events", 4000, "random events for TestRandomUse, shared among the screens")
	seed   = flag.Uint64("seed", 1, "the seed for TestRandomUse")
	played = flag.Duration("played", time.Minute, "simulated time for TestLongPlayStaysLevel")
)

var style = regexp.MustCompile(`\x1b\[[0-9;]*m`)

func TestRandomUse(t *testing.T) {
	const perVisit = 150 // then it starts on the screen again, since it soon wanders off
	t.Chdir(t.TempDir()) // for what it exports
	tabs, budget := model.TabNames(), *events
	if testing.Short() {
		budget /= 10
	}
	profiles := []colorprofile.Profile{colorprofile.TrueColor, colorprofile.ANSI256, colorprofile.ANSI, colorprofile.ASCII}
	homes := map[string]string{}
	for visit := range max(budget/perVisit, 1) {
		tab, rng := tabs[visit%len(tabs)], rand.New(rand.NewPCG(*seed, uint64(visit)))
		p := modeltest.Start(t, modeltest.Setup{Options: model.Options{Tab: tab}, Home: homes[tab]})
		if homes[tab] = p.Home; rng.IntN(20) == 0 {
			delete(homes, tab)
		}
		p.Send(tea.ColorProfileMsg{Profile: profiles[rng.IntN(len(profiles))]})
		p.Send(tea.KeyboardEnhancementsMsg{Flags: rng.IntN(4)})
		for event := range perVisit {
			p.Monkey(rng)
			if fault := frameFault(p); fault != "" {
				t.Fatalf("visit %d, event %d: %s\n%s", visit, event, fault, p.Text())
			}
		}
		p.Root.Close()
		if err := p.Store.Close(); err != nil {
			t.Fatal(err)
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
