package train

import (
	"strconv"

	"cubist/cube/method/drill"
	"cubist/model/ui"
)

var (
	keys = &ui.Group{Name: ui.TrainTab, Title: "Train", Turns: true}

	chooseKey = keys.Add("choose", "space", "choose this case, or leave it out")
	allKey    = keys.Add("all", "A", "choose all cases, or none")
	familyKey = keys.Add("family", "G", "choose this case's group, or leave it out")
	ownKey    = keys.Add("algorithm", "O", "put in your own algorithm")
	cubeKey   = keys.Add("cube", "C", "keyboard or physical cube")
	kindKeys  = func() (actions [len(drill.Kinds)]*ui.Action) {
		for i, kind := range drill.Kinds {
			actions[i] = keys.Add(kind.Key(), strconv.Itoa(i+1), "the "+kind.String()+" sheet")
		}
		return actions
	}()

	nextKey   = keys.Add("next", "space", "next case, or start the clock")
	answerKey = keys.Add("answer", "H", "give up, and see the answer")
	undoKey   = keys.Add("undo", "left", "undo")
	retryKey  = keys.Add("retry", "ctrl+a backspace", "this position again, untimed")
	failedKey = keys.Add("failed", "N", "the last try on the physical cube went wrong")
)

// Tab is the Train screen.
var Tab = ui.Tab{Keys: keys, New: newScreen}
