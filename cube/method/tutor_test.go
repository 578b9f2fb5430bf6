package method_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"cubist/cube"
	"cubist/cube/cubie"
	"cubist/cube/method"
	"cubist/cube/method/layers"
	"cubist/cube/notation"
	"cubist/cube/solve/steps"
)

var methods = map[string]method.Method{"beginner": method.Beginner, "cfop": method.CFOP, "two-look": method.TwoLook}

// searched are the methods whose steps need a search, which makes them slower to test.
var searched = map[string]method.Method{"roux": method.Roux, "zz": method.ZZ}

func moves(text string) cube.Moves { return notation.MustParse(3, text) }

func after(text string) cube.Cube { return cube.New(3).Apply(moves(text)...) }

// randomCubes returns uniformly random cubes, each held in a random way.
func randomCubes(count int) []cube.Cube {
	rng, ways := rand.New(rand.NewPCG(6, 6)), cube.Orientations(3)
	cubes := make([]cube.Cube, count)
	for i := range cubes {
		cubes[i] = cubie.Random(cubie.Anything(), rng).Stickers(3, cubie.Standard()).Apply(ways[rng.IntN(len(ways))]...)
	}
	return cubes
}

func thinned(count int) int {
	if testing.Short() {
		return count / 20
	}
	return count
}

// replay checks a solution on stickers, and returns its moves.
func replay(t *testing.T, tutor method.Tutor, start cube.Cube) (steps []method.Step, all cube.Moves) {
	t.Helper()
	steps, err := tutor.Solve(start)
	if err != nil {
		t.Fatal(err)
	}
	c := start
	for i, step := range steps {
		if c != step.Start || c.Solved() || i > 0 && step.Number < steps[i-1].Number {
			t.Fatalf("%s: step %d (%s) is out of turn", start, i, step.Goal)
		}
		if len(step.Turns) == 0 || step.Start.Apply(notation.MustParse(c.Size(), step.Notation())...) != step.End() {
			t.Fatalf("%s: the notation of %q is wrong", start, step.Turns)
		}
		if step.Goal == "" || step.Piece == "" || step.Hold == "" || step.How() == "" {
			t.Fatalf("%s: words are missing from %+v", start, step)
		}
		c, all = c.Apply(step.Moves()...), append(all, step.Moves()...)
	}
	if !c.Solved() {
		t.Fatalf("%s is not solved by %s", start, all)
	}
	return steps, all
}

func TestRandomCubesAreSolvedInFewMoves(t *testing.T) {
	cubes := randomCubes(thinned(100))
	for name, limit := range map[string]int{"beginner": 205, "cfop": 61, "two-look": 80} {
		var htm, etm int
		for _, c := range cubes {
			_, all := replay(t, method.Tutor{Method: methods[name]}, c)
			htm, etm = htm+all.Count().HTM, etm+len(all)
		}
		t.Logf("%s: mean %.1f face turns, %.1f with rotations", name, float64(htm)/float64(len(cubes)), float64(etm)/float64(len(cubes)))
		if htm > limit*len(cubes) {
			t.Errorf("%s: the mean is over %d", name, limit)
		}
	}
}

// lastLayers returns all 62,208 states of the last layer.
func lastLayers() (all []cubie.Cube) {
	var orders [][4]int
	for n := range 256 {
		if order := [4]int{n & 3, n >> 2 & 3, n >> 4 & 3, n >> 6}; 1<<order[0]|1<<order[1]|1<<order[2]|1<<order[3] == 15 {
			orders = append(orders, order)
		}
	}
	for _, corners := range orders {
		for _, edges := range orders {
			for turned := range 81 * 16 {
				c, twists := cubie.Solved(), turned/16
				for slot := range 4 {
					c.Corners[slot], c.Edges[slot] = cubie.NewPiece(corners[slot], twists%3), cubie.NewPiece(edges[slot], turned>>slot&1)
					twists /= 3
				}
				if cubie.TotalTwist(c.Corners[:])%3 == 0 && cubie.TotalTwist(c.Edges[:])%2 == 0 && cubie.Odd(c.Corners[:]) == cubie.Odd(c.Edges[:]) {
					all = append(all, c)
				}
			}
		}
	}
	return all
}

// Every step from a last-layer state ends on another such state, or is one of a
// run of twists, so the states are solved if no chain of steps goes round in a circle.
func TestEveryLastLayerIsSolved(t *testing.T) {
	states := lastLayers()
	if len(states) != 62208 {
		t.Fatalf("%d states", len(states))
	}
	for name, m := range methods {
		stride := 5
		if testing.Short() {
			stride = 997
		} else if name == "two-look" {
			stride = 31 // its steps are cases of the other sets too
		}
		tutor := method.Tutor{Method: m, Base: cube.D, KeepBase: true}
		solvable := map[string]bool{}
		for i := 0; i < len(states); i += stride {
			var chain []string
			for c := states[i].Stickers(3, cubie.Standard()); !c.Solved() && !solvable[seen(c)]; {
				chain = append(chain, seen(c))
				if len(chain) > 13 {
					t.Fatalf("%s does not solve %s", name, chain[0])
				}
				guide, err := tutor.Guide(c)
				if err != nil {
					t.Fatal(err)
				}
				c = c.Apply(guide.Step().Moves()...)
			}
			for _, state := range chain {
				solvable[state] = true
			}
		}
	}
}

// seen returns the stickers by their centres, which is all that the tutor goes by.
func seen(c cube.Cube) string {
	view, text := layers.See(c), make([]byte, layers.Stickers)
	for i := range text {
		text[i] = byte(view.At(i))
	}
	return string(text)
}

func TestTheCFOPCrossIsAShortestOne(t *testing.T) {
	for _, c := range randomCubes(20) {
		made, _ := replay(t, method.Tutor{Method: method.CFOP}, c)
		if got, want := len(made[0].Turns), len(steps.Cross(c, cube.U, 1)[0]); made[0].Number != 1 || got != want {
			t.Errorf("%s: the cross takes %d turns, not %d", c, got, want)
		}
	}
}

func TestFinishedPiecesAreKept(t *testing.T) {
	for _, c := range randomCubes(thinned(100)) {
		for name, m := range methods {
			steps, _ := replay(t, method.Tutor{Method: m}, c)
			for _, step := range steps {
				before := layers.See(step.Start.Apply(step.Rotation...)).Home()
				kept := before & layers.Cross
				switch {
				case name != "beginner" && step.Number == 1, step.Stage.Name == "Twist corners":
					continue
				case step.Stage.Name == "F2L":
					for _, pair := range method.Pairs.Parts {
						if before.Holds(pair) {
							kept |= pair
						}
					}
				case step.Stage.Name == "First layer":
					kept |= before & layers.BottomCorners
				case step.Number > 2:
					kept = before & (layers.F2L &^ layers.Centres)
				}
				if !layers.See(step.End()).Home().Holds(kept) {
					t.Fatalf("%s, %s: %q breaks a finished piece", name, step.Start, step.Goal)
				}
			}
		}
	}
}

func TestHalfSolvedCubesGoOnFromWhereTheyAre(t *testing.T) {
	for _, test := range []struct {
		setup  string
		method method.Method
		stage  string
		hold   string
	}{
		{"z2 R U R' U R U2 R'", method.CFOP, "OLL", "yellow on top"},
		{"x R U R' U R U2 R' z", method.CFOP, "OLL", "green on top"},
		{"R U R' U' y L' U L", method.CFOP, "F2L", "white on top"},
		{"z2 F' U' F U R U R' U'", method.Beginner, "Middle layer", "yellow on top"},
		{"z2 (R' D' R D)2 U", method.Beginner, "Twist corners", "yellow on top"},
		{"z2 (R' D' R D)2 U R' D' R D y", method.Beginner, "Twist corners", "yellow on top"},
	} {
		steps, _ := replay(t, method.Tutor{Method: test.method}, after(test.setup))
		if steps[0].Stage.Name != test.stage || !strings.Contains(steps[0].Hold, test.hold) {
			t.Errorf("%s begins with %s: %s", test.setup, steps[0].Stage, steps[0].Hold)
		}
	}
}

func TestColoursTakeTheCallersNames(t *testing.T) {
	tutor := method.Tutor{Names: [6]string{"c0", "c1", "c2", "c3", "c4", "c5"}}
	for _, tutor.Method = range methods {
		steps, _ := replay(t, tutor, randomCubes(1)[0])
		for _, step := range steps {
			for _, colour := range cube.Faces {
				if words := step.Goal + step.Piece + step.Hold + step.How(); strings.Contains(words, " "+colour.Colour()) {
					t.Errorf("%q names %s", words, colour.Colour())
				}
			}
		}
	}
}

func TestRouxAndZZSolveInFewMoves(t *testing.T) {
	cubes := randomCubes(thinned(20))
	for name, m := range searched {
		turns := 0
		for _, c := range cubes {
			_, all := replay(t, method.Tutor{Method: m}, c)
			turns += all.Count().STM
		}
		if mean := turns / len(cubes); mean > 65 {
			t.Errorf("%s takes %d moves", name, mean)
		}
	}
}

func randomPockets(count int) (cubes []cube.Cube) {
	rng := rand.New(rand.NewPCG(2, 2))
	for range count {
		cubes = append(cubes, cube.New(2).Apply(cube.RandomMoves(2, 30, rng)...).Apply(cube.Orientations(2)[rng.IntN(24)]...))
	}
	return cubes
}

func TestThe2x2IsSolvedWithThreeSequences(t *testing.T) {
	for _, c := range randomPockets(thinned(100)) {
		made, _ := replay(t, method.Tutor{}, c)
		for _, step := range made {
			for _, action := range step.Actions {
				if known := []string{"R U R' U'", "U R U' L' U R' U' L", "R' D' R D", "U", "U'", "U2"}; !slices.Contains(known, action.Moves.String()) {
					t.Fatalf("%s needs %s", c, action.Moves)
				}
			}
		}
	}
}

func TestPairsGoIntoAllFourSlotsWithFewRotations(t *testing.T) {
	slots, rotations, pairs := map[string]bool{}, 0, 0
	for _, c := range randomCubes(thinned(100)) {
		made, _ := replay(t, method.Tutor{Method: method.CFOP}, c)
		for _, step := range made {
			if _, slot, ok := strings.Cut(step.Hold, "its slot is at the "); ok {
				slots[slot], rotations, pairs = true, rotations+len(step.Rotation), pairs+1
			}
		}
	}
	t.Logf("%d rotations for %d pairs", rotations, pairs)
	if len(slots) != 4 || 2*rotations > pairs {
		t.Errorf("%d pairs take %d rotations, and go to %v", pairs, rotations, slots)
	}
}

// The search and the reading of stickers are written apart, so each checks the other.
func TestSearchGoalsAgreeWithTheStages(t *testing.T) {
	for _, m := range searched {
		made, _ := replay(t, method.Tutor{Method: m}, randomCubes(1)[0])
		for _, stage := range m.Stages[:len(m.Stages)-1] {
			goal := method.SearchGoal(stage.Goal)
			for _, step := range made {
				for _, pose := range layers.Poses(step.Start, cube.Faces, layers.Centres, cube.U) {
					if got, want := goal.Reached(pose.Cube()), stage.Goal.Reached(pose.View); got != want {
						t.Errorf("%s on %s: the search says %t", stage.Name, pose.Cube(), got)
					}
				}
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	if _, err := (method.Tutor{}).Solve(cube.New(4)); err == nil || !strings.Contains(err.Error(), "4x4") {
		t.Errorf("a 4x4: %v", err)
	}
	flipped := cube.New(3).With(7, cube.F).With(19, cube.U)
	if _, err := (method.Tutor{}).Guide(flipped); !errors.As(err, new(*cubie.Impossible)) {
		t.Errorf("a flipped edge: %v", err)
	}
}

func TestMarksFollowThePiece(t *testing.T) {
	steps, _ := replay(t, method.Tutor{Base: cube.D}, after("U R U' R'"))
	sorted := func(stickers []int) []int { return slices.Sorted(slices.Values(stickers)) }
	step := steps[0]
	if marks := step.Marks(step.Start); len(marks.Piece) != 3 || !slices.Equal(sorted(marks.Place), []int{15, 26, 29}) || len(marks.Dim) != 28 {
		t.Errorf("before: %+v", marks)
	}
	if marks := step.Marks(step.End()); !slices.Equal(sorted(marks.Piece), []int{15, 26, 29}) || len(marks.Place) > 0 {
		t.Errorf("after: %+v", marks)
	}
}

func BenchmarkSolve(b *testing.B) {
	cubes := randomCubes(1000)
	for name, m := range methods {
		b.Run(name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				if _, err := (method.Tutor{Method: m}).Solve(cubes[i%len(cubes)]); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
