package cube

import "fmt"

// The sizes that the package models, in layers.
const (
	MinSize = 2
	MaxSize = 7
)

// MaxStickers is the number of stickers on the largest cube.
const MaxStickers = 6 * MaxSize * MaxSize

// Cube is a position of a cube, including the way it is held. Two cubes are ==
// when every sticker shows the same colour. The zero value is no cube: use [New].
type Cube struct {
	stickers [MaxStickers]Face
	size     uint8
}

// CheckSize returns an error for a size that the package does not model.
func CheckSize(size int) error {
	if size < MinSize || size > MaxSize {
		return fmt.Errorf("a cube has %d to %d layers, not %d", MinSize, MaxSize, size)
	}
	return nil
}

// SizeOf returns the size of the cube that has so many stickers, if there is one.
func SizeOf(stickers int) (size int, ok bool) {
	for size = MinSize; size <= MaxSize; size++ {
		if 6*size*size == stickers {
			return size, true
		}
	}
	return 0, false
}

// New returns a solved cube. It panics on a size that [CheckSize] refuses.
func New(size int) Cube {
	if err := CheckSize(size); err != nil {
		panic(err)
	}
	c := Cube{size: uint8(size)}
	for _, face := range Faces {
		side := c.side(face)
		for i := range side {
			side[i] = face
		}
	}
	return c
}

// Size returns the number of layers.
func (c Cube) Size() int { return int(c.size) }

// Len returns the number of stickers.
func (c Cube) Len() int { return 6 * c.Size() * c.Size() }

// At returns the colour of the sticker with the given [Index].
func (c Cube) At(index int) Face { return c.stickers[index] }

// CopyStickers fills the list with the colours of the stickers, in the order of
// [Index]. It is much quicker than calling [Cube.At] for each.
func (c Cube) CopyStickers(colours []Face) { copy(colours, c.stickers[:c.Len()]) }

// With returns the cube with one sticker repainted, whether or not turning
// could reach the result.
func (c Cube) With(index int, colour Face) Cube {
	c.stickers[:c.Len()][index] = colour
	return c
}

// Apply returns the cube after the moves. It allocates nothing, and panics on a
// move made for another size.
func (c Cube) Apply(moves ...Move) Cube {
	layers := layerCycles[c.size]()
	for _, m := range moves {
		if m.size != c.size {
			panic("cube: move made for another size")
		}
		permute(c.stickers[:], layers.of(m), m.quarters)
	}
	return c
}

// Solved reports whether every face has one colour, however the cube is held.
func (c Cube) Solved() bool {
	for _, face := range Faces {
		side := c.side(face)
		for _, colour := range side {
			if colour != side[0] {
				return false
			}
		}
	}
	return true
}

func (c *Cube) side(face Face) []Face {
	area := int(c.size) * int(c.size)
	return c.stickers[int(face)*area:][:area]
}
