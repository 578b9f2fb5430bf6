package method

import (
	"sync"

	"cubist/cube"
	"cubist/cube/method/layers"
	"cubist/cube/notation"
)

// Sequence is one of the few runs of moves that a beginner learns by heart.
type Sequence uint8

// The sequences, in the order that they are needed.
const (
	CornerSequence Sequence = iota
	RightSequence
	LeftSequence
	TopCrossSequence
	TopEdgesSequence
	PlaceSequence
	TwistSequence
)

var sequenceTexts = [...]string{
	CornerSequence:   "R U R' U'",
	RightSequence:    "U R U' R' U' F' U F",
	LeftSequence:     "U' L' U L U F U' F'",
	TopCrossSequence: "F R U R' U' F'",
	TopEdgesSequence: "R U R' U R U2 R' U",
	PlaceSequence:    "U R U' L' U R' U' L",
	TwistSequence:    "R' D' R D",
}

// String returns the sequence in notation.
func (s Sequence) String() string { return sequenceTexts[s] }

// Name returns what the course calls the sequence.
func (s Sequence) Name() string {
	return [...]string{"corner", "right-hand", "left-hand", "cross", "swap", "three-corner", "twist"}[s] + " sequence"
}

// Moves returns the sequence. The caller must not change it.
func (s Sequence) Moves() cube.Moves { return sequenceMoves()[s] }

var sequenceMoves = sync.OnceValue(func() (all [len(sequenceTexts)]cube.Moves) {
	for s, text := range sequenceTexts {
		all[s] = notation.MustParse(layers.Size, text)
	}
	return all
})
