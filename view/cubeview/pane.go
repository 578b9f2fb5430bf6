package cubeview

import "cubist/view"

// View is a way to draw the cube.
type View uint8

// The views, in the order in which one key goes through them.
const (
	NetView View = iota
	SolidView
	CompactView
	SpeedView
	viewCount
)

// Next returns the view that follows, and after the last the first.
func (v View) Next() View { return (v + 1) % viewCount }

// Pane is the pane that holds the cube.
type Pane struct {
	Title, Note string
	Scene       Scene
	View        View
	Camera      Camera
}

// PaneZone is the zone of the whole pane, beneath the stickers.
const PaneZone = "stage"

// PaneWidth returns how much of a screen's width the cube should have, so that
// every screen puts it in the same place.
func PaneWidth(size, width int) int {
	const narrowestSide, widestSide = 19, 56
	side := max(26, min(width*3/10, widestSide))
	return max(width-side, min(smallNetWidth(size)+view.BorderSize, width-narrowestSide))
}

// smallNetWidth is that of a net whose stickers are two cells.
func smallNetWidth(size int) int { return 8*size + 3 }

// SolidBesideNet reports whether a window of this width has room for both.
func SolidBesideNet(t *view.Theme, size, width int) bool {
	return roomForBoth(t, size, PaneWidth(size, width))
}

func roomForBoth(t *view.Theme, size, paneWidth int) bool {
	const narrowest, blocksPerLayer, margins = 76, 5, 7
	return paneWidth >= narrowest && (t.PictureStyle().Pixels() || paneWidth >= smallNetWidth(size)+blocksPerLayer*size+margins)
}

// Draw draws the pane with the cube. A wide one has the solid beside the net.
func (p Pane) Draw(t *view.Theme, width, height int) view.Block {
	wide, high := width-view.BorderSize, height-view.BorderSize
	var picture view.Block
	if from := p.Camera.Viewpoint(); from != "" && p.View == SolidView {
		p.Title += ", " + from
	}
	switch {
	case p.View == SolidView:
		picture = Solid(t, p.Scene, p.Camera, wide, high)
	case p.View == CompactView:
		picture = Compact(t, p.Scene, wide, high)
	case p.View == SpeedView:
		picture = Speed(t, p.Scene, wide, high)
	case roomForBoth(t, p.Scene.Cube.Size(), width):
		picture = netAndSolid(t, &p, wide, high)
	default:
		picture = Net(t, p.Scene, wide, high)
	}
	for i := range picture.Zones {
		picture.Zones[i].Size = p.Scene.Cube.Size()
	}
	return t.Pane(p.Title, p.Note, picture.Centre(wide, high), width, height).Zone(PaneZone, 0)
}

// netAndSolid puts the solid right of the net, or above it if it is larger there.
func netAndSolid(t *view.Theme, p *Pane, width, height int) view.Block {
	const margin = 2
	netWidth := max(width*2/3, smallNetWidth(p.Scene.Cube.Size())+margin) // blocks come in few sizes
	if t.PictureStyle().Pixels() {
		netWidth = width * 4 / 7
	}
	net := Net(t, p.Scene, netWidth-margin, height)
	beside, above := width-net.Width-2*margin, height-net.Height()-1
	if 2*above > beside {
		solid := Solid(t, p.Scene, p.Camera, width, above)
		return view.Stack(solid.Centre(width, solid.Height()+1), net.Centre(width, net.Height()))
	}
	solidWidth := beside
	if !t.PictureStyle().Pixels() {
		solidWidth -= max(beside-28, 0) / 3 // in blocks it fills its room, and would crowd the net
	}
	return view.Beside(net.Centre(net.Width+margin, height), Solid(t, p.Scene, p.Camera, solidWidth, height).Centre(beside+margin, height))
}
