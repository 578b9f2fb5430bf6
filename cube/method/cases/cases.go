// Package cases holds the named cases of CFOP, and recognises them.
//
// A case is only a name and an algorithm. What it looks like is derived: undoing
// the algorithm on a solved cube, with every turn of the top before and after,
// gives every position that it solves.
//
// Every function takes a 3x3 that is held with its cross below.
package cases

import (
	"cmp"
	"slices"
	"strings"

	"cubist/cube"
	"cubist/cube/method/layers"
	"cubist/cube/notation"
)

// Set is a family of cases that together cover one step of a solve.
type Set uint8

// The sets.
const (
	F2L        Set = iota // the pair of the front right slot
	OLL                   // make the top one colour
	PLL                   // move the top's pieces home
	OLLEdges              // the first look of a two-look OLL
	PLLCorners            // the first look of a two-look PLL
	setCount
)

// String returns the set's usual name.
func (s Set) String() string {
	return [...]string{"F2L", "OLL", "PLL", "OLL edges", "PLL corners"}[s]
}

// Cases lists the set. The caller must not change the list.
func (s Set) Cases() []Case { return [...][]Case{f2l, oll, pll, ollEdges, pllCorners}[s] }

// Case is one position of a set. The zero value is no case.
type Case struct {
	Set       Set
	Label     string // such as "27" or "Ua"
	Group     string // the cases that look alike, such as "fish" or "edges only"
	Algorithm string // as cubers write it
}

// Name returns the name under which the case is stored and shown, such as
// "OLL 27" or "PLL Ua", or "" for no case.
func (c Case) Name() string {
	if c.Label == "" {
		return ""
	}
	return c.Set.String() + " " + c.Label
}

// Shape returns the case's nickname, such as "Sune", or else its group.
func (c Case) Shape() string { return cmp.Or(nicknames[c.Name()], c.Group) }

// Title returns the name with the shape, such as "OLL 27 (Sune)".
func (c Case) Title() string { return c.Name() + " (" + c.Shape() + ")" }

// Moves returns the algorithm.
func (c Case) Moves() cube.Moves { return notation.MustParse(layers.Size, c.Algorithm) }

// Position returns a cube that the algorithm solves, held as the given solved cube is.
func (c Case) Position(solved cube.Cube) cube.Cube {
	moves := c.Moves()
	return solved.Apply(layers.HoldLike(solved, solved.Apply(moves...))...).Apply(moves.Inverse()...)
}

// Named returns the case with the given [Case.Name], in any letter case.
func Named(name string) (Case, bool) {
	for set := range setCount {
		all := set.Cases()
		if i := slices.IndexFunc(all, func(c Case) bool { return strings.EqualFold(c.Name(), name) }); i >= 0 {
			return all[i], true
		}
	}
	return Case{}, false
}
