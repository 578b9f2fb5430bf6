package big

import (
	"math/rand/v2"

	"cubist/cube"
	"cubist/cube/cubie"
)

// Random returns a position in the standard colours, each as likely as any other.
func Random(size int, rng *rand.Rand) cube.Cube {
	free := cubie.Anything()
	c := cubie.Random(free, rng).Stickers(size, cubie.Standard())
	solved := reader{cube: cube.New(size)}
	for _, kind := range geometryOf(size).kinds {
		if kind == corners || kind == (orbitKind{0, size / 2}) {
			continue
		}
		stickers := func(slot int) []int { return []int{kind.sticker(size, slot)} }
		if kind.row == 0 {
			stickers = func(slot int) []int { return solved.edgeStickers(kind, slot) }
		}
		for slot, home := range rng.Perm(slots) {
			for side, sticker := range stickers(slot) {
				c = c.With(sticker, solved.cube.At(stickers(home)[side]))
			}
		}
	}
	return c
}
