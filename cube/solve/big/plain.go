package big

import (
	"math/bits"
	"slices"

	"cubist/cube"
)

// PlainTurns returns outer and wide turns that do what some moves do, but for a
// rotation. As in scrambles, half of an even size turns from U, R or F alone.
func PlainTurns(moves cube.Moves) (plain cube.Moves) {
	moves = slices.Clone(moves)
	for i, move := range moves {
		size, face, rotated := move.Size(), move.Axis().Face(), 0
		turn := func(depth, quarters int) {
			if 2*depth > size {
				rotated -= quarters
			}
			switch {
			case depth == 0, depth == size:
			case 2*depth > size:
				plain = append(plain, cube.TurnLayers(size, face.Opposite(), 1, size-depth, quarters))
			default:
				plain = append(plain, cube.TurnLayers(size, face, 1, depth, quarters))
			}
		}
		first, last := move.Layers()
		turn(last+1, move.Quarters())
		turn(first, -move.Quarters())
		if rotated != 0 {
			copy(moves[i+1:], moves[i+1:].After(cube.Rotation(size, move.Axis(), rotated)))
		}
	}
	return plain.Simplify()
}

// plainLength is quick to tell how many [PlainTurns] some sequences make, one after
// another. It misses what cancels across a rotation.
func plainLength(size int, sequences ...cube.Moves) (length int) {
	// A run is neighbouring moves about one axis. It has four bits for each layer's quarter turns.
	type run struct {
		axis   cube.Axis
		layers uint32
	}
	const eachLayer = 0x1111111
	runs := make([]run, 0, 64)
	for _, moves := range sequences {
		for _, move := range moves {
			first, last := move.Layers()
			next := run{move.Axis(), eachLayer >> (4 * (6 - last + first)) << (4 * first) * uint32(move.Quarters())}
			if top := len(runs) - 1; top >= 0 && runs[top].axis == next.axis {
				next.layers, runs = (next.layers+runs[top].layers)&(3*eachLayer), runs[:top]
			}
			if next.layers != 0 {
				runs = append(runs, next)
			}
		}
	}
	for _, r := range runs { // a turn for each layer that parts from the next
		parted := r.layers ^ r.layers>>4
		length += bits.OnesCount32((parted | parted>>1) & (eachLayer >> (4 * (8 - size))))
	}
	return length
}
