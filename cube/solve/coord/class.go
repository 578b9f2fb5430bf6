package coord

import "cubist/cube/cubie"

// Upright is the number of symmetries by which tables are reduced: those that
// keep the U-D axis.
const Upright = cubie.UprightCount

// Member places one value of a coordinate among those that symmetry makes alike.
type Member uint32

// Class numbers the set of alike values. The least of them is its leader.
func (m Member) Class() int { return int(m / Upright) }

// Symmetry returns one that takes the value to its leader.
func (m Member) Symmetry() cubie.Symmetry { return cubie.Symmetry(m % Upright) }

// NewMember returns the member with the given class and symmetry.
func NewMember(class int, s cubie.Symmetry) Member { return Member(class*Upright + int(s)) }

// Classify sorts the values of a coordinate into classes, given the images of a
// value under each upright symmetry.
func Classify(count int, images func(value int) [Upright]int) (members []Member, leaders []int) {
	members = make([]Member, count)
	seen := make([]bool, count)
	for value := range count {
		if seen[value] {
			continue
		}
		for s, image := range images(value) {
			if !seen[image] {
				seen[image] = true
				members[image] = NewMember(len(leaders), cubie.Symmetry(s).Inverse())
			}
		}
		leaders = append(leaders, value)
	}
	return members, leaders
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
