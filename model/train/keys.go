package train

import (
	"cubist/model/keymap"
	"cubist/model/screen"
)

var (
	keys = &keymap.Group{Name: screen.TrainTab, Title: "Train", Turns: true}

	nextSheetKey     = keys.Add("sheet", keymap.NextPageKeys, "the next sheet")
	previousSheetKey = keys.Add("previous_sheet", keymap.PreviousPageKeys, "the sheet before")
	setsKey          = keys.Add("sets", "G", "choose a sheet from the list, or add a set of your own")
	chooseKey        = keys.Add("choose", "space", "choose this case, or leave it out")
	allKey           = keys.Add("all", "*", "choose all cases, or none")
	familyKey        = keys.Add("family", "W", "choose this case's group, or leave it out")
	alternativeKey   = keys.Add("alternative", "N", "use the case's next algorithm")
	ownKey           = keys.Add("algorithm", "ctrl+e", "put in your own algorithm")
	markKey          = keys.Add("mark", "@", "mark this case as learning or learned")
	markChosenKey    = keys.Add("mark_chosen", "&", "mark all chosen cases as learning or learned")
	reviewKey        = keys.Add("review", "Q", "drill the marked cases that are due")
	recognitionKey   = keys.Add("recognition", "#", "name the chosen cases by sight")
	cubeKey          = keys.Add("cube", "ctrl+k", "keyboard or physical cube")
	watchKey         = keys.Add("watch", "P", "play or pause the algorithm")

	nextKey   = keys.Add("next", "space", "next case, or start the clock")
	answerKey = keys.Add("answer", "H", "give up, and see the answer")
	undoKey   = keys.Add("undo", "left", "undo")
	retryKey  = keys.Add("retry", "ctrl+a backspace", "this position again, untimed")
	failedKey = keys.Add("failed", "!", "the last try on the physical cube went wrong")
)

// Tab is the Train screen.
var Tab = screen.Tab{Keys: keys, New: newScreen}
