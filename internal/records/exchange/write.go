package exchange

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"

	"cubist/internal/records/timing"
)

// Format is a kind of file that cubist writes.
type Format string

// The formats.
const (
	CsTimer Format = "cstimer"
	CSV     Format = "csv"
)

// Write writes the sessions in a format that [Parse] reads back.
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
	err = errors.Join(Write(file, format, logs), file.Sync(), file.Close())
	if err != nil {
		_ = os.Remove(path)
	}
	return err
}

// asItCounts marks a solve without a time, which an older cubist could store, as the DNF that it is.
func asItCounts(solve timing.Solve) timing.Solve {
	if solve.Time == 0 {
		return solve.Failed()
	}
	return solve
}
