package paint

import (
	"cmp"
	"errors"
	"slices"

	"cubist/cube"
	"cubist/cube/cubie"
	"cubist/cube/solve"
	"cubist/internal/attempt"
	"cubist/view/cubeview"
)

// faceOrder is the order in which a cube in the hand is easiest to read: round
// the sides, then the top and the bottom.
var faceOrder = [...]cube.Face{cube.F, cube.R, cube.B, cube.L, cube.U, cube.D}

// painting is a cube being copied, sticker by sticker. Its colours are the
// standard ones, whichever centre they are on.
type painting struct {
	cube    cube.Cube
	painted []bool // by sticker index
	at      int    // the cursor, in the order of painting
	led     bool   // whether the cursor was taken to its sticker for being empty or marked
	fault   *cubie.Impossible

	walk    *attempt.History // the solution, until a sticker changes
	former  *attempt.History // the one before, in case that change was a slip
	walking bool             // whether that is what the screen shows
}

func newPainting(size int) *painting {
	c := cube.New(size)
	return &painting{cube: c, painted: make([]bool, c.Len())}
}

func (p *painting) area() int { return p.cube.Len() / len(faceOrder) }

// face returns the cursor's place in [faceOrder].
func (p *painting) face() int { return p.at / p.area() }

func (p *painting) stickerAt(at int) int { return int(faceOrder[at/p.area()])*p.area() + at%p.area() }

func (p *painting) sticker() int { return p.stickerAt(p.at) }

func (p *painting) move(by int) { p.at, p.led = max(0, min(p.at+by, p.cube.Len()-1)), false }

func (p *painting) goTo(sticker int) {
	p.move(slices.Index(faceOrder[:], cube.Face(sticker/p.area()))*p.area() + sticker%p.area() - p.at)
}

func (p *painting) goToFace(face int) {
	p.move((face+len(faceOrder))%len(faceOrder)*p.area() - p.at)
}

// goToNext takes the cursor to the next sticker that is wanted, round the cube.
func (p *painting) goToNext(wanted func(sticker int) bool) (found bool) {
	for ahead := 1; ahead <= p.cube.Len(); ahead++ {
		if at := (p.at + ahead) % p.cube.Len(); wanted(p.stickerAt(at)) {
			p.at, p.led = at, true
			return true
		}
	}
	return false
}

func (p *painting) goToNextInDoubt() {
	p.goToNext(func(sticker int) bool { return !p.painted[sticker] || slices.Contains(p.marked(), sticker) })
}

// goToLikeliestSlip prefers a marked sticker of a colour that there is too much of.
func (p *painting) goToLikeliestSlip() {
	if !p.goToNext(func(i int) bool { return slices.Contains(p.marked(), i) && p.count(p.cube.At(i)) > p.area() }) {
		p.goToNextInDoubt()
	}
}

func (p *painting) marked() []int {
	if p.fault == nil {
		return nil
	}
	return p.fault.Stickers
}

func (p *painting) empty() bool    { return !slices.Contains(p.painted, true) }
func (p *painting) complete() bool { return !slices.Contains(p.painted, false) }
func (p *painting) solvable() bool { return p.complete() && p.fault == nil }

// paint colours the sticker under the cursor, and moves on: in reading order while
// someone copies a face, and otherwise to what still needs attention.
func (p *painting) paint(colour cube.Face) {
	wasComplete := p.complete()
	p.set(colour)
	switch {
	case p.complete() && (p.led || !wasComplete):
		p.goToLikeliestSlip()
	case !p.complete() && (p.led || p.at == p.cube.Len()-1):
		p.goToNextInDoubt()
	default:
		p.move(1)
	}
}

func (p *painting) set(colour cube.Face) {
	if sticker := p.sticker(); !p.painted[sticker] || p.cube.At(sticker) != colour {
		p.cube, p.painted[sticker] = p.cube.With(sticker, colour), true
		p.check()
	}
}

// rubOut empties the sticker under the cursor or, if that is empty, the one before.
func (p *painting) rubOut() {
	if !p.painted[p.sticker()] {
		p.move(-1)
	}
	p.painted[p.sticker()] = false
	p.check()
}

// check follows any change to the stickers.
func (p *painting) check() {
	p.former = cmp.Or(p.walk, p.former)
	p.fault, p.walk, p.walking = nil, nil, false
	if p.complete() {
		p.fault, _ = errors.AsType[*cubie.Impossible](solve.Check(p.cube))
	}
}

func (p *painting) count(colour cube.Face) (n int) {
	for i, painted := range p.painted {
		if painted && p.cube.At(i) == colour {
			n++
		}
	}
	return n
}

// paintedOn returns how many stickers of a face are painted.
func (p *painting) paintedOn(faces ...cube.Face) (n int) {
	for i, painted := range p.painted {
		if painted && slices.Contains(faces, cube.Face(i/p.area())) {
			n++
		}
	}
	return n
}

func (p *painting) scene() cubeview.Scene {
	scene := cubeview.Scene{Cube: p.cube}
	for i, painted := range p.painted {
		if !painted {
			scene.Marks[i] = cubeview.Blank
		}
	}
	scene.Marks.Set(cubeview.Wrong, p.marked()...)
	scene.Marks[p.sticker()] = cubeview.BlankCursor
	if p.painted[p.sticker()] {
		scene.Marks[p.sticker()] = cubeview.Cursor
	}
	return scene
}
