package view

import (
	"image/color"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"cubist/cube"
	"cubist/internal/scheme"
)

// inking is what a theme keeps for drawing stickers in cells.
type inking struct {
	lettered [6]bool // colours that this terminal cannot tell apart without
	inks     map[ink]string
}

func (t *Theme) prepareInks() {
	t.inks = map[ink]string{}
	colours, letters, profile := t.Scheme, t.letters, t.profile
	for a := range colours {
		t.lettered[a] = letters || profile == colorprofile.ANSI && colours[a].Borrowed
		for b := range colours {
			t.lettered[a] = t.lettered[a] || a != b && t.colourOf(stickerPaint(cube.Face(a), lit)) == t.colourOf(stickerPaint(cube.Face(b), lit))
		}
	}
}

// OnColour returns the text on a sticker's colour, in black or white.
func (t *Theme) OnColour(colour cube.Face, text string) string {
	p := stickerPaint(colour, lit)
	return t.open(ink{fore: t.contrast(p), back: p}) + text + ansi.ResetStyle
}

// paint is a colour in a picture: a sticker's colour or grey at some brightness,
// or one of the few below.
type paint uint8

const (
	noPaint paint = iota // the terminal's own background
	black                // the cube's plastic
	white
	firstShade
)

const (
	shades = 16
	lit    = shades - 1
	// grey is the colour of a sticker that does not matter, or is not known.
	grey = cube.Face(6)
)

func stickerPaint(colour cube.Face, shade uint8) paint {
	return firstShade + paint(colour)*shades + paint(shade)
}

func (t *Theme) stickerOf(p paint) (colour scheme.Colour, shade int) {
	colour = scheme.Colour{RGB: color.RGBA{R: 0x62, G: 0x62, B: 0x62, A: 0xff}, Of256: 241, Of16: ansi.BrightBlack}
	if face := cube.Face((p - firstShade) / shades); face != grey {
		colour = t.Scheme[face]
	}
	return colour, int(p-firstShade) % shades
}

func (t *Theme) colourOf(p paint) color.Color {
	pick := lipgloss.Complete(t.profile)
	switch p {
	case noPaint:
		return lipgloss.NoColor{}
	case black:
		return pick(ansi.Black, ansi.IndexedColor(16), color.RGBA{A: 0xff})
	case white:
		return pick(ansi.BrightWhite, ansi.IndexedColor(231), ansi.IndexedColor(231))
	}
	c, shade := t.stickerOf(p)
	if shade == 0 {
		return t.colourOf(black)
	}
	if shade < lit {
		darker := func(c color.Color) color.RGBA {
			r, g, b, _ := c.RGBA()
			dim := func(v uint32) uint8 { return uint8(int(v>>8) * shade / lit) }
			return color.RGBA{R: dim(r), G: dim(g), B: dim(b), A: 0xff}
		}
		c.RGB, c.Of256 = darker(c.RGB), scheme.Nearest256(darker(c.Of256))
	}
	return pick(c.Of16, c.Of256, c.RGB)
}

// contrast returns the paint in which a letter reads best on the given one.
func (t *Theme) contrast(p paint) paint {
	if p < firstShade {
		return white
	}
	c, shade := t.stickerOf(p)
	if luma := (3*int(c.RGB.R) + 6*int(c.RGB.G) + int(c.RGB.B)) / 10 * shade / lit; luma < 110 {
		return white
	}
	return black
}

// ink is the style of one cell of a picture.
type ink struct {
	fore, back paint
	look       inkLook
}

type inkLook uint8

const (
	underlined inkLook = 1 << iota
	strong
	reversed
)

// open returns the escapes that switch to an ink from no style.
func (t *Theme) open(k ink) string {
	escapes, ok := t.inks[k]
	if !ok {
		escapes, _ = escapesOf(lipgloss.NewStyle().Foreground(t.colourOf(k.fore)).Background(t.colourOf(k.back)).
			Underline(k.look&underlined != 0).Bold(k.look&strong != 0).Reverse(k.look&reversed != 0))
		t.inks[k] = escapes
	}
	return escapes
}
