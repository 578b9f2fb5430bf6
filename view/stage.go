package view

// Picture is a way to draw the cube.
type Picture uint8

// The pictures, in the order in which one key goes through them.
const (
	NetPicture Picture = iota
	SolidPicture
	CompactPicture
	SpeedPicture
	pictureCount
)

// Next returns the picture that follows, and after the last the first.
func (p Picture) Next() Picture { return (p + 1) % pictureCount }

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
	const narrowestSide, widestSide = 19, 56
	side := max(26, min(width*3/10, widestSide))
	return max(width-side, min(smallNetWidth(size)+BorderSize, width-narrowestSide))
}

// smallNetWidth is that of a net whose stickers are two cells.
func smallNetWidth(size int) int { return 8*size + 3 }

// SolidBesideNet reports whether a window of this width has room for both.
func (t *Theme) SolidBesideNet(size, width int) bool {
	return t.roomForBoth(size, StageWidth(size, width))
}

func (t *Theme) roomForBoth(size, stageWidth int) bool {
	const narrowest, fewestBlocks, margins = 76, 5, 7 // the second for each layer of the solid
	return stageWidth >= narrowest && (t.pictures.Pixels() || stageWidth >= smallNetWidth(size)+fewestBlocks*size+margins)
}

// Stage draws the pane with the cube. A wide one has the solid beside the net.
func (t *Theme) Stage(s Stage, width, height int) Block {
	wide, high := width-BorderSize, height-BorderSize
	var picture Block
	if from := s.Camera.Viewpoint(); from != "" && s.Picture == SolidPicture {
		s.Title += ", " + from
	}
	switch {
	case s.Picture == SolidPicture:
		picture = t.Solid(s.Scene, s.Camera, wide, high)
	case s.Picture == CompactPicture:
		picture = t.Compact(s.Scene, wide, high)
	case s.Picture == SpeedPicture:
		picture = t.Speed(s.Scene, wide, high)
	case t.roomForBoth(s.Scene.Cube.Size(), width):
		picture = t.netAndSolid(&s, wide, high)
	default:
		picture = t.Net(s.Scene, wide, high)
	}
	for i := range picture.Zones {
		picture.Zones[i].Size = s.Scene.Cube.Size()
	}
	return t.Pane(s.Title, s.Note, picture.Centre(wide, high), width, height).Zone(StageZone, 0)
}

// netAndSolid puts the solid right of the net, or above it if it is larger there.
func (t *Theme) netAndSolid(s *Stage, width, height int) Block {
	const margin = 2
	netWidth := max(width*2/3, smallNetWidth(s.Scene.Cube.Size())+margin) // blocks come in few sizes
	if t.pictures.Pixels() {
		netWidth = width * 4 / 7
	}
	net := t.Net(s.Scene, netWidth-margin, height)
	beside, above := width-net.Width-2*margin, height-net.Height()-1
	if 2*above > beside {
		solid := t.Solid(s.Scene, s.Camera, width, above)
		return Stack(solid.Centre(width, solid.Height()+1), net.Centre(width, net.Height()))
	}
	solidWidth := beside
	if !t.pictures.Pixels() {
		solidWidth -= max(beside-28, 0) / 3 // in blocks it fills its room, and would crowd the net
	}
	return Beside(net.Centre(net.Width+margin, height), t.Solid(s.Scene, s.Camera, solidWidth, height).Centre(beside+margin, height))
}
