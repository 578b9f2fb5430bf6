package notation_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"cubist/cube"
	"cubist/cube/notation"
)

func chunks(text string, length int) (parts []string) {
	for part := range slices.Chunk([]byte(text), length) {
		parts = append(parts, string(part))
	}
	return parts
}

// spellings writes a cube as people and programs do.
func spellings(c cube.Cube) map[string]string {
	size, letters := c.Size(), c.Facelets()
	colours := strings.NewReplacer("U", "W", "F", "G", "D", "Y", "L", "O").Replace(letters)
	faces := chunks(colours, size*size)
	row := func(face cube.Face, i int) string { return strings.Join(chunks(faces[face][i*size:][:size], 1), " ") }
	var net [3]string
	var named string
	for i := range size {
		net[0] += "        " + row(cube.U, i) + "\n"
		net[1] += row(cube.L, i) + "   " + row(cube.F, i) + "   " + row(cube.R, i) + "   " + row(cube.B, i) + "\n"
		net[2] += "        " + row(cube.D, i) + "\n"
	}
	for _, face := range []cube.Face{cube.F, cube.B, cube.U, cube.D, cube.L, cube.R} {
		named += fmt.Sprintf("%s: %s\r\n", face.Name(), faces[face])
	}
	return map[string]string{
		"plain":       letters,
		"spaced":      strings.Join(chunks(colours, 1), " "),
		"rows":        strings.Join(chunks(strings.ToLower(colours), size), ", "),
		"spreadsheet": "\ufeff" + strings.Join(chunks(strings.Join(chunks(letters, 1), ";")+";", 2*size), "\r\n"),
		"program":     "['" + strings.Join(chunks(letters, size*size), "', '") + "']",
		"grouped":     "# mine, 2 of 2\n(" + strings.Join(chunks(letters, size), ").(") + ")",
		"net":         strings.Join(net[:], "\n"),
		"named":       named,
		"ULFRBD":      faces[cube.U] + faces[cube.L] + faces[cube.F] + faces[cube.R] + faces[cube.B] + faces[cube.D],
	}
}

func TestADescriptionIsReadOrRefusedAsOne(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	cubes := 120
	if testing.Short() {
		cubes = 6
	}
	for i := range cubes {
		size := cube.MinSize + i%6
		c := cube.New(size).Apply(cube.RandomMoves(size, 30, rng)...)
		for name, text := range spellings(c) {
			input, err := notation.ReadInput(3, text)
			if err != nil || input.Cube != c || (len(input.Remarks) > 0) != (name == "ULFRBD") {
				t.Fatalf("%s: %q gave %v, %q, %v", name, text, input.Cube, input.Remarks, err)
			}
			if _, err := notation.Parse(3, text); !errors.Is(err, notation.ErrDescribesCube) {
				t.Fatalf("%s: %q as moves gave %v", name, text, err)
			}
			last := strings.LastIndexAny(text, "URFDLBWGYOrbwgyo")
			for _, instead := range []string{"", "RR", "?"} {
				damaged := text[:last] + instead + text[last+1:]
				if input, err := notation.ReadInput(3, damaged); err == nil || !input.Described && size > cube.MinSize {
					t.Fatalf("%s: %q gave %v, %v", name, damaged, input.Moves, err)
				}
			}
		}
	}
}

func TestMovesAreNoDescription(t *testing.T) {
	texts := []string{"", "RURU", strings.Repeat("RU", 27), strings.Repeat("R U ", 27), strings.Repeat("RwUw", 9), strings.Repeat("R U F D L B ", 4), strings.Repeat("RUR’U’", 9)}
	rng := rand.New(rand.NewPCG(3, 4))
	for i := range 600 {
		text := cube.RandomMoves(3+i%2, 20+i%40, rng).String()
		texts = append(texts, text, strings.ReplaceAll(text, " ", ""), strings.NewReplacer("2", "", "'", "’").Replace(text))
	}
	for _, text := range texts {
		if notation.DescribesCube(text) {
			t.Errorf("%q is taken for a description", text)
		}
	}
}

func TestAFewRowsOfStickersAreRemarkedOn(t *testing.T) {
	if input, err := notation.ReadInput(3, "UUF,UUF,UUF"); err != nil || len(input.Moves) != 9 || len(input.Remarks) != 1 {
		t.Errorf("got %v, %q, %v", input.Moves, input.Remarks, err)
	}
}

func TestOnlyUnfinishedDescriptionsWaitForMoreLines(t *testing.T) {
	whole := cube.New(3).Apply(notation.MustParse(3, "R U F")...).Facelets()
	for _, width := range []int{3, 9, 18, 27} {
		lines := chunks(whole, width)
		for i := range lines {
			if got := notation.ContinuesBelow(strings.Join(lines[:i+1], "\n")); got != (i < len(lines)-1) {
				t.Errorf("after %d lines of %d stickers: %t", i+1, width, got)
			}
		}
	}
	for _, line := range []string{"", "RUF", "R U F", "R U F D L B R U F", "RUR'URU2R'", whole, cube.New(2).Facelets(), cube.New(4).Facelets(), cube.New(6).Facelets()} {
		if notation.ContinuesBelow(line) {
			t.Errorf("%q waits", line)
		}
	}
}

func TestReidsNotationSaysWhatIsWrong(t *testing.T) {
	const solved = "UF UR UB UL DF DR DB DL FR FL BR BL UFR URB UBL ULF DRF DFL DLB DBR"
	for text, want := range map[string]string{
		solved[3:]:        "this lists 19 pieces",
		"UD" + solved[2:]: "column 1: UD is no piece that fits the place UF",
		"RU" + solved[2:]: "column 4: the piece UR is listed twice",
	} {
		if _, err := notation.ReadInput(3, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %s", text, err, want)
		}
	}
}

// BenchmarkLineOfABatch is what a batch pays for each line before it is solved.
func BenchmarkLineOfABatch(b *testing.B) {
	const moves = "R U' F2 D L' B2 R2 U F' D2"
	facelets := cube.New(3).Apply(notation.MustParse(3, moves)...).Facelets()
	for name, line := range map[string]string{"facelets": facelets, "moves": moves} {
		b.Run(name+"/ContinuesBelow", func(b *testing.B) {
			for b.Loop() {
				notation.ContinuesBelow(line)
			}
		})
		b.Run(name+"/ReadInput", func(b *testing.B) {
			for b.Loop() {
				if _, err := notation.ReadInput(3, line); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
