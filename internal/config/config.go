// Package config reads and changes the player's settings, which are one
// commented TOML file.
package config

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"cubist/cube"
	"cubist/internal/scheme"
)

// The words that each setting takes. The first is the default.
var (
	Keymaps  = []string{"letters", "cstimer"}
	Views    = []string{"net", "3d", "compact", "speed"}
	Palettes = []string{"standard", "colour-blind"}
	// FaceNames names each [cube.Face] by its standard colour.
	FaceNames = scheme.Names(scheme.Named[:len(cube.Faces)])
)

const longestAnimationMS = 2000

// Config is the settings. template.toml explains each and gives its default.
type Config struct {
	Keymap      string                       `toml:"keymap"`
	View        string                       `toml:"view"`
	AnimationMS int                          `toml:"animation_ms"`
	Pixels      bool                         `toml:"pixels"`
	Inspection  bool                         `toml:"inspection"`
	Letters     bool                         `toml:"letters"`
	Mouse       bool                         `toml:"mouse"`
	Palette     string                       `toml:"palette"`
	Up          string                       `toml:"up"`
	Front       string                       `toml:"front"`
	Colours     map[string]string            `toml:"colours"`
	Keys        map[string]map[string]string `toml:"keys"` // by group, then by action

	// Scheme is what the palette, the colours, up and front come to.
	Scheme scheme.Scheme `toml:"-"`
	// Unheld is the same colours, each on the face of its standard name.
	Unheld scheme.Scheme `toml:"-"`
}

// Path names a setting: its tables, then its key.
type Path []string

// resolve checks the values and works out the scheme.
func (f *File) resolve() error {
	for _, setting := range []struct {
		key     string
		value   *string
		allowed []string
	}{
		{"keymap", &f.Keymap, Keymaps}, {"view", &f.View, Views}, {"palette", &f.Palette, Palettes},
		{"up", &f.Up, FaceNames}, {"front", &f.Front, FaceNames},
	} {
		*setting.value = strings.ToLower(strings.TrimSpace(*setting.value))
		if !slices.Contains(setting.allowed, *setting.value) {
			return f.ErrorAt(Path{setting.key}, fmt.Errorf("%s is %q, but must be one of %s", setting.key, *setting.value, strings.Join(setting.allowed, ", ")))
		}
	}
	if f.AnimationMS < 0 || f.AnimationMS > longestAnimationMS {
		return f.ErrorAt(Path{"animation_ms"}, fmt.Errorf("animation_ms must be from 0 to %d", longestAnimationMS))
	}
	return f.resolveScheme()
}

func (f *File) resolveScheme() (err error) {
	colours := scheme.Standard()
	if f.Palette != Palettes[0] {
		colours = scheme.ColourBlind()
	}
	for _, name := range slices.Sorted(maps.Keys(f.Colours)) {
		face := slices.Index(FaceNames, strings.ToLower(name))
		if face < 0 {
			return f.ErrorAt(Path{"colours", name}, fmt.Errorf("%q is no face: they are %s", name, strings.Join(FaceNames, ", ")))
		}
		if f.Colours[name] == "" {
			continue
		}
		colours[face], err = colours[face].Repaint(f.Colours[name])
		if err != nil {
			return f.ErrorAt(Path{"colours", name}, err)
		}
	}
	for face, c := range colours {
		if first := slices.Index(scheme.Names(colours[:]), c.Name); first != face {
			changed := FaceNames[face]
			if changed == c.Name {
				changed = FaceNames[first]
			}
			return f.ErrorAt(Path{"colours", changed}, fmt.Errorf("two faces would be %s", c.Name))
		}
	}
	held, ok := colours.Held(cube.Face(slices.Index(FaceNames, f.Up)), cube.Face(slices.Index(FaceNames, f.Front)))
	if !ok {
		blamed := "front"
		if f.Front == cube.F.Colour() {
			blamed = "up"
		}
		return f.ErrorAt(Path{blamed}, fmt.Errorf("%s cannot be up with %s in front: they are not neighbours", f.Up, f.Front))
	}
	f.Scheme, f.Unheld = held, colours
	return nil
}

// Animation returns how long a turn takes on screen.
func (c *Config) Animation() time.Duration { return time.Duration(c.AnimationMS) * time.Millisecond }
