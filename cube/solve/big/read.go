package big

import (
	"fmt"
	"slices"

	"cubist/cube"
	"cubist/cube/cubie"
)

// Check returns nil for a cube that turning can solve, and otherwise a
// [*cubie.Impossible].
func Check(c cube.Cube) error {
	_, err := read(c)
	return err
}

// reader takes the orbits from a cube of stickers.
type reader struct {
	cube  cube.Cube
	faces [6]uint8 // where each colour belongs, by [faceOrder]
	state state
}

func read(c cube.Cube) (state, error) {
	_, scheme, err := cubie.ReadFrame(c)
	if err != nil {
		return state{}, err
	}
	r := reader{cube: c}
	for i, face := range faceOrder {
		r.faces[scheme[face]] = uint8(i)
	}
	// Wings and centres may lie in any order, so each orbit needs only the right pieces.
	for _, kind := range geometryOf(c.Size()).kinds {
		var fault *cubie.Impossible
		if kind.row == 0 {
			fault = r.readEdges(kind)
		} else {
			fault = r.readCentres(kind)
		}
		if fault != nil {
			return state{}, fault.WithCounts(c)
		}
	}
	return r.state, nil
}

// edgeStickers returns the sticker in a slot of row 0, and its piece's sticker across the edge.
func (r *reader) edgeStickers(kind orbitKind, slot int) []int {
	size := r.cube.Size()
	return []int{kind.sticker(size, slot), orbitKind{0, size - 1 - kind.col}.sticker(size, int(edges().across[slot]))}
}

func (r *reader) readEdges(kind orbitKind) *cubie.Impossible {
	var unknown, repeated []int
	homes := r.state.at(kind)
	for slot := range homes {
		stickers := r.edgeStickers(kind, slot)
		homes[slot] = edges().facing[r.faces[r.cube.At(stickers[0])]][r.faces[r.cube.At(stickers[1])]] - 1
		if homes[slot] >= slots {
			unknown = append(unknown, slot)
		} else if twin := slices.Index(homes[:], homes[slot]); twin != slot {
			repeated = append(repeated, twin, slot)
		}
	}
	switch {
	case unknown != nil:
		return r.blame(cubie.NoSuchPiece, kind, unknown, "a wing of the %s edge is %s, and no wing has those colours",
			edgeName(unknown[0]), r.colours(kind, unknown[0]))
	case repeated != nil && edges().edge[repeated[0]] == edges().edge[repeated[1]]:
		return r.blame(cubie.RepeatedPiece, kind, repeated, "two wings of the %s edge face opposite ways, which no turn can do: one is flipped",
			edgeName(repeated[0]))
	case repeated != nil:
		return r.blame(cubie.RepeatedPiece, kind, repeated, "the %s wing appears twice the same way round, on the %s and the %s edge",
			r.colours(kind, repeated[0]), edgeName(repeated[0]), edgeName(repeated[1]))
	}
	return nil
}

func (r *reader) blame(fault cubie.Fault, kind orbitKind, wrong []int, format string, words ...any) *cubie.Impossible {
	var stickers []int
	for _, slot := range wrong {
		stickers = append(stickers, r.edgeStickers(kind, slot)...)
	}
	return cubie.NewImpossible(fault, stickers, fmt.Sprintf(format, words...))
}

func edgeName(slot int) string {
	other := int(edges().across[slot])
	return faceOrder[min(slot, other)/4].Name() + "-" + faceOrder[max(slot, other)/4].Name()
}

// colours names a wing's colours in the order of [edgeName].
func (r *reader) colours(kind orbitKind, slot int) string {
	stickers := r.edgeStickers(kind, slot)
	if int(edges().across[slot]) < slot {
		slices.Reverse(stickers)
	}
	return r.cube.At(stickers[0]).Colour() + "-" + r.cube.At(stickers[1]).Colour()
}

func (r *reader) readCentres(kind orbitKind) *cubie.Impossible {
	var byColour [6][]int
	for slot := range slots {
		sticker := kind.sticker(r.cube.Size(), slot)
		colour := r.cube.At(sticker)
		r.state.at(kind)[slot] = 4 * r.faces[colour]
		byColour[colour] = append(byColour[colour], sticker)
	}
	most := slices.MaxFunc(cube.Faces[:], func(a, b cube.Face) int { return len(byColour[a]) - len(byColour[b]) })
	fewest := slices.MinFunc(cube.Faces[:], func(a, b cube.Face) int { return len(byColour[a]) - len(byColour[b]) })
	if len(byColour[most]) == 4 {
		return nil
	}
	// Where one face has four of them, the others are the ones to look at.
	var onFace [6][]int
	suspects := byColour[most]
	for _, sticker := range suspects {
		face, _, _ := cube.Locate(r.cube.Size(), sticker)
		onFace[face] = append(onFace[face], sticker)
	}
	if full := slices.IndexFunc(onFace[:], func(stickers []int) bool { return len(stickers) == 4 }); full >= 0 {
		suspects = slices.Concat(slices.Delete(onFace[:], full, full+1)...)
	}
	return cubie.NewImpossible(cubie.MiscountedCentres, suspects, fmt.Sprintf(
		"each colour needs 4 centres of the kind in row %d, column %d of a face, but %s has %d and %s has %d",
		kind.row+1, kind.col+1, most.Colour(), len(byColour[most]), fewest.Colour(), len(byColour[fewest])))
}
