package train

import (
	"cubist/cube"
	"cubist/cube/method/cases"
	"cubist/cube/method/layers"
	"cubist/view"
)

// pictureOf draws only the stickers that tell one case of a set from another.
func pictureOf(t *view.Theme, set cases.Set, c cube.Cube, arrows [][2]int, width, height int) view.Block {
	scene := view.Scene{Cube: c}
	for sticker, matters := range set.Matters(c) {
		if !matters {
			scene.Marks.Set(view.Dimmed, sticker)
		}
	}
	if showsSides(set) {
		return t.Slot(scene, width, height)
	}
	return t.LastLayer(scene, width, height, arrows...)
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
