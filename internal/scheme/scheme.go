// Package scheme says which colour each face of the cube has.
package scheme

import (
	"fmt"
	"image/color"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/lucasb-eyer/go-colorful"

	"cubist/cube"
)

// Colour is a sticker's colour. It is chosen for each kind of terminal, because
// automatic conversion turns every orange red.
type Colour struct {
	Name   string
	Letter rune
	RGB    color.RGBA
	Of256  ansi.IndexedColor
	Of16   ansi.BasicColor
	// Borrowed means that Of16 is another colour standing in, so it needs its letter.
	Borrowed bool
}

// Scheme holds the colour that starts on each [cube.Face].
type Scheme [6]Colour

func rgb(hex uint32) color.RGBA {
	return color.RGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

// Named lists the colours that have a name, the standard six first.
var Named = []Colour{
	{"white", 'W', rgb(0xffffff), 231, ansi.BrightWhite, false},
	{"red", 'R', rgb(0xee2222), 196, ansi.BrightRed, false},
	{"green", 'G', rgb(0x14c850), 40, ansi.Green, false},
	{"yellow", 'Y', rgb(0xffe81a), 226, ansi.BrightYellow, false},
	{"orange", 'O', rgb(0xff8c0a), 208, ansi.BrightMagenta, true},
	{"blue", 'B', rgb(0x2070ff), 27, ansi.BrightBlue, false},
	{"black", 'K', rgb(0x444444), 238, ansi.BrightBlack, false},
	{"cyan", 'C', rgb(0x22ddee), 45, ansi.BrightCyan, false},
	{"pink", 'P', rgb(0xff87d7), 212, ansi.BrightMagenta, false},
	{"violet", 'V', rgb(0x9944ee), 93, ansi.Magenta, false},
}

// The colours that no face has.
var (
	Plastic = Colour{Name: "plastic", RGB: color.RGBA{R: 0x0c, G: 0x0c, B: 0x0e, A: 0xff}, Of256: 16, Of16: ansi.Black}
	// Grey is for a sticker that does not matter, or is not known.
	Grey = Colour{Name: "grey", RGB: color.RGBA{R: 0x62, G: 0x62, B: 0x62, A: 0xff}, Of256: 241, Of16: ansi.BrightBlack}
)

// ByName returns one of the [Named] colours. It panics on another name.
func ByName(name string) Colour {
	return Named[slices.IndexFunc(Named, func(c Colour) bool { return c.Name == name })]
}

// New returns a colour that no cube has, with the one of 16 that stands in for it.
func New(name string, letter rune, hex uint32, of16 ansi.BasicColor) Colour {
	return Colour{Name: name, Letter: letter, RGB: rgb(hex), Of256: Nearest256(rgb(hex)), Of16: of16}
}

// Contrast returns black or white, whichever reads better on the colour.
func (c Colour) Contrast() Colour {
	if luma := (3*int(c.RGB.R) + 6*int(c.RGB.G) + int(c.RGB.B)) / 10; luma < 110 {
		return Named[0]
	}
	return Plastic
}

// Standard returns the usual colours, with white up and green in front.
func Standard() Scheme { return Scheme(Named[:6]) }

// ColourBlind returns the usual colours spread out in lightness, so that red,
// orange and green differ without their hue.
func ColourBlind() Scheme {
	s := Standard()
	s[cube.R].RGB, s[cube.R].Of256 = rgb(0xaf0000), 124
	s[cube.F].RGB, s[cube.F].Of256, s[cube.F].Of16 = rgb(0x00afaf), 37, ansi.Cyan
	s[cube.D].RGB, s[cube.D].Of256 = rgb(0xffff5f), 227
	s[cube.B].RGB, s[cube.B].Of256 = rgb(0x0030ff), 21
	return s
}

// Repaint returns the colour changed to a named one, or to a shade such as
// #C41E3A, which keeps its name and letter.
func (c Colour) Repaint(text string) (Colour, error) {
	if i := slices.IndexFunc(Named, func(n Colour) bool { return strings.EqualFold(n.Name, text) }); i >= 0 {
		return Named[i], nil
	}
	shade, err := colorful.Hex(text)
	if err != nil {
		return c, fmt.Errorf("%q is no colour: write #RRGGBB or one of %s", text, strings.Join(Names(Named), ", "))
	}
	c.RGB.R, c.RGB.G, c.RGB.B = shade.RGB255()
	c.Of256 = Nearest256(c.RGB)
	return c, nil
}

// Nearest256 returns the closest of the 256 colours. Only a grey may come out
// grey, since a sticker must keep its hue.
func Nearest256(c color.RGBA) ansi.IndexedColor {
	if c.R == c.G && c.G == c.B {
		return ansi.Convert256(c)
	}
	step := func(v uint8) uint8 { return max(min(v/48, 1), (max(v, 35)-35)/40) } // steps are 0, 95, 135, … 255
	return ansi.IndexedColor(16 + 36*step(c.R) + 6*step(c.G) + step(c.B))
}

// Names returns the names of the colours.
func Names(colours []Colour) []string {
	names := make([]string, len(colours))
	for i, c := range colours {
		names[i] = c.Name
	}
	return names
}

// Held returns the scheme of the same cube held with two of its faces up and in
// front. It reports false unless they are neighbours.
func (s Scheme) Held(up, front cube.Face) (Scheme, bool) {
	on := func(c cube.Cube, face cube.Face) cube.Face { return c.At(cube.Index(2, face, 0, 0)) }
	wanted := func(c cube.Cube) bool { return on(c, cube.U) == up && on(c, cube.F) == front }
	c := cube.New(2)
	c = c.Apply(c.HeldSo(wanted)...)
	var held Scheme
	for _, face := range cube.Faces {
		held[face] = s[on(c, face)]
	}
	return held, wanted(c)
}

// FromLetters returns the scheme whose faces U, R, F, D, L and B have the
// standard colours with these letters, as in "BGWROY".
func FromLetters(letters string) Scheme {
	var s Scheme
	for face, letter := range strings.ToUpper(letters) {
		s[face] = Named[slices.IndexFunc(Named, func(c Colour) bool { return c.Letter == letter })]
	}
	return s
}
