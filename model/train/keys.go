package train

import (
	"cubist/model/keymap"
	"cubist/model/screen"
)

var (
	keys = &keymap.Group{Name: screen.TrainTab, Title: "Train", Turns: true}

	chooseKey = keys.Add("choose", "space", "choose this case, or leave it out")
	allKey    = keys.Add("all", "A", "choose all cases, or none")
	familyKey = keys.Add("family", "G", "choose this case's group, or leave it out")
	ownKey    = keys.Add("algorithm", "O", "put in your own algorithm")
	cubeKey   = keys.Add("cube", "C", "keyboard or physical cube")
	kindKey   = keys.Add("sheet", "K", "the next sheet: cross, F2L, OLL or PLL")

	nextKey   = keys.Add("next", "space", "next case, or start the clock")
	answerKey = keys.Add("answer", "H", "give up, and see the answer")
	undoKey   = keys.Add("undo", "left", "undo")
	retryKey  = keys.Add("retry", "ctrl+a backspace", "this position again, untimed")
	failedKey = keys.Add("failed", "N", "the last try on the physical cube went wrong")
)

// Tab is the Train screen.
var Tab = screen.Tab{Keys: keys, New: newScreen}
