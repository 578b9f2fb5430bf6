package twophase

import (
	"math/bits"

	"cubist/cube/cubie"
	"cubist/cube/solve/coord"
)

// quad says where the four corners or edges of one layer are: their
// [coord.Place] times 32, plus the number of their order.
type quad uint16

const (
	orderBits = 5
	orderMask = 1<<orderBits - 1

	// In a domino, the U and D layers' pieces keep to the first eight slots.
	dominoQuads = coord.CornerPlaces << orderBits
	middleHome  = coord.EdgePlaces - 1
)

func (q quad) place() int { return int(q >> orderBits) }
func (q quad) order() int { return int(q & orderMask) }

// moveTables says what turns and symmetries do to each coordinate. It holds only
// numbers, so that it can be stored as it lies in memory.
type moveTables struct {
	placeOf [1 << cubie.EdgeCount]uint16 // by a bit for each slot
	orderOf [256]uint8                   // by two bits for each piece

	twist [twistClasses][cubie.TurnCount]uint16 // a coord.SymCoord, from the representative of a class
	flip  flipTable
	// These two give the quad that a turn makes of one that was in order.
	corners [coord.CornerPlaces][cubie.TurnCount]quad
	edges   [coord.EdgePlaces][cubie.TurnCount]quad
	reorder [1 << orderBits][1 << orderBits]uint8 // an order, rearranged by another

	// Phase 1 sees each cube by the symmetry that takes its twist to a representative.
	twistClass [coord.Twists]uint16 // a coord.SymCoord
	flipImage  flipTable
	placeImage [coord.EdgePlaces][coord.Upright]uint32 // times Flips, plus the flips that the symmetry adds

	// Phase 2 does so by the order of its corners.
	cornerClass [eightOrders]uint16                   // a coord.SymCoord
	layerImage  [2][dominoQuads][coord.Upright]uint16 // the U and D edges' shares of an eightOrder
	middleImage [1 << orderBits][coord.Upright]uint8

	images [coord.Upright]image
}

const twistClasses = 168

// flipTable says what each turn, or each symmetry, does to a flip. Flips combine
// by exclusive or, so two small tables for its halves stand for one large one.
type flipTable struct {
	low  [1 << 6][cubie.TurnCount]uint16
	high [1 << 5][cubie.TurnCount]uint16
}

func (f *flipTable) rows(flip uint16) (low, high *[cubie.TurnCount]uint16) {
	return &f.low[flip%64], &f.high[flip/64%32]
}

// image translates between a cube and its image, for which a filter answers.
type image struct {
	to, from [32]cubie.Turn
	after    [32]coord.Turns // the image of coord.After
	then     [coord.Upright]cubie.Symmetry
}

const eightOrders = coord.CornerPlaces * coord.Orders * coord.Orders

// eightOrder numbers the arrangement of the eight pieces of the U and D layers.
func eightOrder(up, down quad) int {
	return (up.place()*coord.Orders+up.order())*coord.Orders + down.order()
}

// quads returns the quad of each layer.
func (st *moveTables) quads(pieces []cubie.Piece) (quads [3]quad) {
	var slots [len(quads)][4]int
	for slot, p := range pieces {
		slots[coord.LayerOf(p)][p&3] = slot
	}
	for layer := range quads {
		quads[layer] = st.quadAt(slots[layer])
	}
	return quads
}

// quadAt returns the quad of four pieces, given the slot of each.
func (st *moveTables) quadAt(slots [4]int) quad {
	taken, order := uint(1)<<slots[0]|1<<slots[1]|1<<slots[2]|1<<slots[3], uint8(0)
	for piece, slot := range slots {
		order |= uint8(piece) << (2 * bits.OnesCount(taken>>slot>>1))
	}
	return quad(st.placeOf[taken])<<orderBits | quad(st.orderOf[order])
}

func (st *moveTables) turnCorners(q quad, t cubie.Turn) quad {
	return st.follow(q, st.corners[q.place()][t])
}
func (st *moveTables) turnEdges(q quad, t cubie.Turn) quad {
	return st.follow(q, st.edges[q.place()][t])
}

func (st *moveTables) follow(q, step quad) quad {
	return step&^orderMask | quad(st.reorder[q&orderMask][step&orderMask])
}

func (im *image) of(turns coord.Turns) (images coord.Turns) {
	if turns == coord.AllTurns {
		return turns
	}
	for ; turns != 0; turns = turns.Rest() {
		images |= 1 << im.to[turns.First()]
	}
	return images
}
