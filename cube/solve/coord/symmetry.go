package coord

import "cubist/cube/cubie"

// Upright is the number of symmetries by which tables are reduced: those that
// keep the U-D axis.
const Upright = cubie.UprightCount

// SymCoord is a symmetry coordinate: a value's class, and the symmetry that takes
// it to that class's representative.
type SymCoord uint32

// Class numbers the set of alike values. The least of them is its representative.
func (m SymCoord) Class() int { return int(m / Upright) }

// Symmetry returns one that takes the value to its representative.
func (m SymCoord) Symmetry() cubie.Symmetry { return cubie.Symmetry(m % Upright) }

// NewSymCoord returns the symmetry coordinate with the given class and symmetry.
func NewSymCoord(class int, s cubie.Symmetry) SymCoord { return SymCoord(class*Upright + int(s)) }

// Classify sorts the values of a coordinate into classes, given the images of a
// value under each upright symmetry.
func Classify(count int, images func(value int) [Upright]int) (symCoords []SymCoord, representatives []int) {
	symCoords = make([]SymCoord, count)
	seen := make([]bool, count)
	for value := range count {
		if seen[value] {
			continue
		}
		for s, image := range images(value) {
			if !seen[image] {
				seen[image] = true
				symCoords[image] = NewSymCoord(len(representatives), cubie.Symmetry(s).Inverse())
			}
		}
		representatives = append(representatives, value)
	}
	return symCoords, representatives
}

// Images returns a function for [Classify], from a coordinate's two directions.
func Images(cubeOf func(value int) cubie.Cube, valueOf func(*cubie.Cube) int) func(int) [Upright]int {
	return func(value int) (images [Upright]int) {
		c := cubeOf(value)
		for s := range images {
			image := cubie.Symmetry(s).Cube(c)
			images[s] = valueOf(&image)
		}
		return images
	}
}
