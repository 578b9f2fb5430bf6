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

// Add marks the piece with the given colours and, if asked, its home.
func (m *Marks) Add(c cube.Cube, colours layers.Piece, withHome bool) {
	view := layers.See(c)
	home := view.Place(colours)
	m.Piece = append(m.Piece, layers.StickersOf(layers.PlaceAt(view.Find(home, home.Faces()[0])))...)
	if withHome {
		m.Place = append(m.Place, layers.StickersOf(home)...)
	}
	m.Place = slices.DeleteFunc(m.Place, func(sticker int) bool { return slices.Contains(m.Piece, sticker) })
}

// Marks returns the marks on a cube: the step's Start, or whatever a learner has made of it.
func (s Step) Marks(c cube.Cube) Marks {
	marks := Marks{Dim: s.Stage.Dim(c, s.base)}
	if s.Stage == Daisy {
		view := layers.See(c)
		bottom := view.Face(s.base)
		for free := range (layers.Edges(bottom.Opposite()) &^ view.Showing(bottom.Opposite(), bottom)).Each {
			marks.Place = append(marks.Place, layers.Sticker(free, bottom.Opposite()))
		}
	}
	goesHome := slices.Contains([]Stage{Cross, Corners, Middle, Pairs}, s.Stage)
	for _, colours := range s.pieces {
		marks.Add(c, colours, goesHome)
	}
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
