// Package exchange reads and writes the files in which timers hand over solves:
// csTimer's JSON and CSV, Twisty Timer's backup and export, and cubist's own CSV.
package exchange

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
	"unicode/utf8"

	"cubist/internal/plain"
	"cubist/internal/records/timing"
)

// Limits on one file.
const (
	MaxFile     = 256 << 20 // bytes
	MaxSolves   = 1_000_000
	MaxSessions = 5_000
	MaxPhases   = 100 // of one solve
)

var (
	errTooLarge  = fmt.Errorf("the file is larger than the limit of %d MiB", MaxFile>>20)
	errSolves    = fmt.Errorf("the file has more than the limit of %d solves", MaxSolves)
	errSessions  = fmt.Errorf("the file has more than the limit of %d sessions", MaxSessions)
	errPhases    = fmt.Errorf("the solve has more than the limit of %d phases", MaxPhases)
	errNoFormat  = errors.New("this is no export of csTimer, Twisty Timer or cubist: it is not JSON, and has none of their column names")
	errWorkbook  = errors.New("this is a spreadsheet's own file or an archive; save the solves as CSV")
	errEmptyFile = errors.New("the file is empty")
)

// ReadFile is [Read] for a file, which lends its name to a session that has none.
func ReadFile(path string, zone *time.Location) ([]timing.Log, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, errors.Unwrap(err) // the caller knows the path
	}
	defer func() { _ = file.Close() }()
	return Read(file, strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), zone)
}

// Read tells a file's format from its content, and returns the sessions that hold
// a solve, each in the file's order. The name is for a session that has none, and
// the zone for dates that have none. One bad solve is an error for the whole file.
func Read(r io.Reader, name string, zone *time.Location) ([]timing.Log, error) {
	text, err := readText(r)
	if err != nil {
		return nil, err
	}
	switch start := strings.TrimSpace(text); {
	case len(text) > MaxFile:
		return nil, errTooLarge
	case start == "":
		return nil, errEmptyFile
	case strings.HasPrefix(text, "PK\x03\x04"), strings.HasPrefix(text, "\xd0\xcf\x11\xe0"):
		return nil, errWorkbook
	case !utf8.ValidString(text):
		return nil, fmt.Errorf("line %d is not UTF-8 text; save the file as UTF-8", firstInvalidLine(text))
	case start[0] == '{':
		return readCsTimer(text)
	}
	logs, err := readTable(text, name, zone)
	if errors.Is(err, errNoFormat) && strings.Contains(text, `"session1"`) {
		return readCsTimer(text) // to say what stands before the JSON
	}
	return logs, err
}

// readText looks at a file's size first, to refuse it at once or to make room only once.
func readText(r io.Reader) (string, error) {
	var text strings.Builder
	if file, ok := r.(fs.File); ok {
		switch info, err := file.Stat(); {
		case err != nil:
			return "", err
		case info.IsDir():
			return "", errors.New("this is a folder, not a file")
		case info.Size() > MaxFile:
			return "", errTooLarge
		default:
			text.Grow(int(info.Size()))
		}
	}
	_, err := io.Copy(&text, io.LimitReader(plain.Reader(r), MaxFile+1))
	return text.String(), err
}

func firstInvalidLine(text string) (number int) {
	for line := range strings.Lines(text) {
		if number++; !utf8.ValidString(line) {
			break
		}
	}
	return number
}

// Format is a kind of file that cubist writes.
type Format string

// The formats.
const (
	CsTimer Format = "cstimer"
	CSV     Format = "csv"
)

// Write writes the sessions in a format that [Read] reads back.
func Write(w io.Writer, format Format, logs []timing.Log) error {
	if format == CSV {
		return writeCSV(w, logs)
	}
	return writeCsTimer(w, logs)
}

// WriteFile is [Write] to a new file: CSV if the name ends in .csv, and else for
// csTimer. It replaces no file, and leaves none behind if it fails.
func WriteFile(path string, logs []timing.Log) error {
	format := CsTimer
	if strings.EqualFold(filepath.Ext(path), ".csv") {
		format = CSV
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return errors.Unwrap(err)
	}
	if err = errors.Join(Write(file, format, logs), file.Sync(), file.Close()); err != nil {
		_ = os.Remove(path)
	}
	return err
}

// collector gathers a file's solves by session, within the limits.
type collector struct {
	logs   []timing.Log
	index  map[timing.Session]int
	solves int
}

// add puts a solve into a session. Sessions of one name differ by the number
// that their file gives them, which stands in for the ID.
func (c *collector) add(session timing.Session, solve timing.Solve) error {
	if err := solve.Check(); err != nil {
		return err
	}
	if c.solves++; c.solves > MaxSolves {
		return errSolves
	}
	at, known := c.index[session]
	if !known {
		if at = len(c.logs); at == MaxSessions {
			return errSessions
		}
		if c.index == nil {
			c.index = map[timing.Session]int{}
		}
		c.index[session] = at
		c.logs = append(c.logs, timing.Log{Session: session})
	}
	c.logs[at].Solves = append(c.logs[at].Solves, solve)
	return nil
}

// sessions returns what was gathered, without the file's numbers. Solves whose
// numbers rise are as they were exported, and keep that order whatever their dates.
func (c *collector) sessions() []timing.Log {
	for i := range c.logs {
		log, rising, last := &c.logs[i], true, int64(0)
		for j, solve := range log.Solves {
			rising, last, log.Solves[j].ID = rising && solve.ID > last, solve.ID, 0
		}
		log.ID, log.KeepOrder = 0, (log.KeepOrder || rising) && log.GoesBack()
	}
	return c.logs
}
