package view

import (
	"fmt"
	"strings"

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
	Help    string    // the last line, of keys
	Keys    []KeyHelp // as many as fit, from the first
	Always  []KeyHelp // shown after them, whatever else must go
}

// Frame draws the whole window.
func (t *Theme) Frame(f Frame, width, height int) Block {
	name := " "
	for i, letter := range "cubist" { // a letter for each face
		name += t.OnColour(cube.Face(i), string(letter))
	}
	if f.Help == "" {
		f.Help = t.keyLine(f.Keys, f.Always, width-1)
	}
	return Stack(Beside(Tight(name+" "), t.SubTabs(TabZone, f.Tabs, f.Current)).Fit(width, 1),
		f.Body.Fit(width, height-FrameLines), Text(width, " "+f.Status, " "+f.Help))
}

func (t *Theme) keyLine(keys, always []KeyHelp, width int) string {
	const separator = " · "
	room := width + Width(separator)
	var shown []string
	add := func(k KeyHelp) {
		if room -= Width(k.Key) + 1 + Width(k.Does) + Width(separator); room >= 0 {
			shown = append(shown, t.Bold(k.Key)+" "+t.Dim(k.Does))
		}
	}
	for _, k := range always {
		add(k)
	}
	last := shown
	shown = nil
	for _, k := range keys {
		add(k)
	}
	return strings.Join(append(shown, last...), t.Dim(separator))
}

// TooSmall draws a window that is below the smallest size.
func TooSmall(width, height int) Block {
	return Wrap(width, fmt.Sprintf("This window is too small: %dx%d. cubist needs %dx%d.", width, height, MinWidth, MinHeight)).Centre(width, height)
}
