package keymap

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"sync"

	"cubist/internal/config"
)

//go:embed first_release.toml
var firstReleaseText []byte

// FirstRelease returns the default keys of the first release, by group and action.
var FirstRelease = sync.OnceValue(func() map[string]map[string]string {
	file, err := config.Parse("first_release.toml", firstReleaseText)
	if err != nil {
		panic(err)
	}
	return file.Keys
})

// settleClashes reports a key that the player has given to two actions that can be
// live together. A default that is newer than the first release gives way instead,
// since the player's file may be older than it.
func (k *Keymap) settleClashes(action *Action, changed []*Action) error {
	for _, key := range k.keys[action] {
		for _, other := range k.Holders(key, action) {
			if slices.Contains(changed, other) || other.hadAtFirst(key) {
				return fmt.Errorf("%s is the key of both %s.%s and %s.%s", key, action.Group.Name, action.Name, other.Group.Name, other.Name)
			}
			k.keys[other] = k.Without(other, key)
		}
	}
	return nil
}

// Holders returns the other actions that stand in the way of giving a key to one.
// Defaults share a key only where a screen's modes keep them apart.
func (k *Keymap) Holders(key string, action *Action) (holders []*Action) {
	for _, group := range k.groups {
		if !k.meet(action.Group, group) {
			continue
		}
		for _, other := range group.Actions {
			if other != action && k.Is(key, other) && (!action.isUsual(key) || !other.isUsual(key)) {
				holders = append(holders, other)
			}
		}
	}
	return holders
}

// Without returns an action's keys, less one.
func (k *Keymap) Without(action *Action, key string) []string {
	return slices.DeleteFunc(slices.Clone(k.keys[action]), func(own string) bool { return own == key })
}

// TakenMoveKey returns a key of the layout in use that the player has also given to
// an action, as they may while another layout is in use. The action is nil if there is none.
func (k *Keymap) TakenMoveKey() (string, *Action) {
	for _, move := range k.Layout.Actions {
		for _, key := range k.keys[move] {
			if holders := k.Holders(key, move); len(holders) > 0 {
				return key, holders[0]
			}
		}
	}
	return "", nil
}

func (a *Action) isUsual(key string) bool {
	return slices.Contains(strings.Fields(a.keys), key) || a.hadAtFirst(key)
}

func (a *Action) hadAtFirst(key string) bool {
	return slices.Contains(strings.Fields(FirstRelease()[a.Group.Name][a.Name]), key)
}

// meet reports whether an action of one group can be live together with another group.
func (k *Keymap) meet(own, other *Group) bool {
	switch {
	case own == other:
		return true
	case own.IsLayout() && own != k.Layout.Group, other.IsLayout() && other != k.Layout.Group:
		return false
	case own.IsShared() || other.IsShared():
		return true
	}
	return own.IsLayout() && other.Turns || other.IsLayout() && own.Turns
}
