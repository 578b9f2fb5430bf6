package model_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/exp/golden"

	"cubist/internal/config"
	"cubist/model"
	"cubist/model/keymap"
	"cubist/model/modeltest"
	"cubist/model/play"
	"cubist/model/screen"
)

// TestFirstFrames holds each screen as a new user meets it. Renew with -update.
func TestFirstFrames(t *testing.T) {
	for _, tab := range model.TabNames() {
		t.Run(tab, func(t *testing.T) {
			p := modeltest.Start(t, modeltest.Setup{Options: model.Options{Tab: tab}})
			p.Send(tea.ColorProfileMsg{Profile: colorprofile.ASCII})
			golden.RequireEqual(t, p.Text()+"\n")
			p.WantNot("…", "Solved")
			if p.Wait(2 * time.Second); !p.Idle() {
				t.Error("a timer runs although nothing moves")
			}
		})
	}
}

func TestTabsGoRound(t *testing.T) {
	p := modeltest.Start(t, modeltest.Setup{})
	first := p.Text()
	p.Press(strings.Repeat("tab ", len(model.TabNames())))
	p.Press("shift+tab tab")
	if p.Text() != first {
		t.Errorf("not back on the play screen:\n%s", p.Text())
	}
	p.Click(p.Find("Paint"))
	p.Want("Face 1 of 6")
}

func TestAPasteFindsTheBoxFromAnywhere(t *testing.T) {
	for _, keys := range []string{"", "?", "ctrl+o", "shift+tab shift+tab", "tab tab tab"} {
		p := modeltest.Start(t, modeltest.Setup{})
		p.Press(keys)
		p.Paste("R U")
		p.Want("│ R U ", "0 moves")
	}
}

func TestQuitIsNeitherAMoveNorText(t *testing.T) {
	for keys, quits := range map[string]bool{"q": true, "? q": true, "enter q": false, "ctrl+t q": false, "enter ctrl+c": true} {
		p := modeltest.Start(t, modeltest.Setup{})
		if p.Press(keys); p.Quit != quits {
			t.Errorf("%s quits: %t", keys, p.Quit)
		}
	}
}

func TestKeysThatArriveOddly(t *testing.T) {
	p := modeltest.Start(t, modeltest.Setup{})
	p.Press("enter alt+r")
	p.Want("1 move ", "Paste moves here")
	p.Press("ㄱ")
	p.Want("That key came as ㄱ")
	p.Press("ctrl+v")
	p.Want("clipboard is out of reach")
}

func TestASmallWindowSaysSo(t *testing.T) {
	p := modeltest.Start(t, modeltest.Setup{})
	p.Resize(59, 24)
	p.Want("too small: 59x24")
}

func TestHelpShowsTheKeysInForce(t *testing.T) {
	p := modeltest.Start(t, modeltest.Setup{Config: "keymap = 'cstimer'\n[keys.play]\nscramble = 'Ctrl+N'\n"})
	p.Want("i/k turn", "ctrl+n scramble", "ctrl+c quit")
	p.Press("?")
	p.Want("j U ", "ctrl+n scramble")
	p.Press("esc space")
	p.WantNot("Ready")
	p.Press("ctrl+n")
	p.Want("Ready")
}

func TestActionsAreFoundByName(t *testing.T) {
	p := modeltest.Start(t, modeltest.Setup{Options: model.Options{Tab: screen.PaintTab}})
	p.Press("ctrl+p")
	p.Type("larger cube")
	p.Press("enter")
	p.Want("Cube 4x4")
	p.Press(":")
	p.Type("zzzz")
	p.Want("No action matches")
}

func TestSettingsChangeTheFileAndKeepItsComments(t *testing.T) {
	p := modeltest.Start(t, modeltest.Setup{Config: "# mine\nkeymap = 'letters' # for now\n"})
	p.Press("ctrl+o right")
	p.Press(strings.Repeat("down ", 7) + "right right right") // the colour on top, through green
	p.Press(strings.Repeat("down ", 8) + "enter")
	p.Press("?")
	p.Want("not changed: ? is the key of both")
	p.Press("enter ctrl+n esc ctrl+n")
	p.WantNot("History")
	text, err := os.ReadFile(filepath.Join(p.Home, config.FileName))
	for _, want := range []string{"# mine\nkeymap = 'cstimer' # for now", "up = 'yellow'", "[keys.everywhere]\nnext_screen = 'ctrl+n'"} {
		if !strings.Contains(string(text), want) {
			t.Errorf("the file lacks %q (%v):\n%s", want, err, text)
		}
	}
	modeltest.Start(t, modeltest.Setup{Home: p.Home}).Want("i/k turn")
}

func TestMistakesInKeysNameTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		"\n[keys.play]\nundo = 'r'":             "line 3: r is the key of both play.undo and letters.R",
		"[keys.play]\nundo = 'space'":           "line 2: space is the key of both play.undo and play.scramble",
		"[keys.letters]\n\"R'\" = 'shift+u'":    "line 2: U is the key of both letters.R' and letters.U'",
		"[keys.play]\n\nfly = 'F2'":             `line 3: keys.play has no action "fly"`,
		"\n[keys.game]\nundo = 'f2'":            `line 3: there is no group of keys "game"`,
		"keys.play.undo = 'control-z'":          `line 1: "control-z" is no key`,
		"[keys.everywhere]\nhelp = \"\\u001b\"": `line 2: "\x1b" is no key`,
	} {
		settings, err := config.Parse("config.toml", []byte(text))
		if err == nil {
			_, err = model.New(screen.World{}, settings, model.Options{})
		}
		if _, ok := errors.AsType[*config.Error](err); !ok || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, want %s", text, err, want)
		}
	}
}

func TestDefaultKeysLeaveBothMapsFree(t *testing.T) {
	for _, group := range model.Groups() {
		for _, action := range group.Actions {
			for _, move := range append(keymap.Letters.Actions, keymap.CSTimer.Actions...) {
				for key := range strings.FieldsSeq(move.DefaultKeys()) {
					if group.Turns && strings.Contains(" "+action.DefaultKeys()+" ", " "+key+" ") {
						t.Errorf("%s.%s takes %s from %s", group.Name, action.Name, key, move.Does)
					}
				}
			}
		}
	}
}

// BenchmarkFrame times a key and the frame after it, in true colour. In 3D a
// layer is turning.
func BenchmarkFrame(b *testing.B) {
	for _, window := range [][2]int{{80, 24}, {200, 60}} {
		for _, picture := range config.Views {
			for _, game := range [][2]int{{3, 1000}, {3, 100_000}, {7, 1000}} {
				b.Run(fmt.Sprintf("%dx%d/%s/size%d/%dmoves", window[0], window[1], picture, game[0], game[1]), func(b *testing.B) {
					p := modeltest.Start(b, modeltest.Setup{Config: "view = '" + picture + "'", Options: model.Options{Start: play.Start{Size: game[0]}}})
					p.Send(tea.ColorProfileMsg{Profile: colorprofile.TrueColor})
					p.Resize(window[0], window[1])
					p.Paste(fmt.Sprintf("(R Uw F' L2 Dw')%d", game[1]/5))
					p.Press("enter")
					for b.Loop() {
						p.Press("left right")
					}
					b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(2*b.N), "µs/frame")
				})
			}
		}
	}
}
