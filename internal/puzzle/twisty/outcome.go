package twisty

import (
	"slices"

	"cubist/cube"
	"cubist/cube/notation"
	"cubist/internal/drawing"
	"cubist/internal/puzzle"
	"cubist/internal/scheme"
)

// Apply makes the moves of a text on a solved puzzle.
func (p *Puzzle) Apply(text string) (puzzle.Outcome, error) {
	written, err := p.Read(text)
	if err != nil {
		return nil, err
	}
	position := p.Solved()
	p.Turn(position, written.Moves...)
	return outcome{p, written, position}, nil
}

type outcome struct {
	puzzle   *Puzzle
	written  notation.Sequence[Move]
	position Position
}

func (o outcome) Moves() string { return o.puzzle.Write(o.written.Moves) }

func (o outcome) Remarks() []string { return o.written.Remarks }

func (o outcome) Solved() bool {
	shown := slices.Repeat([]int{-1}, len(o.puzzle.shape.Faces))
	for i, place := range o.position {
		on, colour := o.puzzle.stickers[place].face, o.puzzle.stickers[i].face
		if shown[on] >= 0 && shown[on] != colour {
			return false
		}
		shown[on] = colour
	}
	return true
}

func (o outcome) Order() (int64, error) { return cube.PermutationOrder(o.position), nil }

func (o outcome) Draw() drawing.Drawing {
	p, d := o.puzzle, drawing.Drawing{Coarse: &drawing.Drawing{}}
	colours := make([]scheme.Colour, len(o.position))
	for i, place := range o.position {
		colours[place] = p.shape.Faces[p.stickers[i].face].Colour
		d.Add(colours[place], p.stickers[place].outline...)
	}
	for _, t := range p.tiles() {
		d.Coarse.Add(colours[t.place], drawing.Box(float64(t.at.X), float64(t.at.Y), 1, 1)...)
	}
	return d
}
