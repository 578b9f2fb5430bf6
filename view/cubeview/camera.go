package cubeview

import (
	"math"
	"strings"

	"cubist/cube"
)

// Camera is where the solid cube is seen from, in degrees: round to the right
// of the front face, and above it.
type Camera struct{ Yaw, Pitch float64 }

// UsualCamera shows the up, front and right faces.
var UsualCamera = Camera{Yaw: 32, Pitch: 28}

// Orbit returns the camera moved. It stops short of the poles.
func (c Camera) Orbit(yaw, pitch float64) Camera {
	return Camera{math.Remainder(c.Yaw+yaw, 360), max(-80, min(c.Pitch+pitch, 80))}
}

// Towards returns the camera a share of the shorter way to another.
func (c Camera) Towards(other Camera, share float64) Camera {
	return c.Orbit(share*math.Remainder(other.Yaw-c.Yaw, 360), share*(other.Pitch-c.Pitch))
}

// Viewpoint says in words where the camera is, or nothing while the front and
// the top are in sight as usual.
func (c Camera) Viewpoint() string {
	var from []string
	if math.Abs(c.Yaw) > 90 {
		from = append(from, "behind")
	}
	if c.Pitch < 0 {
		from = append(from, "below")
	}
	if -135 < c.Yaw && c.Yaw < 0 {
		from = append(from, "the left")
	} else if 50 < c.Yaw && c.Yaw < 135 {
		from = append(from, "the right")
	}
	if len(from) == 0 {
		return ""
	}
	return "seen from " + strings.Replace(strings.Join(from, " and "), " and ", ", ", max(len(from)-2, 0))
}

// CameraOn returns the view of a corner that shows most of the stickers. Of
// equally good ones it takes the nearest to the usual.
func CameraOn(size int, stickers ...int) Camera {
	best, most := UsualCamera, 0
	for _, yaw := range []float64{UsualCamera.Yaw, UsualCamera.Yaw + 90} {
		for _, side := range [][2]float64{{1, 1}, {-1, 1}, {1, -1}, {-1, -1}} {
			camera, seen := Camera{side[0] * yaw, side[1] * UsualCamera.Pitch}, 0
			for _, sticker := range stickers {
				if face, _, _ := cube.Locate(size, sticker); vectorOf(face.Normal()).dot(camera.lens(0).back) > 0 {
					seen++
				}
			}
			if seen > most {
				best, most = camera, seen
			}
		}
	}
	return best
}
