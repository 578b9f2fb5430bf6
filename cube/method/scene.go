package method

import (
	"slices"
	"strings"

	"cubist/cube"
	"cubist/cube/method/layers"
)

// The places where the methods do their work.
const (
	topFront         layers.Piece = 1<<cube.U | 1<<cube.F
	bottomFront      layers.Piece = 1<<cube.D | 1<<cube.F
	frontRight       layers.Piece = 1<<cube.F | 1<<cube.R
	frontLeft        layers.Piece = 1<<cube.F | 1<<cube.L
	topFrontRight                 = frontRight | 1<<cube.U
	bottomFrontRight              = frontRight | 1<<cube.D
)

// scene is a cube in one pose, and the actions tried on it so far. Steps are
// written for the front and the right only; the other poses cover the rest.
type scene struct {
	*Tutor
	listing *listing
	stage   int
	start   cube.Cube
	pose    layers.Pose
	actions []Action
	view    *layers.View // after the actions
}

func (s scene) doing(action Action) scene {
	if len(action.Moves) == 0 {
		return s
	}
	s.actions = append(slices.Clip(s.actions), action)
	s.view = s.view.After(slices.Repeat(action.Moves, action.Times)...)
	return s
}

// turning returns the scene after an action of plain turns.
func (s scene) turning(say string, turns ...cube.Move) scene {
	return s.doing(Action{Say: say, Moves: turns, Times: 1})
}

// turningUntil returns the scene after the least turn of a face that meets the condition.
func (s scene) turningUntil(say string, face cube.Face, until func(*layers.View) bool) (scene, bool) {
	for _, amount := range layers.Amounts {
		if turn := layers.Turn(face, amount); until(s.view.After(turn...)) {
			return s.turning(say, turn...), true
		}
	}
	return s, false
}

// bringing returns the scene with the top turned so that a piece lies in a place.
func (s scene) bringing(say string, piece, place layers.Piece) (scene, bool) {
	return s.turningUntil(say, cube.U, func(v *layers.View) bool { return v.In(place) == piece })
}

// once returns the scene after a sequence.
func (s scene) once(say string, sequence Sequence) scene {
	return s.doing(Action{say, sequence.Moves(), 1, true})
}

// repeating returns the scene after the sequence has been made until the condition is met.
func (s scene) repeating(say string, sequence Sequence, until func(*layers.View) bool) scene {
	times := 1
	for v := s.view.After(sequence.Moves()...); !until(v); v = v.After(sequence.Moves()...) {
		times++
	}
	return s.doing(Action{say, sequence.Moves(), times, true})
}

func isHome(place layers.Piece) func(*layers.View) bool {
	return func(v *layers.View) bool { return v.Home().Holds(place.Alone()) }
}

// step completes the words with the scene's actions. The pieces are named by
// their homes. A Hold among the words says what holding the cube so is for.
func (s scene) step(words Step, pieces layers.Places) []Step {
	size := s.start.Size()
	words.Stage, words.Number, words.Of = s.Method.Stages[s.stage], s.stage+1, len(s.Method.Stages)
	words.Start, words.Rotation, words.scheme = s.start, layers.Resize(size, s.pose.Rotation), s.pose.Scheme()
	for _, action := range s.actions {
		action.Moves = layers.Resize(size, action.Moves)
		words.Actions = append(words.Actions, action)
		words.Turns = append(words.Turns, slices.Repeat(action.Moves, action.Times)...)
	}
	if words.Hold != "" {
		words.Hold = ", so that " + words.Hold
		if size < layers.Size { // a 2x2 is held by another corner, so this one needs its name
			words.Hold = strings.Replace(words.Hold, "the corner", "the "+s.called(pieces.First()), 1)
		}
	}
	words.Hold = "Hold " + s.Method.hold(s) + words.Hold + "."
	words.pieces = s.piecesOf(pieces)
	return []Step{words}
}

// piecesOf returns the colours of the pieces with the given homes, in an order that no pose changes.
func (s scene) piecesOf(homes layers.Places) (pieces []layers.Piece) {
	for home := range homes.Each {
		pieces = append(pieces, s.pose.Colours(home))
	}
	slices.Sort(pieces)
	return pieces
}

// stepHome is [scene.step] for pieces whose homes are to be marked too.
func (s scene) stepHome(words Step, pieces layers.Places) []Step {
	for piece := range pieces.Each {
		words.homes = append(words.homes, layers.StickersOf(piece)...)
	}
	return s.step(words, pieces)
}

// occupants returns the homes of the pieces that lie in the places.
func (s scene) occupants(places layers.Places) (pieces layers.Places) {
	for place := range places.Each {
		pieces |= s.view.In(place).Alone()
	}
	return pieces
}
