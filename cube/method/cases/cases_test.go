package cases_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"cubist/cube"
	"cubist/cube/cubie"
	"cubist/cube/method/cases"
	"cubist/cube/method/layers"
	"cubist/cube/notation"
)

var solved = cube.New(3)

func TestEachCaseIsItsOwnAndKeepsWhatIsDone(t *testing.T) {
	for set, count := range map[cases.Set]int{cases.F2L: 41, cases.OLL: 57, cases.PLL: 21, cases.OLLEdges: 3, cases.PLLCorners: 2} {
		if len(set.Cases()) != count {
			t.Errorf("%s has %d cases", set, len(set.Cases()))
		}
		kept := layers.TwoLayers(cube.D)
		if set == cases.F2L {
			kept &^= layers.PieceOf(cube.F, cube.R).Alone() | layers.PieceOf(cube.D, cube.F, cube.R).Alone()
		}
		for _, match := range set.Matches() {
			position := solved.Apply(match.Moves().Inverse()...)
			if got, _ := set.Recognise(position); got.Case != match.Case {
				t.Errorf("%s is taken for %q", match.Case.Name(), got.Case.Name())
			}
			view := layers.See(position)
			if !view.Home().Holds(kept) || set == cases.PLL && !view.Oriented(cube.U) || len(layers.HoldLike(position, solved)) > 0 {
				t.Errorf("%s breaks what is done", match.Case.Name())
			}
			if named, ok := cases.Named(strings.ToLower(match.Case.Name())); named != match.Case || ok == (named == cases.Case{}) {
				t.Errorf("%s is not found by its name", match.Case.Name())
			}
		}
	}
}

// The numbers of positions are those of the arithmetic: 5 places for each piece of
// a pair with 3 and 2 twists; 27 twists and 8 flips; 4!·4!/2 orders.
func TestTheSetsAreComplete(t *testing.T) {
	top := []int{0, 1, 2, 3}
	corners, edges := []int{0, 1, 2, 3, cubie.DFR}, []int{0, 1, 2, 3, cubie.FR}
	rng := rand.New(rand.NewPCG(1, 2))
	for _, test := range []struct {
		set       cases.Set
		free      cubie.Freedom
		positions int
	}{
		{cases.F2L, cubie.Freedom{MoveCorners: corners, MoveEdges: edges, TwistCorners: corners, FlipEdges: edges}, 15 * 10},
		{cases.OLL, cubie.Freedom{MoveCorners: top, MoveEdges: top, TwistCorners: top, FlipEdges: top}, 27 * 8},
		{cases.PLL, cubie.Freedom{MoveCorners: top, MoveEdges: top}, 24 * 24 / 2},
	} {
		ways := map[string]bool{} // distinct positions need distinct moves
		for draws := 0; len(ways) < test.positions; draws++ {
			c := cubie.Random(test.free, rng).Stickers(3, cubie.Standard())
			match, ok := test.set.Recognise(c)
			if !ok || !test.set.Done(c.Apply(match.Moves()...)) || draws > 50*test.positions {
				t.Fatalf("%s: %s is not solved, after %d positions", test.set, c, len(ways))
			}
			ways[match.Moves().String()] = true
		}
	}
}

// These algorithms are other published ones than the package's own, so they check the names.
func TestOtherAlgorithmsFitTheirCases(t *testing.T) {
	for name, algorithm := range map[string]string{
		"PLL Ua": "R U' R U R U R U' R' U' R2", "PLL Ub": "R2 U R U R' U' R' U' R' U R'",
		"PLL Aa": "R' F R' B2 R F' R' B2 R2", "PLL Ab": "x R2 D2 R U R' D2 R U' R",
		"PLL Ja": "x R2 F R F' R U2 r' U r U2", "PLL Jb": "R U2 R' U' R U2 L' U R' U' L",
		"PLL V": "R' U R' U' y R' F' R2 U' R' U R' F R F", "PLL Ga": "R2 u R' U R' U' R u' R2 y' R' U R",
		"PLL Gb": "F' U' F R2 u R' U R U' R u' R2", "PLL Gc": "R2 u' R U' R U R' u R2 y R U' R'",
		"PLL Na": "L U' R U2 L' U R' L U' R U2 L' U R'", "PLL Ra": "R U R' F' R U2 R' U2 R' F R U R U2 R'",
		"OLL 26": "R' U' R U' R' U2 R", "OLL 21": "F (R U R' U')3 F'", "OLL 44": "f R U R' U' f'",
		"OLL 8": "l' U' L U' L' U2 l", "OLL 12": "F R U R' U' F' U F R U R' U' F'", "OLL 32": "S R U R' U' R' F R f'",
		"OLL 52": "R U R' U R U' B U' B' R'", "OLL 51": "f (R U R' U')2 f'", "OLL 23": "R2 D R' U2 R D' R' U2 R'",
		"F2L 1": "R' F R F'", "F2L 3": "y' R' U' R", "F2L 15": "R U R' U2 R U' R' U R U' R'",
	} {
		c, _ := cases.Named(name)
		if err := c.Check(notation.MustParse(3, algorithm)); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestWrongAlgorithmsAreToldWhy(t *testing.T) {
	sune, _ := cases.Named("OLL 27")
	for algorithm, want := range map[string]string{
		"R U2 R' U' R U' R'": "that solves OLL 26, not OLL 27",
		"R U R' U R U2":      "that breaks the first two layers",
		"U":                  "that does not solve OLL 27",
		"(R U)31":            "an algorithm may have 60 moves, and this has 62",
	} {
		if err := sune.Check(notation.MustParse(3, algorithm)); err == nil || err.Error() != want {
			t.Errorf("%s: %v", algorithm, err)
		}
	}
}

func TestFitAddsTheTurnsOfTheTop(t *testing.T) {
	aa, _ := cases.Named("PLL Aa")
	position := aa.Position(solved.Apply(layers.Turn(cube.U, 1)...)).Apply(layers.Turn(cube.U, 2)...)
	if moves, ok := aa.Fit(position, notation.MustParse(3, "x R' U R' D2 R U' R' D2 R2")); !ok || !position.Apply(moves...).Solved() {
		t.Errorf("%s does not solve it", moves)
	}
}
