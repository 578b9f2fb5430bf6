//go:build unix

package journey

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"
)

// BenchmarkKeyToScreen presses about 15 keys a second, in turn in cubist and in an
// empty Bubble Tea program at the same frame rate. It times each from the key to the
// end of the output that shows the new count of moves. Use -benchtime 300x or so.
func BenchmarkKeyToScreen(b *testing.B) {
	for _, c := range []struct {
		name, keys    string
		width, height int
	}{
		{"net", "", 80, 24}, {"net-timed", " ", 80, 24}, {"3d-timed", "V ", 80, 24},
		{"kitty-3d-timed", "V ", 120, 36}, {"kitty-3d-timed", "V ", 200, 60}, {"sixel-3d-timed", "V ", 200, 60},
		{"both-timed", " ", 200, 60}, {"3d-timed", "V ", 200, 60}, {"3d-timed-7x7", "V++++ ", 200, 60},
	} {
		b.Run(fmt.Sprintf("%dx%d/%s", c.width, c.height, c.name), func(b *testing.B) {
			over := link{kitty: strings.HasPrefix(c.name, "kitty"), sixel: strings.HasPrefix(c.name, "sixel")}
			cubist, empty := openOver(b, over, colourCubist(b.TempDir()), c.width, c.height), openTerminal(b, standIn(b, "empty"), c.width, c.height)
			cubist.waitFor("cubist")
			empty.waitFor("cubist")
			cubist.press(c.keys)
			time.Sleep(time.Second)
			var ours, theirs time.Duration
			rng, count := rand.New(rand.NewPCG(1, 1)), 0
			for b.Loop() {
				count++
				key := string("ru"[count%2])
				time.Sleep(15*time.Millisecond + time.Duration(rng.Int64N(int64(25*time.Millisecond))))
				ours += cubist.timeKey(key, fmt.Sprintf(" %d move", count))
				time.Sleep(15*time.Millisecond + time.Duration(rng.Int64N(int64(25*time.Millisecond))))
				theirs += empty.timeKey(key, fmt.Sprint("cubist ", count))
			}
			b.ReportMetric(ours.Seconds()*1000/float64(count), "ms/key")
			b.ReportMetric(theirs.Seconds()*1000/float64(count), "empty-ms/key")
			b.ReportMetric(float64(ours)/float64(theirs), "ratio")
		})
	}
}
