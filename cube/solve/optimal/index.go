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

	// These are kept small, to stay in the processor's cache while the table streams through it.
	twistClass [1 << 12]uint16 // a coord.SymCoord
	placeImage [coord.Upright][256]uint8
	blocks     [256]block
	rowOf      [256][128]uint16 // a coord.SymCoord, by the place of the U corners. Blocks without symmetry share one.
	product    [coord.Upright][coord.Upright]cubie.Symmetry

	images [coord.Upright]labelImage
	// A column is the sum of a number for the D slots, one for the U slots and one for the middle.
	downColumn [256]struct {
		start uint32
		class uint32
	}
	upColumn [16][256]uint16 // by the class of the D slots' labels

	representatives [][]cubie.Cube // the corners of each row of each block
}

type block struct {
	start uint64
	rows  uint32
	rowOf uint8
}

// labelImage is what a symmetry does to the labels of the U and D slots, and the
// share of a column that it makes of the others.
type labelImage struct {
	up, down    [256]uint16
	innerColumn [256]uint8
}

// block returns the class of a pruning coordinate's twist, and the place of its U corners in
// the image whose twist represents that class.
func (ix *index) block(pc pruningCoord) (twist coord.SymCoord, place uint8) {
	twist = ix.twist(pc)
	return twist, ix.placeImage[twist.Symmetry()][pc.upCorners()]
}

// row returns the row of that place, and the one symmetry that does both steps.
func (ix *index) row(twist coord.SymCoord, place uint8) (row int, s cubie.Symmetry) {
	m := coord.SymCoord(ix.rowOf[ix.blocks[uint8(twist.Class())].rowOf][place%128])
	return m.Class(), ix.product[twist.Symmetry()][m.Symmetry()] % coord.Upright
}

// column returns the column of the labels' image.
func (ix *index) column(s cubie.Symmetry, l labels) uint32 {
	image := &ix.images[s%coord.Upright]
	outer := image.up[uint8(l)] | image.down[uint8(l>>8)]
	down := &ix.downColumn[outer>>8]
	return down.start + uint32(ix.upColumn[down.class%16][uint8(outer)]) + uint32(image.innerColumn[uint8(l>>16)])
}

func newIndex(size Size) *index {
	ix := &index{size: size}
	innerColumn := ix.numberColumns()
	for s := range cubie.Symmetry(coord.Upright) {
		image, r := &ix.images[s], size.relabelling(s.Edge)
		for four := range image.up {
			image.up[four], image.down[four], image.innerColumn[four] = uint16(r[0][four]), uint16(r[1][four]), innerColumn[r[2][four]>>16]
		}
		for next := range cubie.Symmetry(coord.Upright) {
			ix.product[s][next] = s.Then(next)
		}
	}
	ix.numberRows()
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
		block.start, block.rows = start, uint32(len(representatives))
		start += uint64(len(representatives) * ix.size.columns())
		if block.symmetric() != 0 {
			block.rowOf = uint8(class + 1)
		}
		for place, symCoord := range symCoords {
			ix.rowOf[block.rowOf][place] = uint16(symCoord)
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

// numberColumns returns the middle slots' share of a column, by their labels.
func (ix *index) numberColumns() (innerColumn [256]uint8) {
	next, lastDown := uint32(0), ^labels(0)
	ix.size.eachColumn(func(outer labels, inners []labels) {
		down := &ix.downColumn[outer>>8]
		if outer>>8 != lastDown {
			middles, parity, _ := ix.size.labelClass(outer >> 8)
			down.start, down.class, lastDown = next, uint32(2*middles+parity), outer>>8
		}
		ix.upColumn[down.class][uint8(outer)] = uint16(next - down.start)
		next += uint32(len(inners))
		for i, inner := range inners {
			innerColumn[inner] = uint8(i)
		}
	})
	return innerColumn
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

// toEntries works out the number of each pruning coordinate's entry.
func (ix *index) toEntries(entries []uint64, coords []pruningCoord) {
	entries = entries[:len(coords)]
	for i, pc := range coords {
		twist, place := ix.block(pc)
		row, s := ix.row(twist, place)
		entries[i] = ix.blocks[uint8(twist.Class())].entry(row, ix.column(s, labels(pc)))
	}
}

// entry is [index.toEntries] for one pruning coordinate.
func (ix *index) entry(pc pruningCoord) uint64 {
	var one [1]uint64
	ix.toEntries(one[:], []pruningCoord{pc})
	return one[0]
}

func (ix *index) twist(pc pruningCoord) coord.SymCoord {
	return coord.SymCoord(ix.twistClass[pc>>twistAt%(1<<12)])
}

// symmetric is 1 for a block whose twist has a symmetry, so that some places share a row.
func (bl *block) symmetric() uint { return uint((bl.rows - coord.CornerPlaces) >> 31) }

func (bl *block) entry(row int, column uint32) uint64 {
	return bl.start + uint64(column)*uint64(bl.rows) + uint64(row)
}

// find returns where a cube's corners are, and by which symmetry they get there.
func (ix *index) find(c cubie.Cube) (block, row int, s cubie.Symmetry) {
	twist, place := ix.block(ix.size.pruningCoord(c))
	row, s = ix.row(twist, place)
	return twist.Class(), row, s
}
