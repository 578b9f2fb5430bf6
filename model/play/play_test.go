package play_test

import (
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/cube/notation"
	"cubist/model"
	"cubist/model/modeltest"
	"cubist/model/play"
)

func start(t *testing.T, config string) *modeltest.Program {
	t.Helper()
	return modeltest.Start(t, modeltest.Setup{Config: config})
}

func scrambled(t *testing.T, moves, config string) *modeltest.Program {
	t.Helper()
	setup := play.Start{Size: 3, Setup: &notation.Script{Moves: notation.MustParse(3, moves)}}
	return modeltest.Start(t, modeltest.Setup{Config: config, Options: model.Options{Start: setup}})
}

func wantCube(t *testing.T, size int, moves string) {
	t.Helper()
	if shown, history := play.Shown(); shown != cube.New(size).Apply(notation.MustParse(size, moves)...) {
		t.Fatalf("the cube is not that after %q; its history is %v", moves, history.Script())
	}
}

func TestKeysTurn(t *testing.T) {
	for _, c := range []struct {
		size               int
		keymap, keys, want string
	}{
		{3, "letters", "u D l R f B m E s X y Z w r 2 u", "U D' L R' F B' M E' S x' y z' Rw U"},
		{2, "letters", "m r w u", "R y"},
		{6, "letters", "2 r 3 w U r", "2R 3Uw' R"},
		{3, "cstimer", "1 2 5 6 9 0 q w e r t y u i o p", "S' E M M E' S z' B L' Lw' x x Rw R B' z"},
		{3, "cstimer", "a s d f g h j k l ; z x c v b n m , . /", "y' D L U' F' F U R' D' y Dw M' Uw' Lw x' x' Rw' Uw M' Dw'"},
		{5, "cstimer", "6 7 i u 8 i 4 d 5 3 e 2", "2R' Rw 3Rw R Lw 3L L' 2-4Dw"},
	} {
		modeltest.Start(t, modeltest.Setup{Options: model.Options{Keymap: c.keymap, Start: play.Start{Size: c.size}}}).Press(c.keys)
		wantCube(t, c.size, c.want)
	}
}

func TestUndoAndRedo(t *testing.T) {
	p := scrambled(t, "F D", "")
	p.Press("r u left left left")
	wantCube(t, 3, "F D")
	p.Want("0 of 2")
	p.Press("right l right")
	wantCube(t, 3, "F D R L")
	p.Press("ctrl+r")
	wantCube(t, 3, "")
	p.WantNot("Solved")
	p.Press("ctrl+u")
	wantCube(t, 3, "F D R L")
}

func TestAPastedSolveIsSteppedThroughAndWatched(t *testing.T) {
	p := start(t, "")
	p.Paste("Scramble: F R2\rR2' // cross\rf' S // \x1b[2Jlast")
	p.Want("A scramble of 2 moves on a new 3x3, then 3 moves: R2 Fw' S")
	wantCube(t, 3, "")
	p.Press("enter")
	p.Want("R2' // cross", "f' S // ␦[2Jlast", "Solved")
	p.Press("home")
	p.Want("Next R2: right face, a half turn")
	p.Press("r") // half of the move, which must not drop the rest
	p.Want("1 of 3", "R R // cross")
	p.Press("P")
	p.Wait(5 * time.Second)
	wantCube(t, 3, "")
	p.Click(p.Find("f' S"))
	wantCube(t, 3, "F Fw'")
	p.Press("T")
	if want := "https://alpha.twizzle.net/edit/?setup-alg=F+R2&alg=R+R+%2F%2F+cross%0AFw%27"; !strings.HasPrefix(p.Clipboard, want) {
		t.Errorf("the link is %s", p.Clipboard)
	}
}

func TestTheBoxKeepsRefusedTextAndRecallsEntries(t *testing.T) {
	p := start(t, "")
	p.Paste("R U\nF Q D")
	p.Press("enter")
	p.Want(`line 2, column 3: "Q" is no move`, "F Q D")
	wantCube(t, 3, "")
	p.Press("delete home backspace enter") // the cursor waits on the Q
	wantCube(t, 3, "R U F D")
	p.Press("enter L ctrl+j B enter enter up up up")
	p.Want("R UF  D")
	p.Press("down enter")
	wantCube(t, 3, "R U F D L B L B")
}

func TestTheBoxTakesTextUpToItsLimit(t *testing.T) {
	p := start(t, "")
	p.Paste(strings.Repeat(" ", notation.MaxText+1))
	p.Want("not pasted: the text is longer than the limit")
	count := notation.MaxText/4 - 1
	if testing.Short() {
		count = 1000
	}
	p.Paste(strings.Repeat("R U ", count))
	p.Press("up left backspace backspace enter")
	if _, history := play.Shown(); history.Made() != 2*count-1 {
		t.Errorf("%d moves were made, want %d", history.Made(), 2*count-1)
	}
}

func TestTheHistoryScrolls(t *testing.T) {
	p := start(t, "")
	p.Paste("F // first\n(R U)500 D // last")
	p.Press("enter")
	p.Want("// last")
	p.WantNot("// first")
	for range 100 {
		p.Send(tea.MouseWheelMsg{Button: tea.MouseWheelUp})
	}
	p.Want("F // first")
	p.Press("l")
	p.Want("// last")
}

func TestAScrolledHistoryMayBeCutShort(t *testing.T) {
	p := start(t, "")
	p.Paste("Scramble: R U F" + strings.Repeat("\nR U R' U // x", 16))
	p.Press("enter home" + strings.Repeat(" down", 12))
	p.Paste("// note")
	p.Press("enter")
	p.Want("// note")
}

func TestALinkFromASheetStartsFromItsCase(t *testing.T) {
	p := start(t, "")
	p.Paste("https://alpha.twizzle.net/edit/?alg=R+U&setup-anchor=end")
	p.Press("enter home")
	wantCube(t, 3, "U' R'")
}

func TestDraggingTurnsALayer(t *testing.T) {
	p := start(t, "")
	p.Drag(24, 13, 24, 9) // up the right column of the front face
	wantCube(t, 3, "R")
	p.Drag(20, 11, 12, 11) // from the middle of the front face onto the left one
	wantCube(t, 3, "R E'")
	p.Press("ctrl+r V")
	p.Drag(15, 9, 22, 10) // along the front's top row, in 3D
	wantCube(t, 3, "U'")
	p.Wait(time.Second)
	before := p.Text()
	if p.Drag(3, 3, 13, 3); p.Text() == before {
		t.Error("a drag beside the cube did not move the camera")
	}
}

func TestAnimationCatchesUpAndStops(t *testing.T) {
	frameAfter := func(config string, wait time.Duration) string {
		p := start(t, "view = '3d'\n"+config)
		p.Press("r")
		wantCube(t, 3, "R")
		if p.Wait(wait); wait > time.Second && !p.Idle() {
			t.Error("a timer still runs")
		}
		return p.Root.View().Content
	}
	still := frameAfter("animation_ms = 0", 0)
	if frameAfter("", 50*time.Millisecond) == still || frameAfter("", 2*time.Second) != still {
		t.Error("the layer must be under way at first, and then at rest")
	}
}

func TestTheCubeIsThereAgain(t *testing.T) {
	p := scrambled(t, "F", "")
	p.Paste("r U2' // pair\nD")
	p.Press("enter left")
	p.Root.Close()
	p = modeltest.Start(t, modeltest.Setup{Home: p.Home})
	p.Want("Scramble F", "r U2' // pair", "2 of 3")
	wantCube(t, 3, "F Rw U2")
}

func TestTheSolverLeadsOut(t *testing.T) {
	p := scrambled(t, "R U2 F", "")
	p.Press("N")
	p.Want("Next F'")
	p.Press("F u")
	p.Want("Next U:")
	p.Press("A right right")
	p.Want("Solved with help", "stays out of the records")
	p.Press("+ r w u A")
	p.Want("// the solver")
	p.Press("end")
	wantCube(t, 4, "")
}

func TestTheDistanceIsProven(t *testing.T) {
	p := scrambled(t, "R U2 F L' D B2 R' U D' R2 D U' R2", "")
	p.Press("O")
	p.Want("moves, and no")
	p.Press("r")
	p.Want("cube changed")
	p.Press("R A end")
	p.Want("Solved")
}

func TestHintsAloneSolveTheCube(t *testing.T) {
	p := scrambled(t, "R U2 F L' D B2 R' U", "animation_ms = 0")
	p.Press("K")
	for range 100 {
		if shown, _ := play.Shown(); shown.Solved() {
			return
		}
		p.Press("H")
		p.Wait(10 * time.Second)
	}
	t.Fatalf("still mixed:\n%s", p.Text())
}

func TestPastedStickersSetTheCube(t *testing.T) {
	p := start(t, "")
	p.Paste("UUUUUUUFURRRRRRRRRFUFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB")
	p.Press("enter")
	p.Want("flipped")
	p.Press("ctrl+l")
	p.Paste("wwgwwgwwg rrrrrrrrr ggyggyggy yybyybyyb ooooooooo wbbwbbwbb")
	p.Press("enter")
	wantCube(t, 3, "R")
}

// Each pattern is checked by what its name promises: how many colours every face shows.
func TestPatterns(t *testing.T) {
	for name, want := range map[string]int{
		"Checkerboard": 2, "Cube in a cube": 2, "Three cubes in one": 3, "Superflip": 5, "Six spots": 2,
		"Six crosses": 2, "Tetris": 3, "Anaconda": 2, "Python": 2,
	} {
		c := cube.New(3).Apply(notation.MustParse(3, play.Patterns()[name])...)
		for _, face := range cube.Faces {
			colours := map[cube.Face]bool{}
			for i := range 9 {
				colours[c.At(int(face)*9+i)] = true
			}
			if len(colours) != want {
				t.Errorf("%s has %d colours on %s", name, len(colours), face)
			}
		}
	}
	p := start(t, "")
	p.Press("G enter")
	p.Wait(10 * time.Second)
	wantCube(t, 3, "M2 E2 S2")
}
