package config

import (
	"bytes"
	"errors"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

// place is the part of the text that says most about a setting.
type place struct {
	kind     placeKind
	from, to int
	table    Path // the table in which that part lies, or which it opens
}

type placeKind uint8

const (
	header      placeKind = iota // of the deepest table on the way to the setting, or the text's start
	dottedKey                    // another setting, whose key names a deeper table on the way
	inlineTable                  // that holds the setting, or would
	setting
)

func (f *File) find(path Path) (found place) {
	var (
		parser unstable.Parser
		table  Path
		depth  int // of the place found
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
			if len(table) > depth && path.shared(table) == len(table) {
				found, depth = place{header, from, from, table}, len(table)
			}
			continue
		}
		full := slices.Concat(table, key)
		here := place{dottedKey, int(node.Raw.Offset), int(node.Raw.Offset + node.Raw.Length), table}
		switch shared := path.shared(full); {
		case shared == len(path):
			here.kind = setting
			return here
		case shared == len(full):
			here.kind = inlineTable
			return here
		case shared > max(depth, len(table)):
			found, depth = here, shared
		}
	}
	return found
}

// shared returns how many names two paths begin with.
func (p Path) shared(q Path) (count int) {
	const actions = 2 // keys.letters.r and keys.letters.R are different moves
	for count < min(len(p), len(q)) && (p[count] == q[count] || (count != actions || len(p[count]) > len("R'")) && strings.EqualFold(p[count], q[count])) {
		count++
	}
	return count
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
	withTables := append([]byte(dotted(path[min(len(at.table), last):last])), line...)
	switch {
	case at.kind == setting:
		text = slices.Replace(text, at.from, at.to, bytes.TrimSpace(withTables)...)
	case at.kind == inlineTable:
		return nil, f.ErrorAt(path, errors.New("settings between { and } can be changed only in the file"))
	case at.kind == dottedKey:
		text = slices.Insert(text, at.from, withTables...)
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
