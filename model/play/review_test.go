package play_test

import (
	"strings"
	"testing"
	"time"

	"cubist/cube"
	"cubist/cube/notation"
)

// The last pair takes a move more than it needs.
const cfopSolve = "D R' D' R U R' U2 U L' U' L F R U R' U' F' R U R' U' R' F R2 U' R' U' R U R' F'"

func TestASolveMadeHereIsSplitAndReviewed(t *testing.T) {
	moves := notation.MustParse(3, cfopSolve)
	p := scrambled(t, moves.Inverse().String(), "")
	turnByKeys(p, moves, 100*time.Millisecond)
	p.Want("Coach", "Pair 4", "PLL")
	p.Press("Q")
	p.Want("Review", "PLL T")
	p.Press("C")
	if !cube.New(3).Apply(notation.MustParse(3, p.Clipboard)...).Solved() || !strings.Contains(p.Clipboard, "// PLL T") {
		t.Errorf("the reconstruction is %s", p.Clipboard)
	}
	p.Press("esc P")
	p.Wait(time.Second + 2*time.Second)
	p.Want("Replay", "PLL")
}

func TestAPastedSolveIsReviewedAndAStageTried(t *testing.T) {
	p := start(t, "")
	p.Press("Q")
	p.Want("no solve to review")
	scramble := notation.MustParse(3, cfopSolve).Inverse().String()
	p.Paste("Scramble: " + scramble + "\n" + cfopSolve)
	p.Press("enter left")
	p.Want("╭ Steps", "│ PLL ")
	p.Press("Q down down enter")
	p.Want("// Pair 4, shorter", "6 of 10")
	wantCube(t, 3, scramble+" D R' D' R U R'")
	p.Press("ctrl+u end")
	wantCube(t, 3, "")
}

// The last pair ends with R, and the OLL begins with R.
const sharedKeySolve = "D R' D' L' U' L R' U' R R U2 R' U' R U' R' R U R' U' R' F R2 U' R' U' R U R' F'"

func TestASolveHasOneMoveCount(t *testing.T) {
	moves := notation.MustParse(3, sharedKeySolve)
	p := scrambled(t, moves.Inverse().String(), "")
	p.Resize(120, 36)
	turnByKeys(p, moves, 100*time.Millisecond)
	p.Want("0.20  3  F2L 3", "0.60  7  OLL 26", " 30 moves · ", " 30 moves ╮")
}

func TestThePreviewCountsAsTheCoachDoes(t *testing.T) {
	p, scramble := start(t, ""), notation.MustParse(3, sharedKeySolve).Inverse().String()
	p.Paste("Scramble: " + scramble + "\n" + sharedKeySolve)
	p.Want("then 30 moves")
	p.Press("enter")
	p.Want(" 30 moves ╮")
	p.Press("ctrl+a")
	p.Paste(sharedKeySolve)
	p.Want("30 moves: ")
}

func TestASolveThatWasKeptHasItsStagesAndItsPace(t *testing.T) {
	moves := notation.MustParse(3, cfopSolve)
	p := scrambled(t, moves.Inverse().String(), "")
	turnByKeys(p, moves, 100*time.Millisecond)
	p = restart(t, p)
	p.Want("Coach", "Pair 4")
	p.Hold()
	p.Press("ctrl+r ctrl+u ctrl+r")
	p.Settle()
	p.WantNot("Coach")
	p.Press("ctrl+u")
	p.Want("Coach")
	p.Press("P")
	p.Want("Replay")
}

func TestAFirstLineThatTheRestSolvesIsTheScramble(t *testing.T) {
	p := start(t, "")
	p.Paste(notation.MustParse(3, cfopSolve).Inverse().String() + "\n\n" + cfopSolve)
	p.Want("A scramble of 31 moves")
	p.Press("enter Q")
	p.Want("PLL T")
	p.Press("esc")
	p.Paste("R U R' U'\nU R U' R'")
	p.Want("8 moves: R U R'")
}
