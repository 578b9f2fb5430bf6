package course

import (
	"cubist/cube"
	"cubist/cube/method"
)

// Sheet is a course's method on one page.
type Sheet struct {
	Title    string
	Notation string
	Stages   []SheetStage
}

// SheetStage is one stage of a [Sheet].
type SheetStage struct {
	Title, Text string
	Sequences   []method.Sequence
	Aim         cube.Cube // what the stage leaves
	Dim         []int     // the stickers of that which do not matter
	Below       bool      // whether it is best seen from below
}

// Sheet returns the stages that the course teaches, in the tutor's colours.
func (c Course) Sheet(t method.Tutor) Sheet {
	sheet := Sheet{
		Title:    "How to solve the " + c.Title,
		Notation: Words(t, "Hold {base} below. "+aboutMoves+" "+aboutTurns),
	}
	for _, lesson := range c.Lessons {
		if lesson.Short != "" {
			aim, dim := lesson.Aim(t)
			sheet.Stages = append(sheet.Stages, SheetStage{Words(t, lesson.Title), Words(t, lesson.Short), lesson.Sequences, aim, dim, lesson.SeenFromBelow()})
		}
	}
	return sheet
}
