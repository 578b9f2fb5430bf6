package solves

import "cubist/model/keymap"

// Keys is the actions on solves and sessions, within one screen's group.
type Keys struct {
	plusTwo, addTwo, dnf, comment, delete, undo                *keymap.Action
	Sessions                                                   *keymap.Action
	newPhysical, newKeyboard, usePhysical, useKeyboard, rename *keymap.Action
}

// AddKeys adds the actions to a screen's group.
func AddKeys(g *keymap.Group) *Keys {
	return &Keys{
		plusTwo:     g.Add("plus_two", "2", "give or take back a +2"),
		addTwo:      g.Add("add_two", "4", "add a further +2"),
		dnf:         g.Add("dnf", "d", "give or take back a DNF"),
		comment:     g.Add("comment", "c", "comment on the solve"),
		delete:      g.Add("delete", "x delete", "delete the solve"),
		undo:        g.Add("undo", "u", "undo the last change"),
		Sessions:    g.Add("sessions", "s", "choose a session"),
		newPhysical: g.Add("new_session", "n", "sessions: new, for the timer"),
		newKeyboard: g.Add("new_keyboard_session", "N", "sessions: new, for the keyboard"),
		usePhysical: g.Add("use_for_timer", "t", "sessions: use for the timer"),
		useKeyboard: g.Add("use_for_keyboard", "k", "sessions: use for the keyboard"),
		rename:      g.Add("rename_session", "r", "sessions: rename"),
	}
}
