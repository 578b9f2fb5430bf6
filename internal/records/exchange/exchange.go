// Package exchange reads the files in which timers and people keep solves, and writes
// csTimer's and cubist's own.
//
// A file is JSON (json.go), a table (table.go) or a list of times (list.go). Each
// timer's format is a short description in a file of its name.
package exchange

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"time"

	"cubist/internal/records/timing"
)

// Limits on one file.
const (
	MaxFile     = 256 << 20 // bytes
	MaxSolves   = 1_000_000
	MaxSessions = 5_000
	MaxPhases   = 100   // of one solve
	MaxColumns  = 1_000 // of a table
)

var (
	errTooLarge = fmt.Errorf("the file is larger than the limit of %d MiB", MaxFile>>20)
	errSolves   = fmt.Errorf("the file has more than the limit of %d solves", MaxSolves)
	errSessions = fmt.Errorf("the file has more than the limit of %d sessions", MaxSessions)
	errPhases   = fmt.Errorf("the solve has more than the limit of %d phases", MaxPhases)
	errNoFormat = errors.New("this is no export of a timer that cubist knows, no table with a column named Time, and no list of times")
)

// File is what a file holds.
type File struct {
	Name   string
	Format string       // such as "csTimer's CSV"
	Logs   []timing.Log // the sessions that hold a solve
	Notes  []string     // what was left out or had to be assumed; they must be shown
}

// ParseFile is [Parse] for a file, which lends its name to a session that has none.
func ParseFile(path string, zone *time.Location) (File, error) {
	source, err := os.Open(path)
	if err != nil {
		return File{}, errors.Unwrap(err) // the caller knows the path
	}
	defer func() { _ = source.Close() }()
	file, err := Parse(source, strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), zone)
	file.Name = filepath.Base(path)
	return file, err
}

// Parse tells a file's format from its content, and reads it. The name is for a
// session that has none, and the zone for dates that have none. A row without a time
// is left out. One that cannot be understood is an error for the whole file.
func Parse(r io.Reader, name string, zone *time.Location) (File, error) {
	text, err := readText(r)
	if err != nil {
		return File{}, err
	}
	read, err := readerFor(text, zone)
	if err != nil {
		return File{}, err
	}
	if mayPassLimit(text) { // find out first, while keeping nothing
		if err := read(&collector{countOnly: true, dates: dateReader{zone: zone}}); errors.Is(err, errSolves) {
			return File{}, errSolves
		}
	}
	found := &collector{dates: dateReader{zone: zone}}
	if err := read(found); err != nil {
		return File{}, err
	}
	file := found.file(name)
	if err := found.checkBare(file.Logs); err != nil {
		return File{}, err
	}
	return file, nil
}

func readerFor(text string, zone *time.Location) (func(*collector) error, error) {
	if bare := withoutFences(text); strings.HasPrefix(strings.TrimSpace(bare), "{") {
		return func(found *collector) error { return readJSON(bare, found) }, nil
	}
	if t, ok := findTable(text, zone); ok {
		return t.read, nil
	}
	if strings.Contains(text, `":[`) && syntaxError(text) != nil {
		return nil, syntaxError(text) // to say what stands before the JSON
	}
	return func(found *collector) error { return readList(text, found) }, nil
}

// mayPassLimit counts the marks of which every solve has one: a bracket, a line's end or a time's.
func mayPassLimit(text string) bool {
	if strings.HasPrefix(strings.TrimSpace(withoutFences(text)), "{") {
		return strings.Count(text, "[")/2+strings.Count(text, "{") > MaxSolves
	}
	return strings.Count(text, "\n") > MaxSolves || strings.Count(text, ", ") > MaxSolves
}

// pattern returns a regular expression that is compiled when it is first used.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}
