// Package cubepane shows a cube on any screen, and lets the mouse turn it.
package cubepane

import (
	"cubist/cube"
	"cubist/model/keymap"
	"cubist/model/screen"
	"cubist/view"
)

// Pane is the cube's pane on any screen: the player's choice of picture, the
// camera, the turning of layers, and turns made with the mouse.
type Pane struct {
	app *screen.App

	// The latest move. The next one cuts it short, so the picture is never behind.
	turning cube.Move
	after   cube.Cube
	motion  screen.Motion

	solid   bool // whether the last frame showed the solid cube
	size    int
	grabbed *screen.Pointer

	// The last picture, since most frames change only the clock or the text.
	drawn   drawing
	picture view.Block
}

type drawing struct {
	theme         *view.Theme
	stage         view.Stage
	width, height int
}

// New returns a stage with nothing moving.
func New(app *screen.App) *Pane { return &Pane{app: app} }

// Turned shows the move that has just made a cube what it is.
func (s *Pane) Turned(m cube.Move, after cube.Cube) {
	if s.turning, s.after, s.motion = m, after, (screen.Motion{}); s.solid {
		s.motion = s.app.StartMotion()
	}
}

// View draws the pane. [view.StageWidth] gives its usual width.
func (s *Pane) View(title, note string, scene view.Scene, width, height int) view.Block {
	return s.ViewIn(s.app.Theme, title, note, scene, width, height)
}

// ViewIn is [Pane.View] in other colours.
func (s *Pane) ViewIn(theme *view.Theme, title, note string, scene view.Scene, width, height int) view.Block {
	if scene.Cube == s.after {
		scene.Turning, scene.Remaining = s.turning, s.motion.Remaining(s.app.Now())
	}
	stage := view.Stage{Title: title, Note: note, Scene: scene, Picture: s.app.Picture, Camera: s.app.Camera}
	s.solid, s.size = stage.ShowsSolid(width, height), scene.Cube.Size()
	if asked := (drawing{theme, stage, width, height}); asked != s.drawn {
		s.drawn, s.picture = asked, theme.Stage(stage, width, height)
	}
	return s.picture
}

// Bindings returns the keys for the picture and the camera.
func (s *Pane) Bindings() []screen.Binding {
	const step = 15
	orbit := func(action *keymap.Action, yaw, pitch float64) screen.Binding {
		return screen.Bind(action, "", func() { s.look(s.app.Camera.Orbit(yaw, pitch)) })
	}
	return []screen.Binding{
		screen.Bind(keymap.SwitchPicture, "view", func() { s.app.Picture = (s.app.Picture + 1) % (view.CompactPicture + 1) }),
		orbit(keymap.CameraLeft, -step, 0), orbit(keymap.CameraRight, step, 0), orbit(keymap.CameraUp, 0, step), orbit(keymap.CameraDown, 0, -step),
		screen.Bind(keymap.CameraHome, "", func() { s.look(view.UsualCamera) }),
	}
}

func (s *Pane) look(camera view.Camera) {
	if s.app.Camera = camera; !s.solid {
		s.app.Say("The camera is for the 3D view: press " + s.app.Keys.Show(keymap.SwitchPicture) + ".")
	}
}

// Point follows the mouse. A drag from one sticker to another of the same layer
// gives that layer's turn; a drag from beside the cube moves the camera.
func (s *Pane) Point(p screen.Pointer) (cube.Move, bool) {
	const degreesPerCell = 3
	from := s.grabbed
	switch {
	case p.Event == screen.Press && (p.Zone == view.StickerZone || p.Zone == view.StageZone):
		s.grabbed = &p
	case p.Event == screen.Press || p.Event == screen.Release:
		s.grabbed = nil
	case p.Event != screen.Drag || from == nil:
	case from.Zone == view.StickerZone && from.Index >= 0:
		if p.Zone == view.StickerZone && p.Index >= 0 {
			if m, ok := slide(s.size, from.Index, p.Index); ok {
				s.grabbed = nil
				return m, true
			}
		}
	case s.solid:
		s.app.Camera = s.app.Camera.Orbit(float64(from.X-p.X)*degreesPerCell, float64(p.Y-from.Y)*2*degreesPerCell)
		from.X, from.Y = p.X, p.Y
	}
	return cube.Move{}, false
}

// slide returns the quarter turn that pushes one sticker towards another.
func slide(size, from, to int) (cube.Move, bool) {
	if max(from, to) >= cube.New(size).Len() {
		return cube.Move{}, false // the size changed during the drag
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
