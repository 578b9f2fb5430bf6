package model

import "cubist/model/ui"

// Groups returns the actions of the tabs and of the cube's picture.
func Groups() []*ui.Group {
	groups := []*ui.Group{ui.CubeKeys}
	for _, tab := range tabs {
		groups = append(groups, tab.Keys)
	}
	return groups
}
