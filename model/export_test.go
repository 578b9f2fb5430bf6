package model

import "cubist/model/keymap"

// Groups returns the actions of the tabs and of the cube's picture.
func Groups() []*keymap.Group {
	groups := []*keymap.Group{keymap.CubeKeys}
	for _, tab := range tabs {
		groups = append(groups, tab.Keys)
	}
	return groups
}
