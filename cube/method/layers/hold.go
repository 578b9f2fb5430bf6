package layers

import (
	"slices"
	"sync"

	"cubist/cube"
)

// Pose is a way to hold a cube, with a choice of where each colour is to end.
type Pose struct {
	Rotation cube.Moves // of a 3x3, from the cube as it was given
	*View
}

// Poses returns every pose of a 2x2 or 3x3 that has the given centres at home and
// one of the base colours below. The scheme is any way to hold the solved cube.
// Poses that need less rotation come first.
func Poses(c cube.Cube, scheme [6]cube.Face, centres Places, bases ...cube.Face) (poses []Pose) {
	var stickers [Stickers]cube.Face
	size, base := c.Size(), PieceOf(bases...)
	if size == Size {
		c.CopyStickers(stickers[:])
	} else {
		for sticker := range c.Len() {
			stickers[Widen(size, sticker)] = c.At(sticker)
		}
	}
	// A scheme is packed a colour to a byte, so that one comparison tests all the centres.
	var mask uint64
	var shown [6]cube.Face
	for _, face := range cube.Faces {
		shown[face] = stickers[centre(face)]
		if centres.Holds(PieceOf(face).Alone()) {
			mask |= 0xff << (8 * face)
		}
	}
	var room [24]target
	targets := room[:0]
	for _, h := range holdings() {
		if base.Has(scheme[h.from[cube.D]]) {
			targets = append(targets, h.turned(scheme))
		}
	}
	views := make([]View, 0, len(targets))
	poses = make([]Pose, 0, len(targets))
	for _, h := range holdings() {
		if centres == Centres && !base.Has(shown[h.from[cube.D]]) {
			continue
		}
		held := h.turned(shown)
		for i := range targets {
			if (held.packed^targets[i].packed)&mask == 0 {
				views = append(views, View{stickers: h.sources.gather(&stickers), colours: targets[i].colours, cornersOnly: size < Size})
				poses = append(poses, Pose{slices.Clip(h.rotation), views[len(views)-1].named()})
			}
		}
	}
	return poses
}

// SeeHeld makes v the view of a 3x3 that is turned until its centres are as in a scheme.
func (v *View) SeeHeld(c *cube.Cube, scheme [6]cube.Face) *View {
	*v = View{colours: scheme}
	c.CopyStickers(v.stickers[:])
	for _, h := range holdings() {
		if v.stickers[centre(h.from[cube.D])] == scheme[cube.D] && v.stickers[centre(h.from[cube.F])] == scheme[cube.F] {
			if len(h.rotation) > 0 {
				v.stickers = h.sources.gather(&v.stickers)
			}
			break
		}
	}
	return v.named()
}

// Schemes returns a scheme as it is in each way to hold the cube.
func Schemes(scheme [6]cube.Face) (all [24][6]cube.Face) {
	for i, h := range holdings() {
		all[i] = h.turned(scheme).colours
	}
	return all
}

// target is a colour for each face.
type target struct {
	colours [6]cube.Face
	packed  uint64
}

func (h *holding) turned(scheme [6]cube.Face) (turned target) {
	for face, from := range h.from {
		turned.colours[face] = scheme[from]
		turned.packed |= uint64(scheme[from]) << (8 * face)
	}
	return turned
}

// Widen returns the sticker of a 3x3 that stands for one of a 2x2 or 3x3.
func Widen(size, sticker int) int {
	if size == Size {
		return sticker
	}
	face, row, col := cube.Locate(size, sticker)
	return cube.Index(Size, face, 2*row, 2*col)
}

// Resize returns face turns and rotations of a 3x3 as those of a 2x2 or 3x3.
func Resize(size int, moves cube.Moves) cube.Moves {
	if size == Size {
		return moves
	}
	resized := make(cube.Moves, len(moves))
	for i, m := range moves {
		face, _, inner, quarters := m.FromFace()
		resized[i] = cube.TurnLayers(size, face, 1, min(inner, size), quarters)
	}
	return resized
}

// RotationTo returns a shortest rotation that makes one 2x2 or 3x3 the other, if any does.
func RotationTo(c, other cube.Cube) (cube.Moves, bool) {
	if c.Size() == Size {
		rotation := HoldLike(c, other)
		return rotation, c.Apply(rotation...) == other
	}
	for _, h := range holdings() {
		if rotation := Resize(c.Size(), h.rotation); c.Apply(rotation...) == other {
			return rotation, true
		}
	}
	return nil, false
}

// HoldBelow returns a shortest rotation that brings a colour's centre to the bottom.
func HoldBelow(c cube.Cube, colour cube.Face) cube.Moves {
	return hold(func(h *holding) bool { return c.At(centre(h.from[cube.D])) == colour })
}

// HoldLike returns a shortest rotation that brings the centres of c to where the other cube has them.
func HoldLike(c, other cube.Cube) cube.Moves {
	has, wanted := centresOf(&c), centresOf(&other)
	return hold(func(h *holding) bool {
		return has[h.from[cube.D]] == wanted[cube.D] && has[h.from[cube.F]] == wanted[cube.F]
	})
}

func centresOf(c *cube.Cube) (colours [6]cube.Face) {
	for _, face := range cube.Faces {
		colours[face] = c.At(centre(face))
	}
	return colours
}

func hold(fits func(*holding) bool) cube.Moves {
	for _, h := range holdings() {
		if fits(h) {
			return slices.Clip(h.rotation)
		}
	}
	return nil
}

// holding is one of the 24 ways to hold a cube.
type holding struct {
	rotation cube.Moves
	from     [6]cube.Face // the face that the rotation brings to each
	sources  sources
}

var holdings = sync.OnceValue(func() (all []*holding) {
	for _, rotation := range cube.Orientations(Size) {
		all = append(all, &holding{rotation, See(cube.New(Size).Apply(rotation...)).colours, newSources(rotation...)})
	}
	return all
})

// sources holds, for each sticker, where some moves bring it from.
type sources [Stickers]uint8

func newSources(moves ...cube.Move) (s sources) {
	for sticker, from := range cube.Moves(moves).Permutation(Size) {
		s[sticker] = uint8(from)
	}
	return s
}

func (s *sources) gather(stickers *[Stickers]cube.Face) (moved [Stickers]cube.Face) {
	for sticker, from := range s {
		moved[sticker] = stickers[from]
	}
	return moved
}

func sourcesOf(m cube.Move) *sources {
	first, last := m.Layers()
	return &moveSources()[m.Axis()][first][last][m.Quarters()]
}

var moveSources = sync.OnceValue(func() *[3][Size][Size][4]sources {
	var all [3][Size][Size][4]sources
	for axis := cube.X; axis <= cube.Z; axis++ {
		for first := range Size {
			for last := first; last < Size; last++ {
				for quarters := range 4 {
					all[axis][first][last][quarters] = newSources(cube.TurnLayers(Size, axis.Face(), first+1, last+1, quarters))
				}
			}
		}
	}
	return &all
})
