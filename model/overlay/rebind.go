package overlay

import (
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"cubist/internal/config"
	"cubist/model/keymap"
	"cubist/model/screen"
)

// rebinding is the wait for an action's new key and, if others have that key, for
// leave to take it from them.
type rebinding struct {
	adding  bool // to its keys, and not instead of them
	key     string
	holders []*keymap.Action
}

func (s *Settings) rebindingControls() screen.Controls {
	t, r := s.app.Theme, s.rebinding
	if r.key == "" {
		return screen.Controls{AnyKey: s.hearKey, Status: t.Accent("Press the new key, or " + t.Key("esc") + " to change nothing.")}
	}
	return screen.Controls{
		Bindings: []screen.Binding{screen.Bind(keymap.Accept, "take it from there", s.giveKey), screen.Bind(keymap.Back, "leave it", func() { s.rebinding = nil })},
		Status:   t.Warn(s.whose(r.key, r.holders[0])),
	}
}

func (s *Settings) whose(key string, holder *keymap.Action) string {
	return fmt.Sprintf("%s is the key for “%s” (%s).", keycaps(s.app, holder, []string{key}), titleOf(holder), holder.Group.Title)
}

func (s *Settings) hearKey(key tea.KeyPressMsg) tea.Cmd {
	if keymap.IsModifier(key) {
		return nil
	}
	r := s.rebinding
	r.key = s.app.Keys.Name(key)
	r.holders = s.app.Keys.Holders(r.key, s.option().action)
	needed := slices.IndexFunc(r.holders, func(a *keymap.Action) bool { return a.Group == keymap.Common || a.Group == keymap.Everywhere })
	switch {
	case key.Code == tea.KeyEscape:
		s.rebinding = nil
	case needed >= 0: // a slip must not take away the keys that work the settings
		s.rebinding = nil
		s.app.Say(s.app.Theme.Bad("Not changed: " + s.whose(r.key, r.holders[needed])))
	case len(r.holders) == 0:
		s.giveKey()
	}
	return nil
}

func (s *Settings) giveKey() {
	r, action := s.rebinding, s.option().action
	s.rebinding = nil
	keys := map[*keymap.Action][]string{action: {r.key}}
	if r.adding {
		keys[action] = append(s.app.Keys.Without(action, r.key), r.key)
	}
	for _, holder := range r.holders {
		keys[holder] = s.app.Keys.Without(holder, r.key)
	}
	err := s.edit(func(f *config.File) (_ *config.File, err error) {
		for _, changed := range append(r.holders, action) {
			f, err = config.With(f, changed.Path(), strings.Join(keys[changed], " "))
			if err != nil {
				break
			}
		}
		return f, err
	})
	if err != nil {
		s.app.Fail(err)
	}
}
