package cases_test

import (
	"slices"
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
	counts := map[string]int{
		"f2l": 41, "oll": 57, "pll": 21, "coll": 40, "zbll": 472, "cmll": 42, "wv": 27, "cll": 42, "eg1": 43, "eg2": 43,
		"oll-edges": 3, "pll-corners": 2, "cmll-orient": 7, "cmll-permute": 2,
	}
	for _, set := range cases.All() {
		if len(set.Cases()) != counts[set.Key()] {
			t.Errorf("%s has %d cases", set, len(set.Cases()))
		}
		if testing.Short() && len(set.Cases()) > 30 {
			continue
		}
		for _, c := range set.Cases() {
			position := c.Position(cube.New(set.Size()))
			if got, _ := set.Recognise(position); got.Case != c {
				t.Errorf("%s is taken for %q", c.Name(), got.Case.Name())
			}
			if set.Size() == 3 && !set.From().Reached(layers.Poses(position, cube.Faces, 0, cube.D)[0].View) {
				t.Errorf("%s breaks what is done", c.Name())
			}
			if named, _ := cases.Named(strings.ToLower(c.Name())); named != c {
				t.Errorf("%s is not found by its name", c.Name())
			}
			for _, algorithm := range c.Algorithms() {
				if _, err := c.With(algorithm); err != nil {
					t.Errorf("%s: %s: %v", c.Name(), algorithm, err)
				}
			}
		}
	}
}

// arrangements returns every order of some slots' pieces, with every twist if there is more than one.
func arrangements(pieces []cubie.Piece, slots []int, move bool, twists int) [][]cubie.Piece {
	if len(slots) == 0 {
		return [][]cubie.Piece{pieces}
	}
	var all [][]cubie.Piece
	for i, from := range slots {
		for twist := 0; twist < twists && (move || i == 0); twist++ {
			next := slices.Clone(pieces)
			next[from], next[slots[0]] = next[slots[0]], cubie.NewPiece(next[from].Home(), twist)
			all = append(all, arrangements(next, slots[1:], move, twists)...)
		}
	}
	return all
}

// Every position that a step can meet is made from its pieces, and must be solved.
// Between them they must meet every case of the set.
func TestTheSetsAreComplete(t *testing.T) {
	top, home := []int{0, 1, 2, 3}, cubie.Solved()
	corners := func(slots []int, move bool, twists int) [][]cubie.Piece {
		return arrangements(home.Corners[:], slots, move, twists)
	}
	edges := func(slots []int, move bool, flips int) [][]cubie.Piece {
		return arrangements(home.Edges[:], slots, move, flips)
	}
	swapped := func(a, b int) [][]cubie.Piece {
		pieces := home.Corners
		pieces[a], pieces[b] = pieces[b], pieces[a]
		return arrangements(pieces[:], top, true, 3)
	}
	eitherParity := edges(top[:2], true, 1)
	var pairCorners, pairEdges [][]cubie.Piece
	for _, slot := range top {
		pairCorners = append(pairCorners, corners([]int{cubie.DFR, slot}, true, 3)...)
		pairEdges = append(pairEdges, edges([]int{cubie.FR, slot, (slot + 1) % 4}, true, 2)...)
	}
	joined, _, _ := cubie.Read(solved.Apply(notation.MustParse(3, "R U R' U'")...))
	for _, test := range []struct {
		set            cases.Set
		corners, edges [][]cubie.Piece
		others         []cases.Set // for the positions that the set leaves out
	}{
		{cases.F2L, pairCorners, pairEdges, nil},
		{cases.OLL, corners(top, false, 3), edges(top, false, 2), nil},
		{cases.PLL, corners(top, true, 1), edges(top, true, 1), nil},
		{cases.COLL, corners(top, true, 3), eitherParity, []cases.Set{cases.PLLCorners}},
		{cases.ZBLL, corners(top, true, 3), edges(top, true, 1), []cases.Set{cases.PLL}},
		{cases.CMLL, corners(top, true, 3), edges([]int{cubie.UF, cubie.DB}, true, 2), nil},
		{cases.WV, twisted(joined), [][]cubie.Piece{joined.Edges[:]}, nil},
		{cases.CLL, corners(top, true, 3), eitherParity, nil},
		{cases.EG1, slices.Concat(swapped(cubie.DFR, cubie.DLF), swapped(cubie.DBL, cubie.DLF)), eitherParity, nil},
		{cases.EG2, swapped(cubie.DLF, cubie.DRB), eitherParity, nil},
		{cases.CMLLOrient, corners(top, false, 3), eitherParity, nil},
		{cases.CMLLPermute, corners(top, true, 1), eitherParity, nil},
	} {
		if testing.Short() && test.set != cases.PLL {
			continue
		}
		met := map[cases.Case]bool{}
		for _, c := range test.corners {
			for _, e := range test.edges {
				if cubie.Odd(c) != cubie.Odd(e) || cubie.TotalTwist(c)%3 != 0 || cubie.TotalTwist(e)%2 != 0 {
					continue
				}
				position := cubie.Cube{Corners: [8]cubie.Piece(c), Edges: [12]cubie.Piece(e)}.Stickers(test.set.Size(), cubie.Standard())
				match, ok := test.set.Recognise(position)
				met[match.Case] = true
				if !ok && test.others != nil {
					match, ok = test.others[0].Recognise(position)
				}
				if !ok || !test.set.Finished(position, position.Apply(match.Moves()...)) {
					t.Fatalf("%s does not solve %s", test.set, position)
				}
			}
		}
		delete(met, cases.Case{})
		if len(met) != len(test.set.Cases()) {
			t.Errorf("%s: only %d cases come up", test.set, len(met))
		}
	}
}

// twisted returns the corners with every twist of those that belong on top.
func twisted(c cubie.Cube) [][]cubie.Piece {
	var slots []int
	for slot, piece := range c.Corners {
		if piece.Home() < cubie.DFR {
			slots = append(slots, slot)
		}
	}
	return arrangements(c.Corners[:], slots, false, 3)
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
		"CMLL S1": "r U R' U R U2 r'", "CLL H1": "R2 U2 R' U2 R2", "EG-2 O2": "R2 B2 R2", "EG-1 O1": "y2 R2 U F2 U2 R2 U R2",
		"F2L 1": "R' F R F'", "F2L 3": "y' R' U' R", "F2L 15": "R U R' U2 R U' R' U R U' R'",
	} {
		c, _ := cases.Named(name)
		if err := c.Check(notation.MustParse(c.Set.Size(), algorithm)); err != nil {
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

func TestArrowsFollowThePieces(t *testing.T) {
	for name, want := range map[string][][2]int{
		"PLL T":  {{2, 8}, {3, 5}, {5, 3}, {8, 2}},
		"PLL Ga": {{0, 6}, {1, 5}, {5, 7}, {6, 8}, {7, 1}, {8, 0}},
		"PLL H":  {{1, 7}, {3, 5}, {5, 3}, {7, 1}},
		"PLL Ua": {{3, 7}, {5, 3}, {7, 5}},
		"PLL Aa": {{0, 2}, {2, 8}, {8, 0}},
		"OLL 27": nil, "ZBLL T1-1": nil,
	} {
		c, _ := cases.Named(name)
		_, arrows := c.Diagram(solved)
		slices.SortFunc(arrows, func(a, b [2]int) int { return a[0] - b[0] })
		if !slices.Equal(arrows, want) {
			t.Errorf("%s: %v", name, arrows)
		}
	}
}

func TestTriggers(t *testing.T) {
	for algorithm, want := range map[string]string{
		"R U R' U' R' F R F'":                  "(R U R' U')|(R' F R F')",
		"F R U R' U' F'":                       "F|(R U R' U')|F'",
		"R U R' U R U2 R'":                     "(R U R' U)|(R U2 R')",
		"r U R' U' r' F R F'":                  "(r U R' U')|(r' F R F')",
		"M2 U M2 U2 M2 U M2":                   "M2|U|M2|U2|M2|U|M2",
		"R U R' U' R' F R2 U' R' U' R U R' F'": "(R U R' U')|R'|F|R2|U'|R'|U'|(R U R')|F'",
	} {
		if got := strings.Join(cases.Triggers(algorithm), "|"); got != want {
			t.Errorf("%s: %s", algorithm, got)
		}
	}
}

func TestAnAlignedAlternativeStartsFromTheCasesPicture(t *testing.T) {
	if got := cases.F2L.Cases()[0].Aligned("U R U2 R'"); got != "U2 R U2 R'" {
		t.Errorf("F2L 1: %s", got)
	}
	for _, set := range []cases.Set{cases.F2L, cases.OLL} {
		for _, c := range set.Cases() {
			start := c.Position(cube.New(3))
			for _, algorithm := range c.Algorithms() {
				if aligned := c.Aligned(algorithm); !set.Finished(start, start.Apply(notation.MustParse(3, aligned)...)) {
					t.Errorf("%s: %s", c.Name(), aligned)
				}
			}
		}
	}
}
