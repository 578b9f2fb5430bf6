package twophase

// Near finds the solutions of up to [AlwaysShortest] turns sooner than the rounds do. A
// whole solution is a phase 1 and a phase 2 in any view, so one view is enough.
func (s *Search) Near() {
	views := s.views[s.furthestView():][:1]
	for length := 0; length <= min(AlwaysShortest, s.goal.Limit()); length++ {
		s.fromRoots(views, 0, length, AlwaysShortest-length)
	}
}

// furthestView returns the view that is furthest from a domino, as judged by how
// few tails it has. A view that is near has countless first phases.
func (s *Search) furthestView() (furthest int) {
	if !s.tables.hasTails() {
		return 0
	}
	var buckets [len(s.views)]uint32
	for i := range buckets {
		buckets[i] = bucket(phase1{s.tables.moveTables}.keyOf(&s.views[i].cube))
	}
	starts, fewest := s.tables.tails.starts, ^uint32(0)
	for i, b := range buckets {
		if count := starts[b+1] - starts[b]; count < fewest {
			furthest, fewest = i, count
		}
	}
	return furthest
}
