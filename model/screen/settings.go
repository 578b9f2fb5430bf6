package screen

import (
	"slices"

	"github.com/charmbracelet/colorprofile"

	"cubist/internal/config"
	"cubist/model/keymap"
	"cubist/view"
	"cubist/view/cubeview"
)

// Adopt puts settings in force, or changes nothing and returns their mistake. A
// key map or view chosen for this run stays, unless its setting has changed.
func (a *App) Adopt(settings *config.File) error {
	keys, err := keymap.New(settings, a.Groups())
	if err != nil {
		return err
	}
	if a.Settings != nil {
		keys.Succeed(a.Keys, a.Settings.Keymap == settings.Keymap)
	}
	if a.Settings == nil || a.Settings.View != settings.View {
		a.Picture = cubeview.View(slices.Index(config.Views, settings.View))
	}
	a.Settings, a.Keys = settings, keys
	a.SetProfile(a.profile)
	return nil
}

// SetProfile makes the theme for what the terminal can show.
func (a *App) SetProfile(profile colorprofile.Profile) {
	a.profile, a.Theme = profile, view.NewTheme(profile, a.Settings.Scheme, a.Settings.Letters)
	a.showPictures()
}

// Groups returns every group of actions.
func (a *App) Groups() []*keymap.Group { return append(slices.Clip(a.groups), keymap.SettingsKeys) }

// Key draws an action's first key as a keycap, for a sentence that names it.
func (a *App) Key(action *keymap.Action) string { return a.Theme.Key(a.Keys.Show(action)) }
