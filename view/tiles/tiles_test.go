package tiles_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"cubist/cube"
	"cubist/internal/scheme"
	"cubist/view"
	"cubist/view/tiles"
)

func TestTilesKeepWithinTheirCells(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 150 {
		theme := view.NewTheme(colorprofile.ASCII+colorprofile.Profile(rng.IntN(4)), scheme.Standard(), false)
		width, height, remaining := 32+rng.IntN(120), 10+rng.IntN(50), float64(rng.IntN(3))/3
		tile := tiles.Tile{Text: []string{"7", "42", "큐"}[rng.IntN(3)], Colour: cube.F}
		many := slices.Repeat([]tiles.Tile{tile}, 9)
		b := []func(*view.Theme, int, int) view.Block{
			tiles.Word{Tiles: many[rng.IntN(9):], Pushed: -1, Remaining: remaining}.Draw,
			tiles.Grid{Tiles: [9]tiles.Tile(many), Moved: [3]int{0, 1, 2}, Remaining: remaining}.Draw,
			tiles.DieBoard{Rows: 2, Cols: 3, Cells: make([]int32, 6), Digits: 2, Col: 1, Faces: [6]tiles.Tile(many), Rolled: cube.R, Remaining: remaining}.Draw,
		}[rng.IntN(3)](theme, width, height)
		if b.Width > width || b.Height() > height || slices.ContainsFunc(b.Lines, func(line string) bool { return view.Width(line) != b.Width }) {
			t.Fatalf("in %dx%d, %dx%d:\n%s", width, height, b.Width, b.Height(), b)
		}
	}
}

func TestALargeTileDrawsItsLetterIfTheFontHasIt(t *testing.T) {
	draw := func(text string) string {
		theme := view.NewTheme(colorprofile.ANSI256, scheme.Standard(), false)
		return ansi.Strip(tiles.Word{Tiles: []tiles.Tile{{Text: text}}}.Draw(theme, 140, 50).String())
	}
	if a := draw("a"); strings.Contains(a, "a") || a == draw("b") || !strings.Contains(draw("é"), "é") {
		t.Errorf("got\n%s", a)
	}
}
