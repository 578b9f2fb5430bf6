package method

import (
	"slices"

	"cubist/cube"
	"cubist/cube/method/layers"
)

// Marks says which stickers a picture should pick out, each by its [cube.Index].
type Marks struct {
	Piece []int // of the pieces that the step is about
	Place []int // where those are to go
	Dim   []int // that do not matter yet
}

// Marks returns the marks on a cube: the step's Start, or whatever a learner has made of it.
func (s Step) Marks(c cube.Cube) Marks {
	view := layers.See(c)
	marks := Marks{Dim: s.Stage.Dim(c, s.base)}
	for _, colours := range s.pieces {
		home := view.Place(colours)
		marks.Piece = append(marks.Piece, layers.StickersOf(layers.PlaceAt(view.Find(home, home.Faces()[0])))...)
		switch s.Stage {
		case Cross, Corners, Middle, Pairs, TopEdges, PlaceCorners:
			marks.Place = append(marks.Place, layers.StickersOf(home)...)
		}
	}
	if s.Stage == Daisy {
		bottom := view.Face(s.base)
		for free := range (layers.Edges(bottom.Opposite()) &^ view.Showing(bottom.Opposite(), bottom)).Each {
			marks.Place = append(marks.Place, layers.Sticker(free, bottom.Opposite()))
		}
	}
	marks.Place = slices.DeleteFunc(marks.Place, func(sticker int) bool { return slices.Contains(marks.Piece, sticker) })
	return marks
}

// Dim returns the stickers that do not matter yet at this stage, when the first
// layer has the given colour.
func (s Stage) Dim(c cube.Cube, base cube.Face) (dim []int) {
	view := layers.See(c)
	bottom := view.Face(base)
	for sticker := range layers.Stickers {
		piece := view.In(layers.PlaceAt(sticker))
		if piece.Len() > 1 && !s.matters(piece, view.At(sticker), bottom) {
			dim = append(dim, sticker)
		}
	}
	return dim
}

func (s Stage) matters(piece layers.Piece, sticker, bottom cube.Face) bool {
	top := bottom.Opposite()
	lower, edge := !piece.Has(top), piece.Len() == 2
	switch s {
	case Daisy, Cross:
		return piece.Has(bottom) && edge
	case Corners:
		return piece.Has(bottom)
	case Middle, Pairs:
		return lower
	case TopCross:
		return lower || edge && sticker == top
	case TopEdges:
		return lower || edge
	case OLL:
		return lower || sticker == top
	}
	return true
}
