package view

import (
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
)

// What a pane takes from its size, for the border and the margin of text.
const (
	BorderSize = 2
	TextMargin = 4
)

// Pane frames a block. The title stands at the left of the top border and the
// note, if there is room, at its right.
func (t *Theme) Pane(title, note string, body Block, width, height int) Block {
	return t.pane(t.border, t.title, title, note, body, width, height)
}

func (t *Theme) pane(border, heading Pen, title, note string, body Block, width, height int) Block {
	if width < TextMargin || height < BorderSize {
		return Gap(width, height)
	}
	edge, inner := lipgloss.RoundedBorder(), width-BorderSize
	if title != "" {
		title = " " + heading(ansi.Truncate(title, inner-2, "…")) + " "
	}
	note = " " + t.Dim(note) + " "
	if Width(note) == 2 || Width(title)+Width(note) > inner {
		note = ""
	}
	body = body.Fit(inner, height-BorderSize)
	pane := Block{Width: width, Lines: make([]string, 0, height)}
	var thumb Zone
	for _, z := range appendZones(nil, body.Zones, 1, 1) {
		if z.Name == thumbZone {
			thumb = z
		} else {
			pane.Zones = append(pane.Zones, z)
		}
	}
	rule := strings.Repeat(edge.Top, inner-Width(title)-Width(note))
	pane.Lines = append(pane.Lines, border(edge.TopLeft)+title+border(rule)+note+border(edge.TopRight))
	side := border(edge.Left)
	for _, line := range body.Lines {
		right := side
		if y := pane.Height(); thumb.Y <= y && y < thumb.Y+thumb.Height {
			right = t.focus("▐")
		}
		pane.Lines = append(pane.Lines, side+line+right)
	}
	pane.Lines = append(pane.Lines, border(edge.BottomLeft+strings.Repeat(edge.Bottom, inner)+edge.BottomRight))
	return pane
}

// TextPane is [Theme.Pane] with a margin, for a body that is [TextMargin] narrower.
func (t *Theme) TextPane(title, note string, body Block, width, height int) Block {
	return t.Pane(title, note, body.Place(1, 0, width-BorderSize, height-BorderSize), width, height)
}

// FocusPane is [Theme.TextPane] in the accent colour, for the pane that takes the keys.
func (t *Theme) FocusPane(title, note string, body Block, width, height int) Block {
	return t.pane(t.focus, t.Accent, title, note, body.Place(1, 0, width-BorderSize, height-BorderSize), width, height)
}
