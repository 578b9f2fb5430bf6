package big

import (
	"math"

	"cubist/cube/cubie"
)

// symmetry is a rotation or reflection that leaves a phase as it is. It holds the
// image of each of the phase's moves.
type symmetry []int

const symmetryBits = 4

// moveImages returns the image of each move, or -1 where the phase lacks it.
func (p *phase) moveImages(s cubie.Symmetry) (images symmetry) {
	for _, t := range p.turns {
		images = append(images, p.moveOf(t.image(s)))
	}
	return images
}

// findSymmetries lets the phase's pair tables use every symmetry that keeps its turns
// and the later ones.
func (p *phase) findSymmetries() {
	for s := cubie.Symmetry(1); s < cubie.SymmetryCount; s++ {
		images, keeps := p.moveImages(s), true
		for move, image := range images {
			keeps = keeps && image >= 0 && p.later.Has(image) == p.later.Has(move)
		}
		if keeps {
			p.symmetries = append(p.symmetries, images)
		}
	}
}

// images returns, for each symmetry, the value of another coordinate (or the same)
// that it makes of each value. They are nil for a symmetry that does not make the one
// into the other. The move tables tell all: the images of some moves make the image.
func (c *coordinate) images(other *coordinate, symmetries []symmetry) [][]int32 {
	if len(symmetries) == 1 {
		same := make([]int32, c.Size())
		for value := range same {
			same[value] = int32(value)
		}
		return [][]int32{same}
	}
	const sampled = 200
	type step struct{ from, move int32 }
	// Values are numbered in the order in which moves meet them.
	steps := make([]step, 1, c.Size())
	for from := 0; from < len(steps) && len(steps) < c.Size(); from++ {
		for move, next := range c.Row(from) {
			if int(next) == len(steps) {
				steps = append(steps, step{int32(from), int32(move)})
			}
		}
	}
	all := make([][]int32, len(symmetries))
	for i, s := range symmetries {
		images := make([]int32, c.Size())
		for value, step := range steps[1:] {
			images[value+1] = other.Row(int(images[step.from]))[s[step.move]]
		}
		all[i] = images
		for value := range min(sampled, c.Size()) {
			for move, next := range c.Row(value) {
				if images[next] != other.Row(int(images[value]))[s[move]] {
					all[i] = nil
				}
			}
		}
	}
	return all
}

// classes groups a coordinate's values under symmetry.
type classes struct {
	*coordinate
	// of holds each value's class, and in its low bits a symmetry that makes the value
	// into the class's representative.
	of              []uint32
	representatives []int32
}

// classesOf returns the classes of a coordinate, and of any mirror images of it, which
// share them.
func (p *phase) classesOf(c *coordinate, mirrored ...*coordinate) []*classes {
	own := &classes{coordinate: c}
	var representatives []int32
	own.of = stored(p.data, func() []uint32 {
		of, images := make([]uint32, c.Size()), c.images(c, p.symmetries)
		for value := range of {
			least, by := leastImage(images, value)
			if int(least) == value {
				of[value] = uint32(len(representatives)) << symmetryBits
				representatives = append(representatives, least)
			}
			of[value] = of[least] | by
		}
		return of
	})
	own.representatives = stored(p.data, func() []int32 { return representatives })
	all := []*classes{own}
	for _, other := range mirrored {
		all = append(all, &classes{coordinate: other, of: stored(p.data, func() []uint32 {
			of, images := make([]uint32, other.Size()), other.images(c, p.symmetries)
			for value := range of {
				least, by := leastImage(images, value)
				of[value] = own.of[least] | by
			}
			return of
		})})
	}
	return all
}

// leastImage returns the least of a value's images, and the first symmetry that makes it.
func leastImage(images [][]int32, value int) (least int32, by uint32) {
	least = math.MaxInt32
	for s, image := range images {
		if image != nil && image[value] < least {
			least, by = image[value], uint32(s)
		}
	}
	return least, by
}
