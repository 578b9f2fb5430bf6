package cases

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"cubist/cube"
	"cubist/cube/method/layers"
	"cubist/cube/notation"
)

// Kind is a step that a person's own set can be for.
type Kind struct {
	Key string
	*step
}

// Kinds lists them, those that ask least of an algorithm first.
func Kinds() (kinds []Kind) {
	for _, s := range []Set{F2L, OLL, WV, PLL, COLL, CMLL, ZBLL} {
		kinds = append(kinds, Kind{s.key, s.step})
	}
	return append(kinds, Kind{"ll", &lastLayerStep}, Kind{"cll", CLL.step}, Kind{"eg", &egStep}, Kind{"3x3", &wholeCubeStep}, Kind{"2x2", &wholePocketStep})
}

var (
	lastLayerStep   = step{size: 3, from: f2lGoal, to: solvedGoal, kept: twoLayers, task: finishTask}
	wholeCubeStep   = step{size: 3, to: solvedGoal, task: finishTask}
	wholePocketStep = step{size: 2, to: pocketGoal, task: finishTask}
)

// Kind returns the key of the set's [Kind], or "" for a step that no own set can have.
func (s Set) Kind() string {
	for _, kind := range Kinds() {
		if kind.step == s.step {
			return kind.Key
		}
	}
	return ""
}

// CheckName returns why a person's own set cannot have a name, if it cannot.
func CheckName(name string) error {
	const longest = 24
	_, taken := Find(All(), name)
	switch {
	case name == "":
		return errors.New("a set needs a name")
	case name != tidy(name):
		return errors.New("a set needs a name of ordinary characters and single blanks")
	case len([]rune(name)) > longest:
		return fmt.Errorf("a set's name may have %d characters", longest)
	case taken || strings.EqualFold(name, "cross"):
		return fmt.Errorf("%s is a built-in set: choose another name, such as \"my %[1]s\"", name)
	}
	return nil
}

// Parse returns a person's own set from a list of algorithms. Lines with the same
// name are alternatives for one case. Without the key of a [Kind], the set's name or
// else its algorithms tell what it is for. Any algorithm that does not fit is an error.
func Parse(name, kindKey, list string) (Set, error) {
	if err := CheckName(name); err != nil {
		return Set{}, err
	}
	entries, err := readList(list)
	if err != nil {
		return Set{}, err
	}
	if len(entries) == 0 {
		return Set{}, errors.New("there are no algorithms in it: give one a line, with or without a name before it")
	}
	s, err := setOf(name, kindKey, entries)
	if errors.Is(err, errOtherGroup) { // each group names its cases afresh
		for i, e := range entries {
			entries[i].label = tidy(e.group + " " + e.label)
		}
		return setOf(name, kindKey, entries)
	}
	return s, err
}

var errOtherGroup = errors.New("is the name of a case in another group too")

func setOf(name, kindKey string, entries []entry) (Set, error) {
	kind, err := kindOf(name, kindKey, entries)
	if err != nil {
		return Set{}, err
	}
	s := newOwnSet(name, kind)
	firsts := map[string]Case{}
	for _, e := range entries {
		if err := s.checkEntry(e, firsts); err != nil {
			return Set{}, fmt.Errorf("line %d: %s %w", e.line, e.label, err)
		}
	}
	s.cases = s.casesOf(entries)
	return s, nil
}

func newOwnSet(name string, kind Kind) Set {
	return Set{&set{key: "own/" + strings.ToLower(name), title: name, about: "your own, of the kind " + kind.Key, step: kind.step}}
}

func kindCalled(keys ...string) (Kind, bool) {
	i := slices.IndexFunc(Kinds(), func(k Kind) bool { return slices.Contains(keys, k.Key) })
	if i < 0 {
		return Kind{}, false
	}
	return Kinds()[i], true
}

func (s Set) checkEntry(e entry, firsts map[string]Case) error {
	if _, err := s.caseLook(e.algorithm); err != nil {
		return fmt.Errorf("%w, which no %s algorithm does", err, s.Kind())
	}
	label, _ := splitNickname(e.label)
	c := Case{Set: s, Group: e.group, Algorithm: e.algorithm}
	first, ok := firsts[label]
	if !ok {
		firsts[label] = c
		return nil
	}
	switch _, fits := first.Fit(first.Position(cube.New(s.size)), c.Moves()); {
	case fits:
		return nil
	case first.Group != c.Group:
		return errOtherGroup
	}
	return fmt.Errorf("is given as %s and as %s, which solve different cases", first.Algorithm, e.algorithm)
}

// caseLook returns one look that all the algorithms of a case share, whatever their
// AUFs, or why the algorithm is none for the step.
func (st *step) caseLook(algorithm string) (least look, err error) {
	moves, err := notation.Parse(st.size, algorithm)
	if err != nil {
		return least, errors.New("turns layers that a 2x2 does not have")
	}
	for i, post := range st.postAUFs() {
		position := st.undo(cube.New(st.size).Apply(post...), moves)
		switch view := st.see(position); {
		case !st.from.Reached(view):
			return least, errors.New("breaks " + st.kept)
		case st.to.Reached(view):
			return least, errors.New("changes nothing that counts")
		}
		for j, pre := range st.preAUFs() {
			if seen := st.look(st.see(position.Apply(pre...))); i+j == 0 || slices.Compare(seen[:], least[:]) < 0 {
				least = seen
			}
		}
	}
	return least, nil
}

func kindOf(name, key string, entries []entry) (Kind, error) {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if key != "" {
		words = []string{key}
	}
	if kind, ok := kindCalled(words...); ok {
		return kind, nil
	}
	if key != "" {
		return Kind{}, fmt.Errorf("there is no kind of set called %q", key)
	}
	// The first kind in which most cases are valid and differ is the one meant; the rest are slips.
	const sampled = 60
	var firsts []entry
	for _, e := range entries {
		if len(firsts) < sampled && !slices.ContainsFunc(firsts, func(first entry) bool { return first.label == e.label }) {
			firsts = append(firsts, e)
		}
	}
	for _, kind := range Kinds() {
		looks, valid := map[look]bool{}, 0
		for _, e := range firsts {
			if seen, err := kind.caseLook(e.algorithm); err == nil {
				looks[seen] = true
				valid++
			}
		}
		if 3*valid >= 2*len(firsts) && len(looks) == valid && !kind.outgrown(firsts) {
			return kind, nil
		}
	}
	return Kind{"3x3", &wholeCubeStep}, nil
}

// outgrown reports whether some algorithm is a sound one for the last layer or
// between Roux's blocks, though not for this step. That is no slip, but a sign of a wider kind.
func (st *step) outgrown(entries []entry) bool {
	if st.size != layers.Size || st.from == (layers.Goal{}) {
		return false
	}
	return slices.ContainsFunc(entries, func(e entry) bool {
		_, here := st.caseLook(e.algorithm)
		_, asLastLayer := lastLayerStep.caseLook(e.algorithm)
		_, asCMLL := CMLL.caseLook(e.algorithm)
		return here != nil && (asLastLayer == nil || asCMLL == nil)
	})
}
