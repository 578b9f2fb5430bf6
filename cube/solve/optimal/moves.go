package optimal

import (
	"cubist/cube"
	"cubist/cube/cubie"
	"cubist/cube/solve/coord"
)

// moveTables says what each turn makes of each part of a pruning coordinate.
type moveTables struct {
	twist     [coord.Twists][cubie.TurnCount]uint16
	upCorners [256][cubie.TurnCount]uint8
	labels    [3][256][cubie.TurnCount]labels
}

func (m *moveTables) turn(pc pruningCoord, t cubie.Turn) pruningCoord {
	return pruningCoord(m.twist[pc>>twistAt][t])<<twistAt | pruningCoord(m.upCorners[uint8(pc>>upCornersAt)][t])<<upCornersAt |
		pruningCoord(m.labels[0][uint8(pc)][t]|m.labels[1][uint8(pc>>8)][t]|m.labels[2][uint8(pc>>16)][t])
}

func (m *moveTables) derive(size Size, t cubie.Turn) {
	c, turn := cubie.Solved(), t.Cube()
	for twist := range m.twist {
		coord.SetTwist(&c, twist)
		turned := c.Then(turn)
		m.twist[twist][t] = uint16(coord.Twist(&turned))
	}
	for slots := range m.upCorners {
		for to, from := range turn.Corners {
			m.upCorners[slots][t] |= uint8(slots >> from.Home() & 1 << to)
		}
	}
	for part, images := range size.relabelling(func(slot int, p cubie.Piece) (int, cubie.Piece) { return turnEdge(t, slot, p) }) {
		for four, image := range images {
			m.labels[part][four][t] = image
		}
	}
}

// faceMoves says what turns do to the eight pieces on their face: four corners, then four edges.
type faceMoves struct {
	faceSlots [faces]struct{ corners, edges [4]uint8 }
	// Where each turn takes them, and what it makes of them.
	to     [cubie.TurnCount][8]uint8
	turned [cubie.TurnCount][8][32]cubie.Piece
	// What the face's quarter turn adds to the pruning coordinates of its [inverseViews].
	inverseChanges [8][2][8][32]pruningCoord
}

// packCorner fits a corner into five bits, as an edge does already.
func packCorner(p cubie.Piece) cubie.Piece { return p&7 | p>>4<<3 }

func (f *faceMoves) deriveFace(size Size, face cube.Face) {
	quarter := cubie.NewTurn(face, 1)
	turned, slots := quarter.Cube(), &f.faceSlots[face]
	slots.corners, slots.edges = moved(turned.Corners[:]), moved(turned.Edges[:])
	for i := range 4 {
		for state := range 24 {
			cornerSlot, corner := int(slots.corners[i]), cubie.NewPiece(state/3, state%3)
			edgeSlot, edge := int(slots.edges[i]), cubie.NewPiece(state/2, state%2)
			for t := quarter; t < quarter+3; t++ {
				to, p := turnCorner(t, cornerSlot, corner)
				f.to[t][i], f.turned[t][i][packCorner(corner)] = uint8(to), p
				to, p = turnEdge(t, edgeSlot, edge)
				f.to[t][4+i], f.turned[t][4+i][edge] = uint8(to), p
			}
			for pass, view := range inverseViews[face] {
				s := coord.AxisSymmetry(int(view % axes))
				cornerSeen := func(slot int, p cubie.Piece) pruningCoord {
					return cornerShare(s.Corner(p.Home(), cubie.NewPiece(slot, (3-p.Twist())%3)))
				}
				edgeSeen := func(slot int, p cubie.Piece) pruningCoord {
					return size.edgeShare(s.Edge(p.Home(), cubie.NewPiece(slot, p.Twist())))
				}
				home, _ := s.Corner(corner.Home(), corner)
				changes := &f.inverseChanges[face][pass]
				changes[i][packCorner(corner)] = cornerSeen(turnCorner(quarter, cornerSlot, corner)) - cornerSeen(cornerSlot, corner) + 1<<(turnedAt+home)
				changes[4+i][edge] = edgeSeen(turnEdge(quarter, edgeSlot, edge)) - edgeSeen(edgeSlot, edge)
			}
		}
	}
}

func moved(pieces []cubie.Piece) [4]uint8 {
	var slots []uint8
	for slot, p := range pieces {
		if p.Home() != slot {
			slots = append(slots, uint8(slot))
		}
	}
	return [4]uint8(slots)
}

// turnPieces turns a face of the cube, given the pieces on it.
func (f *faceMoves) turnPieces(c *cubie.Cube, p uint64, t cubie.Turn) {
	to, by := &f.to[t], &f.turned[t]
	c.Corners[to[0]%8], c.Corners[to[1]%8] = by[0][p&31], by[1][p>>8&31]
	c.Corners[to[2]%8], c.Corners[to[3]%8] = by[2][p>>16&31], by[3][p>>24&31]
	c.Edges[to[4]], c.Edges[to[5]] = by[4][p>>32&31], by[5][p>>40&31]
	c.Edges[to[6]], c.Edges[to[7]] = by[6][p>>48&31], by[7][p>>56&31]
}
