package big

import (
	"cubist/cube"
	"cubist/cube/cubie"
	"cubist/cube/solve/search"
)

// turn is an outer or wide turn: 18 for each depth, numbered as the 3x3's are.
type turn uint8

const (
	turnsPerDepth = cubie.TurnCount
	maxTurns      = 3 * turnsPerDepth
)

// outer returns the same turn of the outer layer alone.
func (t turn) outer() cubie.Turn { return cubie.Turn(t % turnsPerDepth) }

// with returns another turn of as many layers.
func (t turn) with(outer cubie.Turn) turn { return t - turn(t.outer()) + turn(outer) }

func (t turn) depth() int      { return int(t/turnsPerDepth) + 1 }
func (t turn) face() cube.Face { return t.outer().Face() }
func (t turn) quarters() int   { return t.outer().Quarters() }
func (t turn) inverse() turn   { return t.with(t.outer().Inverse()) }
func (t turn) half() bool      { return t.quarters() == 2 }

// image returns what a symmetry makes of the turn.
func (t turn) image(s cubie.Symmetry) turn { return t.with(s.Turn(t.outer())) }

// on returns the same turn of another face.
func (t turn) on(face cube.Face) turn { return t.with(cubie.NewTurn(face, t.quarters())) }

func (t turn) move(size int) cube.Move {
	return cube.TurnLayers(size, t.face(), 1, t.depth(), t.quarters())
}

// successors returns the turns worth trying after each, by their places in the list.
func successors(turns []turn) []search.MoveSet {
	return search.Successors(len(turns),
		func(i int) int { return int(turns[i] / 3) },
		func(i, j int) bool { return turns[i].face().Axis() == turns[j].face().Axis() })
}

// The turns of the phases. Each test passes fewer than the one before.

func anyTurn(turn) bool { return true }

// keepsOneAxis passes the turns that keep the R and L colours' centres on R and L.
func keepsOneAxis(t turn) bool { return keepsAxes(t) || t.face().Axis() == cube.X }

// keepsAxes passes the turns that keep every centre on its axis.
func keepsAxes(t turn) bool { return t.depth() == 1 || t.half() }

// keepsOriented passes those that also keep high and low wings apart.
func keepsOriented(t turn) bool { return t.half() || t.depth() == 1 && t.face().Axis() != cube.X }

// keepsSlice passes those that also keep the E slice's edges together.
func keepsSlice(t turn) bool {
	if t.face().Axis() == cube.Y {
		return t.depth() == 1
	}
	return t.half()
}

func isOuter(t turn) bool { return t.depth() == 1 }
