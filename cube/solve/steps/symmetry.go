package steps

import (
	"math/bits"
	"slices"
	"sort"

	"cubist/cube"
)

// symmetry is a rotation or reflection that leaves a table's goal and generators as
// they are. It takes each state to one as far from the goal.
type symmetry struct {
	places  permutation     // where it takes each
	axes    [axes]cube.Axis // likewise
	entries []uint16        // likewise, of a state
}

// symmetries returns the largest group of them in which a coset hash has a lane for
// each that keeps its axis.
func (t *table) symmetries() []symmetry {
	g := geometries()[t.generators.size]
	var all []symmetry
	for _, moved := range g.rotationsAndReflections() {
		s := symmetry{places: moved}
		for axis := range cube.Axis(axes) {
			s.axes[axis] = g.face(int(moved[cube.Index(g.size, axis.Face(), 0, 0)])).Axis()
		}
		if t.generators.areKeptBy(&moved) && t.mapEntries(g, &s) && t.keepsGoal(&s) {
			all = append(all, s)
		}
	}
	var largest []symmetry
	for _, numbers := range subgroups(all) {
		var group []symmetry
		var keeping [axes]int
		for ; numbers != 0; numbers &= numbers - 1 {
			group = append(group, all[bits.TrailingZeros64(numbers)])
			for axis, image := range group[len(group)-1].axes {
				if int(image) == axis {
					keeping[axis]++
				}
			}
		}
		if len(group) > len(largest) && slices.Max(keeping[:]) <= lanes {
			largest = group
		}
	}
	return largest
}

// rotationsAndReflections returns where each of the cube's 48 symmetries takes each place.
func (g *geometry) rotationsAndReflections() []permutation {
	all, mirror := slices.Clone(g.rotations), identity()
	for place := range 6 * g.size * g.size {
		point := cube.Position(g.size, place)
		point[cube.X] *= -1
		mirror[place] = uint8(cube.IndexAt(g.size, point))
	}
	for i := range g.rotations {
		all = append(all, mirror.then(&g.rotations[i]))
	}
	return all
}

// subgroups returns those of a group that two of its members generate, as sets of their numbers.
func subgroups(group []symmetry) (all []uint64) {
	products := make([][]int, len(group))
	for i := range group {
		for j := range group {
			product := group[i].places.then(&group[j].places)
			products[i] = append(products[i], slices.IndexFunc(group, func(s symmetry) bool { return s.places == product }))
		}
	}
	for i := range group {
		for j := range i + 1 {
			members, set := []int{i}, uint64(1)<<i
			for at := 0; at < len(members); at++ {
				for _, product := range [...]int{products[members[at]][i], products[members[at]][j]} {
					if set>>product&1 == 0 {
						members, set = append(members, product), set|1<<product
					}
				}
			}
			if !slices.Contains(all, set) {
				all = append(all, set)
			}
		}
	}
	return all
}

func (gs Generators) areKeptBy(moved *permutation) bool {
	turns, back := map[permutation]bool{}, moved.inverse()
	for _, g := range gs.list {
		for _, t := range g.turns {
			turns[t.from] = true
		}
	}
	for turn := range turns {
		if !turns[new(moved.then(&turn)).then(&back)] {
			return false
		}
	}
	return true
}

// mapEntries fills a symmetry's entries, and reports whether it takes classes to classes.
// A class has one sticker of a piece, and the image of that may be another sticker of its piece.
func (t *table) mapEntries(g *geometry, s *symmetry) bool {
	s.entries = make([]uint16, len(t.classes)*places)
	mapped := make([]bool, len(s.entries))
	for class, stickers := range t.classes {
		for ; stickers != 0; stickers &= stickers - 1 {
			image := s.places[bits.TrailingZeros64(stickers)]
			imageClass := slices.IndexFunc(t.classes, func(other uint64) bool { return other&g.pieceOf[image] != 0 })
			if imageClass < 0 {
				return false
			}
			followed, back := bits.TrailingZeros64(t.classes[imageClass]&g.pieceOf[image]), s.places.inverse()
			for _, rotation := range g.rotations { // they take the piece to every slot in every way
				from, to := class*places+int(back[rotation[image]]), uint16(imageClass*places+int(rotation[followed]))
				if mapped[from] && s.entries[from] != to {
					return false
				}
				s.entries[from], mapped[from] = to, true
			}
		}
	}
	return true
}

func (t *table) keepsGoal(s *symmetry) bool {
	return !slices.ContainsFunc(t.goals, func(goal state) bool { return !slices.Contains(t.goals, t.image(&goal, s)) })
}

// image returns what a symmetry makes of a state, with its entries in order.
func (t *table) image(of *state, s *symmetry) (image state) {
	for i, entry := range of[:t.pieces] {
		image[i] = s.entries[entry]
	}
	sort.Slice(image[:t.pieces], func(i, j int) bool { return image[i] < image[j] })
	return image
}

// representatives returns the first node of each set of the frontier's that are symmetric.
// Nothing is lost: of all ways to a state's images, the first begins with such a node.
func (t *table) representatives() (nodes []node) {
	group := t.group()
	if len(group) == 1 {
		return t.frontier
	}
	met := map[uint64]bool{}
	for _, n := range t.frontier {
		least := ^uint64(0)
		for i := range group {
			images, hash := group[i].entries, uint64(0)
			for _, entry := range n.state[:t.pieces] {
				hash += t.keys[images[entry]]
			}
			least = min(least, hash)
		}
		if !met[least] {
			met[least], nodes = true, append(nodes, n)
		}
	}
	return nodes
}
