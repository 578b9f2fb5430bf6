package train

import (
	"strconv"

	"cubist/cube"
	"cubist/cube/method/cases"
	"cubist/cube/method/drill"
	"cubist/cube/method/layers"
	"cubist/view"
	"cubist/view/cubeview"
)

// diagram shows a topic as its algorithm expects it.
func (s *Screen) diagram(topic drill.Topic, width, height int) view.Block {
	t, sheet := s.app.Theme, topic.Sheet()
	if sheet == drill.Crosses {
		return view.Digits(strconv.Itoa(topic.Turns), t.Dim, width, height)
	}
	position, arrows := s.memory.Preferred(topic.Case).Diagram(s.solved(sheet))
	return pictureOf(t, sheet.Set, position, arrows, width, height)
}

// pictureOf draws only the stickers that tell one case of a set from another.
func pictureOf(t *view.Theme, set cases.Set, c cube.Cube, arrows [][2]int, width, height int) view.Block {
	scene := cubeview.Scene{Cube: c}
	for sticker, matters := range set.Matters(c) {
		if !matters {
			scene.Marks.Set(cubeview.Dimmed, sticker)
		}
	}
	if showsSides(set) {
		return cubeview.Slot(t, scene, width, height)
	}
	return cubeview.LastLayer(t, scene, width, height, arrows...)
}

// showsSides reports whether a set's cases differ below the top.
func showsSides(set cases.Set) bool {
	return set.From() == layers.Goal{} || set.Goal() == layers.Goal{Solved: layers.F2L}
}

// algorithmLines wraps an algorithm between its triggers, never inside one.
func algorithmLines(algorithm string, pen view.Pen, width int) view.Block {
	var lines []string
	for _, part := range cases.Triggers(algorithm) {
		if last := len(lines) - 1; last >= 0 && view.Width(lines[last]+" "+part) <= width {
			lines[last] += " " + part
		} else {
			lines = append(lines, part)
		}
	}
	for i, line := range lines {
		lines[i] = pen(line)
	}
	return view.Text(width, lines...)
}
