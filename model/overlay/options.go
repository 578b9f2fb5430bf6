package overlay

import (
	"cmp"
	"encoding/hex"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"cubist/cube"
	"cubist/internal/config"
	"cubist/internal/scheme"
	"cubist/model/keymap"
	"cubist/model/screen"
)

// option is one row of the settings. It has choices to step through, a text to
// type, or an action to give a key.
type option struct {
	section      string
	label, about string
	path         config.Path
	value        func(f *config.File) string
	choices      []string
	set          func(f *config.File, value string) (*config.File, error)
	colour       bool // whether a shade may be typed instead of a choice
	action       *keymap.Action
}

func word(key, label, about string, value func(*config.File) string, choices []string) option {
	o := option{label: label, about: about, path: config.Path{key}, value: value, choices: choices}
	o.set = func(f *config.File, value string) (*config.File, error) { return config.With(f, o.path, value) }
	return o
}

func toggle(key, label, about string, on func(*config.File) bool) option {
	words := map[bool]string{false: "off", true: "on"}
	o := word(key, label, about, func(f *config.File) string { return words[on(f)] }, []string{"off", "on"})
	o.set = func(f *config.File, value string) (*config.File, error) { return config.With(f, o.path, value == "on") }
	return o
}

func animation() option {
	o := word("animation_ms", "Animation, ms a turn", "How long a layer takes to turn in 3D. 0 turns animation off.",
		func(f *config.File) string { return strconv.Itoa(f.AnimationMS) }, []string{"0", "75", "150", "300", "600"})
	o.set = func(f *config.File, value string) (*config.File, error) {
		ms, _ := strconv.Atoi(value) // one of the choices
		return config.With(f, o.path, ms)
	}
	return o
}

func colourUp() option {
	o := word("up", "Colour on top", "How a solved cube is held.", func(f *config.File) string { return f.Up }, config.FaceNames)
	o.set = func(f *config.File, value string) (_ *config.File, err error) {
		axisOf := func(name string) cube.Axis { return cube.Face(slices.Index(config.FaceNames, name)).Axis() }
		if axisOf(value) == axisOf(f.Front) { // first find a front that suits both tops
			third := config.FaceNames[(cube.X + cube.Y + cube.Z - axisOf(value) - axisOf(f.Up)).Face()]
			f, err = config.With(f, config.Path{"front"}, third)
			if err != nil {
				return nil, err
			}
		}
		return config.With(f, o.path, value)
	}
	return o
}

func faceColour(name string) option {
	o := option{
		label: "The " + name + " face", about: "Choose a name, or type a shade such as #C41E3A.",
		path: config.Path{"colours", name}, choices: scheme.Names(scheme.Named), colour: true,
		value: func(f *config.File) string { return cmp.Or(f.Colours[name], name) },
	}
	o.set = func(f *config.File, value string) (*config.File, error) {
		if _, err := hex.DecodeString(value); err == nil && len(value) == len("RRGGBB") {
			value = "#" + value
		}
		if value == name {
			value = "" // as the palette has it
		}
		return config.With(f, o.path, value)
	}
	return o
}

func keyOption(action *keymap.Action) option {
	return option{
		section: action.Group.Title, label: titleOf(action), about: "The key for “" + titleOf(action) + "”.", path: action.Path(), action: action,
		set: func(f *config.File, keys string) (*config.File, error) { return config.With(f, action.Path(), keys) },
	}
}

func inSection(section string, options ...option) []option {
	for i := range options {
		options[i].section = section
	}
	return options
}

const coloursSection = "Colours"

// valueOptions returns the options that are no keys, by section.
func valueOptions() []option {
	colours := []option{
		word("palette", "Palette", "The colour-blind palette sets the colours apart by lightness.",
			func(f *config.File) string { return f.Palette }, config.Palettes),
		toggle("letters", "Letters on stickers", "Every sticker shows the letter of its colour.", func(f *config.File) bool { return f.Letters }),
		colourUp(),
		word("front", "Colour in front", "How a solved cube is held.", func(f *config.File) string { return f.Front }, config.FaceNames),
	}
	for _, name := range config.FaceNames {
		colours = append(colours, faceColour(name))
	}
	return slices.Concat(
		inSection("General",
			word("keymap", "Key map", "letters: a move's key is its letter. cstimer: the keys of csTimer's virtual cube.",
				func(f *config.File) string { return f.Keymap }, config.Keymaps),
			toggle("inspection", "Inspection", "15 seconds to look before a solve; then +2, and from 17 seconds DNF.",
				func(f *config.File) bool { return f.Inspection }),
			toggle("mouse", "Mouse", "While cubist takes the mouse, hold Shift to select text.", func(f *config.File) bool { return f.Mouse }),
			word("view", "View", "How the cube is drawn at the start.", func(f *config.File) string { return f.View }, config.Views),
			toggle("pixels", "Real pixels", "Draw with pixels where the terminal has them (kitty's protocol or sixel), and else with blocks.",
				func(f *config.File) bool { return f.Pixels }),
			animation()),
		inSection(coloursSection, colours...))
}

// allOptions returns the values and then the keys, those of the tabs first.
func allOptions(app *screen.App) []option {
	options := valueOptions()
	for _, ofTabs := range []bool{true, false} {
		for _, group := range app.Groups() {
			if group.IsTab() != ofTabs {
				continue
			}
			for _, action := range group.Actions {
				options = append(options, keyOption(action))
			}
		}
	}
	return options
}

// inFile returns how the option is written in the config file.
func (o option) inFile() string {
	last := len(o.path) - 1
	if last == 0 {
		return o.path[last]
	}
	return fmt.Sprintf("[%s] %s", strings.Join(o.path[:last], "."), o.path[last])
}
