package keymap

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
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
	if character, ok := strings.CutPrefix(key, "shift+"); ok && len(character) == 1 {
		key = strings.ToUpper(character) // a digit or sign stays as it is, which files of the first release rely on
	}
	if !keyName().MatchString(key) {
		return "", fmt.Errorf("%q is no key: write a character, or a name such as space, left, f5 or ctrl+n", written)
	}
	return key, nil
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
