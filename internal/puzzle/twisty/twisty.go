// Package twisty derives a puzzle from its geometry: a solid, and the planes that
// cut it. Stickers, pieces, turns and the picture all follow from those, so no
// puzzle has a table of moves.
package twisty

import (
	"cmp"
	"image"
	"math"
	"slices"
	"sync"

	"cubist/internal/drawing"
	"cubist/internal/puzzle"
	"cubist/internal/scheme"
)

// Shape describes a puzzle whose faces all lie at distance 1 from its middle.
type Shape struct {
	Faces  []Face
	Layers []Layer
	Views  []View
	// Grid is how many tiles, across and down, show a face where there are few
	// blocks. Both are odd, and every sticker must hold the middle of a tile.
	Grid image.Point
	// Hint lists the moves for someone who has typed another.
	Hint string
}

// Face is a side of the solid.
type Face struct {
	Name   string
	Normal Vector
	Colour scheme.Colour
}

// Layer is what a move turns: all that lies beyond a cut across an axis.
type Layer struct {
	Name  string
	Axis  Vector
	Cut   float64 // from the middle along the axis, or [Whole]
	Steps int     // in a full turn
	// Signed moves write their steps as signs, as the Megaminx's R++ and D-- do.
	Signed bool
}

// Whole is the cut of a rotation.
const Whole = -math.MaxFloat64

// Puzzle is a shape with all that follows from it.
type Puzzle struct {
	shape    Shape
	stickers []sticker
	steps    []Position // what one step of each layer makes of a solved puzzle
	tiles    func() []tile
}

type sticker struct {
	face    int
	middle  Vector
	outline []drawing.Point // in the picture
}

// Position holds the place of each sticker. Places have the numbers of the
// stickers that start in them.
type Position []uint8

// Move turns a layer by so many steps clockwise.
type Move struct{ Layer, Steps int }

// Inverse returns the move that undoes m.
func (m Move) Inverse() Move { return Move{m.Layer, -m.Steps} }

// New cuts a shape into stickers, and works out its turns.
func New(shape Shape) *Puzzle {
	p := &Puzzle{shape: shape}
	p.tiles = sync.OnceValue(p.layTiles)
	for i := range shape.Faces {
		shape.Faces[i].Normal = shape.Faces[i].Normal.unit()
	}
	for i := range shape.Layers {
		shape.Layers[i].Axis = shape.Layers[i].Axis.unit()
	}
	toPicture := shape.flatten()
	for face := range shape.Faces {
		for _, part := range shape.cut(shape.outline(face)) {
			p.stickers = append(p.stickers, sticker{face, part.middle(), toPicture[face].all(part)})
		}
	}
	for _, layer := range shape.Layers {
		p.steps = append(p.steps, p.step(layer))
	}
	return p
}

// outline returns a face: what the other faces leave of its plane.
func (s Shape) outline(face int) polygon {
	const beyondAnyCorner = 10
	normal := s.Faces[face].Normal
	reach := normal.cross(Vector{1, 2, 4}).unit().times(beyondAnyCorner)
	var outline polygon
	for _, degrees := range []float64{0, 120, 240} {
		outline = append(outline, normal.plus(reach.rotate(normal, degrees)))
	}
	for other := range s.Faces {
		if other != face {
			outline = outline.below(s.Faces[other].Normal, 1)
		}
	}
	return outline
}

func (s Shape) cut(face polygon) []polygon {
	parts := []polygon{face}
	for _, layer := range s.Layers {
		var smaller []polygon
		for _, part := range parts {
			smaller = append(smaller, part.below(layer.Axis, layer.Cut), part.below(layer.Axis.Opposite(), -layer.Cut))
		}
		parts = slices.DeleteFunc(smaller, func(part polygon) bool { return part == nil })
	}
	return parts
}

func (l Layer) holds(s sticker) bool { return s.middle.dot(l.Axis) > l.Cut }

func (p *Puzzle) step(layer Layer) Position {
	step := p.Solved()
	for i, s := range p.stickers {
		if layer.holds(s) {
			to := s.middle.rotate(layer.Axis, 360/float64(layer.Steps))
			step[i] = uint8(slices.IndexFunc(p.stickers, func(other sticker) bool { return other.middle.near(to) }))
		}
	}
	return step
}

// Solved returns the position with every sticker at home.
func (p *Puzzle) Solved() Position {
	position := make(Position, len(p.stickers))
	for i := range position {
		position[i] = uint8(i)
	}
	return position
}

// Turn makes moves on a position, or on the places of some of its stickers.
func (p *Puzzle) Turn(position Position, moves ...Move) {
	for _, m := range moves {
		step := p.steps[m.Layer]
		for range puzzle.Clockwise(m.Steps, p.shape.Layers[m.Layer].Steps) {
			for i, place := range position {
				position[i] = step[place]
			}
		}
	}
}

// FaceOf returns the face on which a place lies.
func (p *Puzzle) FaceOf(place uint8) string { return p.shape.Faces[p.stickers[place].face].Name }

// Pieces returns the stickers of each piece that has so many: those that no cut separates.
func (p *Puzzle) Pieces(stickers int) (pieces [][]uint8) {
	for i, s := range p.stickers {
		together := func(piece []uint8) bool {
			return !slices.ContainsFunc(p.shape.Layers, func(l Layer) bool { return l.holds(s) != l.holds(p.stickers[piece[0]]) })
		}
		if at := slices.IndexFunc(pieces, together); at >= 0 {
			pieces[at] = append(pieces[at], uint8(i))
		} else {
			pieces = append(pieces, []uint8{uint8(i)})
		}
	}
	return slices.DeleteFunc(pieces, func(piece []uint8) bool { return len(piece) != stickers })
}

// OneOfEach returns one sticker of each of the [Puzzle.Pieces]. Its place says
// where the piece is, and how it is twisted.
func (p *Puzzle) OneOfEach(stickers int) (first []uint8) {
	for _, piece := range p.Pieces(stickers) {
		first = append(first, piece[0])
	}
	return first
}

// Nearest returns which of some places lies nearest to another.
func (p *Puzzle) Nearest(to uint8, among []uint8) uint8 {
	distance := func(place uint8) float64 { return p.stickers[place].middle.minus(p.stickers[to].middle).length() }
	return slices.MinFunc(among, func(a, b uint8) int { return cmp.Compare(distance(a), distance(b)) })
}
