package view_test

import (
	"encoding/xml"
	"regexp"
	"strings"
	"testing"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"cubist/cube"
	"cubist/internal/scheme"
	"cubist/view"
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
			stage := theme(profile).Stage(view.Stage{Scene: view.Scene{Cube: cube.New(size)}}, view.StageWidth(size, 80), 24-view.FrameLines)
			if shown := len(stickersIn(stage)); shown != 6*size*size {
				t.Errorf("%v, size %d: %d stickers show", profile, size, shown)
			}
		}
	}
}

func TestStickersGrowWithTheWindow(t *testing.T) {
	scene := view.Scene{Cube: cube.New(3)}
	small, large := theme(colorprofile.ANSI256).Net(scene, 52, 19), theme(colorprofile.ANSI256).Net(scene, 120, 45)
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
	scene := view.Scene{Cube: cube.New(2).Apply(cube.Turn(2, cube.R, 1)), Next: cube.Turn(2, cube.U, 1)}
	scene.Marks.Set(view.Dimmed, 0)
	scene.Marks.Set(view.Piece, 1)
	want := `       Up
      · G●
      W G
Left Front Right  Back
O O   G Y←  R R   W B
O O   G Y   R R   W B
      Down
      Y B
      Y B`
	if got := regexp.MustCompile(` +(\n|$)`).ReplaceAllString(ansi.Strip(theme(colorprofile.ASCII).Net(scene, 22, 9).String()), "$1"); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestALargeStickersSignIsDrawnInPixelsAndStillClicks(t *testing.T) {
	plain, marked := view.Scene{Cube: cube.New(2)}, view.Scene{Cube: cube.New(2)}
	marked.Marks.Set(view.Piece, 0)
	without, with := theme(colorprofile.ANSI256).Net(plain, 120, 45), theme(colorprofile.ANSI256).Net(marked, 120, 45)
	if with.String() == without.String() || strings.Contains(with.String(), "●") || stickersIn(with)[0] != stickersIn(without)[0] {
		t.Errorf("got\n%s", with)
	}
}

func TestTheSolidShowsTheFacesThatTheCameraSees(t *testing.T) {
	for camera, want := range map[view.Camera]string{view.UsualCamera: "URF", {Yaw: 210, Pitch: -30}: "DLB", {}: "F"} {
		for size := cube.MinSize; size <= cube.MaxSize; size++ {
			shown := stickersIn(theme(colorprofile.TrueColor).Solid(view.Scene{Cube: cube.New(size)}, camera, 100, 50))
			for sticker := range 6 * size * size {
				if face, _, _ := cube.Locate(size, sticker); shown[sticker] > 0 != strings.Contains(want, face.String()) {
					t.Fatalf("camera %v, size %d: sticker %d of %s covers %d cells", camera, size, sticker, face, shown[sticker])
				}
			}
		}
	}
}

func TestATurnStartsFromTheCubeBeforeIt(t *testing.T) {
	draw := func(s view.Scene) string { return theme(colorprofile.ANSI).Solid(s, view.UsualCamera, 60, 30).String() }
	before := cube.New(3).Apply(cube.Turn(3, cube.F, 1), cube.Turn(3, cube.R, 1))
	for _, m := range []cube.Move{cube.Turn(3, cube.R, 1), cube.Turn(3, cube.D, 2), cube.Slice(3, cube.F, -1), cube.Rotation(3, cube.Y, 1)} {
		if draw(view.Scene{Cube: before.Apply(m), Turning: m, Remaining: 1}) != draw(view.Scene{Cube: before}) {
			t.Errorf("%v does not start from the cube before it", m)
		}
	}
}

func TestSVGIsWellFormed(t *testing.T) {
	var svg struct {
		Paths []struct {
			Fill string `xml:"fill,attr"`
		} `xml:"path"`
	}
	if err := xml.Unmarshal([]byte(view.SVG(cube.New(4), scheme.Standard())), &svg); err != nil || len(svg.Paths) != 2*96 || svg.Paths[1].Fill != "#ffffff" {
		t.Errorf("%d paths, %v", len(svg.Paths), err)
	}
}
