package coach

import (
	"slices"

	"cubist/cube"
	"cubist/cube/method"
	"cubist/cube/method/layers"
)

// Every solve passes through the goals of every method, if only with its last
// move. So a method is known by what was still unsolved when its goals were reached.

// recognise returns the reading of the solve by the first method that it fits.
func (s *solve) recognise() (*trace, bool) {
	if s.solvesOneKindAtATime() {
		return nil, false
	}
	cfop := s.traceAs(method.CFOP)
	// Reading as Roux costs four times as much, and cannot fit if the top corners came after F2L.
	if at := cfop.end(lowerLayers); at == len(s.cubes) || (layers.Goal{Solved: layers.TopCorners, AnyAUF: true}).Reached(cfop.view(at)) {
		if roux := s.withCentres(method.Roux.Centres).traceAs(method.Roux); isRoux(roux) {
			return roux, true
		}
	}
	if zz, ok := s.asZZ(cfop); ok {
		return zz, true
	}
	if !isBuiltOnCross(cfop) {
		return nil, false
	}
	if hasFirstLayerFirst(cfop) {
		return s.traceAs(method.Beginner), true
	}
	return cfop, true
}

// asZZ returns the reading as ZZ, if that fits. Edges that come to be oriented only
// after a cross is whole are luck.
func (s *solve) asZZ(cfop *trace) (*trace, bool) {
	if len(s.upTo(cfop.end(opening)).traceAs(method.ZZ).ends) == 0 {
		return nil, false
	}
	line := s.traceAs(method.ZZ)
	if line.end(opening) > cfop.end(opening) || !isZZ(line) {
		return nil, false
	}
	if cross := s.traceAs(method.ZZCross); beginsWithEOCross(cross, line) {
		return cross, true
	}
	return line, true
}

// solvesOneKindAtATime reports whether, as in a blindfolded solve, many edges were
// solved while the corners stayed as they were scrambled, or the other way round.
func (s *solve) solvesOneKindAtATime() bool {
	const corners = layers.TopCorners | layers.BottomCorners
	const fewestSolved, mostMoved = 5, 2 // some methods swap two of the other kind on the way
	start := &s.steady[0]
	for at := range s.steady {
		now := &s.steady[at]
		for _, kind := range [...]layers.Places{corners, layers.AllEdges} {
			if (now.Home()&^start.Home()&kind).Len() >= fewestSolved && (start.Changed(now)&^kind).Len() <= mostMoved {
				return true
			}
		}
	}
	return false
}

// The stages that the methods are told by.
const (
	opening     = 0 // the cross, the first block or the EOLine
	lowerLayers = 1 // F2L or the second block
	topCorners  = 2 // CMLL
)

// isRoux: two blocks and the top corners are solved while the bottom still lacks an edge.
func isRoux(t *trace) bool {
	if !t.buildsUpwards() {
		return false
	}
	// With one bottom edge left out, it may also be CFOP with a late cross.
	bottom := t.view(t.end(lowerLayers)).Home() & (layers.DF | layers.DB)
	for _, stage := range [...]int{lowerLayers, topCorners} {
		if at := t.end(stage); bottom != 0 && at < len(t.cubes) && t.view(at).Home().Holds(layers.F2L) {
			return false
		}
	}
	// A first block that comes with the rest of its layer begins a corners-first method.
	return !t.view(t.end(opening)).Home().Holds(layers.UFL | layers.UBL)
}

// isZZ: the edges are oriented before the pairs are begun, and stay so.
func isZZ(t *trace) bool {
	if !t.buildsUpwards() {
		return false
	}
	line, done := t.end(opening), t.end(lowerLayers)
	if pairsIn(t.view(line)) > 1 {
		return false
	}
	oriented := 0
	for at := line; at <= done; at++ {
		if (layers.Goal{Oriented: layers.AllEdges}).Reached(t.view(at)) {
			oriented++
		}
	}
	return 3*oriented >= 2*(done-line+1)
}

// beginsWithEOCross reports whether the whole cross came with the line.
func beginsWithEOCross(cross, line *trace) bool {
	const sameStep = 4 // turns
	return line.turns(line.end(opening), cross.end(opening)) <= sameStep
}

// isBuiltOnCross: a cross, or three of its edges, comes before the second pair.
// Block builders such as Petrus have two pairs first.
func isBuiltOnCross(t *trace) bool {
	const longestPlannedCross = 12 // turns, with two pairs in it
	if !t.buildsUpwards() {
		return false
	}
	if t.turns(0, t.end(opening)) <= longestPlannedCross {
		return true
	}
	for at := 0; at <= t.end(opening); at++ {
		if v := t.view(at); crossEdgesIn(v) >= 3 {
			return pairsIn(v) < 2 && !orientsEdgesAfterBlock(t)
		}
	}
	return false
}

// orientsEdgesAfterBlock reports whether, as in Petrus, a 2x2x3 block was followed by
// the orientation of all the edges, while the cross was still unfinished.
func orientsEdgesAfterBlock(t *trace) bool {
	for at := range t.end(opening) {
		if v := t.view(at); pairsIn(v) == 2 && crossEdgesIn(v) == 3 && t.staysOriented(at, t.end(lowerLayers)) {
			return true
		}
	}
	return false
}

// staysOriented reports whether the edges are oriented on one axis in all of some positions.
func (t *trace) staysOriented(from, to int) bool {
	for spin := range 2 {
		all := true
		for at := from; all && at <= to; at++ {
			spun := layers.See(t.view(at).Cube().Apply(layers.Spin(spin)...))
			all = layers.Goal{Oriented: layers.AllEdges}.Reached(spun)
		}
		if all {
			return true
		}
	}
	return false
}

// hasFirstLayerFirst reports whether the bottom layer was whole while two middle edges were still missing.
func hasFirstLayerFirst(t *trace) bool {
	firstLayer := t.steady[0].PlacesFrom(t.colours, layers.Cross|layers.BottomCorners)
	for at := t.end(opening); at < t.end(lowerLayers); at++ {
		if t.steady[at].Home().Holds(firstLayer) {
			return pairsIn(t.view(at)) < 3
		}
	}
	return false
}

// buildsUpwards reports whether the solve finished the lower layers, step by step,
// and left the top unsolved meanwhile. A blindfolded solve places pieces anywhere.
func (t *trace) buildsUpwards() bool {
	opened, done := t.end(opening), t.end(lowerLayers)
	if done == len(t.cubes) || done == 0 && !t.cubes[len(t.moves)].Solved() {
		return false
	}
	// The last of these ends is left out, since a lucky last layer may come with it.
	const mostByLuck = 2 // top pieces at home, on average
	ends := slices.Compact(slices.Clone(t.ends))
	ends = ends[:max(1, slices.Index(ends, done))]
	topAtHome := 0
	for _, at := range ends {
		topAtHome += (t.view(at).Home() & (layers.TopEdges | layers.TopCorners)).Len()
	}
	// A fewest-moves solution gets nowhere until its last few turns.
	const shortestAlgorithm, shortestWithSkip = 6, 32
	all := t.turns(0, len(t.moves))
	stepwise := 3*t.turns(0, opened) <= 2*all && (t.turns(done, len(t.moves)) >= shortestAlgorithm || all >= shortestWithSkip || !t.cubes[len(t.moves)].Solved())
	return stepwise && topAtHome <= mostByLuck*(len(ends)+1)
}

func pairsIn(v *layers.View) int { return v.Home().Pairs() }

// crossEdgesIn counts the bottom edges that are home, with the bottom turned in the best way.
func crossEdgesIn(v *layers.View) (most int) {
	for _, amount := range layers.Amounts {
		most = max(most, (v.After(layers.Turn(cube.D, amount)...).Home() & layers.Cross).Len())
	}
	return most
}
