package play_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"cubist/cube"
	"cubist/cube/notation"
	"cubist/internal/event"
	"cubist/internal/records/store"
	"cubist/internal/records/timing"
	"cubist/model"
	"cubist/model/modeltest"
	"cubist/model/play"
	"cubist/model/screen"
)

const realScramble = "D2 F' U2 L2 F2 D2 B' R2 F D2 R' U B' L D' F2 R U' B L2"

func solves(t *testing.T, p *modeltest.Program) (all []timing.Solve) {
	t.Helper()
	logs, err := p.Store.AllLogs()
	if err != nil {
		t.Fatal(err)
	}
	for _, log := range logs {
		all = append(all, log.Solves...)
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
		t.Errorf("the records hold %v, want %v\n%s", got, want, p.Text())
	}
}

// turnByKeys makes face turns in the letters map, with a wait before each but the first.
func turnByKeys(p *modeltest.Program, moves cube.Moves, wait time.Duration) {
	for i, m := range moves {
		if i > 0 {
			p.Skip(wait)
		}
		face, _, _, quarters := m.FromFace()
		key := strings.ToLower(face.String())
		p.Press(map[int]string{1: key, 2: key + " " + key, -1: face.String()}[quarters])
	}
}

// retrace solves the cube in play by keys, at ten moves a second.
func retrace(p *modeltest.Program) {
	_, h := play.Shown()
	turnByKeys(p, h.Script().Moves[:h.Made()].Inverse().Simplify(), 100*time.Millisecond)
}

func restart(t *testing.T, p *modeltest.Program) *modeltest.Program {
	t.Helper()
	p.Close()
	return modeltest.Start(t, modeltest.Setup{Home: p.Home})
}

func TestTheClockRunsFromTheFirstTurnUntilSolved(t *testing.T) {
	p := scrambled(t, realScramble, "")
	solution := notation.MustParse(3, realScramble).Inverse()
	p.Press("y Y")
	p.Wait(20 * time.Second)
	turnByKeys(p, solution, 200*time.Millisecond)
	p.Want("Solved! Well done.", "20 moves · 5.3 tps", " 20 moves ╮", "Saved 3.80")
	if got := solves(t, p)[0]; got.Scramble != realScramble || !strings.HasPrefix(got.Recording.Text, "y@0 y'@0 L@0 L@0 B'@200") {
		t.Errorf("recorded as %+v", got)
	}
	p.Press("ctrl+a")
	retrace(p)
	p.Want("New personal best: single")
}

func TestInspection(t *testing.T) {
	for _, c := range []struct {
		inspected   time.Duration
		shown, time string
	}{
		{7999 * time.Millisecond, "Inspection", "1.90"},
		{8 * time.Second, "8 seconds", "1.90"},
		{14999 * time.Millisecond, "12 seconds", "1.90"},
		{15 * time.Second, "Start now", "3.90+"},
		{17 * time.Second, "Inspection is over", "DNF(1.90)"},
	} {
		p := scrambled(t, realScramble, "inspection = true")
		p.Skip(c.inspected)
		p.Want(c.shown)
		retrace(p)
		wantTimes(t, p, c.time)
	}
}

func TestAShortPasteIsTimedButNotRanked(t *testing.T) {
	p := start(t, "")
	p.Paste("R U")
	p.Press("enter")
	retrace(p)
	p.Want("Solved", "not fully scrambled")
	p = scrambled(t, "R U F", "")
	retrace(p)
	wantTimes(t, p)
}

func TestOnlyASolveThatWasUnderWayIsADNF(t *testing.T) {
	const seven = " r u f l d b r "
	for keys, want := range map[string][]string{
		"space esc": nil, "space y space": nil, "space r u esc space f ctrl+r space l l d +": nil,
		"space" + seven + "space":           nil,
		"space" + seven + "esc":             {"DNF(0.00)"},
		"space" + seven + "ctrl+r":          {"DNF(0.00)"},
		"ctrl+t space i j h d s w i space ": nil,
	} {
		p := start(t, "")
		p.Press(keys)
		wantTimes(t, p, want...)
	}
}

func TestAScrambleTypedWithoutTheBoxRecordsNothing(t *testing.T) {
	p := start(t, "")
	p.Type(realScramble + " ")
	p.Want("To type moves, press")
	p.Press("esc space")
	wantTimes(t, p)
}

func TestQuittingFinishesNoSolve(t *testing.T) {
	p := start(t, "")
	p.Press("space")
	turnByKeys(p, notation.MustParse(3, "R U F L D B R U"), time.Second)
	p = restart(t, p)
	retrace(p)
	p.Want("Solved")
	wantTimes(t, p)
}

func TestOnlyThePlayersOwnSolvesAreRecorded(t *testing.T) {
	for help, recorded := range map[string]bool{
		"": true, "l left": true, "l left right L": true,
		"H esc": false, "N esc": false, "enter L L ' enter": false, "l l left left end L L": false, "ctrl+f enter esc": false,
	} {
		p := start(t, "")
		p.Paste(realScramble)
		p.Press("enter u " + help)
		retrace(p)
		p.Want("Solved")
		if (len(solves(t, p)) == 1) != recorded {
			t.Errorf("after %q the records hold %v", help, solves(t, p))
		}
	}
	for _, reading := range []string{"left left", "home", "left r"} {
		p := start(t, "")
		p.Paste(realScramble)
		p.Press("enter " + reading)
		retrace(p)
		wantTimes(t, p)
	}
}

func TestEachPastedScrambleIsItsOwn(t *testing.T) {
	p, other := start(t, ""), notation.MustParse(3, realScramble).Inverse().String()
	p.Paste(realScramble)
	p.Press("enter A end")
	p.Paste(other)
	p.Press("enter")
	turnByKeys(p, notation.MustParse(3, realScramble), time.Second)
	p.Press("ctrl+a")
	retrace(p)
	if all := solves(t, p); len(all) != 2 || all[0].Scramble != other || all[1].Scramble != other {
		t.Errorf("the records hold %+v", all)
	}
}

func TestHelpStaysWithTheScramble(t *testing.T) {
	for _, help := range []string{"A", "H esc", "esc N"} {
		for name, meetAgain := range map[string]func(p *modeltest.Program) *modeltest.Program{
			"retry":   func(p *modeltest.Program) *modeltest.Program { p.Press("ctrl+a"); return p },
			"reset":   func(p *modeltest.Program) *modeltest.Program { p.Press("ctrl+r ctrl+u ctrl+a"); return p },
			"restart": func(p *modeltest.Program) *modeltest.Program { p = restart(t, p); p.Press("ctrl+a"); return p },
			"paste": func(p *modeltest.Program) *modeltest.Program {
				p.Press("ctrl+r")
				p.Paste(realScramble)
				p.Press("enter")
				return p
			},
			"other side": func(p *modeltest.Program) *modeltest.Program {
				p = restart(t, p)
				p.Paste("Scramble: " + notation.MustParse(3, realScramble).After(cube.Rotation(3, cube.Y, 1)).String())
				p.Press("enter")
				return p
			},
		} {
			p := scrambled(t, realScramble, "")
			p.Press(help)
			p = meetAgain(p)
			retrace(p)
			if !strings.Contains(p.Text(), "Solved with help") || len(solves(t, p)) > 0 {
				t.Fatalf("%s, then %s:\n%s", help, name, p.Text())
			}
		}
	}
}

func TestHelpReachesAnEarlierTryThatHadNotBegun(t *testing.T) {
	p := scrambled(t, realScramble, "")
	p.Press("ctrl+a A ctrl+u")
	retrace(p)
	wantTimes(t, p)
}

func TestAScrambleNotYetBegunIsReadyAtTheNextStart(t *testing.T) {
	p := restart(t, scrambled(t, realScramble, ""))
	retrace(p)
	wantTimes(t, p, "1.90")
}

func TestTurnsWaitForTheirScramble(t *testing.T) {
	p := start(t, "")
	p.Hold()
	p.Press("space space space space r")
	p.Want("Scrambling")
	p.Settle()
	if _, h := play.Shown(); h.Script().Setup < 15 || h.Script().Moves[h.Script().Setup:].String() != "R" {
		t.Errorf("the history is %v", h.Script())
	}
}

func TestAnotherSizesAverageIsNotShown(t *testing.T) {
	p := scrambled(t, realScramble, "")
	for range 5 {
		retrace(p)
		p.Press("ctrl+a")
	}
	p.Want("ao5 1.90")
	p.Hold()
	p.Press("ctrl+a -")
	p.WantNot("ao5")
	p.Settle()
	p.WantNot("ao5")
	p.Close()
	for seed := range uint64(8) {
		p = modeltest.Start(t, modeltest.Setup{Home: p.Home, Shuffle: seed + 1, Options: model.Options{Start: play.Start{Size: 3}}})
		p.Hold()
		p.Press("- +")
		p.Settle()
		p.Want("ao5 1.90")
	}
}

func TestPlayGoesOnWithoutTheStore(t *testing.T) {
	home := t.TempDir()
	const damaged = "this is no database, and must stay as it is"
	if err := os.WriteFile(filepath.Join(home, store.FileName), []byte(damaged), 0o600); err != nil {
		t.Fatal(err)
	}
	p := modeltest.Start(t, modeltest.Setup{Home: home})
	p.Want("damaged")
	p.Press("space")
	retrace(p)
	p.Want("Solved", "not saved yet")
	p.Root.Close()
	if data, _ := os.ReadFile(filepath.Join(home, store.FileName)); string(data) != damaged {
		t.Error("the file was changed")
	}
}

func TestHelpFromAnywhereCounts(t *testing.T) {
	stickers := cube.New(3).Apply(notation.MustParse(3, realScramble)...).Facelets()
	for name, help := range map[string]func(p *modeltest.Program){
		"another copy": func(p *modeltest.Program) {
			p.Skip(2 * time.Second)
			modeltest.Start(t, modeltest.Setup{Home: p.Home}).Press("A")
		},
		"the course": func(p *modeltest.Program) {
			p.Click(p.Find("Paint"))
			p.Paste(stickers)
			p.Press("I")
			p.Click(p.Find("Play"))
		},
		"Paint": func(p *modeltest.Program) {
			p.Click(p.Find("Paint"))
			p.Paste(stickers)
			p.Press("enter")
			p.Click(p.Find("Play"))
		},
	} {
		p := scrambled(t, realScramble, "")
		help(p)
		retrace(p)
		if !strings.Contains(p.Text(), "had help before") || len(solves(t, p)) > 0 {
			t.Errorf("after help from %s:\n%s", name, p.Text())
		}
	}
}

func TestWatchingASolveIsHelpForTheNextTryOnly(t *testing.T) {
	p := scrambled(t, realScramble, "")
	retrace(p)
	p.Press("P esc end")
	p.Want("Saved 1.90")
	p.Press("ctrl+a")
	retrace(p)
	wantTimes(t, p, "1.90")
}

func TestAnotherEventsScrambleIsNotRanked(t *testing.T) {
	moves := notation.MustParse(3, realScramble)
	for e, want := range map[event.Event][]string{"333": {"1.90"}, "333o": {"1.90"}, "eoline": nil} {
		load := screen.Load{Origin: cube.New(3), Script: notation.Script{Moves: moves, Setup: len(moves)}, Event: e}
		p := modeltest.Start(t, modeltest.Setup{Options: model.Options{Tab: screen.PlayTab, With: load}})
		retrace(p)
		wantTimes(t, p, want...)
	}
}

func TestUndoDuringASolveStopsAtAPastedScramble(t *testing.T) {
	p := start(t, "")
	p.Paste(realScramble)
	p.Press("enter r u left left left home")
	wantCube(t, 3, realScramble)
	retrace(p)
	wantTimes(t, p, "1.90")
}

func TestSpaceDodgesNoDNF(t *testing.T) {
	p := start(t, "")
	p.Press("space r u f l d b r u f")
	for range 5 {
		p.Skip(time.Second)
		p.Press("space")
	}
	p.Press("esc")
	wantTimes(t, p, "DNF(5.00)")
}

func TestARotationLeavesAScrambleReadyOverARestart(t *testing.T) {
	p := scrambled(t, realScramble, "")
	p.Press("y")
	p = restart(t, p)
	p.Want("Ready")
}

func TestAScrambleHasOneInspection(t *testing.T) {
	for _, back := range []string{"ctrl+a", "ctrl+r ctrl+u", "esc ctrl+a", "r ctrl+a", "^ ctrl+a", "+ ctrl+g enter", "restart"} {
		for before, want := range map[time.Duration][]string{6 * time.Second: {"3.90+"}, 17 * time.Second: nil} {
			p := scrambled(t, realScramble, "inspection = true")
			p.Skip(before)
			if back == "restart" {
				p.Close()
				p = modeltest.Start(t, modeltest.Setup{Home: p.Home, Later: before})
			} else {
				p.Press(back)
			}
			if want == nil {
				p.Want("second inspection")
			}
			p.Skip(10 * time.Second)
			retrace(p)
			wantTimes(t, p, want...)
		}
	}
}

func TestATryAfterARecordedOneHasItsOwnInspection(t *testing.T) {
	p := start(t, "inspection = true")
	p.Press("space r u f l d b r")
	p.Skip(time.Minute)
	p.Press("ctrl+a")
	retrace(p)
	p.Skip(time.Minute)
	p = restart(t, p)
	p.Press("ctrl+a")
	retrace(p)
	if all := solves(t, p); len(all) != 3 || all[1].Penalty != timing.NoPenalty || all[2].Penalty != timing.NoPenalty {
		t.Errorf("the records hold %v", all)
	}
}

func TestASolutionPastedWithItsScrambleIsHelp(t *testing.T) {
	solution := notation.MustParse(3, realScramble).Inverse()
	for name, c := range map[string]struct{ keys, text string }{
		"whole":           {"", realScramble + " " + solution.String()},
		"nearly whole":    {"", realScramble + " y " + solution[:18].After(cube.Rotation(3, cube.Y, 1)).String()},
		"and again":       {"", realScramble + " " + solution.String() + " " + realScramble},
		"on a mixed cube": {"space", realScramble + " " + solution.String()},
	} {
		p := start(t, "")
		p.Press(c.keys)
		p.Paste(c.text)
		p.Press("enter ctrl+r")
		p.Paste(realScramble)
		p.Press("enter")
		retrace(p)
		if !strings.Contains(p.Text(), "had help before") || len(solves(t, p)) > 0 {
			t.Errorf("%s:\n%s", name, p.Text())
		}
	}
}

func TestNoKeyDropsASolveThatCounts(t *testing.T) {
	for _, keys := range []string{"^ esc", "^ ^ ctrl+r", "+", "-", "ctrl+a"} {
		p := start(t, "")
		p.Press("space r u f l d b r " + keys)
		wantTimes(t, p, "DNF(0.00)")
	}
	p := start(t, "")
	p.Press("space r u f l d b r ^")
	p.Want("A solve is running")
	p.Skip(time.Second)
	retrace(p)
	if len(solves(t, p)) != 1 {
		t.Errorf("the solve did not go on:\n%s", p.Text())
	}
}
