package keymap

import (
	"slices"
	"strings"
	"unicode"

	tea "charm.land/bubbletea/v2"
)

// Name returns a pressed key as actions name it. A character that no action has,
// such as к or é, stands for the key in its place on a US keyboard, where the
// terminal says which that is.
func (k *Keymap) Name(key tea.KeyPressMsg) string {
	asTyped := key
	asTyped.BaseCode = 0
	name := asTyped.String()
	if key.Code <= unicode.MaxASCII || key.BaseCode == 0 || len(key.Text) == 1 { // one byte is ASCII
		return name
	}
	for _, keys := range k.keys {
		if slices.Contains(keys, name) {
			return name
		}
	}
	return InLatin(key).String()
}

// Corrected undoes a slip of the decoder. Given no text for a shifted letter, as
// by kitty 0.26, it takes the US keyboard's character for the shifted one. Only
// for a digit is that true, on layouts such as AZERTY.
func Corrected(key tea.KeyPressMsg) tea.KeyPressMsg {
	if key.Mod.Contains(tea.ModShift) && unicode.IsLower(key.Code) && key.Text == string(key.BaseCode) && !unicode.IsDigit(key.BaseCode) {
		key.Text = string(unicode.ToUpper(key.Code))
	}
	return key
}

// InLatin returns the press that the same key makes on a US keyboard, unless it
// makes a Latin one already: Ctrl+A on AZERTY stays Ctrl+A.
func InLatin(key tea.KeyPressMsg) tea.KeyPressMsg {
	base := key.BaseCode
	key.BaseCode = 0
	if base == 0 || key.Code <= unicode.MaxASCII {
		return key
	}
	key.Code = base
	if key.Text == "" {
		return key
	}
	isCapital := key.Text != strings.ToLower(key.Text) // by Shift or by Caps Lock
	if unicode.IsLetter(base) && isCapital || !unicode.IsLetter(base) && key.Mod.Contains(tea.ModShift) {
		base = withShift(base)
	}
	key.Text = string(base)
	return key
}

// withShift returns what a character's key types with Shift, on a US keyboard.
func withShift(character rune) rune {
	const unshifted, shifted = "`1234567890-=[]\\;',./", `~!@#$%^&*()_+{}|:"<>?`
	if i := strings.IndexRune(unshifted, character); i >= 0 {
		return rune(shifted[i])
	}
	return unicode.ToUpper(character)
}

// IsModifier reports whether a key is Shift, Ctrl, a lock or the like, by itself.
func IsModifier(key tea.KeyPressMsg) bool {
	return tea.KeyLeftShift <= key.Code && key.Code <= tea.KeyIsoLevel5Shift ||
		key.Code == tea.KeyCapsLock || key.Code == tea.KeyNumLock || key.Code == tea.KeyScrollLock
}
