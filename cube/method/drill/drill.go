// Package drill makes positions to practise one part of CFOP on, and chooses
// which case comes next.
package drill

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"cubist/cube"
	"cubist/cube/cubie"
	"cubist/cube/method"
	"cubist/cube/method/cases"
	"cubist/cube/method/cross"
	"cubist/cube/method/layers"
)

// Kind is the part of a solve that a drill practises.
type Kind uint8

// The kinds.
const (
	Cross Kind = iota
	F2L
	OLL
	PLL
)

// Kinds lists them in the order of a solve.
var Kinds = [...]Kind{Cross, F2L, OLL, PLL}

// Stage returns the stage of CFOP that the kind practises.
func (k Kind) Stage() method.Stage {
	return [...]method.Stage{method.Cross, method.Pairs, method.OLL, method.PLL}[k]
}

// String returns the kind's title.
func (k Kind) String() string { return k.Stage().String() }

// Key returns the name under which the kind's attempts are stored.
func (k Kind) Key() string { return strings.ToLower(k.String()) }

// Topic is one thing that a drill can ask for: a case, or a cross of some length.
type Topic struct {
	Kind  Kind
	Case  cases.Case // none for a cross
	Turns int        // that a cross needs
}

// Topics lists all that the kind can ask for.
func (k Kind) Topics() (topics []Topic) {
	if k == Cross {
		for turns := 1; turns <= cross.Longest; turns++ {
			topics = append(topics, Topic{Kind: k, Turns: turns})
		}
		return topics
	}
	for _, c := range [...]cases.Set{F2L: cases.F2L, OLL: cases.OLL, PLL: cases.PLL}[k].Cases() {
		topics = append(topics, Topic{Kind: k, Case: c})
	}
	return topics
}

// Label tells the topic from the others of its kind, such as "27", "Ua" or, for a cross, "5".
func (t Topic) Label() string {
	if t.Kind == Cross {
		return strconv.Itoa(t.Turns)
	}
	return t.Case.Label
}

// Name returns the topic's full name, such as "OLL 27" or "Cross in 5".
func (t Topic) Name() string {
	if t.Kind == Cross {
		return "Cross in " + t.Label()
	}
	return t.Case.Name()
}

// Position returns a cube that shows the topic, held as the given solved cube is.
// All that the topic leaves open is random: the later pieces, and the turn of the top.
func (t Topic) Position(solved cube.Cube, rng *rand.Rand) cube.Cube {
	top := []int{0, 1, 2, 3} // the slots of the top come first, for corners and edges alike
	var later cubie.Freedom
	switch t.Kind {
	case Cross:
		later = cubie.Anything()
		later.MoveEdges = slices.Concat(top, []int{cubie.FR, cubie.FL, cubie.BL, cubie.BR})
		later.FlipEdges = later.MoveEdges
	case F2L:
		later = cubie.Freedom{MoveCorners: top, MoveEdges: top, TwistCorners: top, FlipEdges: top}
	case OLL:
		later = cubie.Freedom{MoveCorners: top, MoveEdges: top}
	}
	var scheme cubie.Scheme
	for _, face := range cube.Faces {
		scheme[face] = layers.See(solved).Colour(face)
	}
	c := cubie.Random(later, rng).Stickers(layers.Size, scheme)
	if t.Kind == Cross {
		return c.Apply(cross.Spoil(t.Turns, rng)...)
	}
	return t.Case.Position(c.Apply(layers.Turn(cube.U, rng.IntN(4))...)).Apply(layers.Turn(cube.U, rng.IntN(4))...)
}

// Done reports whether a cube, held in any way, has finished the drill that began at start.
func (k Kind) Done(start, now cube.Cube) bool {
	return k.Stage().Reached(now, layers.See(start).Colour(cube.D))
}

// Answers returns what solves the topic's position: some shortest crosses, or
// else the algorithm, which is the player's own if they give one that fits.
func (t Topic) Answers(position cube.Cube, own cube.Moves) []cube.Moves {
	if t.Kind == Cross {
		const shown = 3
		return cross.Shortest(position, layers.See(position).Colour(cube.D), shown)
	}
	moves, ok := t.Case.Fit(position, own)
	if !ok {
		moves, _ = t.Case.Fit(position, t.Case.Moves())
	}
	return []cube.Moves{moves}
}
