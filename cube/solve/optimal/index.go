package optimal

import (
	"math/bits"

	"cubist/cube/cubie"
	"cubist/cube/solve/coord"
)

// index finds the entry of a pruning coordinate. Of those that symmetry makes alike,
// the table holds those whose corners represent their class.
//
// There is a block for each class of twists. It has a column for each way to
// label the edges, and a row for each class of places of the U corners. A column's
// entries lie side by side, because for the inverse's views R and R' lead to the
// same column, and R2 stays in it: three children cost one read of memory.
type index struct {
	size Size

	twistClass [1 << 12]uint16 // a coord.SymCoord
	placeImage [coord.Upright][256]uint8
	blocks     [256]block
	product    [coord.Upright][coord.Upright]cubie.Symmetry

	images [coord.Upright]relabelling
	// A column is the sum of one number for the U and D slots and one for the middle.
	outerColumn [1 << 16]uint32
	innerColumn [1 << 8]uint8

	representatives [][]cubie.Cube // the corners of each row of each block
}

type block struct {
	start, rows uint64
	rowOf       [128]uint16 // a coord.SymCoord, by the place of the U corners
}

// block returns the class of a pruning coordinate's twist, and the place of its U corners in
// the image whose twist represents that class.
func (ix *index) block(pc pruningCoord) (twist coord.SymCoord, place uint8) {
	twist = coord.SymCoord(ix.twistClass[pc>>twistAt%(1<<12)])
	return twist, ix.placeImage[twist.Symmetry()][uint8(pc>>upCornersAt)]
}

// row returns the row of that place, and the one symmetry that does both steps.
func (ix *index) row(twist coord.SymCoord, place uint8) (row int, s cubie.Symmetry) {
	m := coord.SymCoord(ix.blocks[uint8(twist.Class())].rowOf[place%128])
	return m.Class(), ix.product[twist.Symmetry()][m.Symmetry()] % coord.Upright
}

func (ix *index) column(l labels) uint32 {
	return ix.outerColumn[uint16(l)] + uint32(ix.innerColumn[uint8(l>>16)])
}

func newIndex(size Size) *index {
	ix := &index{size: size}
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
	symCoords, twists := coord.Classify(coord.Twists, twistImages)
	for twist, symCoord := range symCoords {
		ix.twistClass[twist] = uint16(symCoord)
	}
	var start uint64
	for class, twist := range twists {
		images := twistImages(twist)
		symCoords, representatives := coord.Classify(coord.CornerPlaces, func(place int) (kept [coord.Upright]int) {
			for s := range kept { // only symmetries that keep the twist are still free
				kept[s] = place
				if images[s] == twist {
					kept[s] = int(ix.placeImage[s][places[place]])
				}
			}
			return kept
		})
		block := &ix.blocks[class]
		block.start, block.rows = start, uint64(len(representatives))
		start += block.rows * uint64(ix.size.columns())
		for place, symCoord := range symCoords {
			block.rowOf[place] = uint16(symCoord)
		}
		ix.representatives = append(ix.representatives, nil)
		for _, place := range representatives {
			ix.representatives[class] = append(ix.representatives[class], corners(twist, place))
		}
	}
}

// labelClass sorts the labels of some slots by what they leave to the other slots:
// the number of middle edges and, where all flips are seen, their parity. It
// reports false for labels that the table never sees.
func (size Size) labelClass(l labels) (middles, parity int, seen bool) {
	const flipBits = flipped * 0x555555
	middles = bits.OnesCount32(uint32(l &^ flipBits))
	if size.outerFlips && size.middleFlips {
		parity = bits.OnesCount32(uint32(l&flipBits)) % 2
	}
	outer, inner := l&^(l>>1)&flipBits, l&(l>>1)&flipBits
	return middles, parity, middles <= 4 && (size.outerFlips || outer == 0) && (size.middleFlips || inner == 0)
}

// eachColumn calls found with the labels of the U and D slots, and with all the
// labels of the middle slots that can go with them, in the order of the columns.
func (size Size) eachColumn(found func(outer labels, inners []labels)) {
	var inners [5][2][]labels
	for inner := range labels(1 << 8) {
		if middles, parity, seen := size.labelClass(inner); seen {
			inners[middles][parity] = append(inners[middles][parity], inner)
		}
	}
	for outer := range labels(1 << 16) {
		if middles, parity, seen := size.labelClass(outer); seen {
			found(outer, inners[4-middles][parity])
		}
	}
}

func (ix *index) numberColumns() {
	next := 0
	ix.size.eachColumn(func(outer labels, inners []labels) {
		ix.outerColumn[outer] = uint32(next)
		next += len(inners)
		for i, inner := range inners {
			ix.innerColumn[inner] = uint8(i)
		}
	})
}

// labelsByColumn is the inverse of [index.column].
func (size Size) labelsByColumn() []labels {
	all := make([]labels, 0, size.columns())
	size.eachColumn(func(outer labels, inners []labels) {
		for _, inner := range inners {
			all = append(all, inner<<16|outer)
		}
	})
	return all[:size.columns()]
}

// toEntries replaces each pruning coordinate by the number of its entry.
func (ix *index) toEntries(coords []uint64) {
	for i, pc := range coords {
		twist, place := ix.block(pruningCoord(pc))
		row, s := ix.row(twist, place)
		coords[i] = ix.blocks[uint8(twist.Class())].entry(row, ix.column(ix.images[s].of(labels(pc))))
	}
}

// entry is [index.toEntries] for one pruning coordinate.
func (ix *index) entry(pc pruningCoord) uint64 {
	one := [...]uint64{uint64(pc)}
	ix.toEntries(one[:])
	return one[0]
}

func (bl *block) entry(row int, column uint32) uint64 {
	return bl.start + uint64(column)*bl.rows + uint64(row)
}

// find returns where a cube's corners are, and by which symmetry they get there.
func (ix *index) find(c cubie.Cube) (block, row int, s cubie.Symmetry) {
	twist, place := ix.block(ix.size.pruningCoord(c))
	row, s = ix.row(twist, place)
	return twist.Class(), row, s
}
