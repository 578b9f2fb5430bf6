package drawing_test

import (
	"math"
	"slices"
	"testing"

	"cubist/internal/drawing"
)

func TestOutlinesHaveTheAreasThatGeometryGives(t *testing.T) {
	square, anticlockwise := drawing.Box(3, -1, 4, 4), drawing.Box(3, -1, 4, 4)
	slices.Reverse(anticlockwise)
	triangle := []drawing.Point{{}, {X: 4}, {Y: 3}} // the circle within it has the radius 1
	for name, c := range map[string]struct {
		points []drawing.Point
		area   float64
	}{
		"shrunk square":        {drawing.Shrink(square, 0.5), 9},
		"shrunk anticlockwise": {drawing.Shrink(anticlockwise, 0.5), 9},
		"shrunk triangle":      {drawing.Shrink(triangle, 0.25), 6 * 0.75 * 0.75},
		"grown square":         {drawing.Grow(anticlockwise, 1), 16 + 16 + math.Pi},
		"grown line":           {drawing.Grow(square[:2], 1), 8 + math.Pi},
		"rounded square":       {drawing.Round(square, 1), 16 - 4.0/6}, // a parabola leaves a third of its corner
		"circle":               {drawing.Circle(drawing.Pt(1, 1), 2), 4 * math.Pi},
	} {
		if got := drawing.Area(c.points); math.Abs(got-c.area) > 0.07 {
			t.Errorf("%s: the area is %.3f, want %.3f", name, got, c.area)
		}
	}
}

func TestNeighboursShareNoPointAndLeaveNoGap(t *testing.T) {
	halves := [][]drawing.Point{{{}, {X: 4}, {X: 4, Y: 4}}, {{}, {X: 4, Y: 4}, {Y: 4}}}
	for i := range 64 {
		if p := drawing.Pt(float64(i%8)/2, float64(i/8)/2); drawing.Contains(halves[0], p) == drawing.Contains(halves[1], p) {
			t.Errorf("%v is in both or neither", p)
		}
	}
}
