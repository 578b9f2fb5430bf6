package config

import (
	"bytes"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

// place is the part of the text that says most about a setting: the setting
// itself, or else the header of the deepest table on the way to it.
type place struct {
	from, to int
	table    Path // the table in which that part lies, or which it opens
	exact    bool
}

func (f *File) find(path Path) (found place) {
	var (
		parser unstable.Parser
		table  Path
	)
	for parser.Reset(f.text); parser.NextExpression(); {
		node := parser.Expression()
		var key Path
		from := 0
		for parts := node.Key(); parts.Next(); {
			key, from = append(key, string(parts.Node().Data)), int(parts.Node().Raw.Offset)
		}
		if node.Kind != unstable.KeyValue {
			table = key
			if len(table) > len(found.table) && path.startsWith(table) {
				found = place{from: from, table: table}
			}
		} else if full := slices.Concat(table, key); path.startsWith(full) || full.startsWith(path) {
			return place{int(node.Raw.Offset), int(node.Raw.Offset + node.Raw.Length), table, len(full) == len(path)}
		}
	}
	return found
}

func (p Path) startsWith(start Path) bool {
	return len(start) <= len(p) && slices.EqualFunc(p[:len(start)], start, func(a, b string) bool {
		return a == b || len(a) > 2 && strings.EqualFold(a, b) // moves such as r and R differ
	})
}

// With returns the file with one setting changed. All else in its text stays as
// the player wrote it, comments included.
func With[T string | int | bool](f *File, path Path, value T) (*File, error) {
	at, last := f.find(path), len(path)-1
	line, err := toml.Marshal(map[string]T{path[last]: value})
	if err != nil {
		return nil, err
	}
	text := slices.Concat(bytes.TrimRight(f.text, "\n"), []byte("\n"))
	switch {
	case at.exact:
		text = slices.Replace(text, at.from, at.to, append([]byte(dotted(path[len(at.table):last])), bytes.TrimSpace(line)...)...)
	case last == 0:
		text = slices.Concat(line, text)
	case len(at.table) == last:
		text = slices.Insert(text, at.from+bytes.IndexByte(text[at.from:], '\n')+1, line...)
	default:
		text = slices.Concat(text, []byte("\n["+strings.Join(path[:last], ".")+"]\n"), line)
	}
	return Parse(f.Name, text)
}

func dotted(tables Path) string { return strings.Join(append(slices.Clone(tables), ""), ".") }
