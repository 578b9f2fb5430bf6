package cubepane_test

import (
	"image"
	"testing"
	"time"

	"github.com/charmbracelet/colorprofile"

	"cubist/cube"
	"cubist/internal/config"
	"cubist/model/cubepane"
	"cubist/model/screen"
	"cubist/view"
	"cubist/view/cubeview"
)

// rig is a pane with the 3D cube, and a clock to set.
type rig struct {
	*cubepane.Pane
	app *screen.App
	now time.Time
}

func newRig(t *testing.T, display screen.Display) *rig {
	settings, err := config.Load(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	r := &rig{now: time.Unix(1, 0)}
	if r.app, err = screen.NewApp(screen.World{Now: func() time.Time { return r.now }}, settings, nil); err != nil {
		t.Fatal(err)
	}
	r.app.SetProfile(colorprofile.TrueColor)
	r.app.ShowOn(display)
	r.Pane = cubepane.New(r.app)
	r.Prefer(cubeview.SolidView)
	return r
}

func (r *rig) draw() view.Block { return r.View("", "", cubeview.Scene{Cube: cube.New(3)}, 54, 21) }

// pointAt returns an event on a sticker, if that shows.
func (r *rig) pointAt(event screen.PointerEvent, sticker int) (screen.Pointer, bool) {
	b := r.draw()
	for i := range b.Width * b.Height() {
		if zone, _ := b.ZoneAt(i%b.Width, i/b.Width); zone.Name == view.StickerZone && zone.Index == sticker {
			return screen.Pointer{Event: event, Zone: zone.Name, Index: zone.Index, Size: zone.Size}, true
		}
	}
	return screen.Pointer{}, false
}

func TestADragTurnsTheLayerInBlocksAndInPixels(t *testing.T) {
	front := func(row, column int) int { return cube.Index(3, cube.F, row, column) }
	for _, display := range []screen.Display{{}, {Cell: image.Pt(10, 20)}} {
		for want, drag := range map[string][2]int{"R": {front(2, 2), front(1, 2)}, "U": {front(0, 2), front(0, 0)}, "M": {cube.Index(3, cube.U, 2, 1), front(0, 1)}} {
			r := newRig(t, display)
			press, _ := r.pointAt(screen.Press, drag[0])
			move, _ := r.pointAt(screen.Drag, drag[1])
			r.Point(press)
			if got, ok := r.Point(move); !ok || got.String() != want {
				t.Errorf("%v: the drag for %s gave %v, %v", display, want, got, ok)
			}
		}
	}
}

func TestLookAtShowsAPieceAndLeavesThePlayersCamera(t *testing.T) {
	r, back := newRig(t, screen.Display{}), cube.Index(3, cube.B, 2, 1)
	before := r.draw().String()
	r.LookAt(3, cube.Piece(3, back)...)
	r.now = r.now.Add(time.Second)
	if _, shows := r.pointAt(screen.Press, back); !shows || r.app.Camera != cubeview.UsualCamera {
		t.Errorf("the piece shows: %v; the shared camera is %v", shows, r.app.Camera)
	}
	r.LookAt(3)
	r.now = r.now.Add(time.Second)
	if r.draw().String() != before {
		t.Error("the camera has not come back")
	}
}

func TestATurnIsAnimatedUnlessTheLinkIsSlow(t *testing.T) {
	for _, slow := range []bool{false, true} {
		r := newRig(t, screen.Display{Slow: slow})
		atRest := r.draw().String()
		r.Turned(cube.Turn(3, cube.R, 1), cube.New(3))
		if moves := r.draw().String() != atRest; moves == slow {
			t.Errorf("slow %v: the layer moves: %v", slow, moves)
		}
	}
}

func TestTheSettingTurnsPixelsOff(t *testing.T) {
	r := newRig(t, screen.Display{Cell: image.Pt(10, 20)})
	for _, pixels := range []bool{true, false, true} {
		settings := *r.app.Settings
		settings.Pixels = pixels
		if err := r.app.Adopt(&settings); err != nil {
			t.Fatal(err)
		}
		if zone, _ := r.draw().ZoneAt(27, 10); (zone.Image != nil) != pixels {
			t.Errorf("pixels = %v gives the image %v", pixels, zone.Image)
		}
	}
}
