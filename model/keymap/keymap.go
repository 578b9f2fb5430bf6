package keymap

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"cubist/internal/config"
)

// Keymap is the keys in force: each action's own, or the player's.
type Keymap struct {
	Layout *Layout // which keys turn the cube

	groups  []*Group
	keys    map[*Action][]string
	hands   hands
	presses presses
}

// New returns the keys that the settings put in force, or their first mistake.
func New(settings *config.File, groups []*Group) (*Keymap, error) {
	k := &Keymap{groups: groups, keys: map[*Action][]string{}}
	k.Use(settings.Keymap)
	for _, group := range groups {
		for _, action := range group.Actions {
			k.keys[action] = strings.Fields(action.keys)
		}
	}
	var changed []*Action
	for _, groupName := range slices.Sorted(maps.Keys(settings.Keys)) {
		g := slices.IndexFunc(groups, func(g *Group) bool { return strings.EqualFold(g.Name, groupName) })
		if g < 0 {
			return nil, settings.ErrorAt(config.Path{"keys", groupName}, fmt.Errorf("there is no group of keys %q", groupName))
		}
		for _, name := range slices.Sorted(maps.Keys(settings.Keys[groupName])) {
			action, err := k.rebind(groups[g], name, settings.Keys[groupName][name])
			if err != nil {
				return nil, settings.ErrorAt(config.Path{"keys", groupName, name}, err)
			}
			changed = append(changed, action)
		}
	}
	for _, action := range changed {
		if err := k.settleClashes(action, changed); err != nil {
			return nil, settings.ErrorAt(action.Path(), err)
		}
	}
	return k, nil
}

// Succeed takes over from the keymap that was in force: which keys are down and,
// if asked, a layout that was chosen for this run.
func (k *Keymap) Succeed(old *Keymap, keepLayout bool) {
	k.presses = old.presses
	if keepLayout {
		k.Use(old.Layout.Name)
	}
}

// Path returns where the config file sets the action's keys.
func (a *Action) Path() config.Path { return config.Path{"keys", a.Group.Name, a.Name} }

// DefaultKeys returns the action's own keys, as the config file would give them.
func (a *Action) DefaultKeys() string { return a.keys }

func (k *Keymap) rebind(group *Group, name, keys string) (*Action, error) {
	i := slices.IndexFunc(group.Actions, func(a *Action) bool {
		return a.Name == name || len(name) > 2 && strings.EqualFold(a.Name, name) // case matters in a move: r is not R
	})
	if i < 0 {
		return nil, fmt.Errorf("keys.%s has no action %q", group.Name, name)
	}
	var names []string
	for written := range strings.FieldsSeq(keys) {
		key, err := parseKey(written)
		if err != nil {
			return nil, err
		}
		names = append(names, key)
	}
	k.keys[group.Actions[i]] = names
	return group.Actions[i], nil
}

// Is reports whether a key is one of the action's.
func (k *Keymap) Is(key string, action *Action) bool { return slices.Contains(k.keys[action], key) }

// Of returns the action's keys.
func (k *Keymap) Of(action *Action) []string { return k.keys[action] }

// Show returns the action's first key as help and hints write it.
func (k *Keymap) Show(action *Action) string {
	if len(k.keys[action]) == 0 {
		return "(none)" // one word, like the name of a key
	}
	return action.ShowKey(k.keys[action][0])
}
