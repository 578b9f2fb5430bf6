package twophase

import (
	"slices"
	"sync"

	"cubist/cube/cubie"
	"cubist/cube/solve/coord"
)

// listedPremoves is how many premoves, the innermost, come from a list that serves every cube.
const listedPremoves = 3

// innerPremoves is one choice of those.
type innerPremoves struct {
	turns     []cubie.Turn // from the outermost
	outermost coord.Turns
	innermost cubie.Turn
	// What they make of a solved cube: where its pieces are, and what phase 1 sees in each pair of slots.
	slots slots
	seen  [pairs]uint8
	// lastOfGroup marks the last of those that differ only in the innermost.
	lastOfGroup bool
}

var premoveLists = func() (lists [listedPremoves + 1]func() []innerPremoves) {
	for count := range lists {
		lists[count] = sync.OnceValue(func() []innerPremoves { return listPremoves(nil, nil, count, coord.AllTurns) })
	}
	return lists
}()

// listPremoves appends each way to add so many premoves inside those that are made.
func listPremoves(list []innerPremoves, made []cubie.Turn, togo int, turns coord.Turns) []innerPremoves {
	if togo == 0 {
		return append(list, newInnerPremoves(slices.Clone(made), len(made) == 0))
	}
	if togo == 1 {
		turns &= clockwiseExits // a domino turn belongs to phase 2, and R' is tried with R
	}
	for ; turns != 0; turns = turns.Rest() {
		list = listPremoves(list, append(made, turns.First()), togo-1, coord.After(turns.First()))
	}
	list[len(list)-1].lastOfGroup = true
	return list
}

func newInnerPremoves(turns []cubie.Turn, lastOfGroup bool) innerPremoves {
	p, c := innerPremoves{turns: turns, outermost: coord.AllTurns, innermost: noTurn, lastOfGroup: lastOfGroup}, cubie.Solved()
	for _, t := range turns {
		p.innermost, c = t, t.Cube().Then(c)
	}
	if len(turns) > 1 {
		p.outermost = 1 << turns[0]
	}
	p.slots = slotsOf(&c)
	for slot, piece := range c.Corners {
		p.seen[slot/2] |= uint8(piece.Twist() << (slot % 2 * 2))
	}
	for slot, piece := range c.Edges {
		p.seen[cornerPairs+slot/2] |= uint8((piece.Twist() | int(coord.LayerOf(piece)&coord.Middle)) << (slot % 2 * 2))
	}
	return p
}

// origin is a view of the cube after its outer premoves.
type origin struct {
	view  *view
	outer []cubie.Turn // from the outermost
	slots slots
	// What the cube makes of each value of [innerPremoves.seen]. Phase 1's
	// coordinates are the sum of ten such shares.
	shares [pairs][16]uint64
}

const flipShareAt, middleShareAt = 16, 32

func (o *origin) set(v *view, outer []cubie.Turn, c *cubie.Cube) {
	o.view, o.outer, o.slots = v, outer, slotsOf(c)
	var single [2 * pairs][4]uint64
	for slot, p := range &c.Corners {
		for twist := range 3 {
			single[p.Home()][twist] = uint64((p.Twist() + twist) % 3 * coord.TwistWeight(slot))
		}
	}
	for slot, p := range &c.Edges {
		flip, middle := uint64(coord.Flips/2>>slot)<<flipShareAt, uint64(1)<<(middleShareAt+slot)
		same := flip * uint64(p.Twist())
		single[cubie.CornerCount+p.Home()] = [4]uint64{same, same ^ flip, same | middle, same ^ flip | middle}
	}
	for i := range o.shares {
		a := &single[2*i]
		for j, b := range &single[2*i+1] {
			*(*[4]uint64)(o.shares[i][4*j:]) = [4]uint64{a[0] + b, a[1] + b, a[2] + b, a[3] + b}
		}
	}
}

// root is where a root of phase 1 came from.
type root struct {
	origin *origin
	inner  *innerPremoves
}

// appendPremoves ends a solution, with the innermost premove turned the other way if asked.
func (r *root) appendPremoves(solution []cubie.Turn, otherWay bool) []cubie.Turn {
	end := len(solution)
	solution = append(append(solution, r.origin.outer...), r.inner.turns...)
	slices.Reverse(solution[end:])
	if otherWay {
		solution[end] = solution[end].Inverse()
	}
	return solution
}

// fromRoots tries each phase 1 of one length, after each choice of so many premoves.
func (s *Search) fromRoots(views []view, premoves, length, phase2Length int) bool {
	s.premoves, s.length, s.phase2Length, s.roots = premoves, length, phase2Length, s.roots[:0]
	for i := range views {
		if v := &views[i]; v.distinct != 0 && !s.premove(v, nil, v.cube, v.distinct&s.share) {
			return false
		}
	}
	return s.flush()
}

// premove makes the outer premoves, of which the next must be one of the turns.
func (s *Search) premove(v *view, outer []cubie.Turn, c cubie.Cube, turns coord.Turns) bool {
	if s.premoves-len(outer) <= listedPremoves {
		o := &v.origin
		if len(outer) > 0 {
			o = new(origin)
		}
		if o.view == nil {
			o.set(v, slices.Clone(outer), &c)
		}
		return s.addRoots(o, turns)
	}
	for ; turns != 0; turns = turns.Rest() {
		t := turns.First()
		if !s.premove(v, append(outer, t), t.Cube().Then(c), coord.After(t)) {
			return false
		}
	}
	return true
}

// addRoots makes a root for each choice of the inner premoves.
func (s *Search) addRoots(o *origin, turns coord.Turns) bool {
	p, list, firstTurns := phase1{s.tables.moveTables}, premoveLists[s.premoves-len(o.outer)](), coord.AllTurns
	switch s.premoves { // there may be too few premoves to choose among
	case 0:
		firstTurns = turns
	case 1:
		firstTurns, turns = s.share, coord.AllTurns
	}
	var near coord.Turns
	if s.premoves > 0 && s.length == tailLength+1 && s.tables.hasTails() {
		near = hasTail
	}
	for i := range list {
		inner := &list[i]
		if inner.outermost&turns == 0 {
			continue
		}
		by, seen := &o.shares, &inner.seen
		sum := by[0][seen[0]%16] + by[1][seen[1]%16] + by[2][seen[2]%16] + by[3][seen[3]%16] + by[4][seen[4]%16] +
			by[5][seen[5]%16] + by[6][seen[6]%16] + by[7][seen[7]%16] + by[8][seen[8]%16] + by[9][seen[9]%16]
		twist, at := coord.SymCoord(p.twistClass[uint16(sum)]), len(s.roots)
		s.roots = s.roots[:at+1]
		n := &s.roots[at]
		n.parent, n.turn, n.symmetry = uint16(at), inner.innermost, twist.Symmetry()
		n.key = p.key(twist, p.placeOf[sum>>middleShareAt%(1<<cubie.EdgeCount)], uint16(sum>>flipShareAt))
		n.turns = p.images[twist.Symmetry()].of(firstTurns) | near
		s.rootOf[at] = root{o, inner}
		if at+1 >= batch && inner.lastOfGroup && !s.flush() {
			return false
		}
	}
	return true
}

func (s *Search) flush() bool {
	ended := s.first.from(s.roots, s.length)
	s.roots = s.roots[:0]
	return ended
}
