package solves

import (
	"io"
	"path/filepath"
	"time"

	"cubist/internal/records/exchange"
	"cubist/internal/records/timing"
)

// File is another timer's file, as it was read.
type File struct {
	Name  string
	Logs  []timing.Log
	Notes []string
}

func parseFile(path string, zone *time.Location) (File, error) {
	logs, err := exchange.ReadFile(path, zone)
	return File{Name: filepath.Base(path), Logs: logs}, err
}

func parse(r io.Reader, name string, zone *time.Location) (File, error) {
	logs, err := exchange.Read(r, name, zone)
	return File{Name: name, Logs: logs}, err
}
