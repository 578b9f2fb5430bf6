package optimal

import (
	"sync"

	"cubist/cube/cubie"
	"cubist/cube/solve/coord"
)

// nearDistance is how far from solved the search knows every cube. That near, the table
// rules out little: thousands of cubes look solved to it.
const nearDistance = 4

// nearCube says how far a cube is from solved, and which turns lead nearer.
type nearCube struct {
	distance uint8
	nearer   coord.Turns
}

var nearCubes = sync.OnceValue(func() map[cubie.Cube]nearCube {
	const count = 46_741
	near, frontier := make(map[cubie.Cube]nearCube, count), []cubie.Cube{cubie.Solved()}
	near[cubie.Solved()] = nearCube{}
	for distance := uint8(1); distance <= nearDistance; distance++ {
		var next []cubie.Cube
		for _, from := range frontier {
			for t := range cubie.Turn(cubie.TurnCount) {
				c := from.Apply(t)
				known, ok := near[c]
				if !ok {
					next = append(next, c)
				}
				if !ok || known.distance == distance {
					near[c] = nearCube{distance, known.nearer | 1<<t.Inverse()}
				}
			}
		}
		frontier = next
	}
	return near
})

// finish calls found with each way to solve a near cube in so many turns, after those that are made.
func finish(c cubie.Cube, togo int, first coord.Turns, made []cubie.Turn, found func([]cubie.Turn)) {
	near, ok := nearCubes()[c]
	if !ok || int(near.distance) != togo {
		return
	}
	if togo == 0 {
		found(made)
	}
	for turns := first & near.nearer; turns != 0; turns = turns.Rest() {
		t := turns.First()
		finish(c.Apply(t), togo-1, coord.After(t), append(made, t), found)
	}
}
