package paint_test

import (
	"strings"
	"testing"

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

func TestACopiedCubeIsWalkedToSolved(t *testing.T) {
	for size, keys := range map[int]string{2: "-", 3: ""} {
		p, inHand := start(t), cube.New(size).Apply(notation.MustParse(size, "x y R U2 F' L D B2 R' U F2 D' L2 B U R F")...)
		p.Press(keys)
		copyIn(p, inHand)
		p.Want("This cube can be solved")
		p.Press("enter")
		for strings.Contains(p.Text(), "Next ") {
			_, status, _ := strings.Cut(p.Text(), "Next ")
			move, _, _ := strings.Cut(status, ":")
			inHand = inHand.Apply(notation.MustParse(size, move)...)
			p.Press("right")
		}
		if p.Want("Solved"); !inHand.Solved() {
			t.Errorf("the %dx%[1]d in the hand is not solved", size)
		}
	}
}

func TestAMistakeIsPointedAtAndMended(t *testing.T) {
	p := start(t)
	copyIn(p, cube.New(3).Apply(cube.Turn(3, cube.R, 1)).With(cube.Index(3, cube.F, 0, 0), cube.B))
	p.Want("cannot be solved", "10/9", "8/9", "✕")
	p.Click(16, 9) // the first sticker of the front face
	p.Click(p.Find("G  green"))
	p.Want("This cube can be solved")
	p.Press("ctrl+r ctrl+u H")
	p.Want("Hint")
}

func TestPastes(t *testing.T) {
	p := start(t)
	p.Paste(strings.Repeat("U", 53))
	p.Want("53 stickers", "Face 1 of 6")
	p.Paste(cube.New(3).Apply(cube.Turn(3, cube.R, 1)).Facelets())
	p.Press("enter")
	p.Want("Next R':", "right face, a quarter", "turn towards you")
}
