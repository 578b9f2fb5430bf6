package cube

import "slices"

// Moves is a sequence of moves for one size of cube. Its methods return new
// sequences and leave the receiver as it was.
type Moves []Move

// String returns the moves in plain notation, one blank between each.
func (ms Moves) String() string {
	text := make([]byte, 0, 3*len(ms))
	for i, m := range ms {
		if i > 0 {
			text = append(text, ' ')
		}
		text = m.appendTo(text)
	}
	return string(text)
}

// Inverse returns the sequence that undoes ms.
func (ms Moves) Inverse() Moves {
	inverse := ms.each(Move.Inverse)
	slices.Reverse(inverse)
	return inverse
}

// Mirror returns the sequence as seen in a mirror that swaps the two faces on
// the given axis. With [X], that is the sequence for the other hand.
func (ms Moves) Mirror(axis Axis) Moves {
	return ms.each(func(m Move) Move { return m.Mirror(axis) })
}

// After returns the moves that do the same to the pieces once the cube has been
// turned by the rotations.
func (ms Moves) After(rotations ...Move) Moves {
	return ms.each(func(m Move) Move {
		for _, rotation := range rotations {
			m = m.After(rotation)
		}
		return m
	})
}

func (ms Moves) each(change func(Move) Move) Moves {
	changed := make(Moves, len(ms))
	for i, m := range ms {
		changed[i] = change(m)
	}
	return changed
}

// Simplify merges and cancels turns of the same layers, also across other turns
// about the same axis: R L R' is L. The result has exactly the effect of ms, and
// is no longer in any metric.
func (ms Moves) Simplify() Moves {
	short := make(Moves, 0, len(ms))
	for _, m := range ms {
		start := len(short)
		for start > 0 && short[start-1].axis == m.axis {
			start--
		}
		short = append(short[:start], short[start:].merge(m)...)
	}
	return short
}

// Doubles reports whether two moves in a row are one half turn, as keys and smart
// cubes make it.
func Doubles(first, second Move) bool { return first == second && first.Quarters()%2 == 1 }

// MergeDoubles writes each pair of moves that [Doubles] as the half turn. Unlike
// [Moves.Simplify] it cancels nothing, so it still shows all that was done.
func (ms Moves) MergeDoubles() Moves {
	merged := make(Moves, 0, len(ms))
	for _, m := range ms {
		if last := len(merged) - 1; last >= 0 && Doubles(merged[last], m) {
			merged[last] = m.Times(2)
		} else {
			merged = append(merged, m)
		}
	}
	return merged
}

// Turns returns a solve's move count, as cubers give it: without rotations, and
// with a half turn as one however it was made.
func (ms Moves) Turns() int { return ms.MergeDoubles().Count().STM }

// Remaining returns what is left to do of ms once the given moves are made. It
// reports false if they have strayed, so that more is left than there was.
func (ms Moves) Remaining(made Moves) (Moves, bool) {
	if left := slices.Concat(made.Inverse(), ms).Simplify(); len(left) <= len(ms) {
		return left, true
	}
	return nil, false
}

// merge adds a move, in place, to a run of moves about the same axis.
func (ms Moves) merge(m Move) Moves {
	same := slices.IndexFunc(ms, func(o Move) bool { return o.first == m.first && o.last == m.last })
	if same < 0 {
		same, ms = len(ms), append(ms, m.Times(0))
	}
	ms[same].quarters = (ms[same].quarters + m.quarters) & 3
	if ms[same].quarters == 0 {
		ms = slices.Delete(ms, same, same+1)
	}
	var turned [MaxSize]uint8
	for _, o := range ms {
		for layer := o.first; layer <= o.last; layer++ {
			turned[layer] = (turned[layer] + o.quarters) & 3
		}
	}
	if turned == [MaxSize]uint8{} {
		return nil // such as Rw R' M
	}
	return ms
}

// Counts is the length of a sequence in the four usual metrics.
type Counts struct {
	HTM int // half turn metric: a slice counts 2 and a rotation 0
	QTM int // quarter turn metric: as HTM, with half turns counted twice
	STM int // slice turn metric: a slice counts 1 and a rotation 0
	ETM int // execution turn metric: every move counts 1
}

// Count returns the length of the sequence in each metric.
func (ms Moves) Count() Counts {
	counts := Counts{ETM: len(ms)}
	for _, m := range ms {
		if m.IsRotation() {
			continue
		}
		cuts := 1
		if m.IsSlice() {
			cuts = 2
		}
		counts.STM++
		counts.HTM += cuts
		counts.QTM += cuts * (2 - m.Quarters()%2)
	}
	return counts
}

// Permutation returns, for each sticker [Index], the index from which the moves
// bring a sticker there.
func (ms Moves) Permutation(size int) []int {
	from := make([]int, New(size).Len())
	for i := range from {
		from[i] = i
	}
	layers := layerCycles[size]()
	for _, m := range ms {
		permute(from, layers.of(m), m.quarters)
	}
	return from
}

// Order returns how often the sequence repeats before every sticker is home. A
// big cube can look solved sooner, since its centres of one colour look alike.
func (ms Moves) Order() int64 {
	if len(ms) == 0 {
		return 1
	}
	return PermutationOrder(ms.Permutation(ms[0].Size()))
}
