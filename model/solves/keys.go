package solves

import "cubist/model/keymap"

// Keys is the actions on solves and sessions, within one screen's group.
type Keys struct {
	plusTwo, addTwo, dnf, comment, edit, editScramble, delete, move, copy, undo, bin, takeBack, openings *keymap.Action
	newPhysical, newKeyboard, usePhysical, useKeyboard, rename, archive                                  *keymap.Action

	// The screens bind these themselves, and the list of sessions does too.
	Sessions, Event, Sort, All *keymap.Action
}

// AddKeys adds the actions to a screen's group.
func AddKeys(g *keymap.Group) *Keys {
	return &Keys{
		plusTwo:      g.Add("plus_two", "2", "give or take back a +2"),
		addTwo:       g.Add("add_two", "4", "add a further +2"),
		dnf:          g.Add("dnf", "d", "give or take back a DNF"),
		comment:      g.Add("comment", "c", "comment on the solve"),
		edit:         g.Add("edit", "ctrl+e f2", "edit the solve's time"),
		editScramble: g.Add("edit_scramble", "$", "edit the solve's scramble"),
		delete:       g.Add("delete", "x delete", "delete, into the bin"),
		move:         g.Add("move", "m", "move or merge into a session"),
		copy:         g.Add("copy", "C", "copy a solve or an average"),
		undo:         g.Add("undo", "u", "undo the last change"),
		bin:          g.Add("bin", "b", "open the bin"),
		takeBack:     g.Add("take_back_import", "U", "take back the last import"),
		openings:     g.Add("hint", "H", "best first steps for its scramble"),
		Sessions:     g.Add("sessions", "s", "choose a session"),
		Event:        g.Add("event", "v G", "choose an event"),
		Sort:         g.Add("sort", "S", "sort another way"),
		All:          g.Add("all", "*", "show all sessions"),
		newPhysical:  g.Add("new_session", "a insert", "sessions: new, for the timer"),
		newKeyboard:  g.Add("new_keyboard_session", "ctrl+n", "sessions: new, for the keyboard"),
		usePhysical:  g.Add("use_for_timer", "t", "sessions: use for the timer"),
		useKeyboard:  g.Add("use_for_keyboard", "k", "sessions: use for the keyboard"),
		rename:       g.Add("rename_session", "ctrl+e f2", "sessions: rename"),
		archive:      g.Add("archive_session", "h", "sessions: archive, or bring back"),
	}
}
