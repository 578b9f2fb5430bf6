package config_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"cubist/internal/config"
	"cubist/internal/scheme"
)

func parse(t *testing.T, text string) *config.File {
	t.Helper()
	f, err := config.Parse("config.toml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestYellowOnTopIsTheSameCubeTurnedOver(t *testing.T) {
	f := parse(t, "up = 'Yellow'\r\n[colours]\r\nwhite = 'black'\r\nred = '#C41E3A'")
	if got := strings.Join(scheme.Names(f.Scheme[:]), " "); got != "yellow orange green black red blue" {
		t.Errorf("the faces are %s", got)
	}
	if red := f.Scheme[4]; red.RGB.R != 0xc4 || red.Of256 != 161 {
		t.Errorf("red is %+v", red)
	}
}

func TestMistakesNameTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		"\nview = 'cube'":                     `line 2: view is "cube", but must be one of net, 3d, compact`,
		"\n\nveiw = 'net'":                    `line 3: there is no setting "veiw"`,
		"# x\nview = net":                     "line 2: ",
		"\ninspection = 'yes'":                "line 2: inspection must be true or false",
		"animation_ms = 'fast'":               "line 1: animation_ms must be a whole number",
		"[keys.play]\nundo = 1":               "line 2: keys.play.undo must be a text in quotes",
		"view = 'net'\nview = '3d'":           "line 2: ",
		"\nview = “net”":                      "line 2: U+201C '“' cannot stand here",
		"view =\u00a0'net'":                   "line 1: U+00A0 cannot stand here",
		"\nanimation_ms = -1":                 "line 2: animation_ms must be from 0",
		"\nup = 'blue'":                       "line 2: blue cannot be up with green in front",
		"[colours]\n\nred = 'crimson'":        `line 3: "crimson" is no colour`,
		"[colours]\nred = 'blue'":             "line 2: two faces would be blue",
		"[colours]\nup = 'red'":               `line 2: "up" is no face`,
		strings.Repeat("#", config.MaxSize+1): "larger than the limit",
	} {
		if _, err := config.Parse("config.toml", []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q gave %v, want %s", text, err, want)
		}
	}
}

func TestAChangeLeavesTheRestOfTheText(t *testing.T) {
	for _, c := range []struct{ before, path, after string }{
		{"# a\nview = \"net\" # b\n", "view", "# a\nview = '3d' # b\n"},
		{"[colours]", "view", "view = '3d'\n[colours]\n"},
		{"[keys.play] # a\nredo = 'x'\n", "keys.play.undo", "[keys.play] # a\nundo = '3d'\nredo = 'x'\n"},
		{"[keys]\nplay.undo = 'x'\n", "keys.play.undo", "[keys]\nplay.undo = '3d'\n"},
		{"[keys.letters]\nR = 'x'\n", "keys.letters.R'", "[keys.letters]\n\"R'\" = '3d'\nR = 'x'\n"},
		{"[keys]\nplay.redo = 'x'\n", "keys.play.undo", "[keys]\nplay.undo = '3d'\nplay.redo = 'x'\n"},
		{"keys.view.zoom = 'x'\n", "keys.play.undo", "keys.play.undo = '3d'\nkeys.view.zoom = 'x'\n"},
		{"[keys.view]\n", "keys.play.undo", "[keys.view]\n\n[keys.play]\nundo = '3d'\n"},
	} {
		dir := t.TempDir()
		f := parse(t, c.before)
		f.Name = filepath.Join(dir, config.FileName)
		f, err := config.With(f, strings.Split(c.path, "."), "3d")
		if err == nil {
			err = f.Save()
		}
		if got, _ := os.ReadFile(filepath.Join(dir, config.FileName)); string(got) != c.after {
			t.Errorf("%q became %q (%v), want %q", c.before, got, err, c.after)
		}
	}
}

func TestAChangeFindsItsSettingInAnyLetterCase(t *testing.T) {
	if f, err := config.With(parse(t, "Up = 'red'"), config.Path{"up"}, "yellow"); err != nil || f.Up != "yellow" {
		t.Errorf("got %+v, %v", f, err)
	}
}

func TestAFileFromNotepadLoads(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, config.FileName), []byte("\ufeffView = \"3D\"\r\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	if f, err := config.Load(dir); err != nil || f.View != "3d" || !f.Mouse {
		t.Errorf("got %+v, %v", f, err)
	}
}

func FuzzParse(f *testing.F) {
	f.Add("view = '3d'\n[colours]\nred = '#f00'\n[keys.play]\nundo = 'u'")
	f.Add("keys = {play = {undo = 'u'}}")
	f.Fuzz(func(t *testing.T, text string) {
		before, err := config.Parse("config.toml", []byte(text))
		if err != nil {
			return
		}
		after, err := config.With(before, config.Path{"animation_ms"}, 75)
		if err != nil || after.AnimationMS != 75 || after.Scheme != before.Scheme || after.View != before.View {
			t.Errorf("a change gave %+v, %v", after, err)
		}
	})
}
