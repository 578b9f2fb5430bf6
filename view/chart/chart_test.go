package chart

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"cubist/internal/scheme"
	"cubist/view"
)

func theme() *view.Theme { return view.NewTheme(colorprofile.ANSI256, scheme.Standard(), false) }

func TestTicksAreRoundAndEncloseTheRange(t *testing.T) {
	unix := func(year int, month time.Month, day, hour int) float64 {
		return float64(time.Date(year, month, day, hour, 7, 0, 0, time.UTC).Unix())
	}
	for want, ticks := range map[string][]Tick{
		"8|10|12|14|16":                   Seconds(9.87, 14.2, 5),
		"0.9|1.0|1.1":                     Seconds(0.93, 1.1, 3),
		"45|1:00|1:15|1:30":               Seconds(52, 88, 4),
		"1:02.5|1:03.0|1:03.5":            Seconds(62.6, 63.4, 3),
		"0|50000|100000":                  Counts(1, 100_000, 5),
		"28|29":                           Counts(28, 28, 9),
		"Jan '25|Apr '25|Jul '25|Oct '25": Dates(time.UTC)(unix(2025, 2, 10, 0), unix(2025, 9, 2, 0), 4),
		"09:00|10:00|11:00|12:00":         Dates(time.UTC)(unix(2025, 2, 10, 9), unix(2025, 2, 10, 11), 5),
		"2015|2020|2025|2030":             Dates(time.UTC)(unix(2017, 2, 10, 9), unix(2026, 2, 10, 11), 5),
		"27 Feb|28 Feb|1 Mar|2 Mar":       Dates(time.UTC)(unix(2025, 2, 27, 9), unix(2025, 3, 1, 11), 5),
	} {
		var labels []string
		for _, tick := range ticks {
			labels = append(labels, tick.Label)
		}
		if got := strings.Join(labels, "|"); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestFourPointsLieOnTheirRows(t *testing.T) {
	nan := math.NaN()
	plot := Plot{X: []float64{1, 2, 3, 4}, Points: []float64{12, 10, 14, 11}, Line: []float64{nan, nan, nan, nan}, Low: 10, High: 14, Across: Counts, Up: Seconds, Best: 1, Chosen: 3}
	const want = `14 ┤                 •        
   │                          
12 ┤•                         
   │                         ◆
10 ┤        ●                 
   └┬───────┬────────┬───────▲
    1       2        3       4`
	drawn := plot.Draw(theme(), "point", 30, 7)
	if got := ansi.Strip(drawn.String()); got != want {
		t.Errorf("got\n%s", got)
	}
	if zone, _ := drawn.ZoneAt(20, 3); zone.Index != 2 {
		t.Errorf("a click finds point %d", zone.Index)
	}
}

func TestAnySeriesFitsAnySizeAndShowsItsBest(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		count, spread := 1+rng.IntN([]int{5, 3000}[rng.IntN(2)]), math.Pow10(rng.IntN(8)-3)
		plot := Plot{Across: []Scale{Counts, Dates(time.UTC)}[rng.IntN(2)], Up: Seconds, Chosen: rng.IntN(count)}
		for i := range count {
			plot.X = append(plot.X, math.Floor(float64(i)*spread*100))
			plot.Points = append(plot.Points, math.Round(100*(5+spread*rng.Float64()))/100)
		}
		plot.Line, plot.Low, plot.High = plot.Points, slices.Min(plot.Points), slices.Max(plot.Points)
		plot.Best = slices.Index(plot.Points, plot.Low)
		width, height := 20+rng.IntN(100), 5+rng.IntN(20)
		drawn := plot.Draw(theme(), "", width, height)
		bars := Histogram{slices.Sorted(slices.Values(plot.Points)), plot.Low, plot.High, Seconds}.Draw(theme(), width, height)
		if drawn.Height() != height || bars.Height() > height || !strings.Contains(drawn.String(), "●") ||
			slices.ContainsFunc(drawn.Lines, func(line string) bool { return view.Width(line) != width }) {
			t.Fatalf("%dx%d:\n%s\n%s", width, height, drawn, bars)
		}
	}
}

func TestTheRangeFillsMostRows(t *testing.T) {
	for rows := 6; rows < 30; rows++ {
		for _, high := range []float64{9.1, 14, 35, 88} {
			ticks, spacing := Plot{Low: 6.25, High: high, Up: Seconds}.rowTicks(rows)
			if shown := (ticks[1].At - ticks[0].At) / float64(spacing) * float64(rows-1); shown > 2*(high-6.25) || ticks[0].At > 6.25 || ticks[0].At+shown < high {
				t.Errorf("%d rows show %v s from %v for up to %v", rows, shown, ticks[0].At, high)
			}
		}
	}
}
