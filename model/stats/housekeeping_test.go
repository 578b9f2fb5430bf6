package stats_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"cubist/internal/records/timing"
	"cubist/model/modeltest"
)

// wantSessions compares each session's name and number of solves.
func wantSessions(t *testing.T, p *modeltest.Program, want string) {
	t.Helper()
	sessions, err := p.Store.Sessions()
	var got []string
	for _, session := range sessions {
		got = append(got, fmt.Sprint(session.Name, " ", session.Summary.Solves()))
	}
	if err != nil || strings.Join(got, ", ") != want {
		t.Fatalf("the sessions are %q, %v; want %s\n%s", got, err, want, p.Text())
	}
}

// later returns the log, a day later.
func later(log timing.Log) timing.Log {
	for i := range log.Solves {
		log.Solves[i].Date = log.Solves[i].Date.AddDate(0, 0, 1)
		log.Solves[i].Time += time.Second
	}
	return log
}

func TestSearchMarkMoveAndTheBin(t *testing.T) {
	p := start(t, logOf("Main", "333", rising(20)...))
	p.Press("/")
	p.Type("<10.05")
	p.Press("enter S M m enter W a r m enter")
	wantSessions(t, p, "Main 15, Warm 5")
	p.Want("No solve matches")
	p.Press("u esc space space x")
	p.Want("Deleted 2 solves")
	p.Close()

	p = modeltest.Start(t, modeltest.Setup{Home: p.Home})
	p.Press("tab tab b")
	p.Want("10.19", "10.18")
	p.Press("enter esc")
	p.Want("19 solves")
	p.Press("b x")
	p.Want("This removes 1 solve")
	p.Press("enter b")
	p.Want("The bin is empty")
}

func TestADeletionShowsBeforeItIsWritten(t *testing.T) {
	p := start(t, logOf("Main", "333", rising(5)...))
	p.Press("S S down")
	p.Hold()
	p.Press("x down d")
	p.Want("4 solves", "DNF(10.01)")
	p.Settle()
	p.Want("4 solves", "DNF(10.01)")
}

func TestSessionsAreMergedArchivedAndDeleted(t *testing.T) {
	p := start(t, logOf("Old", "333", rising(3)...), later(logOf("New", "333", rising(2)...)))
	p.Press("s ? esc")
	p.Want("by last used", "2 of 2")
	p.Press("h")
	p.Want("1 of 2")
	p.Press("u / o l d esc m enter")
	wantSessions(t, p, "New 5")
	p.Press("u x")
	wantSessions(t, p, "New 2")
	p.Press("u")
	wantSessions(t, p, "Old 3, New 2")
}

func TestBestsLeadToTheirSolves(t *testing.T) {
	p := start(t, logOf("Old", "333", rising(6)...), later(logOf("New", "333", rising(5)...)))
	p.Press("B")
	p.Want("Another session holds your personal best")
	p.Press("* down down enter C")
	p.Want("╭ ao5 10.02", "(10.04)")
	if !strings.Contains(p.Clipboard, "avg of 5: 10.02\n\nTime List:\n1. (10.00)   R U\n") {
		t.Errorf("the clipboard holds %q", p.Clipboard)
	}
	p.Press("down enter")
	p.Want("Solve 2", "All 3x3", "11 solves")
}

func TestProgressOverAPeriod(t *testing.T) {
	solves := rising(4)
	solves[0].Penalty = timing.DidNotFinish
	p := start(t, logOf("Old", "333ni", solves...), later(logOf("New", "333ni", rising(2)...)))
	p.Press("* left % 1 1 enter")
	p.Want("success      83.3% 5 of 6", "under 11.00  50.0% 3 of 6", "deviation    0.54", "2 days, 1 min", "15 Nov 2023")
	p.Press("down enter")
	p.Want("2023-11-14", "4 solves")
	p.Press("D 1 9 9 9 enter")
	p.Want("No solves in this period")
	p.Press("esc")
	p.Want("6 solves")
}

func TestASolveStaysInItsEvent(t *testing.T) {
	p := start(t, logOf("Cases", "pll", rising(1)...))
	p.Press("t enter 1 enter")
	wantSessions(t, p, "Cases 2")
}

func TestStoredMovesAndPointsShowRightly(t *testing.T) {
	p := start(t, logOf("Moves", "333fm", timing.Solve{Time: 65 * time.Second}, timing.Solve{Time: 28 * time.Second}))
	p.Want(" 65 ", "mean 46.50")
	p.WantNot("1:05")
	p = start(t, logOf("Multi", "r3ni", timing.Solve{Time: 50 * time.Minute, Comment: "8/10"}, timing.Solve{Time: time.Minute, Comment: "2/2"}))
	p.Want("2/2 1:00", "1 8/10 50:00", "points")
}

func TestOnlyTheLastReadingAndAnalysisCount(t *testing.T) {
	home := start(t, logOf("Old", "333", rising(3)...), later(logOf("New", "333", rising(2)...))).Home
	for seed := range uint64(6) {
		p := modeltest.Start(t, modeltest.Setup{Home: home, Shuffle: 1 + seed})
		p.Press("tab tab")
		p.Settle()
		p.Press("* S * / 1 enter * esc D 2 0 2 3 enter")
		p.Settle()
		p.Want("5 solves", "median 10.02")
	}
}

func TestAPreviewWaitsForItsScreen(t *testing.T) {
	p := start(t)
	p.Hold()
	p.Paste("12.34\n11.00\n")
	p.Press("shift+tab")
	p.Settle()
	p.WantNot("would add")
	p.Press("tab")
	p.Want("would add 2 solves")
	p.Press("enter")
	p.Paste("R U // 1.25")
	p.Want("Cube 3x3")
}

func TestSolvesThatWereDeletedTogetherComeBackTogether(t *testing.T) {
	p := start(t, logOf("Main", "333", rising(5)...))
	p.Press("M x")
	p = modeltest.Start(t, modeltest.Setup{Home: p.Home})
	p.Press("tab tab b")
	p.Want("all deleted with it")
	p.Press("*")
	wantSessions(t, p, "Main 5")
}

func TestKeyboardSolvesAreNoPersonalBestsOfAPhysicalCube(t *testing.T) {
	p := start(t, logOf("Keys", "333", recorded()), later(logOf("Hands", "333", rising(3)...)))
	p.Press("B")
	p.WantNot("Another session", "PB")
	p.Press("*")
	p.Want("3 solves")
	p.WantNot("5.50")
	p.Press("s down enter")
	p.Want("All 3x3 keyboard", "1 solve ", "5.50")
	p.Press("shift+tab")
	p.Want("PB single 11.00")
}

func TestPastedTimesOfAnotherEventStayOutOfTheSession(t *testing.T) {
	p := start(t, logOf("Main", "333", rising(1)...))
	p.Paste("2x2\n4.25\n3.25\n")
	p.Press("enter")
	wantSessions(t, p, "Main 1, pasted times 2")
}

func TestBestsThatTheTimerAsksForAreNotLeftForTheLatestSolve(t *testing.T) {
	home := start(t, logOf("Main", "333", rising(6)...), later(logOf("Small", "222so", rising(1)...))).Home
	p := modeltest.Start(t, modeltest.Setup{Home: home})
	p.Press("tab B")
	p.Want("╭ Main ", "Bests and their history")
}
