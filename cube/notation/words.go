package notation

import (
	"fmt"

	"cubist/cube"
)

// Describe puts a move in words for someone who does not know the notation, as
// in "right face, a quarter turn away from you".
func Describe(m cube.Move) string {
	face, outer, inner, _ := m.FromFace()
	side := [...]string{"top", "right", "front", "bottom", "left", "back"}[face]
	part := fmt.Sprintf("layers %d to %d from the %s", outer, inner, side)
	switch {
	case m.IsRotation():
		part = "whole cube"
	case inner == 1:
		part = side + " face"
	case outer == 1:
		part = fmt.Sprintf("%d %s layers", inner, side)
	case outer == inner && 2*inner-1 == m.Size():
		part = "middle layer " + [...]string{"between left and right", "between top and bottom", "behind the front"}[m.Axis()]
	case outer == inner:
		part = fmt.Sprintf("layer %d from the %s", inner, side)
	}
	ways := [...][2]string{
		cube.X: {"away from you", "towards you"},
		cube.Y: {"so that its front goes left", "so that its front goes right"},
		cube.Z: {"so that its top goes right", "so that its top goes left"},
	}[m.Axis()]
	switch m.Quarters() {
	case 1:
		return part + ", a quarter turn " + ways[0]
	case 3:
		return part + ", a quarter turn " + ways[1]
	}
	if m.IsRotation() {
		return part + ", a half turn " + ways[0]
	}
	return part + ", a half turn"
}
