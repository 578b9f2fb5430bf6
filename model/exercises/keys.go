package exercises

import (
	"strconv"
	"strings"

	"cubist/cube"
	"cubist/model/keymap"
	"cubist/model/screen"
)

var (
	keys = &keymap.Group{Name: screen.ExercisesTab, Title: "Exercises"}

	// goKeys has one action for each of [titles].
	goKeys = func() (actions []*keymap.Action) {
		for i, t := range titles {
			actions = append(actions, keys.Add(t.command, strconv.Itoa(i+1), "exercise: "+t.name))
		}
		return actions
	}()

	typeKey     = keys.Add("type", "enter", "type an exercise's input")
	openKey     = keys.Add("open", "o", "open a file of input")
	scrambleKey = keys.Add("scramble", "space", "scramble, or make up a problem")
	nextKey     = keys.Add("next", "right", "next move or case")
	previousKey = keys.Add("previous", "left", "move or case before")
	watchKey    = keys.Add("watch", "P p", "play it on the main cube")
	solveKey    = keys.Add("solution", "H", "show the flat cube's solution")

	pushLeftKey  = keys.Add("push_left", "left l", "push the word left")
	pushRightKey = keys.Add("push_right", "right r", "push the word right")

	slideKeys = map[string]*keymap.Action{
		"U": keys.AddTurn("U", "u", "top row left"), "U'": keys.AddTurn("U'", "U", "top row right"),
		"R": keys.AddTurn("R", "r", "right column up"), "R'": keys.AddTurn("R'", "R", "right column down"),
		"L": keys.AddTurn("L", "l", "left column down"), "L'": keys.AddTurn("L'", "L", "left column up"),
		"B": keys.AddTurn("B", "b", "bottom row right"), "B'": keys.AddTurn("B'", "B", "bottom row left"),
	}

	// turnKeys has, for each face of the line-mode cube, its turn and the inverse.
	turnKeys = func() (actions [len(cube.Faces)][2]*keymap.Action) {
		for _, face := range cube.Faces {
			name := face.String()
			actions[face] = [2]*keymap.Action{
				keys.AddTurn("turn_"+name, strings.ToLower(name), face.Name()+" face clockwise: "+name),
				keys.AddTurn("turn_"+name+"_back", name, face.Name()+" face anticlockwise: "+name+"'"),
			}
		}
		return actions
	}()

	// rollKeys is in the order of the judge's commands.
	rollKeys = [...]*keymap.Action{
		keys.Add("east", "right", "roll the die east"), keys.Add("west", "left", "roll the die west"),
		keys.Add("north", "up", "roll the die north"), keys.Add("south", "down", "roll the die south"),
	}
	commandKey = keys.Add("next_command", "n .", "follow the die's next command")
	unrollKey  = keys.Add("undo_roll", "b backspace ,", "take the last roll back")
)

// Tab is the Exercises screen.
var Tab = screen.Tab{Keys: keys, New: func(app *screen.App) screen.Screen { return newScreen(app) }}
