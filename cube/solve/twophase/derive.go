package twophase

import (
	"cubist/cube/cubie"
	"cubist/cube/solve/coord"
)

// deriver works out the steps by turning and mirroring real cubes.
type deriver struct {
	*steps
	places [coord.EdgePlaces]uint
	orders [][4]uint8
}

// deriveSteps fills in the steps. For each phase it returns, by [phase.lead], a
// bit for every symmetry that takes the value to its leader.
func deriveSteps(st *steps) (toLeader [2][]uint16) {
	d := deriver{steps: st, places: coord.Places()}
	d.numberQuads()
	d.turns()
	d.premoves()
	toLeader[0] = classify(st.twistClass[:], coord.Images(twisted, coord.Twist))
	toLeader[1] = classify(st.cornerClass[:], coord.Images(d.withCorners, d.cornerOrder))
	d.phase1Images()
	d.phase2Images()
	for s := range cubie.Symmetry(coord.Upright) {
		for t := range cubie.Turn(cubie.TurnCount) {
			st.toImage[s][t], st.fromImage[s][s.Turn(t)] = s.Turn(t), t
		}
		for t := range cubie.Turn(cubie.TurnCount) {
			st.afterImage[s][t] = st.imageOf(coord.After(t), s)
		}
		st.afterImage[s][noTurn] = coord.AllTurns
	}
	return toLeader
}

func (d *deriver) numberQuads() {
	for place, slots := range d.places {
		d.placeOf[slots] = uint16(place)
	}
	for packed := range 256 {
		o := [4]uint8{uint8(packed >> 6), uint8(packed >> 4 & 3), uint8(packed >> 2 & 3), uint8(packed & 3)}
		if 1<<o[0]|1<<o[1]|1<<o[2]|1<<o[3] == 0b1111 {
			d.orderOf[packed] = uint8(len(d.orders))
			d.orders = append(d.orders, o)
		}
	}
	for i, o := range d.orders {
		for j, by := range d.orders {
			d.reorder[i][j] = d.orderOf[o[by[0]]<<6|o[by[1]]<<4|o[by[2]]<<2|o[by[3]]]
		}
	}
}

func twisted(twist int) cubie.Cube {
	c := cubie.Solved()
	coord.SetTwist(&c, twist)
	return c
}

func flipped(flip int) cubie.Cube {
	c := cubie.Solved()
	coord.SetFlip(&c, flip)
	return c
}

// withEdges returns a cube of which only one layer's edges mean anything.
func (d *deriver) withEdges(layer coord.Layer, place, order int) cubie.Cube {
	c := cubie.Solved()
	coord.Arrange(c.Edges[:], layer, d.places[place], d.orders[order])
	return c
}

func (d *deriver) cornerOrder(c *cubie.Cube) int {
	quads := d.quads(c.Corners[:])
	return eightOrder(quads[coord.Up], quads[coord.Down])
}

// withCorners is the inverse of [deriver.cornerOrder].
func (d *deriver) withCorners(number int) cubie.Cube {
	c, down := cubie.Solved(), cubie.Solved()
	slots := d.places[number/coord.Orders/coord.Orders]
	coord.Arrange(c.Corners[:], coord.Up, slots, d.orders[number/coord.Orders%coord.Orders])
	coord.Arrange(down.Corners[:], coord.Down, ^slots, d.orders[number%coord.Orders])
	for slot, p := range down.Corners {
		if coord.LayerOf(p) == coord.Down {
			c.Corners[slot] = p
		}
	}
	return c
}

func (d *deriver) turns() {
	for t := range cubie.Turn(cubie.TurnCount) {
		for twist := range d.twist {
			c := twisted(twist).Apply(t)
			d.twist[twist][t] = uint16(coord.Twist(&c))
		}
		for flip := range d.flip {
			c := flipped(flip).Apply(t)
			d.flip[flip][t] = uint16(coord.Flip(&c))
		}
		for place := range d.corners {
			c := d.withCorners(place * coord.Orders * coord.Orders).Apply(t)
			d.corners[place][t] = d.quads(c.Corners[:])[coord.Up]
		}
		for place := range d.edges {
			c := d.withEdges(coord.Up, place, 0).Apply(t)
			d.edges[place][t] = d.quads(c.Edges[:])[coord.Up]
		}
	}
}

func (d *deriver) premoves() {
	for t := range cubie.Turn(len(d.cornerAfter)) {
		premove := cubie.Solved()
		if t != noTurn {
			premove = t.Cube()
		}
		for state := range 24 {
			var c cubie.Cube
			corner, edge := cubie.NewPiece(state/3, state%3), cubie.NewPiece(state/2, state%2)
			c.Corners[0], c.Edges[0] = corner, edge
			c = premove.Then(c)
			d.cornerAfter[t][corner] = uint8(c.Corners[0].Twist())
			d.edgeAfter[t][edge] = uint32(c.Edges[0].Twist()) | uint32(coord.Slots(c.Edges[:1], coord.Middle))<<16
		}
	}
}

func classify(classes []uint16, images func(int) [coord.Upright]int) (toLeader []uint16) {
	members, leaders := coord.Classify(len(classes), images)
	for value, member := range members {
		classes[value] = uint16(member)
	}
	toLeader = make([]uint16, len(classes))
	for _, leader := range leaders {
		for s, image := range images(leader) {
			toLeader[image] |= 1 << cubie.Symmetry(s).Inverse()
		}
	}
	return toLeader
}

func (d *deriver) phase1Images() {
	for s := range cubie.Symmetry(coord.Upright) {
		for flip := range d.flipImage {
			c := s.Cube(flipped(flip))
			d.flipImage[flip][s] = uint16(coord.Flip(&c))
		}
		for place := range d.placeImage {
			c := s.Cube(d.withEdges(coord.Middle, place, 0))
			d.placeImage[place][s] = uint32(d.quads(c.Edges[:])[coord.Middle].place()*coord.Flips + coord.Flip(&c))
		}
	}
}

func (d *deriver) phase2Images() {
	for s := range cubie.Symmetry(coord.Upright) {
		for order := range coord.Orders {
			c := s.Cube(d.withEdges(coord.Middle, middleHome, order))
			d.middleImage[order][s] = uint8(d.quads(c.Edges[:])[coord.Middle].order())
			for place := range coord.CornerPlaces {
				for _, layer := range []coord.Layer{coord.Up, coord.Down} {
					c := s.Cube(d.withEdges(layer, place, order))
					var images [2]quad
					_, edge := s.Edge(0, cubie.NewPiece(4*int(layer), 0))
					image := coord.LayerOf(edge) // half the symmetries swap U and D
					images[image] = d.quads(c.Edges[:])[image]
					d.layerImage[layer][place<<orderBits|order][s] = uint16(eightOrder(images[coord.Up], images[coord.Down]))
				}
			}
		}
	}
}
