package view

import (
	"image/color"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"cubist/cube"
	"cubist/internal/scheme"
	"cubist/view/picture"
)

const (
	accent = ansi.IndexedColor(33)
	faint  = ansi.IndexedColor(242)
)

// Pen styles a piece of text.
type Pen func(text string) string

// Theme is the look of everything, for one terminal and one set of colours. Its
// text colours read on light and dark backgrounds alike, so it never has to ask
// the terminal. It caches as it draws, so only one goroutine may use it.
type Theme struct {
	Bold, Dim, Accent, Good, Warn, Bad Pen
	Selected                           Pen // the row or move under the cursor
	Comment                            Pen // remarks beside moves
	Mistake                            Pen // the part of a text that is at fault
	KeyName                            Pen // a key in the help line, in a colour that no move has

	Scheme scheme.Scheme

	border   Pen
	focus    Pen // the border of the pane that takes the keys
	title    Pen
	keycap   Pen
	keyEdge  Pen
	logo     string // a face of a 2x2, in two cells
	pictures picture.Style
	other    *Theme // the last answer of With, which is asked on every frame
}

// NewTheme returns the theme for a terminal. With letters, every sticker shows
// its colour's letter; without colour it always does.
func NewTheme(profile colorprofile.Profile, colours scheme.Scheme, letters bool) *Theme {
	t := &Theme{Scheme: colours, pictures: picture.Style{Profile: profile, Letters: letters}}
	plain := lipgloss.NewStyle()
	in := func(of16 ansi.BasicColor, of256 ansi.IndexedColor) lipgloss.Style {
		return plain.Foreground(lipgloss.Complete(profile)(of16, of256, of256))
	}
	t.Bold = penOf(plain.Bold(true))
	t.Dim = penOf(in(ansi.BrightBlack, 244))
	t.Accent = penOf(in(ansi.BrightBlue, accent).Bold(true))
	t.Good = penOf(in(ansi.Green, 34).Bold(true))
	t.Warn = penOf(in(ansi.Yellow, 172).Bold(true))
	t.Bad = penOf(in(ansi.Red, 197).Bold(true))
	t.Selected = penOf(in(ansi.BrightBlue, accent).Bold(true).Reverse(true))
	t.border = penOf(in(ansi.BrightBlack, faint))
	t.focus = penOf(in(ansi.BrightBlue, accent))
	t.title = penOf(in(ansi.Cyan, 31).Bold(true))
	t.Mistake = penOf(in(ansi.Red, 197).Bold(true).Reverse(true))
	t.KeyName = penOf(in(ansi.Magenta, 134).Bold(true))
	t.keycap, t.keyEdge = t.KeyName, penOf(plain)
	if profile >= colorprofile.ANSI256 {
		const face = ansi.IndexedColor(240)
		t.keycap = penOf(plain.Background(face).Foreground(ansi.IndexedColor(231)).Bold(true))
		t.keyEdge = penOf(plain.Background(face).Foreground(face))
	}
	t.logo = t.halves(cube.R, cube.F) + t.halves(cube.D, cube.B)
	t.Comment = penOf(in(ansi.Cyan, 31))
	if !t.Colourful() {
		t.Dim = penOf(plain.Faint(true))
	}
	return t
}

// With returns the same theme for a cube of other colours.
func (t *Theme) With(colours scheme.Scheme) *Theme {
	if t.other == nil || t.other.Scheme != colours {
		t.other = NewTheme(t.pictures.Profile, colours, t.pictures.Letters)
	}
	t.other.pictures = t.pictures
	return t.other
}

// BarColours returns the colours of a progress bar's filled and empty parts.
func (t *Theme) BarColours() (filled, empty color.Color) {
	pick := lipgloss.Complete(t.pictures.Profile)
	return pick(ansi.BrightBlue, accent, accent), pick(ansi.BrightBlack, faint, faint)
}

// Colourful reports whether the terminal shows colours.
func (t *Theme) Colourful() bool { return t.pictures.Colourful() }

// ColourNames returns the name of the colour that starts on each face.
func (t *Theme) ColourNames() [6]string { return [6]string(scheme.Names(t.Scheme[:])) }

// Key draws the name of a key as a keycap, so that the key U is never taken for
// the move U. Its brackets show only where there are too few colours for a cap.
func (t *Theme) Key(name string) string { return t.keyEdge("[") + t.keycap(name) + t.keyEdge("]") }

// ListedKey is [Theme.Key] for a column of keys, where caps would run together.
func (t *Theme) ListedKey(name string) string { return t.border("[") + t.KeyName(name) + t.border("]") }

// Swatch returns a small sample of a colour, with its letter.
func (t *Theme) Swatch(colour cube.Face) string {
	return t.OnColour(colour, " "+string(t.Scheme[colour].Letter)+" ")
}

// penOf has Lip Gloss render a style once, since doing so for each word is slow.
func penOf(style lipgloss.Style) Pen {
	before, after, _ := strings.Cut(style.Render("x"), "x")
	return func(text string) string {
		if text == "" {
			return ""
		}
		// A style within the text ends with a reset, after which this one resumes.
		return before + strings.ReplaceAll(text, ansi.ResetStyle, ansi.ResetStyle+before) + after
	}
}
