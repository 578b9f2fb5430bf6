package ui

import "strings"

// LabelIf returns a binding's label while it is worth room in the help line.
func LabelIf(when bool, label string) string {
	if when {
		return label
	}
	return ""
}

// Celebrate announces the personal bests that a solve has set, if any.
func (a *App) Celebrate(bests []string) {
	if len(bests) > 0 {
		a.Say(a.Theme.Good("★ New personal best: " + strings.Join(bests, ", ") + "! ★"))
	}
}
