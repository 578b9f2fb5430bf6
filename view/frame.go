package view

import (
	"fmt"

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
	Help    string // the last line, of keys
}

// Frame draws the whole window.
func (t *Theme) Frame(f Frame, width, height int) Block {
	name := " "
	for i, letter := range "cubist" { // a letter for each face
		name += t.OnColour(cube.Face(i), string(letter))
	}
	return Stack(Beside(Tight(name+" "), t.SubTabs(TabZone, f.Tabs, f.Current)).Fit(width, 1),
		f.Body.Fit(width, height-FrameLines), Text(width, " "+f.Status, " "+f.Help))
}

// TooSmall draws a window that is below the smallest size.
func TooSmall(width, height int) Block {
	return Wrap(width, fmt.Sprintf("This window is too small: %dx%d. cubist needs %dx%d.", width, height, MinWidth, MinHeight)).Centre(width, height)
}
