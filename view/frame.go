package view

import (
	"fmt"
	"image/color"
	"strings"

	"charm.land/lipgloss/v2"

	"cubist/cube"
)

// The smallest window that the program draws in.
const (
	MinWidth  = 60
	MinHeight = 20
)

// FrameLines is what the frame takes from the window's height.
const FrameLines = 3

// TabZone is the zone of each screen's name.
const TabZone = "tab"

// KeyHelp is a key, as it is shown, with what it does.
type KeyHelp struct{ Key, Does string }

// Frame is what surrounds every screen.
type Frame struct {
	Tabs    []string
	Current int
	Body    Block
	Status  string
	Help    string // the last line, of keys; without it, a long status goes on there
}

// Frame draws the whole window.
func (t *Theme) Frame(f Frame, width, height int) Block {
	tabs, name := t.SubTabs(TabZone, f.Tabs, f.Current), t.Bold(" cubist ")
	if logo := " " + t.logo; t.Colourful() && Width(logo+name)+tabs.Width <= width {
		name = logo + name
	}
	status, help := f.Status, f.Help
	if help == "" && Width(status) >= width {
		lines := Wrap(width-1, status).Lines
		status, help = lines[0], strings.TrimRight(strings.Join(lines[1:], " "), " ")
	}
	return Stack(Beside(Tight(name), tabs).Fit(width, 1),
		f.Body.Fit(width, height-FrameLines), Text(width, " "+status, " "+help))
}

// halves draws a cell of two colours, one above the other.
func (t *Theme) halves(upper, lower cube.Face) string {
	colour := func(face cube.Face) color.Color {
		c := t.Scheme[face]
		return lipgloss.Complete(t.pictures.Profile)(c.Of16, c.Of256, c.RGB)
	}
	return lipgloss.NewStyle().Foreground(colour(upper)).Background(colour(lower)).Render("▀")
}

// TooSmall draws a window that is below the smallest size.
func TooSmall(width, height int) Block {
	return Wrap(width, fmt.Sprintf("This window is too small: %dx%d. cubist needs %dx%d.", width, height, MinWidth, MinHeight)).Centre(width, height)
}
