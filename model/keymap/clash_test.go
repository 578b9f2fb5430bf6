package keymap_test

import (
	"slices"
	"testing"

	"cubist/model/keymap"
)

func TestOnlyTheMoveMapInUseTakesKeys(t *testing.T) {
	play := &keymap.Group{Name: "play", Turns: true}
	undo := play.Add("undo", "left", "undo")
	keys, err := newKeymap(t, "keys.play.undo = 'k'", play)
	if err != nil {
		t.Fatal(err)
	}
	keys.Use("cstimer")
	if key, holder := keys.TakenMoveKey(); key != "k" || holder != undo {
		t.Errorf("in the other map, %q is taken by %v", key, holder)
	}
	if _, err := newKeymap(t, "keymap = 'cstimer'\nkeys.play.undo = 'k'", play); err == nil {
		t.Error("k is both undo and R'")
	}
}

func TestANewDefaultGivesWayToThePlayersKey(t *testing.T) {
	play := &keymap.Group{Name: "play"}
	undo, newer := play.Add("undo", "left", "undo"), play.Add("newer", "f5 f6", "newer")
	keys, err := newKeymap(t, "keys.play.undo = 'f5'", play)
	if err != nil || !keys.Is("f5", undo) || !slices.Equal(keys.Of(newer), []string{"f6"}) {
		t.Fatalf("error %v", err)
	}
	if _, err := newKeymap(t, "keys.play = {undo = 'f5', newer = 'f5'}", play); err == nil {
		t.Error("the player gave f5 to both")
	}
}
