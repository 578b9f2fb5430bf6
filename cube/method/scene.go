package method

import (
	"slices"

	"cubist/cube"
	"cubist/cube/method/layers"
)

// The places where the methods do their work.
const (
	topFront         layers.Piece = 1<<cube.U | 1<<cube.F
	topRight         layers.Piece = 1<<cube.U | 1<<cube.R
	topBack          layers.Piece = 1<<cube.U | 1<<cube.B
	topLeft          layers.Piece = 1<<cube.U | 1<<cube.L
	bottomFront      layers.Piece = 1<<cube.D | 1<<cube.F
	frontRight       layers.Piece = 1<<cube.F | 1<<cube.R
	frontLeft        layers.Piece = 1<<cube.F | 1<<cube.L
	topFrontRight                 = frontRight | 1<<cube.U
	bottomFrontRight              = frontRight | 1<<cube.D
)

// scene is a cube held with the base below and one of the four sides in front,
// and the turns tried on it so far. Steps are written for the front and the
// right only; the four scenes of a cube cover the rest.
type scene struct {
	Tutor
	stage    Stage
	start    cube.Cube
	rotation cube.Moves
	turns    cube.Moves
	now      cube.Cube
	view     *layers.View // of now
}

func (t Tutor) scenes(c cube.Cube, stage Stage) (scenes []scene) {
	upright, spins := c.Apply(layers.HoldBelow(c, t.Base)...), layers.Amounts[:]
	if stage == TopCross || stage == OLL || stage == PLL {
		spins = spins[:1] // turning the top does as well
	}
	for _, spin := range spins {
		held := upright.Apply(layers.Spin(spin)...)
		scenes = append(scenes, scene{t, stage, c, layers.HoldLike(c, held), nil, held, layers.See(held)})
	}
	return scenes
}

// after returns the scene with more turns made.
func (s scene) after(turns ...cube.Move) scene {
	s.turns, s.now = slices.Concat(s.turns, turns), s.now.Apply(turns...)
	s.view = layers.See(s.now)
	return s
}

// topTurned returns the scene after the least turn of the top that meets the condition.
func (s scene) topTurned(until func(*layers.View) bool) (scene, bool) {
	for _, amount := range layers.Amounts {
		if turned := s.after(layers.Turn(cube.U, amount)...); until(turned.view) {
			return turned, true
		}
	}
	return s, false
}

// bringing returns the scene with the top turned so that a piece lies in a place.
func (s scene) bringing(piece, place layers.Piece) (scene, bool) {
	return s.topTurned(func(v *layers.View) bool { return v.In(place) == piece })
}

// repeating returns the scene after the sequence has been made until the
// condition is met, and how often that was.
func (s scene) repeating(sequence Sequence, until func(*layers.View) bool) (scene, int) {
	for count := 1; ; count++ {
		if s = s.after(sequence.Moves()...); until(s.view) {
			return s, count
		}
	}
}

func isHome(place layers.Piece) func(*layers.View) bool {
	return func(v *layers.View) bool { return v.Home().Holds(place.Alone()) }
}

// step completes the words with the scene's moves. The pieces are named by their homes.
func (s scene) step(words Step, pieces layers.Places) []Step {
	words.Stage, words.base = s.stage, s.Base
	words.Start, words.Rotation, words.Turns = s.start, s.rotation, s.turns.Simplify()
	held := s.start.Apply(s.rotation...)
	words.Hold = s.holding(held)
	view := layers.See(held)
	for piece := range pieces.Each {
		words.pieces = append(words.pieces, view.Colours(piece))
	}
	slices.Sort(words.pieces)
	return []Step{words}
}

// occupants returns the homes of the pieces that lie in the places.
func (s scene) occupants(places layers.Places) (pieces layers.Places) {
	for place := range places.Each {
		pieces |= s.view.In(place).Alone()
	}
	return pieces
}
