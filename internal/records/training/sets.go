package training

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"cubist/cube/method/cases"
	"cubist/internal/plain"
	"cubist/internal/records/store"
)

const sets = store.Map[cases.Stored]("train/sets") // by key

func readSets(records *store.Store) (own []cases.Set, failure error) {
	stored, failure := sets.Read(records)
	for _, key := range slices.Sorted(maps.Keys(stored)) {
		set, err := stored[key].Set()
		if err != nil {
			failure = cmp.Or(failure, fmt.Errorf("your set %q cannot be read, and is left as it is: %w", stored[key].Name, err))
			continue
		}
		own = append(own, set)
	}
	return own, failure
}

// Sets lists the built-in sets and then the player's own.
func (m *Memory) Sets() []cases.Set { return slices.Concat(cases.All(), m.own) }

// AddSet keeps a set from [cases.Parse], in place of any with the same name. Times
// and marks go by the cases' names, so they outlive that.
func (m *Memory) AddSet(set cases.Set) Save {
	m.forget(set)
	m.own = append(m.own, set)
	slices.SortFunc(m.own, func(a, b cases.Set) int { return cmp.Compare(a.Key(), b.Key()) })
	return change(m, sets, map[string]cases.Stored{}, func(all map[string]cases.Stored) {
		all[set.Key()] = set.Stored()
	})
}

// RemoveSet forgets one of the player's sets. Its times and marks are kept, should it come back.
func (m *Memory) RemoveSet(set cases.Set) Save {
	m.forget(set)
	return change(m, sets, map[string]cases.Stored{}, func(all map[string]cases.Stored) { delete(all, set.Key()) })
}

func (m *Memory) forget(set cases.Set) {
	m.own = slices.DeleteFunc(slices.Clone(m.own), func(other cases.Set) bool { return other.Key() == set.Key() })
}

// ReadList returns a list of algorithms as plain text, cut a little past the longest that [cases.Parse] takes.
func ReadList(r io.Reader) (string, error) {
	text, err := io.ReadAll(io.LimitReader(plain.Reader(r), cases.MaxList+1))
	if len(text) > cases.MaxList { // it must stay too long
		return string(text), err
	}
	return ansi.Strip(string(text)), err
}

// ReadListFile is [ReadList] for a file. It also returns the name that the file suggests for the set.
func ReadListFile(path string) (list, name string, err error) {
	file, err := os.Open(path)
	if err != nil {
		return "", "", err
	}
	list, err = ReadList(file)
	name = strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	if _, builtIn := cases.Find(cases.All(), name); builtIn {
		name = "my " + name
	}
	return list, name, errors.Join(err, file.Close())
}

// Describe says what a new set has been taken for.
func Describe(set cases.Set) string {
	count := fmt.Sprint(len(set.Cases()), " cases")
	if len(set.Cases()) == 1 {
		count = "1 case"
	}
	return fmt.Sprintf("%s: %s of the kind %s. Its drill says: “%s”", set, count, set.Kind(), set.Task())
}
