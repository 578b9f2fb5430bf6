package big

// The numbers of ways to choose slots.
const (
	eightOf24 = 735471
	eightOf16 = 12870
)

// sortFirstAxis is the phase that brings the centres of the R and L colours to R and L.
func sortFirstAxis(g *geometry, data *storage) *phase {
	p := newPhase(g, data, anyTurn, keepsOneAxis, anyRotation)
	if g.even() {
		// The goal may be on any axis, and other turns keep each.
		p.later = p.turnSet(keepsAxes)
		p.endings = ^p.later
	}
	p.addSorting(axisRL, eightOf24, nil)
	return p
}

// sortOtherAxes is the phase that brings the other centres to their axes. It has the
// last turns that can change the parity of wings, so it makes that even.
func sortOtherAxes(g *geometry, data *storage) *phase {
	p := newPhase(g, data, keepsOneAxis, keepsAxes, aboutRL)
	p.addSorting(axisUD, 2*eightOf16, parityOf(orbitKind{0, g.size/2 - 1}))
	return p
}

// addSorting adds the masks of the innermost centres that belong on an axis. A 6x6
// joins its obliques into bars on the way.
func (p *phase) addSorting(axis, reached int, parity func(*state) uint32) {
	t, inner := &masksTerm{}, p.size/2-1
	x := t.addTable(p.addMaskTable(p.newMask(orbitKind{inner, inner}, axisSlots(axis), parity), reached))
	switch p.size {
	case 5:
		middle := t.addTable(p.addMaskTable(p.newMask(tCentres, axisSlots(axis), parity), reached))
		t.neighbours = []neighbours{{x, middle, false, 10}, {middle, x, true, 10}}
	case 6:
		p.addBars(t, axis)
	}
	p.terms = append(p.terms, t)
}

// addBars asks that the obliques of an axis's colours lie side by side, on any faces.
// The 5x5's phase can then sort such bars as it does t-centres.
func (p *phase) addBars(t *masksTerm, axis int) {
	const weight = 15
	add := func(kind orbitKind) int { return t.add(p.addMaskWord(p.newMask(kind, axisSlots(axis), nil))) }
	left, right := add(orbitKind{1, 2}), add(orbitKind{2, 1})
	if !p.even() {
		middle := add(orbitKind{1, 3})
		t.neighbours = append(t.neighbours, neighbours{left, middle, false, weight})
		left = middle
	}
	t.neighbours = append(t.neighbours, neighbours{left, right, true, weight})
	p.endings = p.turnSet(func(t turn) bool { return t.depth() == 3 })
}

// joinBars is the phase of the 7x7 that makes bars once the inner centres are sorted.
// Both at once would be a little shorter, but often ends in a dead end.
func joinBars(g *geometry, data *storage, axis int, keepsOuter, keepsInner func(turn) bool) *phase {
	p := newPhase(g, data, func(t turn) bool { return keepsInner(t) || t.depth() < 3 && keepsOuter(t) }, isOuter, anyRotation)
	t := &masksTerm{}
	p.addBars(t, axis)
	p.terms = append(p.terms, t)
	return p
}

func joinFirstBars(g *geometry, data *storage) *phase {
	return joinBars(g, data, axisRL, anyTurn, keepsOneAxis)
}
func joinOtherBars(g *geometry, data *storage) *phase {
	return joinBars(g, data, axisUD, keepsOneAxis, keepsAxes)
}

// joinBlocks is the phase after which turns of three layers move the centres of a
// 6x6 or 7x7 as those of a 4x4 or 5x5. The outermost x-centres are left for later.
func joinBlocks(g *geometry, data *storage) *phase {
	p := newPhase(g, data, keepsAxes, func(t turn) bool { return t.depth() != 2 }, sameAxes)
	for axis := range 3 {
		within := axisSlots(axis)
		obliques, inner := p.addCentres(within, orbitKind{1, 2}, orbitKind{2, 1}), p.addCentres(within, orbitKind{2, 2})
		p.addPair(600, p.classesOf(inner), obliques)
		if !g.even() {
			p.addSingle(600, p.addCentres(within, orbitKind{1, 3}, orbitKind{2, 3}))
		}
	}
	return p
}
