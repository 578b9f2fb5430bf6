package journey

import (
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

// TestImportsPointTowardsTheCube holds the shape that docs/architecture.md describes.
func TestImportsPointTowardsTheCube(t *testing.T) {
	rules := []struct{ imported, onlyBy string }{
		{`^charm.land/(bubbletea|bubbles)`, `^cubist/model`},
		{`^charm.land/lipgloss`, `^cubist/view`},
		{`^cubist/internal/cli$`, `^cubist($|/internal/packaging$)`},
		{`^cubist/model/(play|timer|stats|learn|train|paint|exercises)$`, `^cubist/model$`},
		{`^cubist/internal/records/store$`, `^cubist/(internal/|model/(screen|solves|cubes|modeltest)$)`},
		{`^cubist/model`, `^cubist/(model|internal/cli$)`},
		{`^cubist/view`, `^cubist/(model|view|internal/cli$)`},
		{`^cubist/internal`, `^cubist($|/(model|view|internal))`},
		{`^(os|net|syscall|log|math/rand)$`, `^cubist($|/(model|internal))|/gen\w*$`},
	}
	listing, err := exec.Command("go", "list", "-f", "{{.ImportPath}} {{join .Imports \" \"}}", "cubist/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(listing)) {
		importer, imports, _ := strings.Cut(line, " ")
		for imported := range strings.FieldsSeq(imports) {
			for _, rule := range rules {
				if regexp.MustCompile(rule.imported).MatchString(imported) && !regexp.MustCompile(rule.onlyBy).MatchString(importer) {
					t.Errorf("%s must not import %s", importer, imported)
				}
			}
		}
	}
}
