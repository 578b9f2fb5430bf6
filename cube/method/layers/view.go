package layers

import (
	"sync"

	"cubist/cube"
)

// View is a cube with each colour replaced by the face whose centre has it. A
// piece is therefore named by the place where it belongs.
type View struct {
	stickers [Stickers]cube.Face
	colours  [6]cube.Face // of each face's centre
	faces    [6]cube.Face // of each colour's centre
}

func centre(face cube.Face) int { return cube.Index(Size, face, 1, 1) }

// See returns the view of a 3x3 whose centres all differ.
func See(c cube.Cube) *View {
	var v View
	c.CopyStickers(v.stickers[:])
	for _, face := range cube.Faces {
		colour := v.stickers[centre(face)]
		v.colours[face], v.faces[colour] = colour, face
	}
	for sticker, colour := range &v.stickers {
		v.stickers[sticker] = v.faces[colour]
	}
	return &v
}

// At returns the face on which a sticker belongs.
func (v *View) At(sticker int) cube.Face { return v.stickers[sticker] }

// Colour returns the colour of a face's centre.
func (v *View) Colour(face cube.Face) cube.Face { return v.colours[face] }

// Face returns the face whose centre has the colour.
func (v *View) Face(colour cube.Face) cube.Face { return v.faces[colour] }

// Colours returns the colours of the piece that belongs in a place.
func (v *View) Colours(place Piece) Piece { return rename(place, &v.colours) }

// Place returns where the piece with the given colours belongs.
func (v *View) Place(colours Piece) Piece { return rename(colours, &v.faces) }

func rename(p Piece, names *[6]cube.Face) (renamed Piece) {
	for face, name := range names {
		renamed |= p >> face & 1 << name
	}
	return renamed
}

// In returns the piece that lies in a place.
func (v *View) In(place Piece) (piece Piece) {
	for _, sticker := range StickersOf(place) {
		piece |= 1 << v.stickers[sticker]
	}
	return piece
}

// Find returns where the sticker lies that the piece shows on the given face
// when it is home, or -1 if the cube has no such piece.
func (v *View) Find(piece Piece, face cube.Face) int {
	places := &geometry().places
	for sticker, belongs := range &v.stickers {
		if belongs == face && v.In(places[sticker]) == piece {
			return sticker
		}
	}
	return -1
}

// Home returns the places that hold their own piece, the right way round.
func (v *View) Home() Places {
	home, places := ^Places(0), &geometry().places
	for sticker, belongs := range &v.stickers {
		if belongs != FaceAt(sticker) {
			home &^= places[sticker].Alone()
		}
	}
	return home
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

// HoldBelow returns a shortest rotation that brings a colour's centre to the bottom.
func HoldBelow(c cube.Cube, colour cube.Face) cube.Moves {
	return hold(func(h holding) bool { return c.At(centre(h.from[cube.D])) == colour })
}

// HoldLike returns a shortest rotation that brings the centres of c to where the other cube has them.
func HoldLike(c, other cube.Cube) cube.Moves {
	return hold(func(h holding) bool {
		return c.At(centre(h.from[cube.D])) == other.At(centre(cube.D)) &&
			c.At(centre(h.from[cube.F])) == other.At(centre(cube.F))
	})
}

func hold(fits func(holding) bool) cube.Moves {
	for _, h := range holdings() {
		if fits(h) {
			return h.rotation[:len(h.rotation):len(h.rotation)]
		}
	}
	return nil
}

// holding is one of the 24 ways to hold a cube.
type holding struct {
	rotation cube.Moves
	from     [6]cube.Face // the face that the rotation brings to each
}

var holdings = sync.OnceValue(func() (all []holding) {
	for _, rotation := range cube.Orientations(Size) {
		all = append(all, holding{rotation, See(cube.New(Size).Apply(rotation...)).colours})
	}
	return all
})
