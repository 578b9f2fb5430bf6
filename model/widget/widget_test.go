package widget_test

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"cubist/internal/scheme"
	"cubist/model/widget"
	"cubist/view"
)

func theme() *view.Theme { return view.NewTheme(colorprofile.TrueColor, scheme.Standard(), false) }

func longTable(asked *int) widget.Table {
	return widget.Table{
		Zone: "rows", Count: 200_000, Cursor: 100_000,
		Columns: []widget.Column{{Title: "No.", Width: 7, Right: true}, {Title: "Name"}, {Title: "Time", Width: 6, Right: true}},
		Row: func(i int) []string {
			*asked++
			return []string{strconv.Itoa(i), "a long name of a row", "9.99"}
		},
	}
}

func TestATableAsksOnlyForTheRowsInSight(t *testing.T) {
	asked := 0
	block := longTable(&asked).View(theme(), 26, 4)
	want := "    No. Name          Time\n  99999 a long nam…   9.99\n 100000 a long nam…   9.99\n 100001 a long nam…   9.99"
	if got := ansi.Strip(block.String()); got != want || asked != 3 {
		t.Errorf("asked for %d rows, and drew\n%s", asked, got)
	}
	if zone, _ := block.ZoneAt(0, 3); zone.Index != 100_001 {
		t.Errorf("the last line is row %d", zone.Index)
	}
}

func TestATableFitsAnySize(t *testing.T) {
	for count := range 4 {
		for height := 1; height < 6; height++ {
			table := longTable(new(int))
			table.Count, table.Cursor = count, count-1
			if block := table.View(theme(), 9, height); block.Height() != height || block.Width != 9 {
				t.Errorf("%d rows in %d lines: %dx%d", count, height, block.Width, block.Height())
			}
		}
	}
}

func BenchmarkTable(b *testing.B) {
	table, t := longTable(new(int)), theme()
	for b.Loop() {
		table.View(t, 60, 55)
	}
}

func BenchmarkHelpLine(b *testing.B) {
	keys, t := slices.Repeat([]view.KeyHelp{{Key: "space", Does: "scramble"}}, 6), theme()
	for b.Loop() {
		widget.HelpLine(t, keys, keys[:2], 120)
	}
}

func TestAPagerStopsAtItsEndsAndShowsAScrollbar(t *testing.T) {
	var pager widget.Pager
	pager.Set(view.Tight("a", "b", "c", "d"), 2)
	pager.Scroll(9)
	if got := ansi.Strip(theme().Pane("", "", pager.View(), 4, 4).String()); got != "╭──╮\n│c │\n│d ▐\n╰──╯" || pager.More() {
		t.Errorf("at the end:\n%s", got)
	}
	pager.Set(view.Tight("a", "b", "c", "d"), 4)
	if got := pager.View().String(); got != "a\nb\nc\nd" || pager.Bindings() != nil {
		t.Errorf("with room for all:\n%s", got)
	}
}

func TestProgressFillsItsShare(t *testing.T) {
	for share, want := range map[float64]string{-1: "────", 0.5: "━━──", 2: "━━━━"} {
		if got := ansi.Strip(widget.Progress(theme(), share, 4)); got != want {
			t.Errorf("%v is drawn %s", share, got)
		}
	}
}

func TestSearchPutsNamesBeforeMentions(t *testing.T) {
	entries := []widget.Searchable{
		widget.NewSearchable("delete the solve", "delete", "Timer"),
		widget.NewSearchable("unsolved", "", ""),
		widget.NewSearchable("the solver's whole answer", "solve", "Play"),
		widget.NewSearchable("scramble", "scramble", "Play"),
	}
	for query, want := range map[string][]int{
		"": {0, 1, 2, 3}, "Solve": {2, 0, 1}, "sol": {2, 0, 1}, "timer  solve": {0}, "scrmbl": {3}, "zz": nil,
	} {
		if got := widget.Search(query, entries); !slices.Equal(got, want) {
			t.Errorf("%q finds %v, want %v", query, got, want)
		}
	}
}

func BenchmarkSearch(b *testing.B) {
	entries := make([]widget.Searchable, 200_000)
	for i := range entries {
		entries[i] = widget.NewSearchable("Session "+strconv.Itoa(i), "", "3x3 one-handed")
	}
	for _, query := range []string{"e", "one 77", "zz"} {
		b.Run(query, func(b *testing.B) {
			for b.Loop() {
				widget.Search(query, entries)
			}
		})
	}
}

func TestPathsAreCompleted(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	t.Chdir(home)
	for _, name := range []string{"times/my solves.csv", "timer.txt", "Tiles", ".hidden"} {
		path := filepath.Join(home, name)
		if os.MkdirAll(filepath.Dir(path), 0o700) != nil || os.WriteFile(path, nil, 0o600) != nil {
			t.Fatal("cannot make", name)
		}
	}
	for typed, want := range map[string]string{
		"ti": "timer.txt|times/", "~/times/m": "~/times/my solves.csv", "~/": "~/Tiles|~/timer.txt|~/times/", ".h": ".hidden", "nowhere/x": "",
	} {
		if got := strings.Join(widget.CompletePath(typed), "|"); got != want {
			t.Errorf("%q completes to %q, want %q", typed, got, want)
		}
	}
}
