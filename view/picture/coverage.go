package picture

import (
	"image"
	"math"
	"math/bits"
	"slices"

	"cubist/internal/drawing"
)

// coverageSteps is how finely an edge is smoothed. So few steps keep an image
// within one palette, which makes it many times quicker to encode.
const coverageSteps = 6

// coverage finds how much of each pixel some outlines cover. It visits only the
// pixels on their edges. x/image/vector visits all, which made a large cube lag the keys.
type coverage struct {
	area image.Rectangle
	// changes holds, row by row, by how much a pixel is covered more than the one
	// to its left. changed has a bit for each. Both are zero between shapes.
	changes []int32
	changed []uint64
	words   int // of changed, in a row
}

// oneStep is a step of coverage, in the unit of changes.
const oneStep = 64

// begin starts a shape, of which only an area matters.
func (c *coverage) begin(area image.Rectangle) {
	c.area, c.words = area, (area.Dx()+1)/64+1
	count := c.words * area.Dy()
	c.changed, c.changes = slices.Grow(c.changed[:0], count)[:count], slices.Grow(c.changes[:0], 64*count)[:64*count]
}

// addEdge notes where an edge crosses the scanlines, of which each pixel has one for each step.
func (c *coverage) addEdge(from, to drawing.Point) {
	winding := int32(1)
	if from.Y > to.Y {
		from, to, winding = to, from, -1
	}
	lineBelow := func(y float64) int {
		return max(0, min(int(math.Ceil((y-float64(c.area.Min.Y))*coverageSteps-0.5)), c.area.Dy()*coverageSteps))
	}
	first, end := lineBelow(from.Y), lineBelow(to.Y)
	slope, right := (to.X-from.X)/(to.Y-from.Y), c.area.Dx()*oneStep
	x := from.X - float64(c.area.Min.X) + slope*(float64(c.area.Min.Y)+(float64(first)+0.5)/coverageSteps-from.Y)
	for line := first; line < end; line, x = line+1, x+slope/coverageSteps {
		exact := uint(max(0, min(int(x*oneStep), right)))
		at, short := uint(line)/coverageSteps*uint(c.words)*64+exact/oneStep, int32(exact%oneStep)
		c.changes[at] += winding * (oneStep - short)
		c.changes[at+1] += winding * short
		c.changed[at/64] |= 1 << (at % 64)
		c.changed[(at+1)/64] |= 1 << ((at + 1) % 64)
	}
}

// sweep ends the shape. It visits each run of pixels in a row that are covered by the
// same steps, if any, once those are rounded to a multiple of a number.
func (c *coverage) sweep(multiple int, visit func(y, from, to, steps int)) {
	var rounded [2*coverageSteps + 1]int // by half steps
	for halves := range rounded {
		rounded[halves] = (halves + multiple) / (2 * multiple) * multiple
	}
	for y := range c.area.Dy() {
		changed, changes := c.changed[y*c.words:][:c.words], c.changes[y*c.words*64:]
		covered, from, steps := int32(0), 0, 0
		for i, word := range changed {
			for ; word != 0; word &= word - 1 {
				x := 64*i + bits.TrailingZeros64(word)
				covered, changes[x] = covered+changes[x], 0
				next := rounded[min(max(covered, -covered)/(oneStep/2), 2*coverageSteps)]
				if next == steps {
					continue
				}
				if steps > 0 {
					visit(c.area.Min.Y+y, c.area.Min.X+from, c.area.Min.X+x, steps)
				}
				from, steps = x, next
			}
		}
		clear(changed)
	}
}
