package method_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"cubist/cube"
	"cubist/cube/method"
)

func guideAfter(t *testing.T, setup string) method.Guide {
	t.Helper()
	guide, err := method.Tutor{Base: cube.D, KeepBase: true}.Guide(after(setup))
	if err != nil {
		t.Fatal(err)
	}
	return guide
}

// A learner at a keyboard makes half turns as two quarters, either way round.
func TestTakingTheHintsKeyByKeyBreaksNothing(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, c := range randomCubes(thinned(40)) {
		for name, m := range methods {
			guide, err := method.Tutor{Method: m}.Guide(c)
			if err != nil {
				t.Fatal(err)
			}
			for keys := 0; guide.Stage() != method.Solved; keys++ {
				move := guide.Step().Moves()[0]
				if face, outer, inner, quarters := move.FromFace(); quarters == 2 {
					move = cube.TurnLayers(3, face, outer, inner, 1-2*rng.IntN(2))
				}
				if guide = guide.Follow(move); guide.Broken() != "" || keys > 400 {
					t.Fatalf("%s, %s: after %d keys, %q is broken", name, c, keys, guide.Broken())
				}
			}
		}
	}
}

func TestHintsLeadHomeFromAnySlip(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	slips := moves("R U' F2 D L' B M x y z' r")
	for _, c := range randomCubes(thinned(40)) {
		for name, m := range methods {
			guide, _ := method.Tutor{Method: m}.Guide(c)
			for turns := 0; guide.Stage() != method.Solved; turns++ {
				move := guide.Step().Moves()[0]
				if rng.IntN(10) == 0 {
					move = slips[rng.IntN(len(slips))]
				}
				if guide = guide.Follow(move); turns > 1000 {
					t.Fatalf("%s, %s: no end", name, c)
				}
			}
			if !guide.Cube().Solved() {
				t.Errorf("%s, %s: ends unsolved", name, c)
			}
		}
	}
}

func TestABreakingTurnIsNoticedAndCanBeTakenBack(t *testing.T) {
	guide := guideAfter(t, "U R U' R'").Follow(moves("L")...).Follow(moves("U")...)
	if guide.Broken() != "the yellow cross" || guide.Step().Moves().String() != "U' L'" || guide.Stage() != method.Corners {
		t.Errorf("%q is broken, and the hint is %s", guide.Broken(), guide.Step().Moves())
	}
	if mended := guide.Follow(guide.Step().Moves()...); mended.Broken() != "" || mended.Goals() != guide.Goals() {
		t.Errorf("after going back, %q is broken", mended.Broken())
	}
	if onward := guide.Replan(); onward.Broken() != "" || onward.Stage() > method.Cross {
		t.Errorf("planning again leads to %s", onward.Stage())
	}
}

func TestASequenceOfOnesOwnIsAccepted(t *testing.T) {
	guide := guideAfter(t, "R U R' U2 F' U' F U")
	for _, move := range moves("U' F' U F") {
		guide = guide.Follow(move)
	}
	if guide.Broken() != "" || guide.Cube() != after("R U R' U2") || guide.Step().Start != guide.Cube() {
		t.Errorf("%q is broken", guide.Broken())
	}
}

func TestEitherCornerMayComeFirst(t *testing.T) {
	guide, goals := guideAfter(t, "U R U' R' y2 U2 R U' R' y2"), map[string]bool{}
	for _, side := range []string{"", "y2"} {
		for _, top := range []string{"", "U", "U2", "U'"} {
			if tried := guide.Follow(moves(side + " " + top)...).Follow(moves("R")...); tried.Broken() == "" {
				goals[tried.Step().Goal] = true
			}
		}
	}
	if len(goals) != 2 {
		t.Errorf("the accepted beginnings are %v", goals)
	}
}

func TestTheRestOfAStepAllowsForRotations(t *testing.T) {
	guide := guideAfter(t, "U R U' R'").Follow(moves("R U")...).Follow(moves("x")...)
	if got := guide.Step().Moves().String(); got != "x' R' U'" || guide.Made().String() != "R U" {
		t.Errorf("after %s, the rest is %s", guide.Made(), got)
	}
}

func TestAWideTurnMayBeMadeLayerByLayer(t *testing.T) {
	guide, _ := method.Tutor{Method: method.CFOP, Base: cube.D}.Guide(after("r U2 R' U' R U' r'"))
	if guide = guide.Follow(moves("R")...); guide.Broken() != "" || guide.Step().Turns[0].String() != "M'" {
		t.Errorf("%q is broken, and the hint is %s", guide.Broken(), guide.Step().Moves())
	}
}

func TestASlipInASequenceIsToldAsOne(t *testing.T) {
	guide := guideAfter(t, "U R U' R'").Follow(moves("R")...).Follow(moves("U'")...)
	if want := "That was U', but the sequence goes on with U."; guide.Broken() == "" || guide.Slip() != want {
		t.Errorf("%q is broken, and it says %q", guide.Broken(), guide.Slip())
	}
}

func TestASequenceBegunTooSoonIsToldAsThat(t *testing.T) {
	guide := guideAfter(t, "F U R U' R' F' U").Follow(moves("F")...)
	if !strings.Contains(guide.Slip(), "not lined up") {
		t.Errorf("it says %q", guide.Slip())
	}
}

func TestOpeningAnUnfinishedSlotBreaksNothing(t *testing.T) {
	start, _ := method.Tutor{Method: method.CFOP, Base: cube.D, KeepBase: true}.Guide(after("R U2 R' U R U2 R' U"))
	for text, broken := range map[string]bool{"R U2": false, "F' U": false, "R'": true, "L'": true, "D": true, "R D": true} {
		guide := start
		for _, move := range moves(text) {
			guide = guide.Follow(move)
		}
		if guide.Broken() != "" != broken || !broken && guide.Follow(guide.Step().Moves()...).Stage() <= method.Pairs {
			t.Errorf("after %s, %q is broken, and the hint is %s", text, guide.Broken(), guide.Step().Moves())
		}
	}
}

func TestTurningTheWholeCubeKeepsTheGoal(t *testing.T) {
	for _, c := range randomCubes(thinned(10)) {
		steps, _ := method.Tutor{}.Solve(c)
		for _, step := range steps {
			guide, _ := method.Tutor{KeepBase: true}.Guide(step.Start)
			if turned := guide.Follow(moves("y")...).Replan(); turned.Step().Goal != guide.Step().Goal {
				t.Errorf("%s: %q becomes %q", step.Start, guide.Step().Goal, turned.Step().Goal)
			}
		}
	}
}
