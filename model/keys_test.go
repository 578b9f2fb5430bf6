package model_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode"

	tea "charm.land/bubbletea/v2"

	"cubist/internal/config"
	"cubist/model"
	"cubist/model/keymap"
	"cubist/model/modeltest"
	"cubist/model/screen"
)

// meanings lists, for a key, the differently named actions that count as one meaning.
var meanings = map[string]string{
	"H":      "hint hints answer solution",
	"K":      "next_page sheet method skip",
	"J":      "previous_page previous_sheet previous_method previous",
	"N":      "next alternative next_move next_command skip",
	"P":      "watch replay",
	"G":      "patterns event set sets",
	"+":      "larger size",
	"-":      "smaller size",
	"t":      "retry_on_timer use_for_timer",
	"ctrl+e": "rename_session algorithm edit",
	"a":      "add new_session",
	"I":      "read course",
	"ctrl+f": "find search",
	"ctrl+r": "reset clear",
}

// sameAs pairs keys that mean the same.
var sameAs = map[string]string{"h": "H", "n": "N", "p": "P", "=": "+", "shift+right": "K", "shift+left": "J", "v": "G", "f2": "ctrl+e", "insert": "a"}

// isOwn reports whether each screen gives a key its own meaning: the keys that step,
// choose and go back, digits, and the letters of a colour or of a toy's moves.
func isOwn(action *keymap.Action, key string) bool {
	const named = " enter space esc left right up down home end < > backspace "
	isToy := action.Group.Name == screen.ExercisesTab && (len(action.Name) <= 2 || strings.HasPrefix(action.Name, "push_") || strings.HasPrefix(action.Name, "turn_") || action.Name == "undo_roll")
	return isToy || action == keymap.TypeShade || slices.Contains(config.FaceNames, action.Name) || strings.Contains(named, " "+key+" ") || len(key) == 1 && unicode.IsDigit(rune(key[0]))
}

func TestAKeyHasOneMeaning(t *testing.T) {
	first := map[string]*keymap.Action{}
	for _, group := range append(model.Groups(), keymap.Everywhere, keymap.SettingsKeys) {
		for _, action := range group.Actions {
			for key := range strings.FieldsSeq(action.DefaultKeys()) {
				if isOwn(action, key) {
					continue
				}
				other, alike := first[key], strings.Fields(meanings[key]+meanings[sameAs[key]])
				if other == nil {
					first[key] = action
				} else if other.Name != action.Name && (!slices.Contains(alike, other.Name) || !slices.Contains(alike, action.Name)) {
					t.Errorf("%s is both %s.%s and %s.%s", key, other.Group.Name, other.Name, group.Name, action.Name)
				}
			}
		}
	}
}

func TestNoDefaultTakesAMoveKey(t *testing.T) {
	for _, group := range model.Groups() {
		for _, action := range group.Actions {
			for _, move := range slices.Concat(keymap.Letters.Actions, keymap.CSTimer.Actions) {
				for key := range strings.FieldsSeq(move.DefaultKeys()) {
					if group.Turns && slices.Contains(strings.Fields(action.DefaultKeys()), key) {
						t.Errorf("%s.%s takes %s from %s", group.Name, action.Name, key, move.Name)
					}
				}
			}
		}
	}
}

func open(text string) error {
	settings, err := config.Parse("config.toml", []byte(text))
	if err == nil {
		_, err = keymap.New(settings, append(model.Groups(), keymap.Everywhere, keymap.Common, keymap.SettingsKeys, keymap.Letters.Group, keymap.CSTimer.Group))
	}
	return err
}

func TestFilesOfTheFirstReleaseOpen(t *testing.T) {
	whole, used := "", map[string]bool{}
	for group, actions := range keymap.FirstRelease() {
		for name, keys := range actions {
			line := fmt.Sprintf("keys.%s.%q = %q\n", group, name, keys)
			if err := open(line); err != nil {
				t.Error(err)
			}
			whole += line
			for key := range strings.FieldsSeq(keys) {
				used[key] = true
			}
		}
	}
	if err := open(whole); err != nil {
		t.Error(err)
	}
	for _, group := range append(model.Groups(), keymap.Everywhere, keymap.Common, keymap.SettingsKeys) {
		for _, action := range group.Actions {
			for key := range strings.FieldsSeq(action.DefaultKeys()) {
				if used[key] {
					continue
				}
				if err := open(fmt.Sprintf("keys.everywhere.help = %q", key)); err != nil {
					t.Errorf("%s was free then: %v", key, err)
				}
			}
		}
	}
}

func TestAMistakeInTheKeysNamesItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"\n[keys.play]\nundo = 'r'":             "line 3: r is the key of both play.undo and letters.R",
		"[keys.play]\nundo = 'space'":           "line 2: space is the key of both play.undo and play.scramble",
		"[keys.letters]\n\"R'\" = 'shift+u'":    "line 2: U is the key of both letters.R' and letters.U'",
		"[keys.play]\n\nfly = 'F2'":             `line 3: keys.play has no action "fly"`,
		"\n[keys.game]\nundo = 'f2'":            `line 3: there is no group of keys "game"`,
		"keys.play.undo = 'control-z'":          `line 1: "control-z" is no key`,
		"[keys.everywhere]\nhelp = \"\\u001b\"": `line 2: "\x1b" is no key`,
	} {
		err := open(text)
		if _, ok := errors.AsType[*config.Error](err); !ok || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %s", text, err, want)
		}
	}
}

func TestWhichKeysQuit(t *testing.T) {
	for keys, quits := range map[string]bool{"q": true, "? q": true, "enter q": false, "ctrl+t q": false, "enter ctrl+c": true} {
		p := modeltest.Start(t, modeltest.Setup{})
		p.Press(keys)
		if p.Quit != quits {
			t.Errorf("%s quits: %t", keys, p.Quit)
		}
	}
	p := modeltest.Start(t, modeltest.Setup{})
	p.Send(tea.KeyPressMsg{Code: 'с', BaseCode: 'c', Mod: tea.ModCtrl})
	if !p.Quit {
		t.Error("Ctrl+C does not quit on a Russian layout")
	}
}

func TestOddKeysAreExplained(t *testing.T) {
	p := modeltest.Start(t, modeltest.Setup{})
	p.Press("enter alt+r")
	p.Want("1 move ")
	p.Press("ㄱ")
	p.Want("That key came as ㄱ")
	p.Send(tea.KeyPressMsg{Code: tea.KeyLeftShift, Mod: tea.ModShift})
	p.Want("That key came as ㄱ")
	p.Press("é")
	p.Want("[é] has no action")
	p.Press("ctrl+v")
	p.Want("clipboard is out of reach")
}

func TestASmallKeyPointsToItsCapital(t *testing.T) {
	p := modeltest.Start(t, modeltest.Setup{})
	p.Press("i")
	p.Want("[i] does nothing here. For the capital [I], hold Shift.")
	p.Press(";") // has no capital
	p.WantNot("does nothing")
	p.Press("enter h") // text
	p.WantNot("does nothing")
	p.Press("backspace esc I enter enter h")
	p.Want("For the capital [H]", "1 of 3")
	p.Press("n")
	p.Want("For the capital [N]", "1 of 3")
	p.Press("N")
	p.Want("2 of 3")
	p.WantNot("does nothing")
}

func TestALongNoticeIsShownWhole(t *testing.T) {
	p := modeltest.Start(t, modeltest.Setup{})
	p.Send(screen.Failed{Err: errors.New(strings.Repeat("a long reason ", 8) + "and its end")})
	p.Want("and its end")
	p.Press("left")
	p.Want("? help")
}
