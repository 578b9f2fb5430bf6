package cubeview_test

import (
	"encoding/xml"
	"fmt"
	"image"
	"image/color"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"cubist/cube"
	"cubist/cube/notation"
	"cubist/internal/scheme"
	"cubist/view"
	"cubist/view/cubeview"
	"cubist/view/picture"
)

func theme(profile colorprofile.Profile) *view.Theme {
	return view.NewTheme(profile, scheme.Standard(), false)
}

// stickersIn counts the cells that show each sticker.
func stickersIn(b view.Block) map[int]int {
	cells := map[int]int{}
	for i := range b.Width * b.Height() {
		if zone, _ := b.ZoneAt(i%b.Width, i/b.Width); zone.Name == view.StickerZone && zone.Index >= 0 {
			cells[zone.Index]++
		}
	}
	return cells
}

func TestEveryStickerOfEverySizeFitsIn80x24(t *testing.T) {
	for _, profile := range []colorprofile.Profile{colorprofile.TrueColor, colorprofile.ASCII} {
		for size := cube.MinSize; size <= cube.MaxSize; size++ {
			stage := cubeview.Pane{Scene: cubeview.Scene{Cube: cube.New(size)}}.Draw(theme(profile), cubeview.PaneWidth(size, 80), 24-view.FrameLines)
			if shown := len(stickersIn(stage)); shown != 6*size*size {
				t.Errorf("%v, size %d: %d stickers show", profile, size, shown)
			}
		}
	}
}

func TestStickersGrowWithTheWindow(t *testing.T) {
	scene := cubeview.Scene{Cube: cube.New(3)}
	small, large := cubeview.Net(theme(colorprofile.ANSI256), scene, 52, 19), cubeview.Net(theme(colorprofile.ANSI256), scene, 120, 45)
	if stickersIn(large)[0] < 4*stickersIn(small)[0] {
		t.Error("the stickers did not grow")
	}
}

func TestColoursStayApart(t *testing.T) {
	background := regexp.MustCompile(`(48;[0-9;]+|10\d|4\d)m`)
	for _, colours := range []scheme.Scheme{scheme.Standard(), scheme.ColourBlind()} {
		for _, profile := range []colorprofile.Profile{colorprofile.TrueColor, colorprofile.ANSI256, colorprofile.ANSI} {
			seen := map[string]bool{}
			for _, face := range cube.Faces {
				seen[background.FindString(view.NewTheme(profile, colours, false).Swatch(face))] = true
			}
			if len(seen) != 6 || seen[""] {
				t.Errorf("%v has the colours %v", profile, seen)
			}
		}
	}
}

func TestWithoutColourStickersAreLettersAndMarksStillShow(t *testing.T) {
	scene := cubeview.Scene{Cube: cube.New(2).Apply(cube.Turn(2, cube.R, 1)), Next: cube.Turn(2, cube.U, 1)}
	scene.Marks.Set(cubeview.Dimmed, 0)
	scene.Marks.Set(cubeview.Piece, 1)
	want := `       Up
      · G●
      W G
Left Front Right  Back
O O   G Y←  R R   W B
O O   G Y   R R   W B
      Down
      Y B
      Y B`
	if got := regexp.MustCompile(` +(\n|$)`).ReplaceAllString(ansi.Strip(cubeview.Net(theme(colorprofile.ASCII), scene, 22, 9).String()), "$1"); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestALargeStickersSignIsDrawnInPixelsAndStillClicks(t *testing.T) {
	plain, marked := cubeview.Scene{Cube: cube.New(2)}, cubeview.Scene{Cube: cube.New(2)}
	marked.Marks.Set(cubeview.Piece, 0)
	without, with := cubeview.Net(theme(colorprofile.ANSI256), plain, 120, 45), cubeview.Net(theme(colorprofile.ANSI256), marked, 120, 45)
	if with.String() == without.String() || strings.Contains(with.String(), "●") || stickersIn(with)[0] != stickersIn(without)[0] {
		t.Errorf("got\n%s", with)
	}
}

func TestTheSolidShowsTheFacesThatTheCameraSees(t *testing.T) {
	for camera, want := range map[cubeview.Camera]string{cubeview.UsualCamera: "URF", {Yaw: 210, Pitch: -30}: "DLB", {}: "F"} {
		for size := cube.MinSize; size <= cube.MaxSize; size++ {
			shown := stickersIn(cubeview.Solid(theme(colorprofile.TrueColor), cubeview.Scene{Cube: cube.New(size)}, camera, 100, 50))
			for sticker := range 6 * size * size {
				if face, _, _ := cube.Locate(size, sticker); shown[sticker] > 0 != strings.Contains(want, face.String()) {
					t.Fatalf("camera %v, size %d: sticker %d of %s covers %d cells", camera, size, sticker, face, shown[sticker])
				}
			}
		}
	}
}

func TestATurnStartsFromTheCubeBeforeIt(t *testing.T) {
	draw := func(s cubeview.Scene) string {
		return cubeview.Solid(theme(colorprofile.ANSI), s, cubeview.UsualCamera, 60, 30).String()
	}
	before := cube.New(3).Apply(cube.Turn(3, cube.F, 1), cube.Turn(3, cube.R, 1))
	for _, m := range []cube.Move{cube.Turn(3, cube.R, 1), cube.Turn(3, cube.D, 2), cube.Slice(3, cube.F, -1), cube.Rotation(3, cube.Y, 1)} {
		if draw(cubeview.Scene{Cube: before.Apply(m), Turning: m, Remaining: 1}) != draw(cubeview.Scene{Cube: before}) {
			t.Errorf("%v does not start from the cube before it", m)
		}
	}
}

func TestTheNetNamesItsFacesAtEverySize(t *testing.T) {
	for _, profile := range []colorprofile.Profile{colorprofile.TrueColor, colorprofile.ANSI, colorprofile.ASCII} {
		for size := cube.MinSize; size <= cube.MaxSize; size++ {
			for _, window := range []image.Point{{view.MinWidth, view.MinHeight}, {80, 24}, {100, 30}, {120, 36}, {200, 60}} {
				if !theme(profile).Colourful() && window.X < 80 && size > 6 {
					continue // no room for a letter on each sticker
				}
				stage := cubeview.Pane{Scene: cubeview.Scene{Cube: cube.New(size)}, Camera: cubeview.UsualCamera}.Draw(theme(profile), cubeview.PaneWidth(size, window.X), window.Y-view.FrameLines)
				words := strings.FieldsFunc(ansi.Strip(stage.String()), func(r rune) bool { return !unicode.IsLetter(r) })
				for _, name := range []string{"Up", "Left", "Front", "Right", "Back", "Down"} {
					if !slices.Contains(words, name) {
						t.Fatalf("%v, size %d, %v: no %s in\n%s", profile, size, window, name, stage)
					}
				}
			}
		}
	}
}

func TestBlocksHaveNoColoursButTheStickersAndThePlastic(t *testing.T) {
	allowed := map[string]bool{"5;16": true}
	for _, c := range scheme.Standard() {
		allowed[fmt.Sprintf("2;%d;%d;%d", c.RGB.R, c.RGB.G, c.RGB.B)] = true
	}
	scene := cubeview.Scene{Cube: cube.New(3), Turning: cube.Turn(3, cube.R, 1), Remaining: 0.4}
	for kind := range cubeview.SpeedView + 1 {
		drawn := cubeview.Pane{Scene: scene, View: kind, Camera: cubeview.Camera{Yaw: 10, Pitch: 50}}.Draw(theme(colorprofile.TrueColor), 120, 40)
		inside := strings.Join(drawn.Lines[1:39], "")
		for _, colour := range regexp.MustCompile(`48;([0-9;]+)m`).FindAllStringSubmatch(inside, -1) {
			if !allowed[colour[1]] {
				t.Fatalf("view %d has the colour %s", kind, colour[1])
			}
		}
	}
}

func TestEveryPictureKeepsWithinItsCells(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		th := view.NewTheme(colorprofile.ASCII+colorprofile.Profile(rng.IntN(4)), scheme.Standard(), rng.IntN(4) == 0)
		th.ShowOn(image.Pt(9, 19).Mul(rng.IntN(2)), rng.IntN(2) == 0)
		n, width, height := cube.MinSize+rng.IntN(6), 12+rng.IntN(70), 5+rng.IntN(25)
		move := cube.TurnLayers(n, cube.Face(rng.IntN(6)), 1, 1+rng.IntN(n), 1+rng.IntN(3))
		scene := cubeview.Scene{Cube: cube.New(n), Next: move, Turning: move, Remaining: float64(rng.IntN(3)) / 3}
		scene.Marks.Set(cubeview.Mark(rng.IntN(9)), 0, 1, 2*n*n)
		camera := cubeview.UsualCamera.Orbit(float64(45*rng.IntN(8)), float64(56*rng.IntN(3)-56))
		b := [...]func(*view.Theme, cubeview.Scene, int, int) view.Block{
			cubeview.Net, cubeview.Compact, cubeview.Speed, cubeview.Slot,
			func(th *view.Theme, s cubeview.Scene, w, h int) view.Block {
				return cubeview.Solid(th, s, camera, w, h)
			},
			func(th *view.Theme, s cubeview.Scene, w, h int) view.Block {
				return cubeview.LastLayer(th, s, w, h, [2]int{0, 3})
			},
		}[rng.IntN(6)](th, scene, width, height)
		if b.Width > width || b.Height() > height || slices.ContainsFunc(b.Lines, func(line string) bool { return view.Width(line) != b.Width }) {
			t.Fatalf("in %dx%d, %dx%d:\n%s", width, height, b.Width, b.Height(), b)
		}
		for _, zone := range b.Zones {
			if zone.Image != nil && rng.IntN(4) == 0 {
				new(picture.Bitmap).Draw(zone.Image, zone.Image.Cells, color.RGBA{}, picture.SmoothEdges)
			}
		}
	}
}

func TestTheArrowPointsTheWayThatTheLayerTurns(t *testing.T) {
	for move, want := range map[string]string{"R": "↑↑↑", "L": "↓↓↓", "U": "←←←", "D": "→→→", "F": "→→→", "B": "←←←", "R2": "⇑⇑⇑", "M": "↓↓↓", "Rw'": "↓↓↓↓↓↓"} {
		scene, th := cubeview.Scene{Cube: cube.New(3), Next: notation.MustParse(3, move)[0]}, theme(colorprofile.ASCII)
		for i, b := range []view.Block{cubeview.Net(th, scene, 52, 19), cubeview.Solid(th, scene, cubeview.UsualCamera, 52, 19)} {
			if onTheRight, ok := map[string]string{"F": "↓↓↓", "B": "↑↑↑"}[move]; ok && i == 1 {
				want = onTheRight // the net has these on the top
			}
			if got := strings.Join(regexp.MustCompile(`[←-⇿]`).FindAllString(b.String(), -1), ""); got != want {
				t.Errorf("%s has the arrows %q in\n%s", move, got, b)
			}
		}
	}
}

func TestTheCameraFindsEveryPiece(t *testing.T) {
	th := theme(colorprofile.TrueColor)
	th.ShowOn(image.Pt(10, 20), false)
	for sticker := range 54 {
		piece := cube.Piece(3, sticker)
		shown := stickersIn(cubeview.Solid(th, cubeview.Scene{Cube: cube.New(3)}, cubeview.CameraOn(3, piece...), 40, 20))
		if slices.ContainsFunc(piece, func(i int) bool { return shown[i] == 0 }) {
			t.Errorf("the camera misses part of %v", piece)
		}
	}
	if got := cubeview.CameraOn(3, cube.Piece(3, cube.Index(3, cube.D, 2, 0))...).Viewpoint(); got != "seen from behind, below and the left" {
		t.Errorf("the corner DBL is %q", got)
	}
}

func TestSVGIsWellFormed(t *testing.T) {
	var svg struct {
		Paths []struct {
			Fill string `xml:"fill,attr"`
		} `xml:"path"`
	}
	if err := xml.Unmarshal([]byte(cubeview.SVG(cube.New(4), scheme.Standard())), &svg); err != nil || len(svg.Paths) != 2*96 || svg.Paths[1].Fill != "#ffffff" {
		t.Errorf("%d paths, %v", len(svg.Paths), err)
	}
}
