package cube

import "strconv"

// Move turns a range of layers of a cube of one size. Moves with the same
// effect are ==, however they were made: on a 3x3, 2R is M' and 3Rw is x.
type Move struct {
	size        uint8
	axis        Axis
	first, last uint8 // layers, from 0 at the face that the axis points at
	quarters    uint8 // 0 to 3, clockwise as seen from that face
}

// Turn returns a turn of one face by clockwise quarter turns; -1 is a prime.
func Turn(size int, face Face, quarters int) Move { return TurnLayers(size, face, 1, 1, quarters) }

// Rotation returns a turn of the whole cube, clockwise as seen from the face
// that the axis points at.
func Rotation(size int, axis Axis, quarters int) Move {
	return TurnLayers(size, axis.Face(), 1, size, quarters)
}

// Slice returns a turn of the middle layer, or of the middle two on an even
// size, that follows the given face: M follows L, E follows D and S follows F.
func Slice(size int, face Face, quarters int) Move {
	return TurnLayers(size, face, (size+1)/2, size/2+1, quarters)
}

// TurnLayers returns a turn of the layers from outer to inner, counted from 1 at
// the face as notation counts them. It panics unless 1 ≤ outer ≤ inner ≤ size.
func TurnLayers(size int, face Face, outer, inner, quarters int) Move {
	if outer < 1 || inner < outer || size < inner {
		panic("cube: no such layers")
	}
	first, last := outer-1, inner-1
	if !face.Positive() {
		first, last, quarters = size-inner, size-outer, -quarters
	}
	return Move{uint8(size), face.Axis(), uint8(first), uint8(last), uint8(quarters & 3)}
}

// Size returns the size of cube that the move is for.
func (m Move) Size() int { return int(m.size) }

// Axis returns the axis that the move turns about.
func (m Move) Axis() Axis { return m.axis }

// Layers returns the first and last [Layer] that turn.
func (m Move) Layers() (first, last int) { return int(m.first), int(m.last) }

// Quarters returns the amount, 0 to 3, clockwise as seen from the face that the
// axis points at. So R is 1 and L is 3.
func (m Move) Quarters() int { return int(m.quarters) }

// IsRotation reports whether the whole cube turns.
func (m Move) IsRotation() bool { return m.first == 0 && m.last == m.size-1 }

// IsSlice reports whether only inner layers turn.
func (m Move) IsSlice() bool { return m.first > 0 && m.last < m.size-1 }

// Turns reports whether the point lies in the layers that turn.
func (m Move) Turns(p Point) bool {
	layer := Layer(m.Size(), m.axis, p)
	return int(m.first) <= layer && layer <= int(m.last)
}

// Carry returns where the move takes a point.
func (m Move) Carry(p Point) Point {
	if !m.Turns(p) {
		return p
	}
	return p.Rotate(m.axis, m.Quarters())
}

// Times returns the move repeated n times, or reversed for a negative n.
func (m Move) Times(n int) Move {
	m.quarters = uint8(m.Quarters() * n & 3)
	return m
}

// Inverse returns the move that undoes m.
func (m Move) Inverse() Move { return m.Times(-1) }

// Mirror returns the move as seen in a mirror that swaps the two faces on the
// given axis.
func (m Move) Mirror(axis Axis) Move {
	if m.axis != axis {
		return m.Inverse()
	}
	m.first, m.last = m.size-1-m.last, m.size-1-m.first
	return m
}

// After returns the move that, made after the rotation, turns the same pieces
// that m would have turned before it. So R after y is F.
func (m Move) After(rotation Move) Move {
	normal := m.axis.Face().Normal().Rotate(rotation.axis, rotation.Quarters())
	face := Face(IndexAt(1, normal)) // on a cube of one piece, stickers are faces
	return TurnLayers(m.Size(), face, int(m.first)+1, int(m.last)+1, m.Quarters())
}

// FromFace describes the move as notation does, in the arguments of
// [TurnLayers]: from the nearer face, or the one that M, E, S, x, y or z follows.
// The amount is 1, 2 or -1, or 0 for a move that turns nothing.
func (m Move) FromFace() (face Face, outer, inner, quarters int) {
	face, outer, inner, quarters = m.axis.Face(), int(m.first)+1, int(m.last)+1, m.Quarters()
	above, below := m.first, m.size-1-m.last
	if above > below || above == below && m.IsSlice() && outer == inner && m.axis != Z {
		face, outer, inner, quarters = face.Opposite(), m.Size()+1-inner, m.Size()+1-outer, -quarters
	}
	return face, outer, inner, (quarters+1)&3 - 1
}

// String returns the move in the plain notation that Twizzle reads, such as R,
// Uw', M2, 2R, 2-3Rw or x.
func (m Move) String() string { return string(m.appendTo(nil)) }

func (m Move) appendTo(text []byte) []byte {
	face, outer, inner, quarters := m.FromFace()
	letter := faceLetters[face]
	switch {
	case m.IsRotation():
		text = append(text, "xyz"[m.axis])
	case inner == 1:
		text = append(text, letter)
	case outer == inner && 2*inner-1 == m.Size():
		text = append(text, "MES"[m.axis])
	case outer == inner:
		text = append(appendNumber(text, inner), letter)
	case outer == 1 && inner == 2:
		text = append(text, letter, 'w')
	case outer == 1:
		text = append(appendNumber(text, inner), letter, 'w')
	default:
		text = append(appendNumber(text, outer), '-')
		text = append(appendNumber(text, inner), letter, 'w')
	}
	return append(text, [...]string{"'", "0", "", "2"}[quarters+1]...)
}

func appendNumber(text []byte, n int) []byte { return strconv.AppendInt(text, int64(n), 10) }
