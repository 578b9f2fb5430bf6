package timer_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"cubist/internal/event"
	"cubist/internal/records/timing"
	"cubist/model/modeltest"
	"cubist/model/screen"
	"cubist/view"
)

func startOn(t *testing.T, e event.Event, setup modeltest.Setup) *modeltest.Program {
	setup.With = screen.TimeEvent{Event: e}
	return start(t, setup)
}

// pause lets time pass with one frame at its end.
func pause(p *modeltest.Program, d time.Duration) {
	p.Skip(d - time.Second)
	p.Wait(time.Second)
}

func TestTheEventIsPickedAndRemembered(t *testing.T) {
	p := start(t, modeltest.Setup{Config: "inspection = true"})
	p.Press("v")
	p.Type("333bf")
	p.Press("enter space")
	p.Want("any key stops") // blindfolded has no inspection
	pause(p, 30*time.Second)
	p.Press("j")
	p.Want("1 of 1 solved")
	p = start(t, modeltest.Setup{Home: p.Home})
	p.Want("╭ 3x3 blindfolded ", "30.00")
}

func TestOpensOnTheMainSessionAfterAnImport(t *testing.T) {
	p := start(t, modeltest.Setup{})
	p.Press("+")
	solves := []timing.Solve{{Time: 3 * time.Second}, {Time: 4 * time.Second}}
	if _, err := p.Store.ImportFrom("file", []timing.Log{{Session: timing.Session{Name: "Mine", Event: "222so"}, Solves: solves}}); err != nil {
		t.Fatal(err)
	}
	p = start(t, modeltest.Setup{Home: p.Home})
	p.Want("╭ Mine ", "╭ 2x2 ", "4.00")
	p.Press("+")
	start(t, modeltest.Setup{Home: p.Home}).Want("╭ 3x3 ")
}

func TestTheStoppingKeyDoesNothingMore(t *testing.T) {
	p := start(t, modeltest.Setup{})
	typeTime(p, "9.00")
	p.Press("space")
	pause(p, 2*time.Second)
	p.Press("x")
	p.Skip(600 * ms)
	for range 15 {
		p.Press("x")
		p.Skip(33 * ms)
	}
	wantStored(t, p, "[9.00 2.00]")
}

func TestLeavingTheScreenInterruptsASolve(t *testing.T) {
	p := start(t, modeltest.Setup{})
	p.Press("space")
	pause(p, 2*time.Second)
	p.Click(p.Find("Stats"))
	p.Want(" DNF*", "interrupted after 2.00")
}

func TestNoResultWithoutATime(t *testing.T) {
	p := start(t, modeltest.Setup{})
	typeTime(p, "DNF")
	p.Press("d")
	p.Want("this DNF has no time")
	typeTime(p, "12.34+2")
	p.Press("d")
	p.Wait(time.Second)
	p.Press("d down ctrl+e ctrl+u 9 8 7 enter")
	wantStored(t, p, "[9.87 14.34+]")
}

func TestATimeTypedBeforeItsScrambleShowsHasNone(t *testing.T) {
	p := start(t, modeltest.Setup{})
	p.Hold()
	p.Press("+ enter 9")
	p.Want("Scrambling…")
	p.Settle()
	p.Press("enter")
	if got := stored(t, p, "444wca"); len(got) != 1 || got[0].Scramble != "" {
		t.Errorf("stored %#v", got)
	}
}

func TestPhasesAndHiddenTime(t *testing.T) {
	p := start(t, modeltest.Setup{})
	p.Press("Z L 3 enter space")
	pause(p, 2*time.Second)
	p.Press("j")
	p.Want("Phase 2 of 3")
	p.WantNot("2.00")
	pause(p, 5*time.Second)
	p.Press("space")
	pause(p, 3*time.Second)
	p.Press("space")
	p.Want("2.00 + 5.00 + 3.00")
	wantStored(t, p, "[10.00]")
}

func TestFewestMoves(t *testing.T) {
	p := startOn(t, "333fm", modeltest.Setup{})
	p.Paste("R U F2 D L\nR U F2 D L\nR U")
	p.Press("space")
	p.Type("L' D' F2")
	p.Press("enter")
	p.Want("not solved after 3 moves")
	p.Press("ctrl+u")
	p.Paste("Rw' x // wide\nD' F2 U' R'")
	p.Want("solves it in 5 moves")
	p.Press("enter")
	p.Want("Rw' x D' F2 U' R'", "moves")
	p.WantNot("5.00  ")

	p.Press("space")
	p.Type("L'")
	pause(p, time.Hour)
	p.Want("The hour is over")
	typeTime(p, "28")
	got := stored(t, p, "333fm")
	if fmt.Sprint(got) != "[5.00 DNF(0.00) 28.00]" || got[1].Comment != "out of time: L'" || got[2].Scramble != "R U" {
		t.Errorf("stored %#v", got)
	}
}

func TestMultiBlind(t *testing.T) {
	p := startOn(t, "r3ni", modeltest.Setup{})
	p.Press("+ K")
	p.Want("cube 2 of 3", "3) ")
	p.Press("space")
	pause(p, 31*time.Minute)
	p.Want("30:00. How many of the 3 cubes")
	p.Wait(time.Second)
	p.Press("4 enter")
	p.Want("type how many")
	p.Press("backspace 2 enter")
	p.Want("Saved 2/3 30:00")

	p.Press("space")
	pause(p, time.Minute)
	p.Press("j")
	p.Close()
	p = start(t, modeltest.Setup{Home: p.Home})
	p.Want("?/? 1:00", "of 3")
	if got := stored(t, p, "r3ni"); strings.Count(got[0].Scramble, "\n") != 2 {
		t.Errorf("the scramble is %q", got[0].Scramble)
	}
}

func TestARoundWithASeed(t *testing.T) {
	var scrambles [2][]string
	for i := range scrambles {
		p := startOn(t, "555wca", modeltest.Setup{Shuffle: uint64(i)})
		p.Settle()
		p.Press("% 1 2 enter R c l u b enter")
		p.Settle()
		for _, result := range []string{"10.00", "12.00", "11.00", "13.00"} {
			p.Skip(time.Second)
			typeTime(p, result)
		}
		p.Press("2")
		p.Settle()
		p.Want("Round club", "possible 11.00 to 12.67", "For 12.00: 13.01 or better")
		typeTime(p, "9.00")
		p.Settle()
		p.Want("ao5 11.00", "(15.00)  (9.00)")
		for _, solve := range stored(t, p, "555wca") {
			scrambles[i] = append(scrambles[i], solve.Scramble)
		}
	}
	if fmt.Sprint(scrambles[0]) != fmt.Sprint(scrambles[1]) || scrambles[0][0] == scrambles[0][1] {
		t.Errorf("the scrambles are %q", scrambles)
	}
}

func TestPastedScramblesAreAQueueAndPastedTimesAnImport(t *testing.T) {
	p := start(t, modeltest.Setup{})
	p.Paste("1. R U\n2. F D\n3. L B")
	p.Press("right left Y")
	if p.Clipboard != "R U" {
		t.Errorf("the clipboard holds %q", p.Clipboard)
	}
	p.Want("2 more to come")
	typeTime(p, "9.00")
	p.Press("r")
	typeTime(p, "8.00")
	typeTime(p, "7.00")
	if got := stored(t, p, "333"); got[0].Scramble != "R U" || got[1].Scramble != "R U" || got[2].Scramble != "F D" {
		t.Errorf("stored %#v", got)
	}
	const report = "Generated By csTimer on 2026-03-01\nTime List:\n1. 6.00   R2 U\n2. 5.00[pop]   F2 D"
	p.Paste(report)
	p.Want("would add 2 solves")
	p.Press("enter")
	p.Want("L   B")
	wantStored(t, p, "[9.00 8.00 7.00 6.00 5.00]")
	p.Paste(report)
	p.Press("right")
	p.Want("R2   U", "1 more to come")
	p.Paste("7. 12.34   B2 L")
	p.Want("B2   L")
	p.Press("U enter")
	wantStored(t, p, "[9.00 8.00 7.00]")
	p.Paste("12.34, DNF(5.00), 11.00+")
	p.Press("enter")
	wantStored(t, p, "[9.00 8.00 7.00 12.34 DNF(5.00) 11.00+]")
	p.Skip(time.Second)
	p.Press("U enter")
	wantStored(t, p, "[9.00 8.00 7.00]")
}

func TestBestFirstSteps(t *testing.T) {
	if testing.Short() {
		t.Skip("it searches")
	}
	p := start(t, modeltest.Setup{})
	p.Paste("F2 R")
	typeTime(p, "9.00")
	p.Press("H")
	p.Want("Cross", "X-cross", "for your 9.00")
	p.Press("enter")
	p.Want("Cube 3x3")
	p.Press("tab v f e w enter")
	p.Paste("F2 R")
	typeTime(p, "R' F2")
	p.Want("had help with this scramble", "with help: R' F2")
}

var randomKeys = flag.Int("keys", 40, "random keys for each event in TestEveryEventFitsEveryWindow")

func TestEveryEventFitsEveryWindow(t *testing.T) {
	keys := strings.Fields("space space space j enter enter esc esc 9 / 2 : d x u z z R R K left right r L % + C m b v down ctrl+e")
	for i, e := range []event.Event{"333", "333fm", "r3ni", "777wca", "mgmp", "clkwca", "unknown"} {
		rng := rand.New(rand.NewPCG(uint64(i), 7))
		p := startOn(t, e, modeltest.Setup{Shuffle: uint64(i)})
		for step := range *randomKeys {
			if step%10 == 0 {
				p.Resize(view.MinWidth+rng.IntN(70), view.MinHeight+rng.IntN(20))
			}
			p.Press(keys[rng.IntN(len(keys))])
			p.Skip(time.Duration(rng.IntN(2000)) * ms)
			lines := strings.Split(p.Text(), "\n")
			if len(lines) != p.Height || slices.ContainsFunc(lines, func(line string) bool { return view.Width(line) != p.Width }) {
				t.Fatalf("%s, step %d:\n%s", e, step, p.Text())
			}
		}
		if testing.Short() {
			return
		}
	}
}

func TestOpensOnTheSizeThatTheFirstReleaseKept(t *testing.T) {
	p := modeltest.Start(t, modeltest.Setup{})
	if err := p.Store.Put("timer.size", []byte("5")); err != nil {
		t.Fatal(err)
	}
	p.Press("tab")
	p.Want("╭ 5x5 ")
}

func TestARoundThatWasGivenUpDealsNothing(t *testing.T) {
	p := startOn(t, "555wca", modeltest.Setup{})
	p.Hold()
	p.Press("R a enter R")
	p.Settle()
	typeTime(p, "50.00")
	if got := stored(t, p, "555wca")[0].Scramble; got == timing.SeededScramble("555wca", "a", 0) {
		t.Errorf("the scramble is the round's: %s", got)
	}
}

func TestNoOtherScrambleShowsWhileARoundIsDealt(t *testing.T) {
	p := startOn(t, "555wca", modeltest.Setup{})
	p.Hold()
	p.Press("R a enter n")
	typeTime(p, "50.00")
	p.Settle()
	typeTime(p, "51.00")
	if got := stored(t, p, "555wca"); got[0].Scramble != "" || got[1].Scramble != timing.SeededScramble("555wca", "a", 0) {
		t.Errorf("the scrambles are %q and %q", got[0].Scramble, got[1].Scramble)
	}
}

func TestAScrambleThatCameDuringASolveIsStillToBeSolved(t *testing.T) {
	p := startOn(t, "555wca", modeltest.Setup{})
	p.Hold()
	p.Press("R a enter enter")
	p.Settle()
	p.Type("50.00")
	p.Press("enter")
	typeTime(p, "51.00")
	if got := stored(t, p, "555wca")[1].Scramble; got != timing.SeededScramble("555wca", "a", 0) {
		t.Errorf("the round's first scramble was skipped for %q", got)
	}
}

func TestTheClockWaitsForAPreview(t *testing.T) {
	p := start(t, modeltest.Setup{})
	p.Hold()
	p.Paste("12.34\n11.00\n")
	p.Press("space")
	p.WantNot("any key stops")
	p.Settle()
	p.Want("would add 2 solves")
}
