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
	for _, c := range randomCubes(thinned(20)) {
		for name, m := range methods {
			guide, err := method.Tutor{Method: m}.Guide(c)
			if err != nil {
				t.Fatal(err)
			}
			for keys := 0; !guide.Step().Solved(); keys++ {
				move := guide.Step().Moves()[0]
				if face, outer, inner, quarters := move.FromFace(); quarters == 2 {
					move = cube.TurnLayers(3, face, outer, inner, 1-2*rng.IntN(2))
				}
				guide = guide.Follow(move)
				if guide.Slip() != "" || keys > 400 {
					t.Fatalf("%s, %s: after %d keys, it says %q", name, c, keys, guide.Slip())
				}
			}
		}
	}
}

func TestHintsLeadHomeFromAnySlip(t *testing.T) {
	rng := rand.New(rand.NewPCG(2, 2))
	slips := moves("R U' F2 D L' B M x y z' r")
	for _, c := range randomCubes(thinned(20)) {
		for name, m := range methods {
			guide, _ := method.Tutor{Method: m}.Guide(c)
			for turns := 0; !guide.Step().Solved(); turns++ {
				move := guide.Step().Moves()[0]
				if rng.IntN(10) == 0 {
					move = slips[rng.IntN(len(slips))]
				}
				guide = guide.Follow(move)
				if turns > 1000 {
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
	if guide.Slip() != "Those turns broke the yellow cross." || guide.Step().Moves().String() != "U' L'" || guide.Step().Stage.Name != "First layer" {
		t.Errorf("it says %q, and the hint is %s", guide.Slip(), guide.Step().Moves())
	}
	if mended := guide.Follow(guide.Step().Moves()...); mended.Slip() != "" || mended.Step().Goal != guide.Step().Goal {
		t.Errorf("after going back, it says %q", mended.Slip())
	}
	if onward := guide.Replan(); onward.Slip() != "" || onward.Step().Number > 2 {
		t.Errorf("planning again leads to %s", onward.Step().Stage)
	}
}

func TestASequenceOfOnesOwnIsAccepted(t *testing.T) {
	guide := guideAfter(t, "R U R' U2 F' U' F U")
	for _, move := range moves("U' F' U F") {
		guide = guide.Follow(move)
	}
	if guide.Slip() != "" || guide.Cube() != after("R U R' U2") || guide.Step().Start != guide.Cube() {
		t.Errorf("it says %q", guide.Slip())
	}
}

func TestEitherCornerMayComeFirst(t *testing.T) {
	guide, goals := guideAfter(t, "U R U' R' y2 U2 R U' R' y2"), map[string]bool{}
	for _, side := range []string{"", "y2"} {
		for _, top := range []string{"", "U", "U2", "U'"} {
			if tried := guide.Follow(moves(side + " " + top)...).Follow(moves("R")...); tried.Slip() == "" {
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
	if got := guide.Step().Moves().String(); got != "x' R' U'" || guide.Made() != 2 {
		t.Errorf("after %d moves, the rest is %s", guide.Made(), got)
	}
}

func TestAWideTurnMayBeMadeLayerByLayer(t *testing.T) {
	guide, _ := method.Tutor{Method: method.CFOP, Base: cube.D}.Guide(after("r U2 R' U' R U' r'"))
	guide = guide.Follow(moves("R")...)
	if guide.Slip() != "" || guide.Step().Turns[0].String() != "M'" {
		t.Errorf("it says %q, and the hint is %s", guide.Slip(), guide.Step().Moves())
	}
}

func TestASlipInASequenceIsToldAsOne(t *testing.T) {
	guide := guideAfter(t, "U R U' R'").Follow(moves("R")...).Follow(moves("U'")...)
	if want := "You turned U', but the next move was U."; guide.Slip() == "" || guide.Slip() != want {
		t.Errorf("it says %q, and it says %q", guide.Slip(), guide.Slip())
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
		if guide.Slip() != "" != broken || !broken && guide.Follow(guide.Step().Moves()...).Step().Number <= 2 {
			t.Errorf("after %s, it says %q, and the hint is %s", text, guide.Slip(), guide.Step().Moves())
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

func TestTurningTheCubeWhileTwistingCornersIsStoppedAtOnce(t *testing.T) {
	guide := guideAfter(t, "U (D' R' D R)4 U' (D' R' D R)2").Follow(moves("R' D' R D")...).Follow(moves("R' D' R D")...)
	turned := guide.Follow(moves("y")...)
	if !strings.HasPrefix(turned.Slip(), "Do not turn the whole cube") || turned.Step().Moves().String() != "y'" {
		t.Errorf("it says %q, and asks for %s", turned.Slip(), turned.Step().Moves())
	}
	if later := turned.Follow(moves("R'")...); later.Slip() != turned.Slip() || later.Step().Moves().String() != "R y'" {
		t.Errorf("a turn later it says %q, and asks for %s", later.Slip(), later.Step().Moves())
	}
	if back := turned.Follow(moves("y'")...); back.Slip() != "" || back.Step().Moves().String() != guide.Step().Moves().String() {
		t.Errorf("after going back it says %q", back.Slip())
	}
}

func TestAWronglyHeldSequenceIsExplained(t *testing.T) {
	guide := guideAfter(t, "F U R U' R' F' U")
	for _, move := range method.TopCrossSequence.Moves() {
		guide = guide.Follow(move)
	}
	if !strings.Contains(guide.Notice(), "lined up") || !strings.Contains(guide.Step().Goal, "dot") {
		t.Errorf("it says %q and %q", guide.Notice(), guide.Step().Goal)
	}
}

func TestTheCubeMayBeTurnedRoundInPlaceOfTheTop(t *testing.T) {
	guide := guideAfter(t, "F U R U' R' F' U")
	for _, move := range moves("y F R U R' U' F'") {
		guide = guide.Follow(move)
		if guide.Slip() != "" {
			t.Fatalf("after %s it says %q", move, guide.Slip())
		}
	}
}

func TestAPetalMayGoDownFromAnySide(t *testing.T) {
	guide := guideAfter(t, "R2").Follow(moves("R")...)
	if guide.Slip() != "" || guide.Step().Moves().String() != "R" {
		t.Errorf("it says %q, and asks for %s", guide.Slip(), guide.Step().Moves())
	}
}

func TestRouxAndZZHintsLeadHomeKeyByKey(t *testing.T) {
	if testing.Short() {
		t.Skip("too slow under the race detector")
	}
	rng := rand.New(rand.NewPCG(4, 4))
	slips := moves("R U' M y r")
	for _, c := range randomCubes(1 + thinned(4)) {
		for name, m := range searched {
			guide, _ := method.Tutor{Method: m}.Guide(c)
			for turns := 0; !guide.Step().Solved(); turns++ {
				move, slipped := guide.Step().Moves()[0], rng.IntN(10) == 0
				if slipped {
					move = slips[rng.IntN(len(slips))]
				}
				fine := guide.Slip() == "" && !slipped
				guide = guide.Follow(move)
				if turns > 500 || fine && guide.Slip() != "" {
					t.Fatalf("%s, %s: after %d turns it says %q", name, c, turns, guide.Slip())
				}
			}
		}
	}
}

func BenchmarkFollow(b *testing.B) {
	cubes := randomCubes(100)
	for _, m := range method.Taught() {
		b.Run(m.ID, func(b *testing.B) {
			var guide method.Guide
			for i := 0; b.Loop(); i++ {
				if guide.Step().Turns == nil {
					guide, _ = method.Tutor{Method: m}.Guide(cubes[i%len(cubes)])
				}
				guide = guide.Follow(guide.Step().Moves()[0])
			}
		})
	}
}
