package layers

import "cubist/cube"

// View is a cube with each colour replaced by the face where it belongs. A piece
// is therefore named by its home. A 2x2 is a 3x3 whose edges and centres never
// leave home.
type View struct {
	stickers    [Stickers]cube.Face
	colours     [6]cube.Face // that belongs on each face
	faces       [6]cube.Face // on which each colour belongs
	home        Places
	cornersOnly bool
}

func centre(face cube.Face) int { return cube.Index(Size, face, 1, 1) }

// See returns the view of a 3x3 whose centres all differ. They say where each colour belongs.
func See(c cube.Cube) *View {
	v := View{colours: centresOf(&c)}
	c.CopyStickers(v.stickers[:])
	return v.named()
}

// named replaces the colours of the stickers by their faces.
func (v *View) named() *View {
	var faces [8]cube.Face // a power of two saves a check of each index
	for face, colour := range v.colours {
		v.faces[colour], faces[colour] = cube.Face(face), cube.Face(face)
	}
	for sticker, colour := range &v.stickers {
		v.stickers[sticker] = faces[colour&7]
	}
	return v.surveyed()
}

// surveyed notes which pieces are home.
func (v *View) surveyed() *View {
	shape := geometry()
	if v.cornersOnly {
		for sticker, place := range &shape.places {
			if place.Len() < 3 {
				v.stickers[sticker] = FaceAt(sticker)
			}
		}
	}
	var away Places
	for sticker, belongs := range &v.stickers {
		away |= shape.spoilt[sticker][belongs&7]
	}
	v.home = ^away
	return v
}

// After returns the view after moves of a 3x3. The colours go on belonging where
// they did, so a slice takes centres away from home.
func (v *View) After(moves ...cube.Move) *View {
	if len(moves) == 0 {
		return v
	}
	after := *v
	for _, m := range moves {
		after.stickers = sourcesOf(m).gather(&after.stickers)
	}
	return after.surveyed()
}

// Cube returns the view as a 3x3 in the colours of [cube.New].
func (v *View) Cube() cube.Cube {
	c := cube.New(Size)
	for sticker, belongs := range &v.stickers {
		if belongs != FaceAt(sticker) {
			c = c.With(sticker, belongs)
		}
	}
	return c
}

// Scheme returns the colour that belongs on each face.
func (v *View) Scheme() [6]cube.Face { return v.colours }

// At returns the face on which a sticker belongs.
func (v *View) At(sticker int) cube.Face { return v.stickers[sticker] }

// Colour returns the colour that belongs on a face.
func (v *View) Colour(face cube.Face) cube.Face { return v.colours[face] }

// Colours returns the colours of the piece that belongs in a place.
func (v *View) Colours(place Piece) Piece { return rename(place, &v.colours) }

// Place returns where the piece with the given colours belongs.
func (v *View) Place(colours Piece) Piece { return rename(colours, &v.faces) }

// PlacesFrom returns the homes of the pieces that another scheme puts in some places.
func (v *View) PlacesFrom(scheme [6]cube.Face, places Places) (homes Places) {
	for face, colour := range scheme {
		scheme[face] = v.faces[colour]
	}
	for place := range places.Each {
		homes |= rename(place, &scheme).Alone()
	}
	return homes
}

func rename(p Piece, names *[6]cube.Face) (renamed Piece) {
	for face, name := range names {
		renamed |= p >> face & 1 << name
	}
	return renamed
}

// In returns the piece that lies in a place.
func (v *View) In(place Piece) Piece { return v.pieceWith(StickersOf(place)) }

func (v *View) pieceWith(stickers []int) (piece Piece) {
	for _, sticker := range stickers {
		piece |= 1 << v.stickers[sticker]
	}
	return piece
}

// Find returns where the sticker lies that the piece shows on the given face
// when it is home, or -1 if the cube has no such piece.
func (v *View) Find(piece Piece, face cube.Face) int {
	shape := geometry()
	for sticker, belongs := range &v.stickers {
		if belongs == face && v.pieceWith(shape.stickers[shape.places[sticker]]) == piece {
			return sticker
		}
	}
	return -1
}

// Home returns the places that hold their own piece, the right way round.
func (v *View) Home() Places { return v.home }

// Changed returns the places that differ in another view.
func (v *View) Changed(other *View) (changed Places) {
	for sticker, place := range &geometry().places {
		if v.stickers[sticker] != other.stickers[sticker] {
			changed |= place.Alone()
		}
	}
	return changed
}

// Showing returns the places round a face whose sticker there belongs on the other face.
func (v *View) Showing(face, other cube.Face) (showing Places) {
	for sticker := cube.Index(Size, face, 0, 0); FaceAt(sticker) == face; sticker++ {
		if v.stickers[sticker] == other && sticker != centre(face) {
			showing |= PlaceAt(sticker).Alone()
		}
	}
	return showing
}

// Oriented reports whether the face is all of one colour.
func (v *View) Oriented(face cube.Face) bool { return v.Showing(face, face) == geometry().on[face] }
