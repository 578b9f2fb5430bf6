package view

// Picture is a way to draw the cube.
type Picture uint8

// The pictures, in the order in which one key goes through them.
const (
	NetPicture Picture = iota
	SolidPicture
	CompactPicture
)

// Stage is the pane that holds the cube.
type Stage struct {
	Title, Note string
	Scene       Scene
	Picture     Picture
	Camera      Camera
}

// StageZone is the zone of the whole pane, beneath the stickers.
const StageZone = "stage"

// StageWidth returns how much of a screen's width the cube should have, so that
// every screen puts it in the same place.
func StageWidth(size, width int) int {
	const narrowestSide, widestSide = 20, 56
	side := max(26, min(width*3/10, widestSide))
	tiledNet := 8*size + 3
	return max(width-side, min(tiledNet, width-narrowestSide))
}

// ShowsSolid reports whether the stage has a solid cube at this size.
func (s *Stage) ShowsSolid(width, height int) bool {
	roomForBoth := width >= 92 && 5*width >= 11*height && width*5/8 >= 8*s.Scene.Cube.Size()+8
	return s.Picture == SolidPicture || s.Picture == NetPicture && roomForBoth
}

// Stage draws the pane with the cube. A wide one has the net and the solid.
func (t *Theme) Stage(s Stage, width, height int) Block {
	wide, high := width-BorderSize, height-BorderSize
	var picture Block
	switch rows := 3 * s.Scene.Cube.Size(); {
	case s.Picture == SolidPicture:
		picture = t.Solid(s.Scene, s.Camera, wide, high)
	case s.Picture == CompactPicture:
		picture = t.Compact(s.Scene, wide, high)
	case high < rows && rows <= height: // a 7x7 at 80x24 needs the border's lines
		return t.Net(s.Scene, width, height).Centre(width, height).Zone(StageZone, 0)
	case s.ShowsSolid(width, height):
		net := t.Net(s.Scene, wide*5/8, high)
		room := wide - net.Width - 2
		picture = Beside(net.Centre(net.Width+2, high), t.Solid(s.Scene, s.Camera, room-2, high).Centre(room, high))
	default:
		picture = t.Net(s.Scene, wide, high)
	}
	return t.Pane(s.Title, s.Note, picture.Centre(wide, high), width, height).Zone(StageZone, 0)
}
