package play_test

import (
	"strings"
	"testing"
	"time"

	"cubist/cube"
	"cubist/cube/notation"
	"cubist/model"
	"cubist/model/modeltest"
	"cubist/model/play"
	"cubist/model/screen"
)

const bigWork = "(3Rw U 2F' Lw2 D)40"

func TestSetupLosesNoCube(t *testing.T) {
	p := modeltest.Start(t, modeltest.Setup{Options: model.Options{Start: play.Start{Size: 7}}})
	p.Paste(bigWork)
	p.Press("enter 2 r")
	for _, moves := range []string{"R U", "F"} {
		p.Close()
		setup := play.Start{Size: 3, Setup: &notation.Script{Moves: notation.MustParse(3, moves)}}
		p = modeltest.Start(t, modeltest.Setup{Home: p.Home, Options: model.Options{Start: setup}})
	}
	p = restart(t, p)
	p.Press("ctrl+u")
	wantCube(t, 3, "R U")
	for range 30 { // more scrambles than are kept
		p.Press("space")
	}
	p.Press("ctrl+g end")
	p.Want("7x7", "201")
	p.Press("enter")
	wantCube(t, 7, bigWork+" 2R")
}

func TestTwoCopiesKeepBothCubes(t *testing.T) {
	first := start(t, "")
	first.Press("r")
	first = restart(t, first)
	first.Press("u")
	second := modeltest.Start(t, modeltest.Setup{Home: first.Home})
	second.Press("f")
	first.Close()
	p := restart(t, second)
	wantCube(t, 3, "R F")
	p.Press("ctrl+u")
	wantCube(t, 3, "R U")
}

func TestALineThatWasLeftCanBeReturnedTo(t *testing.T) {
	p := start(t, "")
	p.Paste("Scramble: F R U\nU' // cross\nR' F' // pair")
	p.Press("enter left left l d")
	p.Want("goes back to them")
	p.WantNot("// pair")
	p = restart(t, p)
	p.Press("backspace")
	p.Want("R' F' // pair", "Next R'")
	p.Press("backspace end")
	wantCube(t, 3, "F R L D")
}

func TestALinkShowsTheSameCube(t *testing.T) {
	for size, moves := range map[int]string{2: "R U F y", 3: "x " + realScramble} {
		p := start(t, "")
		p.Paste(cube.New(size).Apply(notation.MustParse(size, moves)...).Facelets())
		p.Press("enter l")
		for _, key := range []string{"T", "C"} {
			p.Press(key)
			if cube.New(size).Apply(notation.MustParse(size, p.Clipboard)...) != cube.New(size).Apply(notation.MustParse(size, moves+" L")...) {
				t.Errorf("%s is another cube", p.Clipboard)
			}
		}
	}
}

func TestCopyingKeepsTheNotation(t *testing.T) {
	const text = "Scramble: F r2\n[R, U]2 // sexy\nU2' f"
	p := start(t, "")
	p.Paste(text)
	p.Press("enter left C")
	if p.Clipboard != text {
		t.Errorf("copied as %q", p.Clipboard)
	}
	p.Press("end x x C")
	p.Want("U2' f x2")
	if want := "F r2 // scramble\nR U R' U' R U R' U' // sexy\nU2' f x2"; p.Clipboard != want {
		t.Errorf("copied as %q, want %q", p.Clipboard, want)
	}
}

func TestAReplayKeepsItsPaceAndShowsItsClock(t *testing.T) {
	p := modeltest.Start(t, modeltest.Setup{Options: model.Options{Tab: screen.PlayTab, With: screen.Load{
		Origin: cube.New(3), Script: notation.Script{Moves: notation.MustParse(3, "F R U U' R' F'"), Setup: 3},
		Times: []time.Duration{0, 2 * time.Second, 6 * time.Second}, Watch: true,
	}}})
	p.Wait(2400 * time.Millisecond)
	p.Want("Replay", "×1", "2 moves · 1.0 tps")
	p.Press(")")
	p.Wait(1900 * time.Millisecond)
	wantCube(t, 3, "F")
	p.Wait(100 * time.Millisecond)
	p.Want("×2", "Solved", "3 moves · 0.5 tps")
}

func TestLateAnswersAreDropped(t *testing.T) {
	for _, keys := range []string{"A l", "A esc l", "N ctrl+r f r u l", "ctrl+f enter l", "O esc esc ctrl+r f r u l"} {
		p := scrambled(t, "F R U", "")
		p.Hold()
		p.Press(keys)
		p.Settle()
		p.WantNot("Next", "Ways to", "Distance")
		p.Press("end")
		wantCube(t, 3, "F R U L")
	}
}

func TestAnAnswerGoesOnlyToItsOwnQuestion(t *testing.T) {
	p := scrambled(t, "F R U", "")
	p.Hold()
	p.Press("A l A right")
	p.Settle()
	wantCube(t, 3, "F R U")
	p.Hold()
	p.Press("enter Q backspace R")
	p.Settle()
	p.Want("1 move: R")
}

func TestAPausedPlayerStaysPaused(t *testing.T) {
	p := start(t, "")
	p.Paste("R U F")
	p.Press("enter P")
	p.Wait(300 * time.Millisecond)
	p.Press("P P")
	p.Wait(200 * time.Millisecond) // the first start's move is due now, and the second's is not
	wantCube(t, 3, "")
}

func TestWaysAreListedAndSteppedThrough(t *testing.T) {
	p := scrambled(t, "F R D2 U L", "")
	p.Press("ctrl+f")
	p.Type("cross")
	p.Press("enter")
	p.Want("Ways to cross", "4 L' D2 R' F'", "// cross")
	p.Press("right right down up end")
	wantCube(t, 3, "F R D2 U D2 R' F'")
	p.Press("ctrl+r r u ctrl+f end enter enter ctrl+u")
	p.Type("R F2")
	p.Press("enter")
	p.Want("these moves can never")
}

func TestFewestMovesSwitchesToTheInverse(t *testing.T) {
	p := scrambled(t, "R U F D2 L", "")
	p.Press("L d d ^")
	p.Want("on the inverse", "So far")
	wantCube(t, 3, "F' U' R'")
	p.Press("r")
	p = restart(t, p)
	p.Press("u f f ^ f C")
	p.Want("Solution", "5 moves")
	if want := "R U F D2 L // scramble\nL' D2 F' U' R' // 5 moves"; p.Clipboard != want {
		t.Errorf("copied %q, want %q", p.Clipboard, want)
	}
}

func TestAMistakeIsMarkedAndTheCubeStaysWhole(t *testing.T) {
	p := start(t, "")
	p.Paste("R U " + strings.Repeat("F ", 50) + "Q D")
	if frame := p.Root.View().Content; !strings.Contains(frame, "mQ\x1b") {
		t.Errorf("the Q is not marked:\n%q", frame)
	}
	if lines := strings.Split(p.Text(), "\n"); !strings.HasPrefix(lines[17], "╰") || !strings.Contains(lines[18], "Moves") {
		t.Errorf("the box covers the cube's pane:\n%s", p.Text())
	}
}

func TestAFirstStartInvitesToTheCourse(t *testing.T) {
	p := start(t, "")
	p.Want("New to the cube?")
	p.Press("r ctrl+r")
	p = restart(t, p)
	p.WantNot("New to the cube?")
	p.Press("I")
	p.WantNot("History")
}

func TestSwitchingLosesNoMoves(t *testing.T) {
	p := start(t, "")
	p.Paste("Scramble: " + realScramble + "\nR U F // first\nL D B // second\nR2 U2 // third")
	p.Press("enter left left left ^")
	for range 25 {
		p.Press("space")
	}
	p = restart(t, p)
	p.Press("ctrl+g end enter ^")
	p.Want("5 of 8", "// third")
}

// inEveryOrder runs a scene that starts after F R U on busy machines, where the answers to its keys come in any order.
func inEveryOrder(t *testing.T, scene func(p *modeltest.Program)) {
	t.Helper()
	for seed := range uint64(8) {
		setup := play.Start{Size: 3, Setup: &notation.Script{Moves: notation.MustParse(3, "F R U")}}
		p := modeltest.Start(t, modeltest.Setup{Options: model.Options{Start: setup}, Shuffle: seed + 1})
		p.Settle()
		p.Hold()
		scene(p)
	}
}

func TestAnAnswerToAnEarlierQuestionChangesNothing(t *testing.T) {
	inEveryOrder(t, func(p *modeltest.Program) {
		p.Press("A l A end")
		p.Settle()
		wantCube(t, 3, "")
	})
	inEveryOrder(t, func(p *modeltest.Program) {
		p.Press("ctrl+f enter l ctrl+f enter")
		p.Settle()
		p.Want("Ways to cross", "// cross")
	})
	inEveryOrder(t, func(p *modeltest.Program) {
		p.Press("O l O")
		p.SettleChecking(func() {
			if !strings.Contains(p.Text(), "4 moves, and no") {
				p.Want("Searching; [esc]")
			}
		})
		p.Want("4 moves, and no")
		p.WantNot("Searching")
	})
	inEveryOrder(t, func(p *modeltest.Program) {
		p.Press("ctrl+r")
		p.Paste(cube.New(3).Apply(notation.MustParse(3, "D B")...).Facelets())
		p.Press("enter T")
		p.Paste(cube.New(3).Apply(notation.MustParse(3, "L")...).Facelets())
		p.Press("enter T")
		p.Settle()
		if !strings.HasSuffix(p.Clipboard, "setup-alg=L") {
			t.Errorf("the link is %s", p.Clipboard)
		}
	})
	inEveryOrder(t, func(p *modeltest.Program) {
		p.Press("ctrl+g esc + r + ctrl+g")
		p.Settle()
		p.Want("4x4", "3x3")
	})
	inEveryOrder(t, func(p *modeltest.Program) {
		for _, text := range []string{"Scramble: " + notation.MustParse(3, cfopSolve).Inverse().String() + "\n" + cfopSolve, "Scramble: R U\nU' R'"} {
			p.Press("esc")
			p.Paste(text)
			p.Press("enter Q")
		}
		p.Settle()
		p.WantNot("PLL T")
	})
}

func TestTheBestWayIsChosenAlsoWhenItIsOnTheOtherSide(t *testing.T) {
	p := scrambled(t, realScramble, "")
	p.Press("^ ctrl+f")
	p.Type("eo")
	p.Press("enter")
	_, h := play.Shown()
	chosen := h.Script().String()
	p.Press(strings.Repeat("up ", 10))
	_, h = play.Shown()
	if h.Script().String() != chosen {
		t.Errorf("the first way is %s, but %s was chosen", h.Script(), chosen)
	}
}

func TestMovesMadeAfterASavedSolveAreKeptLikeOtherWork(t *testing.T) {
	p := scrambled(t, realScramble, "")
	retrace(p)
	p.Press("r u f l d b r u " + strings.Repeat("space ", 25) + "ctrl+g end enter")
	wantCube(t, 3, "R U F L D B R U")
}
