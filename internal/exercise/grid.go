package exercise

import "math/rand/v2"

// Grid is the flat cube: nine letters, row by row.
type Grid [9]byte

// NewGrid returns the grid as it starts, which is also the solved one.
func NewGrid() Grid { return Grid([]byte("RRW" + "GCW" + "GBB")) }

// Slide is a move of the flat cube: a push of one side by one place.
type Slide struct {
	Side  byte // U, R, L or B
	Prime bool
}

const gridSides = "URLB"

func (s Slide) String() string {
	if s.Prime {
		return string(s.Side) + "'"
	}
	return string(s.Side)
}

// Inverse returns the slide that undoes s.
func (s Slide) Inverse() Slide { return Slide{s.Side, !s.Prime} }

// Cells returns the places of the three letters that move, in the direction in
// which they move.
func (s Slide) Cells() [3]int {
	var cells [3]int
	switch s.Side {
	case 'U':
		cells = [3]int{2, 1, 0}
	case 'R':
		cells = [3]int{8, 5, 2}
	case 'L':
		cells = [3]int{0, 3, 6}
	case 'B':
		cells = [3]int{6, 7, 8}
	}
	if s.Prime {
		cells[0], cells[2] = cells[2], cells[0]
	}
	return cells
}

// Apply returns the grid after the slides.
func (g Grid) Apply(slides ...Slide) Grid {
	for _, s := range slides {
		cells, before := s.Cells(), g
		for i, from := range Push(cells[:], 1) {
			g[cells[i]] = before[from]
		}
	}
	return g
}

// String returns the three rows, each with a line end.
func (g Grid) String() string {
	text := make([]byte, 0, 2*len(g))
	for i, letter := range g {
		text = append(text, letter, "  \n"[i%3])
	}
	return string(text)
}

// Solution returns a shortest way back to [NewGrid]. There are only 2,520 grids,
// so it searches outwards from the goal.
func (g Grid) Solution() []Slide {
	homeward := map[Grid]Slide{NewGrid(): {}}
	for queue := []Grid{NewGrid()}; len(queue) > 0 && queue[0] != g; queue = queue[1:] {
		for i := range 2 * len(gridSides) {
			s := nthSlide(i)
			next := queue[0].Apply(s)
			if _, seen := homeward[next]; !seen {
				homeward[next] = s.Inverse()
				queue = append(queue, next)
			}
		}
	}
	var solution []Slide
	for s := homeward[g]; s != (Slide{}); s = homeward[g] {
		solution, g = append(solution, s), g.Apply(s)
	}
	return solution
}

// RandomGrid returns a grid that is not solved.
func RandomGrid(rng *rand.Rand) Grid {
	const thorough = 40
	g := NewGrid()
	for made := 0; made < thorough || g == NewGrid(); made++ {
		g = g.Apply(nthSlide(rng.IntN(2 * len(gridSides))))
	}
	return g
}

func nthSlide(n int) Slide { return Slide{gridSides[n/2], n%2 == 1} }
