// Package method describes the ways that people solve a cube, solves one in steps
// that can be explained, and follows a learner who takes them.
//
// A [Method] is a list of stages, each with its goal. A [Tutor] reads how far a
// cube has come, lists the steps that the stage allows from there, and takes the
// easiest. It keeps no state, so it can begin from any legal position. A [Guide]
// adds the memory of the step under way.
package method

import (
	"cmp"
	"slices"

	"cubist/cube"
	"cubist/cube/cubie"
	"cubist/cube/method/cases"
	"cubist/cube/method/layers"
)

// Method is a way that people solve a cube. The zero value stands for [Beginner].
type Method struct {
	ID     string // as it is typed
	Name   string
	Stages []Stage
	// Centres say where the colours belong. The others may be out of line until the end.
	Centres layers.Places

	// foundation is how many stages settle the colour that the solve is built on.
	foundation int
	hold       func(scene) string
}

// Stage is a part of a method.
type Stage struct {
	Name string
	// Goal holds at its end, and includes all that the stages before have achieved.
	Goal layers.Goal
	// Parts are solved one at a time, in any order. Part says what one is called,
	// if a solve is to be split by them.
	Parts []layers.Places
	Part  string
	// Cases holds the set that names its positions, and any that solves the next stage with it.
	Cases []cases.Set
	// Drill is the sheet that trains it, if one does.
	Drill string
	// Generators are the moves in which its shortest way is looked for, if it is
	// solved by thought and not by heart.
	Generators string
	// Share is the part of a solve's time that it usually takes, by rule of thumb.
	Share float64

	// reached and count replace the tests of Goal and Parts.
	reached func(*layers.View) bool
	count   func(*layers.View) int

	steps func(scene) []Step
	// work names what it builds, and piece one part of that; see [Tutor.Words].
	work, piece string
	topOnly     bool // turning the top does as well as turning the cube
	opensSlots  bool // lifting finished pieces for a turn of the top is no mistake
	holdsStill  bool // the cube must not be turned round once the stage is begun
}

// Taught returns the methods that a [Tutor] can explain on the 3x3.
func Taught() []Method { return []Method{Beginner, CFOP, TwoLook, Roux, ZZ} }

func (m Method) orBeginner() Method {
	if m.Stages == nil {
		return Beginner
	}
	return m
}

// String returns the method's name.
func (m Method) String() string { return m.orBeginner().Name }

// Next returns the method after this one among those that are [Taught].
func (m Method) Next() Method {
	taught := Taught()
	at := slices.IndexFunc(taught, func(other Method) bool { return other.ID == m.orBeginner().ID })
	return taught[(at+1)%len(taught)]
}

// Progress is how far a cube has come. A turn that lowers it has broken finished work.
type Progress struct {
	Stage int // the index of the stage to be done next; past the last when solved
	Parts int // that this stage has finished
}

// Compare orders progress from the least to the most.
func (p Progress) Compare(other Progress) int {
	return cmp.Or(cmp.Compare(p.Stage, other.Stage), cmp.Compare(p.Parts, other.Parts))
}

// Before reports whether the other progress is greater.
func (p Progress) Before(other Progress) bool { return p.Compare(other) < 0 }

// Progress returns how far the method has come on a cube that is held as in the view.
func (m Method) Progress(v *layers.View) (p Progress) {
	p.Stage = len(m.Stages)
	for p.Stage > 0 && !m.Stages[p.Stage-1].Holds(v) {
		p.Stage--
	}
	if p.Stage == len(m.Stages) {
		return p
	}
	if stage := &m.Stages[p.Stage]; stage.count != nil {
		p.Parts = stage.count(v)
	} else {
		_, p.Parts = stage.SolvedParts(v)
	}
	return p
}

// Needs returns places that must be home, between the centres, on a cube that has
// come so far. There are none if the method does not go by the centres and its goals alone.
func (m Method) Needs(p Progress) layers.Places {
	loose := func(s Stage) bool { return s.reached != nil || s.Goal.AnyAUF }
	if p.Stage == 0 || m.Centres != layers.Centres || slices.ContainsFunc(m.Stages, loose) {
		return 0
	}
	return m.Stages[p.Stage-1].Goal.Solved
}

// Holds reports whether the stage is finished in the view.
func (s *Stage) Holds(v *layers.View) bool {
	if s.reached != nil {
		return s.reached(v)
	}
	return s.Goal.Reached(v)
}

// SolvedParts returns the places of the parts that are home, and their number.
func (s *Stage) SolvedParts(v *layers.View) (places layers.Places, count int) {
	for _, part := range s.Parts {
		if v.Home().Holds(part) {
			places, count = places|part, count+1
		}
	}
	return places, count
}

// schemeOf returns the colours of a legal cube once it is solved, held in some way.
func schemeOf(c cube.Cube) [6]cube.Face {
	if c.Size() == layers.Size {
		return layers.See(c).Scheme()
	}
	_, scheme, _ := cubie.Read(c)
	return scheme
}

// String returns the stage's name.
func (s Stage) String() string { return s.Name }
