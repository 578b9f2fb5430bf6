package keymap

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
)

var keyName = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(ctrl\+)?(alt\+)?(shift\+)?(\PC|enter|space|tab|esc|backspace|delete|insert|home|end|pgup|pgdown|up|down|left|right|f\d\d?)$`)
})

// parseKey returns the name by which a key of the config file arrives from the terminal.
func parseKey(written string) (string, error) {
	key := written
	if len([]rune(key)) > 1 {
		key = strings.ToLower(key)
	}
	if rest, ok := strings.CutPrefix(key, "shift+"); ok && len([]rune(rest)) == 1 {
		key = string(withShift([]rune(rest)[0]))
	}
	if !keyName().MatchString(key) {
		return "", fmt.Errorf("%q is no key: write a character, or a name such as space, left, f5 or ctrl+n", written)
	}
	return key, nil
}

// withShift returns what a character's key types with Shift, on a US keyboard.
func withShift(character rune) rune {
	const unshifted, shifted = "`1234567890-=[]\\;',./", `~!@#$%^&*()_+{}|:"<>?`
	if i := strings.IndexRune(unshifted, character); i >= 0 {
		return rune(shifted[i])
	}
	return unicode.ToUpper(character)
}

// ShowKey returns a key as help and hints write it.
func ShowKey(key string) string {
	if i := slices.Index([]string{"left", "right", "up", "down"}, key); i >= 0 {
		return []string{"←", "→", "↑", "↓"}[i]
	}
	return key
}

// ShowMoveKey is [ShowKey] for a key that turns the cube. A capital is written as
// Shift and its key, since the key U makes the move U'.
func ShowMoveKey(key string) string {
	if lower := strings.ToLower(key); lower != key {
		return "⇧" + lower
	}
	return ShowKey(key)
}
