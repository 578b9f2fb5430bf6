package cases

import (
	"errors"
	"fmt"
	"strings"

	"cubist/cube/notation"
)

// Stored is a person's own set as it is kept: already read and checked.
type Stored struct {
	Name  string       `json:"name"`
	Kind  string       `json:"kind"`
	Cases []StoredCase `json:"cases"`
}

// StoredCase is one case of a [Stored] set.
type StoredCase struct {
	Label      string   `json:"label"`
	Nickname   string   `json:"nickname,omitempty"`
	Group      string   `json:"group,omitempty"`
	Algorithms []string `json:"algorithms"`
}

// Stored returns a set from [Parse] in the form for keeping.
func (s Set) Stored() Stored {
	stored := Stored{Name: s.title, Kind: s.Kind()}
	for _, c := range s.Cases() {
		stored.Cases = append(stored.Cases, StoredCase{c.Label, c.Nickname, c.Group, c.Algorithms()})
	}
	return stored
}

// Set is the inverse of [Set.Stored].
func (stored Stored) Set() (Set, error) {
	kind, ok := kindCalled(stored.Kind)
	if err := CheckName(stored.Name); err != nil || !ok {
		return Set{}, errors.Join(err, fmt.Errorf("it is called %q and is of the kind %q", stored.Name, stored.Kind))
	}
	s := newOwnSet(stored.Name, kind)
	for _, c := range stored.Cases {
		for _, algorithm := range c.Algorithms {
			if _, err := notation.Parse(s.size, algorithm); err != nil {
				return Set{}, err
			}
		}
		if usual, others, more := strings.Cut(strings.Join(c.Algorithms, "\n"), "\n"); usual != "" {
			if more {
				others = "\n" + others
			}
			s.cases = append(s.cases, Case{s, tidy(c.Label), tidy(c.Nickname), tidy(c.Group), usual, others})
		}
	}
	if s.cases == nil {
		return Set{}, errors.New("it has no cases")
	}
	return s, nil
}
