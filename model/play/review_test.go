package play_test

import (
	"strings"
	"testing"
	"time"

	"cubist/cube"
	"cubist/cube/notation"
)

// The cross takes four moves where two would do.
const cfopSolve = "D R' D2 D R U R' U' L' U' L F R U R' U' F' R U R' U' R' F R2 U' R' U' R U R' F'"

func TestASolveMadeHereIsSplitAndReviewed(t *testing.T) {
	moves := notation.MustParse(3, cfopSolve)
	p := scrambled(t, moves.Inverse().String(), "")
	turnByKeys(p, moves, 100*time.Millisecond)
	p.Want("Coach", "Cross", "PLL")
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
	p.Press("enter Q enter")
	p.Want("// Cross, shorter")
	wantCube(t, 3, scramble)
	p.Press("ctrl+u")
	wantCube(t, 3, "")
}
