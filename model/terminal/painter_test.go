package terminal

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"github.com/mattn/go-sixel"

	"cubist/cube"
	"cubist/internal/scheme"
	"cubist/view"
	"cubist/view/cubeview"
)

var (
	kitty     = painting{kitty: true}
	darkSixel = painting{background: color.RGBA{R: 26, G: 27, B: 38, A: 255}}
)

func newPainter() *painter { return &painter{cells: cells{profile: colorprofile.TrueColor}} }

func paint(p *painter, frame view.Block, terminal painting) string {
	out, _ := p.paint(nil, frame, false, terminal)
	return string(out)
}

func themeFor(cell image.Point) *view.Theme {
	theme := view.NewTheme(colorprofile.TrueColor, scheme.Standard(), false)
	theme.ShowOn(cell, false)
	return theme
}

// cubeFrame is a window with the net and the solid in pixels, and a text beside them.
func cubeFrame(scene cubeview.Scene, text string) view.Block {
	return view.Beside(cubeview.Pane{Scene: scene}.Draw(themeFor(image.Pt(8, 16)), 80, 20), view.Text(20, text)).Fit(100, 22)
}

func TestTheScreenShowsEachFrameWhateverCameBefore(t *testing.T) {
	const width, height = 30, 6
	rng, theme := rand.New(rand.NewPCG(1, 1)), themeFor(image.Point{})
	words := []string{"R", "U'", " ", "   ", "큐브", "▄▄", theme.Selected(" a "), theme.Dim("b c"), theme.Swatch(cube.F), theme.Bold("큐")}
	p, screen, lines := newPainter(), vt.NewEmulator(width, height), make([]string, height)
	for range 200 {
		y := rng.IntN(height)
		lines[y] = ansi.Truncate(lines[y], rng.IntN(width), "")
		for range rng.IntN(12) {
			lines[y] += words[rng.IntN(len(words))]
		}
		frame, fresh := view.Text(width, lines...), vt.NewEmulator(width, height)
		_, _ = screen.WriteString(paint(p, frame, painting{}))
		_, _ = fresh.WriteString(strings.Join(frame.Lines, "\r\n"))
		for i := range width * height {
			if got, want := screen.CellAt(i%width, i/width), fresh.CellAt(i%width, i/width); !looksSame(got, want) {
				t.Fatalf("cell %d, %d is %+v, want %+v in\n%s", i%width, i/width, got, want, frame)
			}
		}
	}
}

func TestOnlyWhatChangedIsSent(t *testing.T) {
	for _, terminal := range []painting{kitty, darkSixel} {
		p, scene := newPainter(), cubeview.Scene{Cube: cube.New(3)}
		paint(p, cubeFrame(scene, "1.23"), terminal)
		if out := paint(p, cubeFrame(scene, "1.23"), terminal); out != "" {
			t.Errorf("the same frame again sent %q", out)
		}
		if out := paint(p, cubeFrame(scene, "1.24"), terminal); ansi.Strip(out) != "4" || len(out) > 30 {
			t.Errorf("one digit sent %q", out)
		}
	}
}

func TestKittyHoldsTheFramesImagesAndNoOthers(t *testing.T) {
	command := regexp.MustCompile(`\x1b_Ga=(.)[^;\x1b]*?,i=(\d+)`)
	p, held := newPainter(), map[string]bool{}
	solved, turned := cubeview.Scene{Cube: cube.New(3)}, cubeview.Scene{Cube: cube.New(3), Turning: cube.Turn(3, cube.R, 1), Remaining: 0.5}
	for i, step := range []struct {
		frame         view.Block
		images, least int // after the frame, and at any moment of it
	}{
		{cubeFrame(solved, ""), 2, 0},
		{cubeFrame(turned, ""), 2, 2},
		{cubeFrame(solved, ""), 2, 2},
		{cubeFrame(solved, "").Over(view.Text(9, "a popup"), 8, 10), 1, 1},
		{cubeFrame(solved, "").Fit(99, 22), 2, 0},
		{view.Gap(99, 22), 0, 0},
	} {
		for _, match := range command.FindAllStringSubmatch(paint(p, step.frame, kitty), -1) {
			held[match[2]] = true
			if match[1] == "d" {
				delete(held, match[2])
			}
			if len(held) < step.least {
				t.Errorf("frame %d flickers", i)
			}
		}
		if len(held) != step.images {
			t.Fatalf("frame %d leaves the images %v, want %d", i, held, step.images)
		}
	}
}

func TestBothProtocolsCarryTheTrueColours(t *testing.T) {
	frame := cubeview.Solid(themeFor(image.Pt(8, 16)), cubeview.Scene{Cube: cube.New(3)}, cubeview.Camera{}, 60, 30).Fit(60, 31)
	var encoded []byte
	for _, chunk := range regexp.MustCompile(`m=[01];([^\x1b]*)`).FindAllStringSubmatch(paint(newPainter(), frame, kitty), -1) {
		if len(chunk[1]) > 4096 {
			t.Errorf("a chunk has %d bytes", len(chunk[1]))
		}
		encoded, _ = base64.StdEncoding.AppendDecode(encoded, []byte(chunk[1]))
	}
	fromKitty, err := png.Decode(bytes.NewReader(encoded))
	if err != nil {
		t.Fatal(err)
	}
	var fromSixel image.Image
	_, out, _ := strings.Cut(paint(newPainter(), frame, darkSixel), "\x1bP")
	if err := sixel.NewDecoder(strings.NewReader("\x1bP" + out)).Decode(&fromSixel); err != nil {
		t.Fatal(err)
	}
	want := scheme.ByName("green").RGB
	for name, picture := range map[string]image.Image{"kitty": fromKitty, "sixel": fromSixel} {
		middle := map[string]int{"kitty": fromKitty.Bounds().Dx() / 2, "sixel": 240}[name] // kitty's is cropped
		got := color.RGBAModel.Convert(picture.At(middle, middle)).(color.RGBA)
		_, _, _, corner := picture.At(0, 0).RGBA()
		if max(got.R-want.R+2, got.G-want.G+2, got.B-want.B+2) > 4 || corner != 0 {
			t.Errorf("%s: the middle is %v, want %v; the corner's opacity is %d", name, got, want, corner)
		}
	}
}

func TestASixelThatIsGoneIsWrittenOver(t *testing.T) {
	p, frame := newPainter(), cubeFrame(cubeview.Scene{Cube: cube.New(3)}, "")
	paint(p, frame, darkSixel)
	cells := 0
	for _, zone := range frame.Zones {
		if zone.Image != nil {
			cells += zone.Width * zone.Height
		}
	}
	frame.Zones = nil
	if got := ansi.Strip(paint(p, frame, darkSixel)); got != strings.Repeat(" ", cells) {
		t.Errorf("%d characters were written over %d cells", len(got), cells)
	}
}

// BenchmarkTurningFrame times a frame of a turn, from the scene to its bytes, with cells of 10x20 pixels.
func BenchmarkTurningFrame(b *testing.B) {
	for _, way := range []struct {
		name     string
		cell     image.Point
		terminal painting
	}{{"blocks", image.Point{}, painting{}}, {"kitty", image.Pt(10, 20), kitty}, {"sixel", image.Pt(10, 20), darkSixel}} {
		for _, c := range []struct {
			name                string
			size, width, height int
		}{{"80x24", 3, 80, 24}, {"120x36", 3, 120, 36}, {"200x60", 3, 200, 60}, {"200x60-7x7", 7, 200, 60}} {
			b.Run(way.name+"/"+c.name, func(b *testing.B) {
				theme, p, sent := themeFor(way.cell), newPainter(), 0
				stage := cubeview.Pane{View: cubeview.SolidView, Camera: cubeview.UsualCamera, Scene: cubeview.Scene{Turning: cube.Turn(c.size, cube.R, 1)}}
				stage.Scene.Cube = cube.New(c.size).Apply(cube.Turn(c.size, cube.F, 1), cube.Slice(c.size, cube.U, 1), stage.Scene.Turning)
				var out []byte
				for i := 0; b.Loop(); i++ {
					stage.Scene.Remaining = float64(8-i%9) / 9
					frame := stage.Draw(theme, cubeview.PaneWidth(c.size, c.width), c.height-view.FrameLines).Fit(c.width, c.height)
					out, _ = p.paint(out[:0], frame, false, way.terminal)
					sent += len(out)
				}
				b.ReportMetric(float64(sent)/float64(b.N)/1000, "kB/frame")
			})
		}
	}
}
