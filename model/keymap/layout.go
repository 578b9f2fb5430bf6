package keymap

import (
	"slices"
	"strconv"
	"strings"

	"cubist/cube"
)

// Layout is a set of keys that turn the cube. Its actions are named by their
// moves, and the last few choose layers on a big cube.
type Layout struct {
	*Group
	Moves  []*Action
	layers map[*Action]func(h *hands)
}

// rightHand ends the name of a slice that, on a big cube, lies beside R and not L.
const rightHand = "_right"

// Move returns the move that an action of a layout is named by.
func (a *Action) Move() string { return strings.TrimSuffix(a.Name, rightHand) }

// IsMove reports whether the action turns the cube.
func (a *Action) IsMove() bool {
	return slices.Contains(Letters.Moves, a) || slices.Contains(CSTimer.Moves, a)
}

func newLayout(name, title string, movesAndKeys ...string) *Layout {
	l := &Layout{Group: &Group{Name: name, Title: title}, layers: map[*Action]func(*hands){}}
	for _, pair := range movesAndKeys {
		move, keys, _ := strings.Cut(pair, " ")
		l.Moves = append(l.Moves, l.Add(move, keys, describeTurn(move)))
	}
	return l
}

// describeTurn puts the name of a layout's move into words, for the help.
func describeTurn(name string) string {
	move, isRight := strings.CutSuffix(name, rightHand)
	layer, isPrime := strings.CutSuffix(move, "'")
	layer, isWide := strings.CutSuffix(layer, "w")
	words := turnWords[strings.Index("UDLRFBMESxyz", layer)]
	part, way := words.part, words.way
	if isPrime {
		way = words.back
	}
	switch {
	case isWide:
		part = "wide " + part
	case isRight:
		part = "right hand's slice"
	}
	return part + ", " + way
}

var turnWords = [...]struct{ part, way, back string }{
	{"top", "clockwise", "anticlockwise"}, {"bottom", "clockwise", "anticlockwise"},
	{"left", "clockwise", "anticlockwise"}, {"right", "clockwise", "anticlockwise"},
	{"front", "clockwise", "anticlockwise"}, {"back", "clockwise", "anticlockwise"},
	{"middle slice", "down", "up"}, {"level slice", "right", "left"}, {"inner slice", "clockwise", "anticlockwise"},
	{"whole cube", "up", "down"}, {"whole cube", "left", "right"}, {"whole cube", "clockwise", "anticlockwise"},
}

// Letters is the layout in which a move's key is its letter.
var Letters = func() *Layout {
	var pairs []string
	for _, move := range strings.Fields("U D L R F B M E S x y z") {
		pairs = append(pairs, move+" "+strings.ToLower(move), move+"' "+strings.ToUpper(move))
	}
	l := newLayout("letters", "Turns, letters map", pairs...)
	l.layers[l.Add("wide", "w", "make the next turn wide")] = func(h *hands) { h.wide = !h.wide }
	for layer := 2; layer <= (cube.MaxSize+1)/2; layer++ {
		digit := strconv.Itoa(layer)
		l.layers[l.Add("layer_"+digit, digit, "next turn: layer "+digit+" (4x4 and up)")] = func(h *hands) {
			if h.size > 3 {
				h.layer = layer
			}
		}
	}
	return l
}()

// CSTimer is the layout of csTimer's virtual cube.
var CSTimer = func() *Layout {
	l := newLayout("cstimer", "Turns, cstimer map",
		"U j", "U' f", "D s", "D' l", "L d", "L' e", "R i", "R' k", "F h", "F' g", "B w", "B' o",
		"Uw ,", "Uw' c", "Dw z", "Dw' /", "Lw v", "Lw' r", "Rw u", "Rw' m",
		"M 5", "M' x", "M_right 6", "M'_right .", "E 2", "E' 9", "S 0", "S' 1", "x t y", "x' b n", "y ;", "y' a", "z p", "z' q")
	step := func(depth *int, by, size int) { *depth = max(0, min(*depth+by, size-3)) }
	l.layers[l.Add("left_fewer", "3", "left hand: fewer layers")] = func(h *hands) { step(&h.left, -1, h.size) }
	l.layers[l.Add("left_more", "4", "left hand: more layers")] = func(h *hands) { step(&h.left, 1, h.size) }
	l.layers[l.Add("right_more", "7", "right hand: more layers")] = func(h *hands) { step(&h.right, 1, h.size) }
	l.layers[l.Add("right_fewer", "8", "right hand: fewer layers")] = func(h *hands) { step(&h.right, -1, h.size) }
	return l
}()

// Use chooses the layout with a name from the config file.
func (k *Keymap) Use(layout string) {
	k.Layout, k.hands = Letters, hands{}
	if layout == CSTimer.Name {
		k.Layout = CSTimer
	}
}

// MoveAction returns the action of the layout that a key belongs to, or nil.
func (k *Keymap) MoveAction(key string) *Action {
	if i := slices.IndexFunc(k.Layout.Actions, func(a *Action) bool { return k.Is(key, a) }); i >= 0 {
		return k.Layout.Actions[i]
	}
	return nil
}

// KeysFor returns the keys to press for a move of a face, a wide move, a middle
// slice or a rotation: "r r" for R2 in the letters map.
func (k *Keymap) KeysFor(m cube.Move) string {
	face, outer, inner, quarters := m.FromFace()
	if quarters == 2 {
		once := k.KeysFor(cube.TurnLayers(m.Size(), face, outer, inner, 1))
		return once + " " + once
	}
	named := func(name string) string {
		i := slices.IndexFunc(k.Layout.Actions, func(a *Action) bool { return a.Name == name })
		if i < 0 {
			return ""
		}
		return k.Show(k.Layout.Actions[i])
	}
	if keys := named(m.String()); keys != "" || outer > 1 || inner != 2 {
		return keys
	}
	if wide := named("wide"); wide != "" {
		return wide + " " + named(cube.Turn(m.Size(), face, quarters).String())
	}
	return k.KeysFor(cube.Turn(m.Size(), face, quarters)) + " " + k.KeysFor(cube.Slice(m.Size(), face, quarters))
}
