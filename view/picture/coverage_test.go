package picture

import (
	"image"
	"math"
	"math/rand/v2"
	"testing"

	"golang.org/x/image/vector"

	"cubist/internal/drawing"
)

func TestCoverageAgreesWithXImageVector(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	var c coverage
	for range 200 {
		whole := image.Rect(0, 0, 200, 60)
		middle, radius := drawing.Pt(30+140*rng.Float64(), 30), 1+28*rng.Float64()
		var corners []drawing.Point
		for turned, way := 0.0, float64(2*rng.IntN(2)-1); turned < 360; turned += 20 + 100*rng.Float64() {
			corners = append(corners, middle.Add(drawing.Pt(radius*(0.5+rng.Float64()/2), 0).Rotate(way*turned)))
		}
		area := image.Rect(rng.IntN(100), rng.IntN(30), 100+rng.IntN(100), 30+rng.IntN(30)) // it often cuts the shape
		c.begin(area)
		peer, want := vector.NewRasterizer(whole.Dx(), whole.Dy()), image.NewAlpha(whole)
		peer.MoveTo(float32(corners[0].X), float32(corners[0].Y))
		for i, from := range corners {
			to := corners[(i+1)%len(corners)]
			c.addEdge(from, to)
			peer.LineTo(float32(to.X), float32(to.Y))
		}
		peer.Draw(want, whole, image.Opaque, image.Point{})
		got := map[image.Point]int{}
		c.sweep(1, func(y, from, to, steps int) {
			for x := from; x < to; x++ {
				got[image.Pt(x, y)] += steps
			}
		})
		for i, alpha := range want.Pix {
			at, steps := image.Pt(i%whole.Dx(), i/whole.Dx()), float64(alpha)*coverageSteps/255
			if !at.In(area) {
				steps = 0
			}
			if math.Abs(float64(got[at])-steps) > 1.1 {
				t.Fatalf("%v in %v: %v has %d steps, want %.1f", corners, area, at, got[at], steps)
			}
		}
	}
}
