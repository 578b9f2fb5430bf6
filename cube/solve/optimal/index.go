package optimal

import (
	"math/bits"

	"cubist/cube/cubie"
	"cubist/cube/solve/coord"
)

// index finds the entry of a sketch. Of the sketches that symmetry makes alike,
// the table holds those whose corners lead their class.
//
// There is a sheet for each class of twists. It has a column for each way to
// label the edges, and a row for each class of places of the U corners. A column's
// entries lie side by side, because for the inverse's views R and R' lead to the
// same column, and R2 stays in it: three children cost one read of memory.
type index struct {
	size Size

	twistClass [1 << 12]uint16 // a coord.Member
	placeImage [coord.Upright][256]uint8
	sheets     [256]sheet
	product    [coord.Upright][coord.Upright]cubie.Symmetry

	images [coord.Upright]relabelling
	// A column is the sum of one number for the U and D slots and one for the middle.
	outerColumn [1 << 16]uint32
	innerColumn [1 << 8]uint8

	leaders [][]cubie.Cube // the corners of each row of each sheet
}

type sheet struct {
	start, rows uint64
	rowOf       [128]uint16 // a coord.Member, by the place of the U corners
}

// sheet returns the class of a sketch's twist, and the place of its U corners in
// the image whose twist leads that class.
func (ix *index) sheet(sk sketch) (twist coord.Member, place uint8) {
	twist = coord.Member(ix.twistClass[sk>>twistAt%(1<<12)])
	return twist, ix.placeImage[twist.Symmetry()][uint8(sk>>upCornersAt)]
}

// row returns the row of that place, and the one symmetry that does both steps.
func (ix *index) row(twist coord.Member, place uint8) (row int, s cubie.Symmetry) {
	m := coord.Member(ix.sheets[uint8(twist.Class())].rowOf[place%128])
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
	members, twists := coord.Classify(coord.Twists, twistImages)
	for twist, member := range members {
		ix.twistClass[twist] = uint16(member)
	}
	var start uint64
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
		sheet := &ix.sheets[class]
		sheet.start, sheet.rows = start, uint64(len(leaders))
		start += sheet.rows * uint64(ix.size.columns())
		for place, member := range members {
			sheet.rowOf[place] = uint16(member)
		}
		ix.leaders = append(ix.leaders, nil)
		for _, place := range leaders {
			ix.leaders[class] = append(ix.leaders[class], corners(twist, place))
		}
	}
}

// family sorts the labels of some slots by what they leave to the other slots:
// the number of middle edges and, where all flips are seen, their parity. It
// reports false for labels that the table never sees.
func (size Size) family(l labels) (middles, parity int, seen bool) {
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
		if middles, parity, seen := size.family(inner); seen {
			inners[middles][parity] = append(inners[middles][parity], inner)
		}
	}
	for outer := range labels(1 << 16) {
		if middles, parity, seen := size.family(outer); seen {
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

// enter replaces each sketch by the number of its entry.
func (ix *index) enter(sketches []uint64) {
	for i, sk := range sketches {
		twist, place := ix.sheet(sketch(sk))
		row, s := ix.row(twist, place)
		sketches[i] = ix.sheets[uint8(twist.Class())].entry(row, ix.column(ix.images[s].of(labels(sk))))
	}
}

// entry is [index.enter] for one sketch.
func (ix *index) entry(sk sketch) uint64 {
	one := [...]uint64{uint64(sk)}
	ix.enter(one[:])
	return one[0]
}

func (sh *sheet) entry(row int, column uint32) uint64 {
	return sh.start + uint64(column)*sh.rows + uint64(row)
}

// find returns where a cube's corners are, and by which symmetry they get there.
func (ix *index) find(c cubie.Cube) (sheet, row int, s cubie.Symmetry) {
	twist, place := ix.sheet(ix.size.sketch(c))
	row, s = ix.row(twist, place)
	return twist.Class(), row, s
}
