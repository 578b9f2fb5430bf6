package cubepane

import (
	"time"

	"cubist/model/screen"
	"cubist/view/cubeview"
)

// camera is a pane's view of the cube, which glides to wherever it is sent. It is
// the player's own, which all screens share, unless the screen has aimed it.
type camera struct {
	app    *screen.App
	aimed  *cubeview.Camera
	from   cubeview.Camera
	motion screen.Motion
}

func (c *camera) target() cubeview.Camera {
	if c.aimed != nil {
		return *c.aimed
	}
	return c.app.Camera
}

func (c *camera) now() cubeview.Camera {
	return c.target().Towards(c.from, c.motion.Remaining(c.app.Now()))
}

// moveTo is for the player's keys and mouse. The glide smooths the steps of a
// mouse that is reported by the cell.
func (c *camera) moveTo(to cubeview.Camera) {
	c.from, c.motion = c.now(), c.app.StartMotionOf(120*time.Millisecond)
	c.aimed, c.app.Camera = nil, to
}

// LookAt turns the camera so that most of the stickers show, slowly enough to
// follow. With no stickers it goes back to where the player had it.
func (p *Pane) LookAt(size int, stickers ...int) {
	c := &p.camera
	from, before := c.now(), c.target()
	c.aimed = nil
	if len(stickers) > 0 {
		c.aimed = new(cubeview.CameraOn(size, stickers...))
	}
	if c.target() != before {
		c.from, c.motion = from, c.app.StartMotionOf(500*time.Millisecond)
	}
}
