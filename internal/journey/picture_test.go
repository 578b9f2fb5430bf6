//go:build unix

package journey

import (
	"flag"
	"fmt"
	"html"
	"image/color"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"time"

	uv "github.com/charmbracelet/ultraviolet"
)

var picture = flag.String("picture", "", "the SVG file in which TestPicture draws the README's picture")

// TestPicture steps through a solution in the real program and draws its screen.
func TestPicture(t *testing.T) {
	if *picture == "" {
		t.Skip("give -picture FILE to draw it")
	}
	const width, height = 140, 26
	explain := exec.Command(program, "explain", "--method", "cfop", pictureScramble)
	explain.Env = homeIn(t.TempDir())
	solution, err := explain.Output()
	if err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command(program, "--setup", pictureScramble)
	cmd.Env = append(homeIn(t.TempDir()), "COLORTERM=truecolor")
	cubist := openTerminal(t, cmd, width, height)
	cubist.waitFor("History")
	cubist.paste(regexp.MustCompile(`:.*`).ReplaceAllString(string(solution), "")) // only the names of the steps
	cubist.press("\r<" + strings.Repeat("\x1b[C", 16))
	cubist.waitFor("16 of")
	cubist.waitUntil("the layer to stop", func() bool { return time.Since(cubist.wrote) > time.Second })
	cubist.check(os.WriteFile(*picture, []byte(svgOf(cubist.screen, width, height)), 0o644))
}

const pictureScramble = "D2 F' L2 B R2 U' F2 D L' B2 U R' F D2 B' L U2 R"

// svgOf draws half blocks as shapes, since fonts leave seams between them.
func svgOf(screen uv.Screen, width, height int) string {
	const paper, ink = "#16161c", "#dcdcdc"
	hex := func(c color.Color, otherwise string) string {
		if c == nil {
			return otherwise
		}
		r, g, b, _ := c.RGBA()
		return fmt.Sprintf("#%02x%02x%02x", r>>8, g>>8, b>>8)
	}
	var shapes, text strings.Builder
	for y := range 2 * height {
		run, from := paper, 0
		for x := range width + 1 {
			fill := paper
			if cell := screen.CellAt(x, y/2); cell != nil {
				fore, back := hex(cell.Style.Fg, ink), hex(cell.Style.Bg, paper)
				if cell.Style.Attrs&uv.AttrReverse != 0 {
					fore, back = back, fore
				}
				switch fill = back; {
				case cell.Content == "█", cell.Content == [2]string{"▀", "▄"}[y%2]:
					fill = fore
				case y%2 == 0 && !strings.ContainsAny(cell.Content, " ▀▄"):
					fmt.Fprintf(&text, `<text x="%d.5" y="%d.5" fill="%s">%s</text>`, x, y+1, fore, html.EscapeString(cell.Content))
				}
			}
			if fill != run && run != paper {
				fmt.Fprintf(&shapes, `<path d="M%d %dh%dv1H%[1]dz" fill="%[4]s"/>`, from, y, x-from, run)
			}
			if fill != run {
				run, from = fill, x
			}
		}
	}
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -1 %d %d" width="%d">
<rect x="-1" y="-1" width="100%%" height="100%%" rx="1" fill="%s"/>
<g shape-rendering="crispEdges">%s</g>
<g font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="1.68" text-anchor="middle">%s</g>
</svg>
`, width+2, 2*height+2, 9*(width+2), paper, &shapes, &text)
}
