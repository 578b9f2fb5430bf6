package widget

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// PathOf reads a path as people type it, or as a terminal pastes a dropped file.
func PathOf(typed string) (string, error) {
	path := strings.Trim(typed, `"'`)
	if path == "" {
		return "", errors.New("type the name of a file")
	}
	if path == typed && filepath.Separator == '/' {
		path = regexp.MustCompile(`\\(.)`).ReplaceAllString(path, "$1")
	}
	if rest, fromHome := strings.CutPrefix(filepath.ToSlash(path), "~/"); fromHome {
		home, err := os.UserHomeDir()
		return filepath.Join(home, rest), err
	}
	return filepath.Abs(path)
}
