// Package cubepane shows a cube on any screen, and lets the mouse turn it.
package cubepane

import (
	"cubist/cube"
	"cubist/model/keymap"
	"cubist/model/screen"
	"cubist/view"
	"cubist/view/cubeview"
	"cubist/view/picture"
)

// Pane is the cube's pane on any screen: the player's choice of picture, the
// camera, the turning of layers, and turns made with the mouse.
type Pane struct {
	app       *screen.App
	preferred cubeview.View
	camera    camera
	grabbed   *screen.Pointer

	// The latest move. The next one cuts it short, so the picture is never behind.
	turning cube.Move
	after   cube.Cube
	motion  screen.Motion

	// The last picture, since most frames change only the clock or the text.
	cachedFor request
	cached    view.Block
}

// request is all that a picture depends on.
type request struct {
	theme         *view.Theme
	style         picture.Style
	stage         cubeview.Pane
	width, height int
}

// New returns a pane with nothing moving.
func New(app *screen.App) *Pane { return &Pane{app: app, camera: camera{app: app}} }

// Prefer shows a picture in place of the net, until the player asks for another.
func (p *Pane) Prefer(picture cubeview.View) { p.preferred = picture }

func (p *Pane) picture() cubeview.View {
	if p.app.Picture == cubeview.NetView {
		return p.preferred
	}
	return p.app.Picture
}

// hasCamera reports whether the picture of a cube of some size is one that the camera moves.
func (p *Pane) hasCamera(size int) bool {
	return p.picture() == cubeview.SolidView || p.picture() == cubeview.NetView && cubeview.SolidBesideNet(p.app.Theme, size, p.app.Width)
}

// Turned shows the move that has just made a cube what it is.
func (p *Pane) Turned(m cube.Move, after cube.Cube) {
	p.turning, p.after, p.motion = m, after, screen.Motion{}
	if p.hasCamera(after.Size()) || p.picture() == cubeview.SpeedView {
		p.motion = p.app.StartMotion()
	}
}

// View draws the pane. [cubeview.PaneWidth] gives its usual width.
func (p *Pane) View(title, note string, scene cubeview.Scene, width, height int) view.Block {
	return p.ViewIn(p.app.Theme, title, note, scene, width, height)
}

// ViewIn is [Pane.View] in other colours.
func (p *Pane) ViewIn(theme *view.Theme, title, note string, scene cubeview.Scene, width, height int) view.Block {
	if remaining := p.motion.Remaining(p.app.Now()); scene.Cube == p.after && remaining > 0 {
		scene.Turning, scene.Remaining = p.turning, remaining
	}
	stage := cubeview.Pane{Title: title, Note: note, Scene: scene, View: p.picture(), Camera: p.camera.now()}
	if asked := (request{theme, theme.PictureStyle(), stage, width, height}); asked != p.cachedFor {
		p.cachedFor, p.cached = asked, stage.Draw(theme, width, height)
	}
	return p.cached
}

// Bindings returns the keys for the picture and the camera.
func (p *Pane) Bindings() []screen.Binding {
	const step = 15
	look := func(action *keymap.Action, to func() cubeview.Camera) screen.Binding {
		return screen.Bind(action, "", func() {
			p.camera.moveTo(to())
			if !p.hasCamera(cube.MinSize) {
				p.app.Say("The camera is for the 3D view: press " + p.app.Keys.Show(keymap.SwitchPicture) + ".")
			}
		})
	}
	orbit := func(action *keymap.Action, yaw, pitch float64) screen.Binding {
		return look(action, func() cubeview.Camera { return p.camera.target().Orbit(yaw, pitch) })
	}
	return []screen.Binding{
		screen.Bind(keymap.SwitchPicture, "view", func() { p.app.Picture, p.preferred = p.picture().Next(), cubeview.NetView }),
		orbit(keymap.CameraLeft, -step, 0), orbit(keymap.CameraRight, step, 0), orbit(keymap.CameraUp, 0, step), orbit(keymap.CameraDown, 0, -step),
		look(keymap.CameraHome, func() cubeview.Camera { return cubeview.UsualCamera }),
	}
}
