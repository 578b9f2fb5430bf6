package optimal

import (
	"sync"

	"cubist/cube/cubie"
	"cubist/cube/solve/coord"
)

// ends is a bit for each view, set while the rest of the solution may still end
// (views 0 to 2) or start (3 to 5) with a turn on that view's axis.
//
// Such a turn changes nothing that the view sees. So if the view needs every one
// of the turns to go, the solution cannot spend one there.
type ends uint8

const (
	finishes ends = 0o07
	starts   ends = 0o70
)

// possible is 1 if the solution can both start and end, and otherwise 0.
func (e ends) possible() int { return int(uint64(0xfefefefefefefe00) >> (e % 64) & 1) }

// turns returns the turns on the three axes of the lowest bits.
func (e ends) turns() coord.Turns {
	return coord.Turns(e&1|e&2<<2|e&4<<4) * 0o7007
}

// openEnds gives, by view and distance, the ends that stay open.
type openEnds [8][16]ends

// openEndsAt returns the open ends for each number of turns to go.
var openEndsAt = sync.OnceValue(func() *[longest + 1]openEnds {
	var all [longest + 1]openEnds
	for togo := range all {
		for view := range views {
			for distance := range min(togo+1, len(all[togo][view])) {
				all[togo][view][distance] = starts | finishes
				if distance == togo && togo > 0 {
					all[togo][view][distance] &^= 1 << view
				}
			}
		}
	}
	return &all
})

// node is a position that the table could not rule out.
type node struct {
	coords    [views]pruningCoord
	entries   [views]uint64
	distances [views]uint8 // at least
	open      ends
	turn      cubie.Turn // that led here
	parent    uint32     // index in the level above

	cube        cubie.Cube
	first, last coord.Turns // that may start the solution, and its inverse
	runs        [2]runs     // at those two ends
	prefix      uint8       // from which it descends
	inverted    bool        // since the turn, so as to work on the other end
}

// invertIfNarrower inverts the cube if fewer turns can end its solution than start it.
func (n *node) invertIfNarrower() {
	if (n.last & n.open.turns()).Count() < n.next().Count() {
		n.invert()
	}
}

// next returns the turns that can start the solution.
func (n *node) next() coord.Turns { return n.first & (n.open >> axes).turns() }

func (n *node) invert() {
	n.cube, n.first, n.last, n.inverted = n.cube.Inverse(), n.last, n.first, true
	n.runs[0], n.runs[1] = n.runs[1], n.runs[0]
	n.open = n.open>>axes | n.open&finishes<<axes
	for axis := range axes {
		n.coords[axis], n.coords[axes+axis] = n.coords[axes+axis], n.coords[axis]
		n.entries[axis], n.entries[axes+axis] = n.entries[axes+axis], n.entries[axis]
		n.distances[axis], n.distances[axes+axis] = n.distances[axes+axis], n.distances[axis]
	}
}
