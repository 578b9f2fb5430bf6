package fto

import (
	"math/rand/v2"
	"slices"
	"strings"

	"cubist/internal/puzzle/twisty"
)

// The faces fall into two sets of four, and no two of one set share an edge. A
// sticker never leaves its set's faces.
const (
	lastFaces  = "D B R L" // the last phase turns only these
	otherFaces = "U F BR BL"
)

// The kinds of piece, by their number of stickers.
const (
	centre = 1
	edge   = 2
	corner = 4
)

// stickersOn returns the stickers that one kind of piece has on some faces, face by face.
func stickersOn(faces string, kind int) (stickers []uint8) {
	all := slices.Concat(geometry().Pieces(kind)...)
	for face := range strings.FieldsSeq(faces) {
		for _, sticker := range all {
			if geometry().FaceOf(sticker) == face {
				stickers = append(stickers, sticker)
			}
		}
	}
	return stickers
}

// alikeOnEachFace is for centres: the three of a colour cannot be told apart.
func alikeOnEachFace(places []uint8) {
	for three := range slices.Chunk(places, 3) {
		slices.Sort(three)
	}
}

// upToATurn is for the edges of a face, which count as home when a turn of it would do.
func upToATurn(places []uint8) {
	for three := range slices.Chunk(places, 3) {
		for three[0] > min(three[1], three[2]) {
			three[0], three[1], three[2] = three[1], three[2], three[0]
		}
	}
}

// random returns a position, each as likely as any other. It places only the
// stickers that the solver follows, which settle the rest.
func (s *solver) random(rng *rand.Rand) twisty.Position {
	position := geometry().Solved()
	corners := s.corners.Examples[rng.IntN(s.corners.Size())]
	for i, sticker := range s.corners.Stickers {
		position[sticker] = corners[i]
	}
	for _, stickers := range s.shuffled {
		shuffleEvenly(position, stickers, rng)
	}
	return position
}

// shuffleEvenly gives some stickers a random even permutation, as turns do.
func shuffleEvenly(position twisty.Position, stickers []uint8, rng *rand.Rand) {
	odd := false
	swap := func(i, j int) {
		position[stickers[i]], position[stickers[j]] = position[stickers[j]], position[stickers[i]]
		odd = odd != (i != j)
	}
	rng.Shuffle(len(stickers), swap)
	if odd {
		swap(0, 1)
	}
}
