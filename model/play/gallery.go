package play

import (
	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/cube/notation"
	"cubist/model/cubepane"
	"cubist/model/keymap"
	"cubist/model/screen"
	"cubist/model/widget"
	"cubist/view"
	"cubist/view/cubeview"
)

var patterns = []struct{ name, moves string }{
	{"Checkerboard", "R2 L2 U2 D2 F2 B2"},
	{"Cube in a cube", "F L F U' R U F2 L2 U' L' B D' B' L2 U"},
	{"Three cubes in one", "U' L' U' F' R2 B' R F U B2 U B' L U' F U R F'"},
	{"Superflip", "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2"},
	{"Six spots", "U D' R L' F B' U D'"},
	{"Four spots", "F2 B2 U D' R2 L2 U D'"},
	{"Six crosses", "U F B' L2 U2 L2 F' B U2 L2 U"},
	{"Vertical stripes", "F U F R L2 B D' R D2 L D' B R2 L F U F"},
	{"Tetris", "L R F B U' D' L' R'"},
	{"Anaconda", "L U B' U' R L' B R' F B' D R D' F'"},
	{"Python", "F2 R' B' U R' L F' L F' B D' R B L2"},
	{"Twisted peaks", "F B' U F U F U L B L2 B' U F' L U L' B"},
}

const galleryZone = "pattern"

// gallery shows patterns, and has the play screen make one.
type gallery struct {
	app    *screen.App
	pane   *cubepane.Pane
	cursor widget.Cursor
}

func newGallery(app *screen.App) *gallery { return &gallery{app: app, pane: cubepane.New(app)} }

func (g *gallery) script() notation.Script {
	p := patterns[g.cursor.At]
	moves := notation.MustParse(3, p.moves)
	return notation.Script{Moves: moves, Comments: []notation.Comment{{After: len(moves), Text: p.name}}}
}

func (g *gallery) watch() {
	g.app.Open(screen.PlayTab, screen.Load{Origin: cube.New(3), Script: g.script(), Watch: true})
}

func (g *gallery) Update(msg tea.Msg) tea.Cmd {
	if p, ok := msg.(screen.Pointer); ok {
		g.pane.Point(p)
		if g.cursor.Point(p, galleryZone, len(patterns)) {
			g.watch()
		}
	}
	return nil
}

func (g *gallery) Controls() screen.Controls {
	bindings := []screen.Binding{screen.Bind(keymap.Accept, "watch it being made", g.watch), screen.Bind(keymap.Back, "close", g.app.CloseOverlay)}
	return screen.Controls{
		Bindings: append(append(bindings, g.cursor.Bindings(len(patterns))...), g.pane.Bindings()...),
		Status:   patterns[g.cursor.At].moves,
	}
}

func (g *gallery) View(width, height int) view.Block {
	wide, t := cubeview.PaneWidth(3, width), g.app.Theme
	list := t.List(galleryZone, len(patterns), g.cursor.At, func(i int) string { return patterns[i].name },
		width-wide-view.TextMargin, height-view.BorderSize)
	scene := cubeview.Scene{Cube: cube.New(3).Apply(g.script().Moves...)}
	return view.Beside(g.pane.View(patterns[g.cursor.At].name, "", scene, wide, height), t.TextPane("Patterns", "", list, width-wide, height))
}
