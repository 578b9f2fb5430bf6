package twophase

import (
	"cubist/cube/cubie"
	"cubist/cube/solve/coord"
)

// deriver works out the move tables by turning and mirroring real cubes.
type deriver struct {
	*moveTables
	places [coord.EdgePlaces]uint
	orders [][4]uint8
}

// deriveMoveTables fills in the move tables. For each phase it returns, by [phase.class], the
// symmetries that leave the representative as it is.
func deriveMoveTables(st *moveTables) (stabilisers [2][][]cubie.Symmetry) {
	d := deriver{moveTables: st, places: coord.Places()}
	d.numberQuads()
	var twists []int
	twists, stabilisers[0] = classify(st.twistClass[:], coord.Images(twisted, coord.Twist))
	_, stabilisers[1] = classify(st.cornerClass[:], coord.Images(d.withCorners, d.cornerOrder))
	d.turns(twists)
	for s := range cubie.Symmetry(coord.Upright) {
		st.images[s].derive(s)
		d.phase1Images(s)
		d.phase2Images(s)
	}
	return stabilisers
}

func (im *image) derive(s cubie.Symmetry) {
	for t := range cubie.Turn(cubie.TurnCount) {
		im.to[t], im.from[s.Turn(t)] = s.Turn(t), t
	}
	for t := range cubie.Turn(cubie.TurnCount) {
		im.after[t] = im.of(coord.After(t))
	}
	im.after[noTurn] = coord.AllTurns
	for next := range im.then {
		im.then[next] = s.Then(cubie.Symmetry(next))
	}
}

func (f *flipTable) derive(column int, change func(cubie.Cube) cubie.Cube) {
	changed := func(flip int) uint16 {
		c := cubie.Solved()
		coord.SetFlip(&c, flip)
		c = change(c)
		return uint16(coord.Flip(&c))
	}
	for low := range f.low {
		f.low[low][column] = changed(low)
	}
	for high := range f.high {
		f.high[high][column] = changed(high*len(f.low)) ^ changed(0) // what the change itself flips counts once
	}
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

func (d *deriver) turns(twists []int) {
	for t := range cubie.Turn(cubie.TurnCount) {
		for class, twist := range twists {
			c := twisted(twist).Apply(t)
			d.twist[class][t] = d.twistClass[coord.Twist(&c)]
		}
		d.flip.derive(int(t), func(c cubie.Cube) cubie.Cube { return c.Apply(t) })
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

func classify(classes []uint16, images func(int) [coord.Upright]int) (representatives []int, stabilisers [][]cubie.Symmetry) {
	symCoords, representatives := coord.Classify(len(classes), images)
	for value, symCoord := range symCoords {
		classes[value] = uint16(symCoord)
	}
	stabilisers = make([][]cubie.Symmetry, len(representatives))
	for class, representative := range representatives {
		for s, image := range images(representative) {
			if image == representative {
				stabilisers[class] = append(stabilisers[class], cubie.Symmetry(s))
			}
		}
	}
	return representatives, stabilisers
}

func (d *deriver) phase1Images(s cubie.Symmetry) {
	d.flipImage.derive(int(s), s.Cube)
	for place := range d.placeImage {
		c := s.Cube(d.withEdges(coord.Middle, place, 0))
		d.placeImage[place][s] = uint32(d.quads(c.Edges[:])[coord.Middle].place()<<flipBits | coord.Flip(&c))
	}
}

func (d *deriver) phase2Images(s cubie.Symmetry) {
	for order := range coord.Orders {
		c := s.Cube(d.withEdges(coord.Middle, middleHome, order))
		d.middleImage[order][s] = uint8(d.quads(c.Edges[:])[coord.Middle].order())
		for _, layer := range []coord.Layer{coord.Up, coord.Down} {
			_, edge := s.Edge(0, cubie.NewPiece(4*int(layer), 0))
			image := coord.LayerOf(edge) // half the symmetries swap U and D
			for place := range coord.CornerPlaces {
				c := s.Cube(d.withEdges(layer, place, order))
				var images [2]quad
				images[image] = d.quads(c.Edges[:])[image]
				d.layerImage[layer][place<<orderBits|order][s] = uint16(eightOrder(images[coord.Up], images[coord.Down]))
			}
		}
	}
}
