package cubepane

import (
	"cubist/cube"
	"cubist/model/screen"
	"cubist/view"
	"cubist/view/cubeview"
)

// Point follows the mouse. A drag from one sticker to another of the same layer
// gives that layer's turn; a drag from beside the cube moves the camera.
func (p *Pane) Point(to screen.Pointer) (cube.Move, bool) {
	from := p.grabbed
	switch {
	case to.Event == screen.Press && (to.Zone == view.StickerZone || to.Zone == cubeview.PaneZone):
		p.grabbed = &to
	case to.Event == screen.Press || to.Event == screen.Release:
		p.grabbed = nil
	case to.Event != screen.Drag || from == nil:
	case from.Clicked(view.StickerZone):
		if to.Zone == view.StickerZone && to.Index >= 0 && to.Size == from.Size {
			if m, ok := slide(from.Size, from.Index, to.Index); ok {
				p.grabbed = nil
				return m, true
			}
		}
	case p.hasCamera(cube.MinSize):
		// A drag across the window's height turns the cube half round; a column is half a row.
		perRow := 180 / float64(p.app.Height)
		p.camera.moveTo(p.camera.target().Orbit(float64(from.X-to.X)*perRow/2, float64(to.Y-from.Y)*perRow))
		from.X, from.Y = to.X, to.Y
	}
	return cube.Move{}, false
}

// slide returns the quarter turn that pushes one sticker towards another.
func slide(size, from, to int) (cube.Move, bool) {
	if size == 0 {
		return cube.Move{}, false // a picture outside the pane
	}
	a, b := cube.Position(size, from), cube.Position(size, to)
	for axis := cube.X; axis <= cube.Z; axis++ {
		ahead := a.Rotate(axis, 1).Dot(b) - a.Rotate(axis, -1).Dot(b)
		if onBand := a[axis] == b[axis] && a[axis] != size && a[axis] != -size; onBand && ahead != 0 {
			layer := cube.Layer(size, axis, a) + 1
			return cube.TurnLayers(size, axis.Face(), layer, layer, max(-1, min(ahead, 1))), true
		}
	}
	return cube.Move{}, false
}
