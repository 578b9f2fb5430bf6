package main

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestGenerate(t *testing.T) {
	dir := t.TempDir()
	if err := generate(dir, "1.2.3"); err != nil {
		t.Fatal(err)
	}
	for name, wants := range map[string][]string{
		"completions/cubist.bash":    {"__start_cubist"},
		"completions/cubist.fish":    {"complete -c cubist"},
		"completions/cubist.zsh":     {"#compdef cubist"},
		"completions/cubist.ps1":     {"Register-ArgumentCompleter"},
		"man/cubist.1.gz":            {"cubist 1.2.3", ".SH COMMANDS", "cubist dice", "--version", ".SH EXIT STATUS"},
		"man/cubist-alg-invert.1.gz": {"R U R' U R U2 R'", "--size"},
	} {
		content, err := os.ReadFile(filepath.Join(dir, name))
		if err == nil && strings.HasSuffix(name, ".gz") {
			content, err = unpack(content)
		}
		for _, want := range wants {
			if err != nil || !bytes.Contains(content, []byte(want)) {
				t.Errorf("%s lacks %q (%v)", name, want, err)
			}
		}
	}
}

func unpack(packed []byte) ([]byte, error) {
	r, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(r)
}
