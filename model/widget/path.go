package widget

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"cubist/internal/plain"
)

// PathOf reads a path as people type it, or as a terminal pastes a dropped file.
func PathOf(typed string) (string, error) {
	path := typed
	if strings.HasPrefix(typed, `"`) || strings.HasPrefix(typed, "'") {
		path = strings.TrimSuffix(typed[1:], typed[:1])
	}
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

// FileOf is [PathOf] for a file that is to be read. Its errors leave out the path, which is still in the box.
func FileOf(typed string) (string, error) {
	path, err := PathOf(typed)
	if err != nil {
		return "", err
	}
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return "", errors.Unwrap(err)
	case !info.Mode().IsRegular():
		return "", errors.New("that is not a file")
	}
	return path, nil
}

// CompletePath returns the files and folders whose paths start with what is typed,
// for [Field.Suggest]. Hidden ones are offered only after a dot.
func CompletePath(typed string) (paths []string) {
	folder, start := filepath.Split(typed)
	resolved, err := PathOf(folder + ".")
	if err != nil {
		return nil
	}
	entries, _ := os.ReadDir(resolved) // a folder that cannot be read has nothing to offer
	for _, entry := range entries {
		name := entry.Name()
		if !strings.HasPrefix(name, start) || start == "" && name[0] == '.' || plain.Line(name) != name {
			continue
		}
		if isFolder(resolved, entry) {
			name += "/"
		}
		paths = append(paths, folder+name)
	}
	return paths
}

func isFolder(parent string, entry os.DirEntry) bool {
	if entry.Type()&os.ModeSymlink == 0 {
		return entry.IsDir()
	}
	target, err := os.Stat(filepath.Join(parent, entry.Name()))
	return err == nil && target.IsDir()
}
