package optimal

import (
	"math/bits"

	"cubist/cube/cubie"
	"cubist/cube/solve/coord"
)

// index finds the entry of a sketch. Of the sketches that symmetry makes alike,
// the table holds those whose corners lead their class: a row for each class, and
// a column for each way to label the edges.
type index struct {
	size    Size
	columns uint64

	// Two small steps find the row, where one table would not stay in the cache.
	twistClass [1 << 12]uint16 // a coord.Member
	placeImage [coord.Upright][256]uint8
	rowOf      [256][128]coord.Member // by class of twist, and place of the U corners
	product    [coord.Upright][coord.Upright]cubie.Symmetry

	images [coord.Upright]relabelling
	// A column is the sum of one number for the U and D slots and one for the middle.
	outerColumn [1 << 16]uint32
	innerColumn [1 << 8]uint8

	leaders []cubie.Cube // the corners of each row
}

func (ix *index) row(sk sketch) (row uint64, s cubie.Symmetry) {
	first := coord.Member(ix.twistClass[sk>>twistAt%(1<<12)])
	second := ix.rowOf[uint8(first.Class())][ix.placeImage[first.Symmetry()][uint8(sk>>upCornersAt)]%128]
	return uint64(second.Class()), ix.product[first.Symmetry()][second.Symmetry()] % coord.Upright
}

func (ix *index) column(l labels) uint32 {
	return ix.outerColumn[uint16(l)] + uint32(ix.innerColumn[uint8(l>>16)])
}

func newIndex(size Size) *index {
	ix := &index{size: size, columns: uint64(size.columns())}
	for s := range cubie.Symmetry(coord.Upright) {
		ix.images[s] = size.relabelling(s.Edge)
		for next := range cubie.Symmetry(coord.Upright) {
			ix.product[s][next] = s.Then(next)
		}
	}
	ix.numberRows()
	ix.numberColumns()
	return ix
}

func (ix *index) numberRows() {
	places := coord.Places()
	corners := func(twist, place int) cubie.Cube {
		c := cubie.Solved()
		coord.Arrange(c.Corners[:], coord.Up, places[place], [4]uint8{0, 1, 2, 3})
		coord.SetTwist(&c, twist)
		return c
	}
	for place, slots := range places[:coord.CornerPlaces] {
		for s := range cubie.Symmetry(coord.Upright) {
			image := s.Cube(corners(0, place))
			ix.placeImage[s][slots] = uint8(coord.Place(coord.Slots(image.Corners[:], coord.Up)))
		}
	}
	twistImages := coord.Images(func(twist int) cubie.Cube { return corners(twist, 0) }, coord.Twist)
	members, twists := coord.Classify(coord.Twists, twistImages)
	for twist, member := range members {
		ix.twistClass[twist] = uint16(member)
	}
	for class, twist := range twists {
		images := twistImages(twist)
		members, leaders := coord.Classify(coord.CornerPlaces, func(place int) (kept [coord.Upright]int) {
			for s := range kept { // only symmetries that keep the twist are still free
				if kept[s] = place; images[s] == twist {
					kept[s] = int(ix.placeImage[s][places[place]])
				}
			}
			return kept
		})
		for place, member := range members {
			ix.rowOf[class][place] = member + coord.Member(len(ix.leaders)*coord.Upright)
		}
		for _, place := range leaders {
			ix.leaders = append(ix.leaders, corners(twist, place))
		}
	}
}

// family sorts the labels of some slots by what they leave to the other slots:
// the number of middle edges and, where all flips are seen, their parity. It
// reports false for labels that the table never sees.
func (size Size) family(l labels) (middles, parity int, seen bool) {
	const flipBits = flipped * 0x555555
	middles = bits.OnesCount32(uint32(l &^ flipBits))
	if size == Huge {
		parity = bits.OnesCount32(uint32(l&flipBits)) % 2
	}
	return middles, parity, middles <= 4 && (size == Huge || l&(l>>1)&flipBits == 0)
}

func (ix *index) numberColumns() {
	var inners [5][2][]labels
	for inner := range labels(len(ix.innerColumn)) {
		if middles, parity, seen := ix.size.family(inner); seen {
			ix.innerColumn[inner] = uint8(len(inners[middles][parity]))
			inners[middles][parity] = append(inners[middles][parity], inner)
		}
	}
	next := 0
	for outer := range labels(len(ix.outerColumn)) {
		if middles, parity, seen := ix.size.family(outer); seen {
			ix.outerColumn[outer] = uint32(next)
			next += len(inners[4-middles][parity])
		}
	}
}

// labelsByColumn is the inverse of [index.column].
func (ix *index) labelsByColumn() []labels {
	all := make([]labels, ix.columns)
	for l := range labels(1 << 24) {
		if middles, parity, seen := ix.size.family(l); seen && middles == 4 && parity == 0 {
			all[ix.column(l)] = l
		}
	}
	return all
}

// entry returns the number of a sketch's entry.
func (ix *index) entry(sk sketch) uint64 {
	row, s := ix.row(sk)
	return row*ix.columns + uint64(ix.column(ix.images[s].of(labels(sk))))
}
