package keymap_test

import (
	"slices"
	"testing"

	"cubist/model/keymap"
)

func TestLayersChosenOnOneCubeDoNotReachAnother(t *testing.T) {
	for _, c := range []struct{ layout, onSeven, onThree, want string }{
		{"cstimer", "4444", "d", "L"}, {"cstimer", "4444", "5", "M"}, {"cstimer", "77", "i", "R"}, {"letters", "3", "r", "R"},
	} {
		keys, _ := newKeymap(t, "keymap = '"+c.layout+"'")
		for _, key := range c.onSeven {
			keys.Move(keys.MoveAction(string(key)), 7)
		}
		if m, _ := keys.Move(keys.MoveAction(c.onThree), 3); m.String() != c.want {
			t.Errorf("%+v turns %v", c, m)
		}
	}
}

func TestShiftInTheFileMeansWhatItDidInTheFirstRelease(t *testing.T) {
	play := &keymap.Group{Name: "play"}
	undo := play.Add("undo", "left", "undo")
	keys, err := newKeymap(t, "keys.play.undo = 'Shift+1 shift+= shift+g shift+f5'", play)
	if want := []string{"1", "=", "G", "shift+f5"}; err != nil || !slices.Equal(keys.Of(undo), want) {
		t.Errorf("got %q, %v; want %q", keys.Of(undo), err, want)
	}
}
