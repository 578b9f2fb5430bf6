// Package keymap holds the actions that keys can do, and which keys do them.
package keymap

// Group is the actions of one tab, or some that tabs share. Its name is that of
// its table in the config file.
type Group struct {
	Name, Title string
	// Turns is whether the tab turns a cube, which keeps the move keys from its actions.
	Turns   bool
	Actions []*Action
}

// IsShared reports whether the group's actions can be live on any tab.
func (g *Group) IsShared() bool { return g == Everywhere || g == Common || g == CubeKeys }

// IsLayout reports whether the group is that of a [Layout].
func (g *Group) IsLayout() bool { return g == Letters.Group || g == CSTimer.Group }

// IsTab reports whether the group is one tab's.
func (g *Group) IsTab() bool { return !g.IsShared() && !g.IsLayout() && g != SettingsKeys }

// Action is something that a key can do.
type Action struct {
	Group *Group
	Name  string // in the config file
	Does  string // in the help and the list of actions
	keys  string
	turns bool
}

// Add returns a new action of the group. Its default keys are separated by
// blanks, and named as Bubble Tea names them.
//
// Where a cube is turned, both key maps leave these free: the capitals
// A C G H I J K N O P Q T V W, punctuation but for , . / and ; and all named keys.
func (g *Group) Add(name, keys, does string) *Action {
	action := &Action{Group: g, Name: name, Does: does, keys: keys}
	g.Actions = append(g.Actions, action)
	return action
}

// AddTurn is [Group.Add] for a move outside the layouts. Its keys are written as theirs are.
func (g *Group) AddTurn(name, keys, does string) *Action {
	action := g.Add(name, keys, does)
	action.turns = true
	return action
}

// ShowKey returns one of the action's keys as help and hints write it.
func (a *Action) ShowKey(key string) string {
	if a.turns || a.Group.IsLayout() {
		return ShowMoveKey(key)
	}
	return ShowKey(key)
}

// The default keys that change sub-tabs, sheets and the like, on any screen.
const (
	NextPageKeys     = "K shift+right"
	PreviousPageKeys = "J shift+left"
)

// Everywhere holds the root model's actions.
var (
	Everywhere = &Group{Name: "everywhere", Title: "Everywhere"}

	NextTab        = Everywhere.Add("next_screen", "tab", "next screen")
	PreviousTab    = Everywhere.Add("previous_screen", "shift+tab", "previous screen")
	Help           = Everywhere.Add("help", "? f1", "help")
	FindAction     = Everywhere.Add("actions", "ctrl+p :", "search all actions")
	Settings       = Everywhere.Add("settings", "ctrl+o", "settings")
	SwitchKeymap   = Everywhere.Add("switch_keymap", "ctrl+t", "switch the key map")
	PasteClipboard = Everywhere.Add("paste", "ctrl+v", "paste from the clipboard")
	Suspend        = Everywhere.Add("suspend", "ctrl+z", "suspend")
	Quit           = Everywhere.Add("quit", "q ctrl+c", "quit")
)

// Common holds the actions that mean the same on every screen that binds them.
var (
	Common = &Group{Name: "common", Title: "Lists and boxes"}

	Accept   = Common.Add("accept", "enter", "choose or confirm")
	Back     = Common.Add("back", "esc", "go back")
	Up       = Common.Add("up", "up", "up")
	Down     = Common.Add("down", "down", "down")
	Left     = Common.Add("left", "left", "left")
	Right    = Common.Add("right", "right", "right")
	PageUp   = Common.Add("page_up", "pgup", "a page up")
	PageDown = Common.Add("page_down", "pgdown", "a page down")
	First    = Common.Add("first", "home <", "to the start")
	Last     = Common.Add("last", "end >", "to the end")
	Complete = Common.Add("complete", "tab", "complete what is typed")
	Search   = Common.Add("search", "/ ctrl+f", "search")
)

// CubeKeys holds the actions of the cube's pane.
var (
	CubeKeys = &Group{Name: "view", Title: "The cube's picture", Turns: true}

	SwitchPicture = CubeKeys.Add("switch", "V", "net, 3D, compact or speed view")
	CameraLeft    = CubeKeys.Add("camera_left", "[", "camera left")
	CameraRight   = CubeKeys.Add("camera_right", "]", "camera right")
	CameraUp      = CubeKeys.Add("camera_up", "{", "camera up")
	CameraDown    = CubeKeys.Add("camera_down", "}", "camera down")
	CameraHome    = CubeKeys.Add("camera_home", "\\", "camera back to usual")
)

// SettingsKeys holds the actions of the settings.
var (
	SettingsKeys = &Group{Name: "settings", Title: "Settings"}

	NextSection     = SettingsKeys.Add("next_page", NextPageKeys, "next section")
	PreviousSection = SettingsKeys.Add("previous_page", PreviousPageKeys, "previous section")
	AddKey          = SettingsKeys.Add("add", "a insert", "give the action one more key")
	RemoveKeys      = SettingsKeys.Add("delete", "x delete", "leave the action without a key")
	UseDefault      = SettingsKeys.Add("reset", "ctrl+r", "back to the default")
	TypeShade       = SettingsKeys.Add("shade", "#", "type a shade")
)
