package play_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"cubist/cube/notation"
	"cubist/internal/records/store"
	"cubist/internal/records/timing"
	"cubist/model/modeltest"
)

func solves(t *testing.T, p *modeltest.Program) []timing.Solve {
	t.Helper()
	session, err := p.Store.Current(3, store.Keyboard)
	if err != nil {
		t.Fatal(err)
	}
	all, err := p.Store.Solves(session.ID)
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func wantTimes(t *testing.T, p *modeltest.Program, want ...string) {
	t.Helper()
	var got []string
	for _, solve := range solves(t, p) {
		got = append(got, solve.String())
	}
	if !slices.Equal(got, want) {
		t.Errorf("the records hold %v, want %v", got, want)
	}
}

func TestTheClockRunsFromTheFirstTurnUntilSolved(t *testing.T) {
	p := scrambled(t, "R U", "")
	p.Press("y")
	p.Wait(20 * time.Second)
	p.Press("U")
	p.Wait(1250 * time.Millisecond)
	p.WantNot("Solved")
	p.Press("F")
	p.Want("Solved! Well done.", "2 moves · 1.6 tps", "Saved 1.25")
	if got := solves(t, p)[0]; got.Scramble != "R U" || got.Recording.Text != "y@0 U'@0 F'@1250" {
		t.Errorf("recorded as %+v", got)
	}
	p.Press("ctrl+a U")
	p.Wait(time.Second)
	p.Press("R")
	p.Want("New personal best: single")
}

func TestInspection(t *testing.T) {
	for _, c := range []struct {
		inspected   time.Duration
		shown, time string
	}{
		{7999 * time.Millisecond, "Inspection", "1.00"},
		{8 * time.Second, "8 seconds", "1.00"},
		{14999 * time.Millisecond, "12 seconds", "1.00"},
		{15 * time.Second, "Start now", "3.00+"},
		{17 * time.Second, "Inspection is over", "DNF(1.00)"},
	} {
		p := scrambled(t, "R U", "inspection = true")
		p.Resize(1, 1) // the frames meanwhile do not matter
		p.Wait(c.inspected)
		p.Resize(80, 24)
		p.Want(c.shown)
		p.Press("U")
		p.Wait(time.Second)
		p.Press("R")
		wantTimes(t, p, c.time)
	}
}

func TestGivingUpAfterTheFirstTurnIsADNF(t *testing.T) {
	for keys, want := range map[string][]string{
		"space esc": nil, "space y space": nil,
		"space r esc": {"DNF(0.00)"}, "space r space": {"DNF(0.00)"}, "space r ctrl+r": {"DNF(0.00)"},
	} {
		p := start(t, "")
		p.Press(keys)
		wantTimes(t, p, want...)
	}
}

func TestOnlyThePlayersOwnSolvesAreRecorded(t *testing.T) {
	for help, recorded := range map[string]bool{"": true, "l left": true, "H esc": false, "N esc": false, "enter L L ' enter": false} {
		p := start(t, "")
		p.Paste("R U")
		p.Press("enter U")
		p.Wait(time.Second)
		p.Press(help + " R")
		if p.Want("Solved"); (len(solves(t, p)) == 1) != recorded {
			t.Errorf("after %q the records hold %v", help, solves(t, p))
		}
	}
	for _, reading := range []string{"left left", "home", "left R", "U left left left"} {
		p := start(t, "")
		p.Paste("R U")
		p.Press("enter " + reading)
		wantTimes(t, p)
	}
}

func TestEachPastedScrambleIsItsOwn(t *testing.T) {
	p := start(t, "")
	for _, round := range [][2]string{{"R U", "U R"}, {"F D", "D F ctrl+a D F"}} {
		p.Paste(round[0])
		p.Press("enter " + round[1])
	}
	if all := solves(t, p); len(all) != 3 || all[1].Scramble != "F D" || all[2].Scramble != "F D" {
		t.Errorf("the records hold %+v", all)
	}
}

func TestTryingAgainDoesNotForgetHelp(t *testing.T) {
	for _, keys := range []string{"A", "A esc", "N esc esc", "H esc esc", "O esc esc", "esc A", "A esc ctrl+a esc"} {
		p := scrambled(t, "R U", "")
		p.Press(keys + " ctrl+a U R")
		p.Want("Solved with help")
		wantTimes(t, p)
	}
}

func TestHelpDoesNotCountAgainstTheNextPastedScramble(t *testing.T) {
	p := scrambled(t, "R U", "")
	p.Press("A end")
	p.Paste("F D")
	p.Press("enter ctrl+a D F")
	wantTimes(t, p, "0.00")
}

func TestAScrambleNotYetBegunIsReadyAtTheNextStart(t *testing.T) {
	p := scrambled(t, "R U", "")
	p.Root.Close()
	p = modeltest.Start(t, modeltest.Setup{Home: p.Home})
	p.Press("U l home U R")
	wantTimes(t, p, "0.00")
}

func TestTheCoachSplitsASolve(t *testing.T) {
	const solution = "F F R U R' U R U U R' R U R' U' R' F R R U' R' U' R U R' F'"
	moves := notation.MustParse(3, solution)
	p := scrambled(t, moves.Inverse().String(), "")
	for move := range strings.FieldsSeq(solution) {
		key := strings.ToLower(move)
		if len(move) > 1 {
			key = move[:1]
		}
		p.Press(key)
		p.Wait(100 * time.Millisecond)
	}
	p.Want("Coach", "PLL", "Shortest cross")
}

func TestPlayGoesOnWithoutTheStore(t *testing.T) {
	home := t.TempDir()
	const damaged = "this is no database, and must stay as it is"
	if err := os.WriteFile(filepath.Join(home, store.FileName), []byte(damaged), 0o600); err != nil {
		t.Fatal(err)
	}
	p := modeltest.Start(t, modeltest.Setup{Home: home})
	p.Want("damaged")
	p.Paste("R U")
	p.Press("enter U R")
	p.Want("Solved", "not saved yet")
	p.Root.Close()
	if data, _ := os.ReadFile(filepath.Join(home, store.FileName)); string(data) != damaged {
		t.Error("the file was changed")
	}
}
