package big

import (
	"sort"

	"cubist/cube"
	"cubist/cube/cubie"
)

// As3x3 returns the 3x3 that a cube is, if its centres and edges are whole and outer
// turns can solve it.
func As3x3(c cube.Cube) (pieces cubie.Cube, ok bool) {
	size, small := c.Size(), cube.New(3)
	line := func(i int) int { return min(i, 1) + i/(size-1) }
	large := [3]int{0, 1, size - 1}
	for _, face := range cube.Faces {
		for i := range size * size {
			row, col := line(i/size), line(i%size)
			colour := c.At(cube.Index(size, face, large[row], large[col]))
			if c.At(cube.Index(size, face, i/size, i%size)) != colour {
				return cubie.Cube{}, false
			}
			small = small.With(cube.Index(3, face, row, col), colour)
		}
	}
	pieces, _, err := cubie.Read(small)
	return pieces, err == nil
}

// frameEdges is the edges of a 3x3. For each place, it holds where the sticker in the high slot belongs.
type frameEdges [12]uint8

// frames returns the 3x3s that come nearest to a cube: its corners with its midges or,
// on an even size, with most of its wings. Where those have parity, there are several, which
// leave it in different edges.
func (g *geometry) frames(s *state) (frames []cubie.Cube) {
	add := func(f frameEdges) {
		if pieces, _, err := cubie.Read(f.with(s.at(corners))); err == nil {
			frames = append(frames, pieces)
		}
	}
	f, across := g.frameEdges(s), &edges().across
	add(f)
	if frames != nil {
		return frames
	}
	for i := range f {
		flipped := f
		flipped[i] = across[f[i]]
		add(flipped)
		for j := range i {
			for _, first := range [...]uint8{f[i], across[f[i]]} {
				for _, second := range [...]uint8{f[j], across[f[j]]} {
					swapped := f
					swapped[i], swapped[j] = second, first
					add(swapped)
				}
			}
		}
	}
	const enough = 12
	sort.SliceStable(frames, func(i, j int) bool { return edgesAtHome(frames[i]) > edgesAtHome(frames[j]) })
	return frames[:min(len(frames), enough)]
}

func edgesAtHome(c cubie.Cube) (count int) {
	for slot, piece := range cubie.Solved().Edges {
		if c.Edges[slot] == piece {
			count++
		}
	}
	return count
}

func (g *geometry) frameEdges(s *state) (f frameEdges) {
	e, o := edges(), s.at(orbitKind{0, (g.size - 1) / 2})
	var filled, taken [12]bool
	claim := func(at int, home uint8) {
		if !filled[at] && !taken[e.edge[home]] {
			f[at], filled[at], taken[e.edge[home]] = home, true, true
		}
	}
	// Whole edges come first, then wings that are at home, then others, and last what is left over.
	for pass := range 4 {
		for at := range f {
			high, low := uint8(e.highLow[0][at]), uint8(e.highLow[1][at])
			switch {
			case o[high] == e.across[o[low]], pass == 2:
				claim(at, o[high])
				claim(at, e.across[o[low]])
			case pass == 1 && (o[high] == high || o[low] == low):
				claim(at, high)
			case pass == 3:
				for _, home := range o {
					claim(at, home)
				}
			}
		}
	}
	return f
}

// with returns the stickers of the 3x3 that has these edges and some corners.
func (f frameEdges) with(cornerHomes *orbit) cube.Cube {
	c, e := cube.New(3), edges()
	for slot, home := range cornerHomes {
		c = c.With(corners.sticker(3, slot), faceOrder[home/4])
	}
	middle := orbitKind{0, 1} // of a 3x3's edge
	for at, home := range f {
		c = c.With(middle.sticker(3, e.highLow[0][at]), faceOrder[home/4])
		c = c.With(middle.sticker(3, e.highLow[1][at]), faceOrder[e.across[home]/4])
	}
	return c
}
