package method_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"cubist/cube"
	"cubist/cube/method"
	"cubist/cube/method/layers"
)

var learners = flag.Int("learners", 30, "how many learners solve a cube of each size")

// mistake returns what a beginner might do in place of the step.
func mistake(step method.Step, rng *rand.Rand) cube.Moves {
	size, turns := step.Start.Size(), step.Turns
	at := rng.IntN(len(turns))
	switch rng.IntN(8) {
	case 0: // the cube is not turned round first
		return turns
	case 1: // nor the top
		last := step.Actions[len(step.Actions)-1]
		return slices.Concat(step.Rotation, last.Moves)
	case 2: // a move goes the wrong way
		return slices.Concat(step.Rotation, turns[:at], turns[at:at+1].Inverse())
	case 3: // a move is left out
		return slices.Concat(step.Rotation, turns[:at], turns[at+1:])
	case 4: // once too often
		return slices.Concat(step.Moves(), step.Actions[len(step.Actions)-1].Moves)
	case 5: // the whole cube is turned to have a look
		return slices.Concat(step.Rotation, turns[:at], cube.Moves{cube.Rotation(size, cube.Axis(rng.IntN(3)), 1)})
	case 6: // the other hand
		return slices.Concat(step.Rotation, turns.Mirror(cube.X))
	}
	return cube.RandomMoves(size, 1, rng)
}

// A learner who makes typical mistakes is only told what is so, and always gets home.
func TestWhatIsSaidIsSo(t *testing.T) {
	if testing.Short() {
		t.Skip("too slow under the race detector")
	}
	rng := rand.New(rand.NewPCG(3, 3))
	for i, c := range slices.Concat(randomCubes(*learners), randomPockets(*learners)) {
		tutor := method.Tutor{KeepBase: true, Method: []method.Method{method.Beginner, method.Beginner, method.TwoLook}[i%3]}
		guide, _ := tutor.Guide(c)
		for steps := 0; !guide.Step().Solved(); steps++ {
			if steps > 500 {
				t.Fatalf("%s: no end", c)
			}
			made := guide.Step().Moves()
			if guide.Slip() == "" && rng.IntN(4) == 0 {
				made = mistake(guide.Step(), rng)
			}
			for _, m := range made {
				before := guide
				guide = guide.Follow(m)
				if err := check(tutor, before, guide); err != nil {
					step := guide.Step()
					t.Fatalf("%s on %s: %v\n%s\n%s %s %s", m, before.Cube(), err, guide.Slip(), step.Goal, step.Piece, step.Hold)
				}
			}
		}
	}
}

var (
	pieceName = regexp.MustCompile(`(white|yellow|red|green|orange|blue)(-[a-z]+)+`)
	holdWords = regexp.MustCompile(`^Hold (\w+) on top and (\w+) in front`)
	brokeWhat = regexp.MustCompile(`broke (the white cross|the white layer|the middle layer|the yellow cross)`)
)

func colourNamed(name string) cube.Face {
	return cube.Face(slices.IndexFunc(cube.Faces[:], func(f cube.Face) bool { return f.Colour() == name }))
}

func piecesNamed(text string) (pieces []layers.Piece) {
	for _, name := range pieceName.FindAllString(text, -1) {
		var piece layers.Piece
		for colour := range strings.SplitSeq(name, "-") {
			piece |= layers.PieceOf(colourNamed(colour))
		}
		pieces = append(pieces, piece)
	}
	return pieces
}

// check reads the guide's words back, and holds them against the stickers.
func check(tutor method.Tutor, before, guide method.Guide) error {
	step, c := guide.Step(), guide.Cube()
	switch {
	case step.Solved() != c.Solved() && guide.Made() == 0 && guide.Slip() == "":
		return fmt.Errorf("solved is %t", step.Solved())
	case step.Solved():
		return nil
	case guide.Slip() != "":
		return checkSlip(guide)
	case tutor.Progress(step.End()).Stage < step.Number-1:
		return fmt.Errorf("%s goes backwards", step.Moves())
	case step.Goal != before.Step().Goal && before.Slip() != "" && tutor.Progress(c).Stage <= before.Step().Number-1 &&
		tutor.Progress(c) == tutor.Progress(before.Step().End()) && guide.Notice() == "" && len(before.Step().Turns) > 1 && !before.Follow(before.Step().Moves()...).Underway():
		return fmt.Errorf("the goal changed from %q without a word", before.Step().Goal)
	case guide.Underway():
		return nil
	}
	marked := step.Marks(c).Piece
	for _, piece := range piecesNamed(step.Goal + step.Piece) {
		if stickers := method.StickersOf(c, piece); len(stickers) == 0 || !slices.Contains(marked, stickers[0]) {
			return fmt.Errorf("the piece %v is named and not marked", piece.Faces())
		}
	}
	held := c.Apply(step.Rotation...)
	if hold := holdWords.FindStringSubmatch(step.Hold); hold != nil {
		if v := layers.See(held); v.Colour(cube.U) != colourNamed(hold[1]) || v.Colour(cube.F) != colourNamed(hold[2]) {
			return fmt.Errorf("%s does not hold it so", step.Rotation)
		}
	}
	return checkPlace(step, held)
}

func checkPlace(step method.Step, held cube.Cube) error {
	named := piecesNamed(step.Goal)
	if len(named) == 0 {
		return nil
	}
	var place layers.Piece
	for _, sticker := range method.StickersOf(held, named[0]) {
		place |= layers.PieceOf(layers.FaceAt(layers.Widen(held.Size(), sticker)))
	}
	for words, so := range map[string]bool{
		"It is in the top layer":                  place.Has(cube.U),
		"It is in the bottom layer":               place.Has(cube.D),
		"It is in the middle layer":               !place.Has(cube.U) && !place.Has(cube.D),
		"the edge is in the front side":           place.Has(cube.F),
		"the corner is at the bottom front right": place == layers.PieceOf(cube.D, cube.F, cube.R),
		"the corner is at the top front right":    place == layers.PieceOf(cube.U, cube.F, cube.R),
		"the edge is at the front right":          place == layers.PieceOf(cube.F, cube.R),
		"the edge is at the front left":           place == layers.PieceOf(cube.F, cube.L),
	} {
		if !so && strings.Contains(step.Piece+strings.Replace(step.Hold, "the other corner", "the corner", 1), words) {
			return fmt.Errorf("%q, but it is at %v", words, place.Faces())
		}
	}
	return nil
}

func checkSlip(guide method.Guide) error {
	back := guide.Follow(guide.Step().Moves()...)
	if back.Slip() != "" {
		return fmt.Errorf("after going back by %s it says %q", guide.Step().Moves(), back.Slip())
	}
	broke := brokeWhat.FindStringSubmatch(guide.Slip())
	if broke == nil || guide.Cube().Size() < 3 {
		return nil
	}
	whole := func(c cube.Cube) bool {
		v := layers.See(c.Apply(layers.HoldBelow(c, cube.U)...))
		return map[string]bool{
			"the white cross":  v.Home().Holds(layers.Cross),
			"the white layer":  v.Home().Holds(layers.Cross | layers.BottomCorners),
			"the middle layer": v.Home().Holds(layers.MiddleEdges),
			"the yellow cross": v.Showing(cube.U, cube.U).Holds(layers.TopEdges),
		}[broke[1]]
	}
	if whole(guide.Cube()) || !back.Underway() && !whole(back.Cube()) {
		return fmt.Errorf("%s was whole: %t, and is whole: %t", broke[1], whole(back.Cube()), whole(guide.Cube()))
	}
	return nil
}
