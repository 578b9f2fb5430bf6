package paint_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"cubist/cube"
	"cubist/cube/notation"
	"cubist/model"
	"cubist/model/modeltest"
	"cubist/model/screen"
)

func start(t *testing.T) *modeltest.Program {
	t.Helper()
	return modeltest.Start(t, modeltest.Setup{Options: model.Options{Tab: screen.PaintTab}})
}

// copyIn holds the cube as the screen says for each face, and types what faces the player.
func copyIn(p *modeltest.Program, c cube.Cube) {
	for _, turning := range []string{"", "y", "y", "y", "y x'", "x2"} {
		c = c.Apply(notation.MustParse(c.Size(), turning)...)
		for i := range c.Size() * c.Size() {
			p.Type(strings.ToLower(c.At(cube.Index(c.Size(), cube.F, 0, i)).ColourLetter()))
		}
	}
}

func mixed(size int) cube.Cube {
	return cube.New(size).Apply(notation.MustParse(size, "x y R U2 F' L D B2 R' U F2 D' L2 B U R F")...)
}

// walk makes on the cube in the hand so many of the moves that the screen gives.
func walk(p *modeltest.Program, inHand cube.Cube, moves int) cube.Cube {
	for ; moves != 0 && strings.Contains(p.Text(), "Next "); moves-- {
		_, status, _ := strings.Cut(p.Text(), "Next ")
		move, _, _ := strings.Cut(status, ":")
		inHand = inHand.Apply(notation.MustParse(inHand.Size(), move)...)
		p.Press("right")
	}
	return inHand
}

func restart(t *testing.T, p *modeltest.Program, later time.Duration) *modeltest.Program {
	t.Helper()
	p.Close()
	p = modeltest.Start(t, modeltest.Setup{Home: p.Home, Options: model.Options{Tab: screen.PaintTab}})
	p.Wait(later) // every run's clock starts at the same moment
	return p
}

func TestACopiedCubeIsWalkedToSolved(t *testing.T) {
	for size, keys := range map[int]string{2: "-", 3: ""} {
		p, inHand := start(t), mixed(size)
		p.Press(keys)
		copyIn(p, inHand)
		p.Want("This cube can be solved")
		p.Press("enter")
		inHand = walk(p, inHand, -1)
		p.Want("Solved")
		if !inHand.Solved() {
			t.Errorf("the %dx%[1]d in the hand is not solved", size)
		}
	}
}

func TestABigCubeIsSolvedByStages(t *testing.T) {
	if testing.Short() {
		t.Skip("it makes the tables of the 4x4")
	}
	p, inHand := start(t), cube.New(4).Apply(cube.RandomMoves(4, 60, rand.New(rand.NewPCG(1, 2)))...)
	p.Press("+")
	copyIn(p, inHand)
	p.Press("enter")
	p.Want("Stage 1 of ")
	p.Press("K K right J")
	p.Want("Stage 3 of ")
	p.Press("J J")
	p = restart(t, p, time.Hour)
	p.Want("Stage 1 of ")
	if !walk(p, inHand, -1).Solved() {
		t.Error("the cube in the hand is not solved")
	}
}

func TestEverySizeCanBeCopiedAndIsChecked(t *testing.T) {
	for size := 4; size <= cube.MaxSize; size++ {
		p, c := start(t), cube.New(size).Apply(cube.TurnLayers(size, cube.R, 1, 2, 1))
		p.Press(strings.Repeat("+ ", size-3))
		edge := cube.Index(size, cube.F, 0, 1)
		copyIn(p, c.With(edge, cube.D))
		p.Want("cannot be solved", "face 1, row 1, sticker 2")
		p.Type(c.At(edge).ColourLetter())
		p.Press("enter")
		if !walk(p, c, -1).Solved() {
			t.Errorf("the %dx%[1]d in the hand is not solved", size)
		}
	}
}

func TestTheCursorGoesToAMistake(t *testing.T) {
	for sticker := range 54 {
		right := mixed(3)
		if sticker%9 == 4 || sticker%5 != 0 {
			continue
		}
		p := start(t)
		wrong := (right.At(sticker) + 3) % 6 // the opposite colour
		copyIn(p, right.With(sticker, wrong))
		p.Want("cannot be solved", "10/9", "8/9", "✕")
		// The learner looks at each sticker that the cursor is taken to, and types what it has.
		for range 6 {
			var face, row, column int
			_, place, found := strings.Cut(p.Text(), "is on face ")
			if !found {
				break
			}
			if _, err := fmt.Sscanf(place, "%d, row %d, sticker %d", &face, &row, &column); err != nil {
				t.Fatal(err, p.Text())
			}
			at := cube.Index(3, []cube.Face{cube.F, cube.R, cube.B, cube.L, cube.U, cube.D}[face-1], row-1, column-1)
			p.Type(right.At(at).ColourLetter())
		}
		p.Want("This cube can be solved")
	}
}

func TestFacesCanBeCopiedInAnyOrder(t *testing.T) {
	p := start(t)
	p.Press("K K")
	p.Want("Face 3 of 6")
	p.Press("J J J")
	p.Type("yyyyyyyyy")
	p.Want("Face 1 of 6", "9/9")
}

func TestMessagesUseTheLegendsColours(t *testing.T) {
	p := modeltest.Start(t, modeltest.Setup{Config: "colours.white = 'black'", Options: model.Options{Tab: screen.PaintTab}})
	p.Resize(200, 60)
	copyIn(p, cube.New(3).With(cube.Index(3, cube.F, 0, 0), cube.U))
	p.Want("black (K) has 10")
	p.WantNot("white", "(U)")
}

func TestAPaintingAndItsWalkOutliveTheRun(t *testing.T) {
	p := start(t)
	p.Press("+ + w w r")
	p = restart(t, p, 1*time.Hour)
	p.Want("Your 5x5", "2/25", "row 1, sticker 4")

	p.Paste(mixed(3).Facelets())
	p.Press("enter")
	inHand := walk(p, mixed(3), 5)
	p = restart(t, p, 2*time.Hour)
	p.Want("6 of ")
	p.Press("esc enter ctrl+r")
	p = restart(t, p, 3*time.Hour)
	p.Want("0/9")
	p.Press("ctrl+g")
	p.Want("3 of 150 stickers")
	p.Type("3x3")
	p.Press("enter")
	if !walk(p, inHand, -1).Solved() {
		t.Error("the rest of the solution does not solve the cube")
	}
}

func TestTwoCopiesKeepBothPaintings(t *testing.T) {
	first := start(t)
	first.Press("g")
	first.Wait(time.Second)
	second := modeltest.Start(t, modeltest.Setup{Home: first.Home, Options: model.Options{Tab: screen.PaintTab}})
	first.Press("w")
	second.Wait(time.Minute)
	second.Press("r r")
	first.Close()
	p := restart(t, second, time.Hour)
	p.Want("2/9")
	p.Press("ctrl+u")
	p.Want("1/9")
	p.WantNot("2/9")
}

func TestASlipKeepsThePlaceInTheSolution(t *testing.T) {
	p := start(t)
	p.Paste(cube.New(3).Apply(notation.MustParse(3, "R F D B L")...).Facelets())
	p.Press("enter right right right esc")
	for _, key := range strings.Fields("w y g b r o") {
		p.Press("home " + key + " enter")
		if strings.Contains(p.Text(), "Move ") {
			break
		}
	}
	p.Want("Move 4 of 5")
}

func TestACubeThatWentAstrayIsCorrectedFromWhereItShouldBe(t *testing.T) {
	p := start(t)
	p.Paste(mixed(3).Facelets())
	p.Press("enter")
	inHand := walk(p, mixed(3), 3)
	p.Press("ctrl+e C")
	if p.Clipboard != inHand.Facelets() {
		t.Errorf("painted %s, want %s", p.Clipboard, inHand)
	}
	p.Press("H")
	p.Want("Hint")
}

func TestThePaintedCubeGoesIntoTheCourseAndBack(t *testing.T) {
	p := start(t)
	p.Paste(mixed(3).Facelets())
	p.Want("take the course")
	p.Press("I")
	p.WantNot("Your 3x3", "Colours")
	p.Press("tab tab")
	p.Send(screen.RealCube{Cube: mixed(2)})
	p.Want("Your 2x2", "stickers that differ")
	p.Press("ctrl+u")
	p.Want("Your 3x3")
}

func TestAnAnswerForAnotherCubeIsDropped(t *testing.T) {
	p := start(t)
	p.Paste(mixed(3).Facelets())
	p.Hold()
	p.Press("enter")
	p.Want("Looking for a short")
	p.Paste(mixed(2).Facelets())
	p.Settle()
	p.Want("Your 2x2", "Ready")
	p.WantNot("cancel")
}

func TestClicksPaintNothingDuringTheSearch(t *testing.T) {
	p := start(t)
	p.Paste(mixed(3).Facelets())
	p.Hold()
	p.Press("enter")
	p.Click(24, 13)
	p.Click(24, 13)
	p.Settle()
	p.Press("esc C")
	if p.Clipboard != mixed(3).Facelets() {
		t.Errorf("the painting became %s", p.Clipboard)
	}
}

func TestAChangedPaintingGetsANewSolution(t *testing.T) {
	p := start(t)
	p.Paste(cube.New(3).Apply(notation.MustParse(3, "R F")...).Facelets())
	p.Press("enter esc home")
	copyIn(p, mixed(3))
	p.Press("enter")
	if inHand := walk(p, mixed(3), -1); !inHand.Solved() {
		t.Errorf("the walk ends on %s", inHand)
	}
}

func TestPastes(t *testing.T) {
	p := start(t)
	p.Paste(cube.New(3).Facelets()[1:])
	p.Want("53 stickers", "Face 1 of 6")
	p.Paste(mixed(3).With(0, mixed(3).At(4)).Facelets())
	p.Want("cannot be solved", "10/9")
	p.Paste(cube.New(3).Apply(cube.Turn(3, cube.R, 1)).Facelets())
	p.Press("C")
	fromFacelets := p.Clipboard
	p.Press("ctrl+r")
	p.Paste("U: WWG WWG WWG\nR: RRR RRR RRR\nF: GGY GGY GGY\nD: YYB YYB YYB\nL: OOO OOO OOO\nB: WBB WBB WBB")
	p.Press("C")
	if p.Clipboard != fromFacelets {
		t.Errorf("by named faces it is %s", p.Clipboard)
	}
	p.Press("enter")
	p.Want("Next R':", "right face, a quarter", "turn towards you")
}

// BenchmarkKey times a sticker being painted and the frame after it, in true colour.
func BenchmarkKey(b *testing.B) {
	for _, window := range [][2]int{{80, 24}, {200, 60}} {
		for _, size := range []int{3, 7} {
			b.Run(fmt.Sprintf("%dx%d/size%d", window[0], window[1], size), func(b *testing.B) {
				p := modeltest.Start(b, modeltest.Setup{Options: model.Options{Tab: screen.PaintTab}})
				p.Send(tea.ColorProfileMsg{Profile: colorprofile.TrueColor})
				p.Resize(window[0], window[1])
				p.Paste(mixed(size).Facelets())
				for b.Loop() {
					p.Press("left w")
					p.Root.View()
				}
			})
		}
	}
}
