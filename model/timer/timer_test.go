package timer_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"cubist/internal/event"
	"cubist/internal/records/store"
	"cubist/internal/records/timing"
	"cubist/model/modeltest"
	"cubist/model/screen"
)

const ms = time.Millisecond

func start(t *testing.T, setup modeltest.Setup) *modeltest.Program {
	setup.Tab = screen.TimerTab
	return modeltest.Start(t, setup)
}

func withReleases(p *modeltest.Program) *modeltest.Program {
	p.Send(tea.KeyboardEnhancementsMsg{Flags: ansi.KittyReportEventTypes})
	return p
}

func release(p *modeltest.Program) { p.Send(tea.KeyReleaseMsg(modeltest.Key("space"))) }

func stored(t *testing.T, p *modeltest.Program, e event.Event) []timing.Solve {
	t.Helper()
	current, err := p.Store.CurrentSession(e, store.Physical)
	if err != nil {
		t.Fatal(err)
	}
	solves, err := p.Store.Solves(current.ID)
	if err != nil {
		t.Fatal(err)
	}
	return solves
}

func wantStored(t *testing.T, p *modeltest.Program, want string) {
	t.Helper()
	if got := fmt.Sprint(stored(t, p, "333")); got != want {
		t.Fatalf("the store holds %s, want %s", got, want)
	}
}

func typeTime(p *modeltest.Program, text string) {
	p.Press("enter")
	p.Type(text)
	p.Press("enter")
}

// holdDown is a held key as a terminal without releases sends it.
func holdDown(p *modeltest.Program) {
	p.Press("space")
	p.Wait(500 * ms)
	for range 10 {
		p.Wait(33 * ms)
		p.Press("space")
	}
}

func TestPressToStart(t *testing.T) {
	p := start(t, modeltest.Setup{})
	p.Paste("R U (F)2")
	p.Want("R   U   F   F", "tap space")
	p.Press("space")
	p.Wait(1234 * ms)
	p.Press("j q d x") // a hand comes down on several keys
	p.Wait(time.Second)
	p.Want("Saved 1.23")
	p.WantNot("R   U   F   F")
	if got := stored(t, p, "333"); p.Quit || !p.Idle() || len(got) != 1 || got[0].Time != 1234*ms || got[0].Scramble != "R U F F" || got[0].Penalty != 0 {
		t.Errorf("stored %#v; quit %t, idle %t", got, p.Quit, p.Idle())
	}
	p.Press("r")
	p.Want("R   U   F   F")

	p.Press("space")
	p.Wait(700 * ms)
	p.Press("space")
	p.Wait(time.Second)
	p.Want("New personal best: single")
	p.Press("space")
	p.Wait(time.Second)
	p.Press("esc")
	wantStored(t, p, "[1.23 0.70 DNF(1.00)]")
}

func TestHeldKeyMakesNoFalseSolves(t *testing.T) {
	p := start(t, modeltest.Setup{})
	holdDown(p)
	p.Wait(2 * time.Second)
	holdDown(p) // its first press stops the clock
	p.Wait(time.Second)
	p.Want("Saved 2.00")
	wantStored(t, p, "[2.00]")

	p.Press("space")
	p.Skip(660 * ms)
	p.Press("space") // it is let go after its first repeat
	pause(p, 3*time.Second)
	p.Press("j")
	wantStored(t, p, "[2.00 3.00]")
}

func TestHoldAndRelease(t *testing.T) {
	p := withReleases(start(t, modeltest.Setup{}))
	p.Press("space")
	p.Wait(299 * ms)
	p.Want("Keep holding")
	release(p)
	p.Want("Scramble")

	holdDown(p)
	p.Want("Release to start")
	release(p)
	p.Wait(1500 * ms)
	holdDown(p)
	release(p)
	p.Want("Saved 1.50")
	wantStored(t, p, "[1.50]")
}

func TestInspectionPenaltiesAddUp(t *testing.T) {
	p := withReleases(start(t, modeltest.Setup{Config: "inspection = true"}))
	for _, inspected := range []time.Duration{17 * time.Second, 15 * time.Second} {
		p.Press("space")
		release(p)
		p.Wait(8 * time.Second)
		p.Want("8 seconds")
		p.Wait(inspected - 8*time.Second - 400*ms)
		p.Press("space")
		p.Wait(400 * ms)
		release(p)
		p.Wait(time.Second)
		p.Press("a")
		p.Wait(time.Second)
	}
	p.Press("4 space esc")
	p.Want("Scramble")
	wantStored(t, p, "[DNF(1.00) 5.00+]")
}

func TestChangesAndTheirUndoing(t *testing.T) {
	p := start(t, modeltest.Setup{})
	typeTime(p, "soon")
	p.Want("a time looks like", "Type a time")
	p.Press("esc")
	typeTime(p, "1234")
	typeTime(p, "1:02.5")
	p.Press("2 down d c")
	p.Paste("pop\x1b[2J")
	p.Press("enter")
	p.Want("pop␦[2J")
	wantStored(t, p, "[DNF(12.34) 1:04.50+]")
	p.Press("x")
	p.Want("Deleted DNF(12.34). [u] undoes it")
	wantStored(t, p, "[1:04.50+]")
	p.Press("u")
	if got := stored(t, p, "333")[0].Comment; got != "pop␦[2J" {
		t.Errorf("the comment came back as %q", got)
	}
	for range 4 {
		p.Skip(time.Second)
		p.Press("u")
	}
	p.Want("nothing to undo")
	wantStored(t, p, "[12.34 1:02.50]")
}

func TestPenaltyBeforeTheSaveEndsGoesToThatSolve(t *testing.T) {
	p := start(t, modeltest.Setup{})
	typeTime(p, "9.00")
	p.Press("enter 8")
	p.Root.Update(modeltest.Key("enter")) // its commands do not run yet
	p.Want("Saving…")
	p.Press("2")
	wantStored(t, p, "[9.00 10.00+]")
}

func TestSessionsAndSizes(t *testing.T) {
	p := start(t, modeltest.Setup{})
	typeTime(p, "9.00")
	p.Press("s a")
	p.Type("Slow")
	p.Press("enter enter")
	typeTime(p, "30.00")
	p.Want("╭ Slow ")
	wantStored(t, p, "[30.00]")
	p.Press("+")
	typeTime(p, "50.00")
	if got := stored(t, p, "444wca"); len(got) != 1 || len(got[0].Scramble) < 100 {
		t.Errorf("the 4x4 session holds %#v", got)
	}
	p = start(t, modeltest.Setup{Home: p.Home})
	p.Want("4x4", "50.00")
	p.Press("s / S l o w esc ctrl+e")
	p.Type(" old")
	p.Press("enter enter")
	p.Want("╭ Slow old ", "30.00")
}

func TestTimingGoesOnWithoutTheStore(t *testing.T) {
	home := t.TempDir()
	obstacle := filepath.Join(home, store.FileName)
	if err := os.Mkdir(obstacle, 0o700); err != nil {
		t.Fatal(err)
	}
	p := start(t, modeltest.Setup{Home: home})
	typeTime(p, "9.00")
	p.Want("not saved yet: the data folder cannot be written", "1 solve")
	p.WantNot("Saved")
	if err := os.Remove(obstacle); err != nil {
		t.Fatal(err)
	}
	typeTime(p, "10.00")
	p.Want("Saved 10.00", "2 solves")
	wantStored(t, p, "[9.00 10.00]")
}

func TestRefusedSolveIsNotPromisedAnotherTry(t *testing.T) {
	p := start(t, modeltest.Setup{})
	p.Wait(-60 * 365 * 24 * time.Hour) // the system's clock is before 1970
	typeTime(p, "9.00")
	p.Press("up")
	p.Want("9.00: this solve cannot be kept: the date is not")
	p.WantNot("try again")
}

func TestTypedTimesAreDatedInOrder(t *testing.T) {
	p := start(t, modeltest.Setup{})
	typeTime(p, "11.00")
	p.Paste(" 16.00\n")
	p.Want("Type a time")
	p.Press("enter")
	if wantStored(t, p, "[11.00 16.00]"); (timing.Log{Solves: stored(t, p, "333")}).GoesBack() {
		t.Error("the second is dated before the first")
	}
}

func TestUndoIsSharedAndStaysInItsSession(t *testing.T) {
	p := start(t, modeltest.Setup{})
	typeTime(p, "9.00")
	p.Press("d + u")
	p.Want("nothing to undo")
	wantStored(t, p, "[DNF(9.00)]")
	p.Press("- x tab u")
	wantStored(t, p, "[DNF(9.00)]")
	p.Press("c a enter shift+tab u")
	wantStored(t, p, "[DNF(9.00)]")
	p.Skip(time.Second)
	p.Press("u")
	wantStored(t, p, "[9.00]")
}

func TestAnInterruptedSolveIsADNF(t *testing.T) {
	p := start(t, modeltest.Setup{})
	p.Press("space")
	p.Wait(3 * time.Second)
	p.Root.Close()
	p = start(t, modeltest.Setup{Home: p.Home})
	p.Press("d")
	wantStored(t, p, "[DNF(0.00)]")
}

func TestSolveThatOutrunsItsScrambleHasNone(t *testing.T) {
	p := modeltest.Start(t, modeltest.Setup{})
	p.Root.Update(modeltest.Key("tab")) // its commands do not run
	p.Press("space")
	p.Wait(time.Second)
	p.Press("a")
	if got := stored(t, p, "333"); len(got) != 1 || got[0].Scramble != "" {
		t.Errorf("stored %#v", got)
	}
}

func TestSizeFromTheCommandLine(t *testing.T) {
	setup := modeltest.Setup{}
	setup.Start.Size = 4
	p := start(t, setup)
	p.Want("╭ 4x4 ")
}
