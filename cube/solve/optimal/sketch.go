package optimal

import (
	"cubist/cube/cubie"
	"cubist/cube/solve/coord"
)

// Size is a choice of table. Both see the twist of each corner and which layer
// it is from, and which edges are from the middle layer.
type Size uint8

const (
	// Standard also sees the flips of the other eight edges.
	Standard Size = iota
	// Huge sees the flips of all twelve.
	Huge
)

// rows is the number of classes into which symmetry sorts the corners.
const rows = 9930

// columns returns the number of ways in which the table can see the edges.
func (size Size) columns() int {
	return coord.EdgePlaces * [...]int{Standard: 1 << 8, Huge: coord.Flips}[size]
}

// floor returns the greatest distance that the table does not tell from less.
func (size Size) floor() int { return [...]int{Standard: 8, Huge: 9}[size] }

// Bytes returns the size of the table, at four entries a byte.
func (size Size) Bytes() int { return rows * size.columns() / 4 }

// labels is what the table sees of the edges, in two bits for each slot.
type labels uint32

const (
	flipped labels = 1 << iota
	middle
)

func (size Size) label(edge cubie.Piece) labels {
	switch {
	case coord.LayerOf(edge) != coord.Middle:
		return labels(edge.Twist())
	case size == Huge:
		return middle | labels(edge.Twist())
	}
	return middle
}

// sketch is all that the table sees of a cube: the labels, then a bit for each
// slot with a corner from the U layer, then the [coord.Twist]. It is a plain sum
// of one share for each slot, so a turn changes it by eight shares.
type sketch uint64

const (
	upCornersAt = 24
	twistAt     = 32
)

func (size Size) edgeShare(slot int, p cubie.Piece) sketch {
	return sketch(size.label(p)) << (2 * slot)
}

func cornerShare(slot int, p cubie.Piece) sketch {
	var alone cubie.Cube
	alone.Corners[slot] = p
	return sketch(coord.Twist(&alone))<<twistAt | sketch(coord.Down-coord.LayerOf(p))<<(upCornersAt+slot)
}

// relabelling is what a turn or a symmetry does to labels, a byte at a time.
type relabelling [3][256]labels

func (r *relabelling) of(l labels) labels {
	return r[0][uint8(l)] | r[1][uint8(l>>8)] | r[2][uint8(l>>16)]
}

// relabelling returns the effect of a change that treats the edges of a label alike.
func (size Size) relabelling(change func(slot int, edge cubie.Piece) (int, cubie.Piece)) (r relabelling) {
	for slot := range cubie.EdgeCount {
		var images [4]labels
		for label := range images {
			edge := cubie.NewPiece([...]int{cubie.UR, cubie.FR}[label/2], label%2)
			images[label] = labels(size.edgeShare(change(slot, edge)))
		}
		for four := range r[slot/4] {
			r[slot/4][four] |= images[four>>(slot%4*2)&3]
		}
	}
	return r
}

func (size Size) sketch(c cubie.Cube) (sum sketch) {
	for slot, p := range c.Corners {
		sum += cornerShare(slot, p)
	}
	for slot, p := range c.Edges {
		sum += size.edgeShare(slot, p)
	}
	return sum
}

// turnEdge returns where a turn takes the edge in a slot.
func turnEdge(t cubie.Turn, slot int, p cubie.Piece) (int, cubie.Piece) {
	to := t.Inverse().Cube().Edges[slot]
	return to.Home(), cubie.NewPiece(p.Home(), p.Twist()^to.Twist())
}

// turnCorner is [turnEdge] for a corner.
func turnCorner(t cubie.Turn, slot int, p cubie.Piece) (int, cubie.Piece) {
	to := t.Inverse().Cube().Corners[slot]
	return to.Home(), cubie.NewPiece(p.Home(), (p.Twist()+3-to.Twist())%3)
}
