package paint

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"cubist/cube"
	"cubist/internal/config"
	"cubist/model/keymap"
	"cubist/model/widget"
)

var colourWord = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\b(` + strings.Join(config.FaceNames, "|") + `)\b( \([URFDLB]\))?`)
})

// inOwnColours renames the standard colours as the legend has them. Where a text
// gives a colour's face letter, as in "white (U)", it gets the colour's letter.
func (s *Screen) inOwnColours(text string) string {
	return colourWord().ReplaceAllStringFunc(text, func(word string) string {
		name, _, lettered := strings.Cut(word, " ")
		colour := s.app.Settings.Unheld[slices.Index(config.FaceNames, name)]
		if lettered {
			return colour.Name + " (" + string(colour.Letter) + ")"
		}
		return colour.Name
	})
}

// centreOf names the colour in the middle of a face, on a cube of odd size.
func (s *Screen) centreOf(c cube.Cube, face cube.Face) string {
	middle := c.Size() / 2
	return s.app.Settings.Unheld[c.At(cube.Index(c.Size(), face, middle, middle))].Name
}

// holding says how to hold the cube so that the face under the cursor is seen as
// the net has it.
func (s *Screen) holding() string {
	size, first, usual := s.cube.Size(), "face 1", ", and remember which"
	if size%2 == 1 {
		usual = "; " + s.inOwnColours("white on top and green facing you") + " is usual"
		if s.painted[cube.Index(size, cube.F, size/2, size/2)] {
			first = "the " + s.centreOf(s.cube, cube.F) + " centre"
		}
	}
	const again = "keep the same side on top. Turn the whole cube so that its right side faces you."
	return [...]string{
		cube.F: "Hold your cube any way up" + usual + ". Copy the side that faces you, row by row.",
		cube.R: capital(again),
		cube.B: "Once more: " + again,
		cube.L: "And again: " + again,
		cube.U: "Turn the cube until " + first + " faces you. Tip the top towards you, so that " + first + " points down.",
		cube.D: "Tip the cube the other way, until the old bottom faces you and " + first + " points up.",
	}[faceOrder[s.face()]]
}

// walkHold says how to hold the cube for the solution's next move.
func (s *Screen) walkHold(c cube.Cube) string {
	if c.Size()%2 == 0 {
		return "Hold the cube as you did for face 1, and keep it that way."
	}
	return "Hold the " + s.centreOf(c, cube.U) + " centre on top and the " + s.centreOf(c, cube.F) + " centre facing you."
}

// place says where the cursor is, as someone counts on the cube in their hand.
func (p *painting) place() string {
	onFace := p.at % p.area()
	return fmt.Sprintf("face %d, row %d, sticker %d", p.face()+1, onFace/p.cube.Size()+1, onFace%p.cube.Size()+1)
}

func capital(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

// sentences makes each clause of an error a sentence.
func sentences(reason string) string {
	clauses := strings.Split(reason, "; ")
	for i, clause := range clauses {
		clauses[i] = capital(clause) + "."
	}
	return strings.Join(clauses, " ")
}

func (s *Screen) status() string {
	t := s.app.Theme
	switch {
	case s.search != nil:
		return widget.Searching(s.app, s.search)
	case s.walking && s.walk.Made() < len(s.walk.Script().Moves):
		return "Make the move on your cube, and then press " + s.app.Key(keymap.Right) + "."
	case s.walking:
		return ""
	case len(s.marked()) > 0:
		return t.Bad("This cube cannot be solved.") + " Check ◆, which is on " + s.place() + "."
	case s.fault != nil:
		return t.Bad("This cube cannot be solved.") + " If the copy is true, it was assembled wrongly."
	case s.complete():
		return t.Good("This cube can be solved.") + " Press " + s.app.Key(keymap.Accept) + " to be led through it."
	}
	return "Press the key for the colour of the sticker at ◆. " + t.Dim("Or paste a facelet string.")
}
