package paint

import (
	"errors"
	"slices"

	"cubist/cube"
	"cubist/cube/cubie"
	"cubist/view"
)

// faceOrder is the order in which a cube in the hand is easiest to read: round
// the sides, then the top and the bottom.
var faceOrder = [...]cube.Face{cube.F, cube.R, cube.B, cube.L, cube.U, cube.D}

// canvas is a cube being copied, sticker by sticker. Its colours are the
// standard ones, whichever centre they are on.
type canvas struct {
	cube    cube.Cube
	painted []bool // by sticker index
	at      int    // the cursor, in the order of painting
	fault   *cubie.Impossible
}

func newCanvas(size int) canvas {
	c := cube.New(size)
	return canvas{cube: c, painted: make([]bool, c.Len())}
}

func (c *canvas) area() int { return c.cube.Len() / len(faceOrder) }

func (c *canvas) sticker() int { return int(faceOrder[c.at/c.area()])*c.area() + c.at%c.area() }

func (c *canvas) goTo(sticker int) {
	c.at = slices.Index(faceOrder[:], cube.Face(sticker/c.area()))*c.area() + sticker%c.area()
}

func (c *canvas) move(by int) { c.at = max(0, min(c.at+by, c.cube.Len()-1)) }

func (c *canvas) complete() bool { return !slices.Contains(c.painted, false) }

func (c *canvas) set(colour cube.Face) {
	c.cube, c.painted[c.sticker()] = c.cube.With(c.sticker(), colour), true
	c.check()
}

// rubOut empties the sticker under the cursor or, if that is empty, the one before.
func (c *canvas) rubOut() {
	if !c.painted[c.sticker()] {
		c.move(-1)
	}
	c.painted[c.sticker()], c.fault = false, nil
}

func (c *canvas) fill(whole cube.Cube) {
	*c = canvas{cube: whole, painted: slices.Repeat([]bool{true}, whole.Len())}
	c.check()
}

func (c *canvas) check() {
	if c.fault = nil; c.complete() {
		_, _, err := cubie.Read(c.cube)
		c.fault, _ = errors.AsType[*cubie.Impossible](err)
	}
}

func (c *canvas) count(colour cube.Face) (n int) {
	for i, painted := range c.painted {
		if painted && c.cube.At(i) == colour {
			n++
		}
	}
	return n
}

func (c *canvas) scene() view.Scene {
	scene := view.Scene{Cube: c.cube}
	for i, painted := range c.painted {
		if !painted {
			scene.Marks[i] = view.Blank
		}
	}
	if c.fault != nil {
		scene.Marks.Set(view.Wrong, c.fault.Stickers...)
	}
	if scene.Marks[c.sticker()] = view.BlankCursor; c.painted[c.sticker()] {
		scene.Marks[c.sticker()] = view.Cursor
	}
	return scene
}
