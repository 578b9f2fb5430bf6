package attempt

import (
	"context"
	"slices"

	"cubist/cube"
	"cubist/cube/cubie"
	"cubist/cube/solve"
)

// The limits of a real scramble.
const mostJoined, mostOnAxis = 0.42, 0.9

// ShortestScramble returns the fewest moves that a real scramble has.
func ShortestScramble(size int) int { return [cube.MaxSize + 1]int{2: 8, 14, 30, 40, 50, 60}[size] }

// Mixed reports whether a position is as mixed as a real scramble leaves a cube.
// Each limit lies so far out that fewer than one real scramble in 1,000 fails any.
func Mixed(c cube.Cube, scramble cube.Moves) bool {
	switch size := c.Size(); {
	case scramble.Simplify().Count().STM < ShortestScramble(size):
		return false
	case size == 2:
		return !within(c, 3) // the WCA's rule
	case joinedShare(c) > mostJoined || onAxisShare(c) > mostOnAxis:
		return false
	case size == 3:
		return !partlySolved(c) && !within(c, 11)
	}
	return true
}

// SolvedOnTheWay returns the positions at which moves on a solved cube may end a scramble
// and go on to solve it, wholly or in large part. A text need not say where that is.
func SolvedOnTheWay(size int, moves cube.Moves) (solved []cube.Cube) {
	const longestSolve = 2000
	var mixed []cube.Cube
	c, shortest := cube.New(size), ShortestScramble(size)
	for i, m := range moves[:min(len(moves), longestSolve)] {
		c = c.Apply(m)
		switch made := i + 1; {
		case joinedShare(c) > mostJoined && (size > 2 || c.Solved()): // a scrambled 2x2 can look joined
			solved, mixed = append(solved, mixed...), nil
		case shortest <= made && made <= 3*shortest:
			mixed = append(mixed, c)
		}
	}
	return solved
}

// within reports whether the solver finds a solution of at most so many moves at once.
func within(c cube.Cube, moves int) bool {
	solution, err := new(solve.Solver).Solve(context.Background(), c, solve.Options{ShortestWithin: moves})
	return err == nil && len(solution) <= moves
}

// joinedShare returns the share of neighbouring stickers that match, which is about
// a sixth on a random cube. Solved blocks and paired edges raise it.
func joinedShare(c cube.Cube) float64 {
	size, joined := c.Size(), 0
	for _, face := range cube.Faces {
		at := func(row, col int) cube.Face { return c.At(cube.Index(size, face, row, col)) }
		for line := range size {
			for i := range size - 1 {
				joined += one(at(line, i) == at(line, i+1)) + one(at(i, line) == at(i+1, line))
			}
		}
	}
	return float64(joined) / float64(12*size*(size-1))
}

// onAxisShare returns the share of the corners' or the edges' stickers, whichever is
// greater, that lie on their own face or the opposite one, however the cube is held.
// It finds what half turns, slices and corner-only scrambles leave.
func onAxisShare(c cube.Cube) (share float64) {
	var counts [4][3][3]int // by the piece's number of stickers, the face's axis and the colour's
	for sticker := range c.Len() {
		face, _, _ := cube.Locate(c.Size(), sticker)
		counts[len(cube.Piece(c.Size(), sticker))][face.Axis()][c.At(sticker).Axis()]++
	}
	for _, kind := range counts[2:] {
		most, all := 0, 0
		for _, colours := range kind {
			most, all = most+slices.Max(colours[:]), all+colours[0]+colours[1]+colours[2]
		}
		share = max(share, float64(most)/float64(all))
	}
	return share
}

// partlySolved reports whether a 3x3 has a cross, or more solved pieces than chance leaves.
func partlySolved(c cube.Cube) bool {
	const mostSolved = 5
	pieces, _, _ := cubie.Read(c) // it came from moves
	solved := cubie.Solved()
	count, crosses := 0, [6]int{}
	for slot, corner := range pieces.Corners {
		count += one(corner == solved.Corners[slot])
	}
	for slot, edge := range pieces.Edges {
		if edge == solved.Edges[slot] {
			count++
			for _, face := range cubie.EdgeFaces(slot) {
				crosses[face]++
			}
		}
	}
	return count > mostSolved || slices.Contains(crosses[:], 4)
}

func one(is bool) int {
	if is {
		return 1
	}
	return 0
}

// Pattern returns a text that is the same for a position however it is held, and in
// whatever colours. Help is remembered under it.
func Pattern(c cube.Cube) string {
	var patterns []string
	for _, rotations := range cube.Orientations(c.Size()) {
		held, colours := c.Apply(rotations...), []cube.Face{}
		pattern := make([]byte, c.Len())
		for sticker := range pattern {
			if !slices.Contains(colours, held.At(sticker)) {
				colours = append(colours, held.At(sticker))
			}
			pattern[sticker] = '0' + byte(slices.Index(colours, held.At(sticker)))
		}
		patterns = append(patterns, string(pattern))
	}
	return slices.Min(patterns)
}
