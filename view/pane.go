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
	if width < TextMargin || height < BorderSize {
		return Gap(width, height)
	}
	edge, inner := lipgloss.RoundedBorder(), width-BorderSize
	if title != "" {
		title = " " + t.Bold(ansi.Truncate(title, inner-2, "…")) + " "
	}
	if note = " " + t.Dim(note) + " "; Width(note) == 2 || Width(title)+Width(note) > inner {
		note = ""
	}
	body = body.Fit(inner, height-BorderSize)
	pane := Block{Width: width, Lines: make([]string, 0, height), Zones: appendZones(nil, body.Zones, 1, 1)}
	rule := strings.Repeat(edge.Top, inner-Width(title)-Width(note))
	pane.Lines = append(pane.Lines, t.border(edge.TopLeft)+title+t.border(rule)+note+t.border(edge.TopRight))
	side := t.border(edge.Left)
	for _, line := range body.Lines {
		pane.Lines = append(pane.Lines, side+line+side)
	}
	pane.Lines = append(pane.Lines, t.border(edge.BottomLeft+strings.Repeat(edge.Bottom, inner)+edge.BottomRight))
	return pane
}

// TextPane is [Theme.Pane] with a margin, for a body that is [TextMargin] narrower.
func (t *Theme) TextPane(title, note string, body Block, width, height int) Block {
	return t.Pane(title, note, body.Place(1, 0, width-BorderSize, height-BorderSize), width, height)
}
