package exercises

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"cubist/cube"
	"cubist/cube/notation"
	"cubist/internal/attempt"
	"cubist/internal/exercise"
	"cubist/model/screen"
	"cubist/view"
	"cubist/view/tiles"
)

// grid is the flat cube. Its slides have the names of four face turns, so they
// are kept as those, in the same kind of history as a cube's.
type grid struct {
	palette
	moves
	now      exercise.Grid
	shortest int // slides needed after the scramble; 0 without one
	helped   bool
	last     exercise.Slide
	motion   screen.Motion
}

func newGrid(app *screen.App) *grid {
	g := &grid{palette: palette{app: app, letters: "RWGBCY"}}
	g.begin(exercise.NewGrid())
	return g
}

func (g *grid) begin(start exercise.Grid) {
	g.moves = moves{attempt.NewHistory(cube.New(3), notation.Script{}), g.follow}
	g.now, g.shortest, g.helped, g.motion = start, len(start.Solution()), false, screen.Motion{}
}

func asTurns(slides ...exercise.Slide) (turns cube.Moves) {
	for _, s := range slides {
		turn := cube.Turn(3, cube.Faces[slices.IndexFunc(cube.Faces[:], func(f cube.Face) bool { return f.String()[0] == s.Side })], 1)
		if s.Prime {
			turn = turn.Inverse()
		}
		turns = append(turns, turn)
	}
	return turns
}

func asSlide(turn cube.Move) exercise.Slide {
	face, _, _, quarters := turn.FromFace()
	return exercise.Slide{Side: face.String()[0], Prime: quarters < 0}
}

// follow brings the grid to where its history has gone.
func (g *grid) follow(from, to int) {
	turns := g.Script().Moves[min(from, to):max(from, to)]
	if to < from {
		turns = turns.Inverse()
	}
	for _, turn := range turns {
		g.last = asSlide(turn)
		g.now = g.now.Apply(g.last)
	}
	g.motion = startMotion(g.app)
}

func (g *grid) slide(s exercise.Slide) {
	g.Turn(asTurns(s)[0])
	g.follow(g.Made()-1, g.Made())
}

func (g *grid) showSolution() {
	if g.now == exercise.NewGrid() {
		g.app.Say("The grid is as it should be. " + g.app.Key(scrambleKey) + " scrambles it.")
		return
	}
	g.helped = true
	g.Queue(notation.Script{Moves: asTurns(g.now.Solution()...)})
}

func (g *grid) bindings() []screen.Binding {
	bindings := append([]screen.Binding{
		screen.Bind(scrambleKey, "scramble", func() { g.begin(exercise.RandomGrid(g.app.Rand())) }),
		screen.Bind(solveKey, screen.LabelIf(g.now != exercise.NewGrid(), "solution"), g.showSolution),
	}, g.stepBindings()...)
	for _, name := range slices.Sorted(maps.Keys(slideKeys)) {
		bindings = append(bindings, screen.Bind(slideKeys[name], "", func() { g.slide(exercise.Slide{Side: name[0], Prime: len(name) > 1}) }))
	}
	return bindings
}

func (g *grid) read(text string) (func(), error) {
	var turns cube.Moves
	err := exercise.EachLine(text, func(line string) (bool, error) {
		slides, quit, err := exercise.ParseSlides(line)
		turns = append(turns, asTurns(slides...)...)
		if len(turns) > notation.MaxMoves {
			err = errTooManyMoves
		}
		return quit, err
	})
	return func() {
		g.Queue(notation.Script{Moves: turns})
		g.seek(len(g.Script().Moves))
	}, err
}

func (g *grid) stage(title string, width, height int) view.Block {
	t := g.theme()
	key := func(arrow, name string) string {
		return t.Dim(arrow) + g.app.Key(slideKeys[name]) + " "
	}
	picture := tiles.Grid{
		Moved: g.last.Cells(), Remaining: g.motion.Remaining(g.app.Now()),
		Left: [3]string{key("←", "U"), key("↓", "L")}, Right: [3]string{1: key("↑", "R"), 2: key("→", "B")},
	}
	for i, letter := range g.now {
		picture.Tiles[i] = tiles.Tile{Text: string(letter), Colour: cube.Face(strings.IndexByte(g.letters, letter))}
	}
	goal := tiles.Lettered(t, exercise.NewGrid().String())
	goal = view.Stack(view.Tight(t.Dim("Goal")).Centre(goal.Width, 1), goal)
	return centred(t, title, "", width, height, func(width, height int) view.Block {
		grid := picture.Draw(t, width-goal.Width, height)
		return view.Beside(grid, goal.Centre(goal.Width, max(goal.Height(), grid.Height())))
	})
}

func (g *grid) log(width, height int) view.Block { return g.pane(g.app.Theme, width, height) }

func (g *grid) status() string {
	t := g.app.Theme
	next, queued := g.Next()
	switch home := g.now == exercise.NewGrid(); {
	case home && g.shortest > 0 && g.helped:
		return t.Good("The grid is solved") + ", with help."
	case home && g.shortest > 0:
		return t.Good("The grid is solved!") + fmt.Sprintf(" Your moves: %d. The fewest possible: %d.", g.Made(), g.shortest)
	case queued:
		return "Next " + t.Accent(next.String()) + ": " + slideKeys[next.String()].Does
	}
	return t.Dim("The keys beside the grid slide its sides; with Shift, the other way.")
}
