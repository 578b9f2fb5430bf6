package config

import (
	"bytes"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"github.com/google/renameio/v2/maybe"
	"github.com/pelletier/go-toml/v2"

	"cubist/internal/plain"
)

// FileName is the name of the file in the config folder.
const FileName = "config.toml"

// MaxSize is the most bytes that the file may hold.
const MaxSize = 1 << 18

//go:embed template.toml
var template []byte

// File is the settings together with the text that they were read from.
type File struct {
	Config
	Name string
	text []byte
}

// Default returns the settings of a player who has changed none.
func Default() (*File, error) { return Parse(FileName, template) }

// Load reads the file in a folder. Without one, the defaults hold.
func Load(dir string) (*File, error) {
	name := filepath.Join(dir, FileName)
	if _, err := os.Stat(dir); err != nil {
		return Parse(name, template) // also for a home that is missing, or not ours
	}
	file, err := os.Open(name)
	if errors.Is(err, fs.ErrNotExist) {
		return Parse(name, template)
	} else if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	text, err := io.ReadAll(io.LimitReader(plain.Reader(file), MaxSize+1))
	if err != nil {
		return nil, err
	}
	return Parse(name, text)
}

// Parse reads the text of a file. Whatever it leaves out has its default.
func Parse(name string, text []byte) (*File, error) {
	if len(text) > MaxSize {
		return nil, fmt.Errorf("%s is larger than the limit of %d KiB", name, MaxSize>>10)
	}
	f := &File{Name: name, text: text}
	for _, layer := range [][]byte{template, text} {
		err := toml.NewDecoder(bytes.NewReader(layer)).DisallowUnknownFields().Decode(&f.Config)
		if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
			line, _ := unknown.Errors[0].Position()
			return nil, &Error{name, line, fmt.Errorf("there is no setting %q", strings.Join(unknown.Errors[0].Key(), "."))}
		}
		if bad, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, _ := bad.Position()
			return nil, &Error{name, line, reasonFor(bad, layer)}
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	if err := f.resolve(); err != nil {
		return nil, err
	}
	return f, nil
}

// reasonFor words the library's error for a player, who has no use for Go's types.
func reasonFor(bad *toml.DecodeError, text []byte) error {
	line, column := bad.Position()
	if lines := bytes.Split(text, []byte("\n")); line <= len(lines) && column <= len(lines[line-1]) {
		// The library names only the first byte of such a character.
		if r, size := utf8.DecodeRune(lines[line-1][column-1:]); size > 1 {
			return fmt.Errorf("%#U cannot stand here; use plain blanks and straight quotes", r)
		}
	}
	reason := strings.TrimPrefix(bad.Error(), "toml: ")
	for goType, kind := range map[string]string{"bool": "true or false", "int": "a whole number", "string": "a text in quotes"} {
		if strings.HasPrefix(reason, "cannot decode") && strings.HasSuffix(reason, " "+goType) {
			return fmt.Errorf("%s must be %s", strings.Join(bad.Key(), "."), kind)
		}
	}
	return errors.New(reason)
}

// Save writes the file whole or not at all. A symbolic link stays one.
func (f *File) Save() error {
	if err := os.MkdirAll(filepath.Dir(f.Name), 0o700); err != nil {
		return err
	}
	name, err := filepath.EvalSymlinks(f.Name)
	if err != nil {
		name = f.Name // it is new
	}
	return maybe.WriteFile(name, f.text, 0o644)
}

// Error is a mistake in the file.
type Error struct {
	File   string
	Line   int
	Reason error
}

func (e *Error) Error() string { return fmt.Sprintf("%s, line %d: %v", e.File, e.Line, e.Reason) }

// ErrorAt returns an error that names the line of a setting.
func (f *File) ErrorAt(path Path, reason error) *Error {
	return &Error{f.Name, 1 + bytes.Count(f.text[:f.find(path).from], []byte("\n")), reason}
}
