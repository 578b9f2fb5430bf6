package model

import (
	"cubist/model/exercises"
	"cubist/model/learn"
	"cubist/model/paint"
	"cubist/model/play"
	"cubist/model/screen"
	"cubist/model/stats"
	"cubist/model/timer"
	"cubist/model/train"
)

// tabs lists the screens in their order: play, timer, stats, learn, train, paint,
// exercises. A new screen adds its line here, and nothing else to this package.
var tabs = []screen.Tab{
	play.Tab,
	timer.Tab,
	stats.Tab,
	learn.Tab,
	train.Tab,
	paint.Tab,
	exercises.Tab,
}

// TabNames returns the names that --screen takes.
func TabNames() []string {
	names := make([]string, len(tabs))
	for i, tab := range tabs {
		names[i] = tab.Keys.Name
	}
	return names
}
