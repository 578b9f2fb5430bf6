// Package cases holds algorithm sets, and recognises their cases.
//
// A case is only a name and its algorithms. What it looks like is derived: undoing
// the first on a solved cube, with every AUF before and after, gives every position
// that it solves. The built-in sets are the files in sets/, in the form that
// [Parse] reads.
//
// Every function takes a cube that is held with its first layer below.
package cases

import (
	"cmp"
	"slices"
	"strings"

	"cubist/cube"
	"cubist/cube/notation"
)

// Case is one position of a set. The zero value is no case.
type Case struct {
	Set       Set
	Label     string // such as "27" or "Ua"
	Nickname  string // such as "Sune"; most have none
	Group     string // the cases that look alike, such as "fish" or "edges only"
	Algorithm string // as cubers write it

	alternatives string // one a line, so that cases stay comparable
}

// Name returns the name under which the case is stored and shown, such as
// "OLL 27" or "PLL Ua", or "" for no case.
func (c Case) Name() string {
	if c.Label == "" {
		return ""
	}
	return c.Set.String() + " " + c.Label
}

// Shape returns the case's nickname, or else its group.
func (c Case) Shape() string { return cmp.Or(c.Nickname, c.Group) }

// Title returns the name with the shape, such as "OLL 27 (Sune)".
func (c Case) Title() string {
	if c.Shape() == "" {
		return c.Name()
	}
	return c.Name() + " (" + c.Shape() + ")"
}

// Algorithms returns the usual algorithm and then its alternatives, which may
// expect the top turned another way.
func (c Case) Algorithms() []string {
	return strings.Split(c.Algorithm+c.alternatives, "\n")
}

// Moves returns the algorithm.
func (c Case) Moves() cube.Moves {
	if c.Algorithm == "" {
		return nil
	}
	return notation.MustParse(c.Set.Size(), c.Algorithm)
}

// Position returns a cube that the algorithm solves, held as the given solved cube is.
func (c Case) Position(solved cube.Cube) cube.Cube { return c.Set.undo(solved, c.Moves()) }

// Named returns the built-in case with the given [Case.Name], in any letter case.
func Named(name string) (Case, bool) {
	for _, set := range All() {
		if !strings.HasPrefix(strings.ToLower(name), strings.ToLower(set.String())) {
			continue
		}
		if i := slices.IndexFunc(set.Cases(), func(c Case) bool { return strings.EqualFold(c.Name(), name) }); i >= 0 {
			return set.Cases()[i], true
		}
	}
	return Case{}, false
}
