package overlay_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"cubist/internal/config"
	"cubist/model"
	"cubist/model/modeltest"
	"cubist/model/screen"
)

func wantInFile(t *testing.T, p *modeltest.Program, wants ...string) {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(p.Home, config.FileName))
	for _, want := range wants {
		if !strings.Contains(string(text), want) {
			t.Errorf("the file lacks %q (%v):\n%s", want, err, text)
		}
	}
}

// find opens the settings on the first option that a search finds.
func find(p *modeltest.Program, query string) {
	p.Press("ctrl+o /")
	p.Type(query)
	p.Press("esc")
}

func TestHelpShowsTheKeysInForceAndTurnsInWords(t *testing.T) {
	p := modeltest.Start(t, modeltest.Setup{Config: "keymap = 'cstimer'\n[keys.play]\nscramble = 'Ctrl+N'\n"})
	p.Want("i/k turn", "ctrl+n scramble", "ctrl+c quit")
	p.Resize(200, 60)
	p.Press("?")
	p.Want("[j] U ", "top, clockwise", "[ctrl+n]", "Mouse", "drag")
	p.WantNot("[q] [ctrl+c]")
	p.Press("esc ctrl+t ?")
	p.Want("[u] U", "[⇧u] U'")
}

func TestHelpBelongsToTheFocusAndClosesAlone(t *testing.T) {
	p := modeltest.Start(t, modeltest.Setup{})
	p.Press("ctrl+o ?")
	p.Want("next section")
	p.WantNot("scramble")
	p.Press("esc")
	p.Want("Key map")
	p.Press("? ctrl+o ctrl+p ctrl+p esc")
	p.Want("History")
}

func TestActionsAreFoundByName(t *testing.T) {
	p := modeltest.Start(t, modeltest.Setup{Options: model.Options{Tab: screen.PaintTab}})
	p.Press("ctrl+p")
	p.Type("play smaller")
	p.Press("enter")
	p.Want("2x2", "History")
	p.Press(":")
	p.Type("zzzz")
	p.Want("Nothing matches")
}

func TestSearchingForSolveOffersTheSolverFirst(t *testing.T) {
	for _, tab := range model.TabNames() {
		p := modeltest.Start(t, modeltest.Setup{Options: model.Options{Tab: tab}})
		p.Press("ctrl+p")
		p.Type("solve")
		_, search := p.Find("Search")
		if _, y := p.Find("[A]"); y != search+2 {
			t.Errorf("on %s:\n%s", tab, p.Text())
		}
	}
}

func TestSettingsChangeTheFileAndKeepItsComments(t *testing.T) {
	p := modeltest.Start(t, modeltest.Setup{Config: "# mine\nkeymap = 'letters' # for now\n"})
	p.Press("ctrl+o right K down down right right right") // the colour on top, through green
	find(p, "next screen")
	p.Press("enter ?")
	p.Want("Not changed: [?] is the key for “help”")
	p.Press("enter ctrl+b esc ctrl+b")
	p.WantNot("History")
	wantInFile(t, p, "# mine\nkeymap = 'cstimer' # for now", "up = 'yellow'", "[keys.everywhere]\nnext_screen = 'ctrl+b'")
	modeltest.Start(t, modeltest.Setup{Home: p.Home}).Want("i/k turn")
}

func TestKeysAreAddedTakenAndReset(t *testing.T) {
	p := modeltest.Start(t, modeltest.Setup{})
	find(p, "scramble")
	p.Press("left right enter down") // none of these may change a key
	p.Want("[space]", "Not changed")
	p.Press("a k") // a move of the other map only
	wantInFile(t, p, "scramble = 'space k'")
	p.Press("enter H")
	p.Want("[H] is the key for “hint")
	p.Press("enter")
	wantInFile(t, p, "scramble = 'H'", "hint = ''")
	p.Press("x")
	wantInFile(t, p, "scramble = ''")
	p.Press("ctrl+r")
	wantInFile(t, p, "scramble = 'space'")
}

func TestAShadeIsTypedAsItIsWritten(t *testing.T) {
	for _, keys := range []string{"enter # f f 0 0 a a", "# f f 0 0 a a", "enter f f 0 0 a a"} {
		p := modeltest.Start(t, modeltest.Setup{})
		find(p, "red face")
		p.Press(keys + " enter")
		wantInFile(t, p, "red = '#ff00aa'")
	}
	p := modeltest.Start(t, modeltest.Setup{})
	find(p, "red face")
	p.Press("enter v tab enter")
	wantInFile(t, p, "red = 'violet'")
}

func TestSettingsAnswerTheMouse(t *testing.T) {
	p := modeltest.Start(t, modeltest.Setup{})
	p.Press("ctrl+o")
	p.Click(p.Find("Colours"))
	p.Click(p.Find("Letters on"))
	p.Click(p.Find("Letters on"))
	wantInFile(t, p, "letters = true")
	p.Click(p.Find("Exercises  "))
	p.Press("ctrl+o")
	p.Click(p.Find("Everywhere"))
	p.Want("next screen")
}

func TestChangesAddUpWhileTheFileCannotBeWritten(t *testing.T) {
	p := modeltest.Start(t, modeltest.Setup{})
	_ = os.Chmod(p.Home, 0o500)
	defer func() { _ = os.Chmod(p.Home, 0o700) }()
	if os.WriteFile(filepath.Join(p.Home, "probe"), nil, 0o600) == nil {
		t.Skip("this user can write to a read-only folder")
	}
	p.Press("ctrl+o right esc ctrl+o down right")
	p.Want("for this run only")
	p.Press("esc")
	p.Want("i/k turn")
}
