package cases

import (
	"embed"
	"slices"
	"strings"
	"sync"

	"cubist/cube"
	"cubist/cube/method/layers"
)

// Set is a family of cases that share one step of a solve. Sets are comparable.
type Set struct{ *set }

type set struct {
	key, title, about string
	*step

	read       sync.Once
	cases      []Case
	catalogued sync.Once
	catalogue  map[look]Match
}

// step is what the algorithms of a set begin with and achieve.
type step struct {
	size     int
	from, to layers.Goal
	kept     string // from, in words
	task     string // to, as an instruction
	// ignoresM says that the middle slice may be turned, as between Roux's blocks.
	ignoresM bool
}

const (
	top        = layers.TopEdges | layers.TopCorners
	pair       = layers.FR | layers.DFR
	blocks     = layers.LeftBlock | layers.RightBlock
	allCorners = layers.BottomCorners | layers.TopCorners

	twoLayers    = "the first two layers"
	twoLayersEO  = "the first two layers and the top cross"
	threeSlots   = "the cross and the other three pairs"
	finishTask   = "Finish the cube."
	cornersTask  = "Solve the top corners."
	orientedTask = "Make the top one colour."
)

var (
	f2lGoal      = layers.Goal{Solved: layers.F2L}
	edgesGoal    = layers.Goal{Solved: layers.F2L, Oriented: layers.TopEdges}
	orientedGoal = layers.Goal{Solved: layers.F2L, Oriented: top}
	solvedGoal   = layers.Goal{Solved: layers.Whole, AnyAUF: true}
	blocksGoal   = layers.Goal{Solved: blocks}
	cornersGoal  = layers.Goal{Solved: blocks | allCorners, AnyAUF: true}
	pocketGoal   = layers.Goal{Solved: allCorners, AnyAUF: true}

	egStep = step{size: 2, from: layers.Goal{Oriented: layers.BottomCorners}, to: pocketGoal, kept: "the bottom face", task: finishTask}
)

// The built-in sets.
var (
	F2L = Set{&set{key: "f2l", title: "F2L", about: "the pair of the front right slot", step: &step{
		size: 3, from: layers.Goal{Solved: layers.F2L &^ pair}, to: f2lGoal, kept: threeSlots, task: "Solve the pair at the front right."}}}
	OLL = Set{&set{key: "oll", title: "OLL", about: "make the top one colour", step: &step{
		size: 3, from: f2lGoal, to: orientedGoal, kept: twoLayers, task: orientedTask}}}
	PLL = Set{&set{key: "pll", title: "PLL", about: "move the top's pieces home", step: &step{
		size: 3, from: orientedGoal, to: solvedGoal, kept: "the first two layers and the top face", task: finishTask}}}
	COLL = Set{&set{key: "coll", title: "COLL", about: "the top corners, when the edges are oriented", step: &step{
		size: 3, from: edgesGoal, to: layers.Goal{Solved: layers.F2L | layers.TopCorners, Oriented: layers.TopEdges, AnyAUF: true},
		kept: twoLayersEO, task: "Solve the top corners, and keep the top cross."}}}
	ZBLL = Set{&set{key: "zbll", title: "ZBLL", about: "the whole top, when the edges are oriented", step: &step{
		size: 3, from: edgesGoal, to: solvedGoal, kept: twoLayersEO, task: finishTask}}}
	CMLL = Set{&set{key: "cmll", title: "CMLL", about: "the top corners after Roux's blocks", step: &step{
		size: 3, from: blocksGoal, to: cornersGoal, kept: "the two blocks", task: cornersTask, ignoresM: true}}}
	WV = Set{&set{key: "wv", title: "WV", about: "Winter Variation: last pair and top corners", step: &step{
		size: 3, from: layers.Goal{Solved: layers.F2L &^ pair, Oriented: layers.AllEdges}, to: orientedGoal,
		kept: threeSlots + " with every edge oriented", task: "Put in the pair, and make the top one colour."}}}
	CLL = Set{&set{key: "cll", title: "CLL", about: "2x2: the top, when the bottom layer is solved", step: &step{
		size: 2, from: layers.Goal{Solved: layers.BottomCorners}, to: pocketGoal, kept: "the bottom layer", task: finishTask}}}
	EG1 = Set{&set{key: "eg1", title: "EG-1", about: "2x2: the rest, with a bottom bar at the back", step: &egStep}}
	EG2 = Set{&set{key: "eg2", title: "EG-2", about: "2x2: the rest, when the bottom has no bar", step: &egStep}}

	OLLEdges = Set{&set{key: "oll-edges", title: "OLL edges", about: "two-look OLL, before OLL 21 to 27", step: &step{
		size: 3, from: f2lGoal, to: edgesGoal, kept: twoLayers, task: "Make a cross on top."}}}
	PLLCorners = Set{&set{key: "pll-corners", title: "PLL corners", about: "two-look PLL, before H, Ua, Ub or Z", step: &step{
		size: 3, from: orientedGoal, to: layers.Goal{Solved: layers.F2L | layers.TopCorners, Oriented: layers.TopEdges, AnyAUF: true},
		kept: "the first two layers and the top face", task: cornersTask}}}
	CMLLOrient = Set{&set{key: "cmll-orient", title: "CMLL orient", about: "two-look CMLL, the first look", step: &step{
		size: 3, from: blocksGoal, to: layers.Goal{Solved: blocks, Oriented: layers.TopCorners},
		kept: "the two blocks", task: "Turn the top corners' top colour up.", ignoresM: true}}}
	CMLLPermute = Set{&set{key: "cmll-permute", title: "CMLL permute", about: "two-look CMLL, the second look", step: &step{
		size: 3, from: layers.Goal{Solved: blocks, Oriented: layers.TopCorners}, to: cornersGoal,
		kept: "the two blocks with the top corners oriented", task: cornersTask, ignoresM: true}}}
)

// All lists the built-in sets.
func All() []Set {
	return []Set{F2L, OLL, PLL, COLL, ZBLL, WV, CMLL, CLL, EG1, EG2, OLLEdges, PLLCorners, CMLLOrient, CMLLPermute}
}

// Find returns the set among these that has the key or the title, in any letter case.
func Find(sets []Set, name string) (Set, bool) {
	i := slices.IndexFunc(sets, func(s Set) bool { return strings.EqualFold(s.key, name) || strings.EqualFold(s.title, name) })
	if i < 0 {
		return Set{}, false
	}
	return sets[i], true
}

// Key returns the name by which the set is asked for and stored, such as "eg1".
func (s Set) Key() string { return s.key }

// String returns the set's usual name, such as "EG-1".
func (s Set) String() string { return s.title }

// About says in a few words what the set is for.
func (s Set) About() string { return s.about }

// Size returns the size of cube that the set is for.
func (s Set) Size() int { return s.size }

// From returns what is done before the set's step.
func (s Set) From() layers.Goal { return s.from }

// Goal returns what is done after it.
func (s Set) Goal() layers.Goal { return s.to }

// Task returns the goal as an instruction.
func (s Set) Task() string { return s.task }

// Solved names the least that must be solved for the set's goal to hold.
func (s Set) Solved() string {
	switch {
	case s.finishes():
		return "the cube"
	case s.ignoresM:
		return "the blocks and the corners"
	case s.to.AnyAUF:
		return "two layers, the top face and its corners"
	case s.to == f2lGoal:
		return "two layers"
	}
	return "two layers and the top face"
}

// Own reports whether the set came from [Parse].
func (s Set) Own() bool { return !slices.Contains(All(), s) }

//go:embed sets
var files embed.FS

// Cases lists the set. The caller must not change the list.
func (s Set) Cases() []Case {
	s.read.Do(func() {
		if s.cases != nil {
			return
		}
		text, err := files.ReadFile("sets/" + s.key + ".txt")
		if err != nil {
			panic(err)
		}
		entries, err := readList(string(text))
		if err != nil {
			panic(err)
		}
		s.cases = s.casesOf(entries)
	})
	return s.cases
}

// Matters reports whether the set's goal asks anything of a sticker of the cube,
// which is what a picture of a case should show.
func (s Set) Matters(c cube.Cube) []bool {
	view, matters := s.see(c), make([]bool, c.Len())
	for sticker := range matters {
		wide := layers.Widen(s.size, sticker)
		piece := view.In(layers.PlaceAt(wide))
		matters[sticker] = piece.Len() == 1 && !s.ignoresM || s.to.Matters(piece, view.At(wide))
	}
	return matters
}
