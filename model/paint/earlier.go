package paint

import (
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/model/cubes"
	"cubist/model/widget"
)

const mostKept = 30

type keptPainting = cubes.Kept[*painting]

func kindOf(p *painting) cubes.Kind {
	if p.empty() {
		return cubes.Blank
	}
	return cubes.Kind{Tag: "painting", Most: mostKept}
}

// keeping returns a key's work, followed by storing what that has changed.
func (s *Screen) keeping(do func() tea.Cmd) func() tea.Cmd {
	return func() tea.Cmd { return tea.Batch(do(), s.keeper.Change()) }
}

// show puts a painting on the screen. The one that was there joins the earlier ones.
func (s *Screen) show(p keptPainting) {
	s.stopSearch()
	s.painting = s.keeper.Open(p)
}

func (s *Screen) startAfresh(size int) {
	s.app.Say("")
	if !s.empty() {
		s.app.Say(s.app.Theme.Dim(s.app.Key(restoreKey) + " brings back the cube before this one."))
	}
	s.show(keptPainting{Work: newPainting(size)})
}

func (s *Screen) clear() { s.startAfresh(s.cube.Size()) }

// startFrom begins a painting that has a cube's stickers.
func (s *Screen) startFrom(whole cube.Cube) {
	s.startAfresh(whole.Size())
	s.cube, s.painted = whole, slices.Repeat([]bool{true}, whole.Len())
	s.check()
	if s.fault != nil {
		s.app.Say("")
		s.goToLikeliestSlip()
	}
}

// correct begins a painting of a cube as it should be, for one that looks different.
func (s *Screen) correct(expected cube.Cube) {
	s.startFrom(expected)
	s.app.Say("This is how your cube should look. Paint over the stickers that differ.")
}

// resize goes to the latest painting of a size, so that a stray key loses nothing.
func (s *Screen) resize(size int) {
	if err := cube.CheckSize(size); err != nil {
		s.app.Say(fmt.Sprintf("Cubes go from %dx%[1]d to %dx%[2]d.", cube.MinSize, cube.MaxSize))
		return
	}
	next := keptPainting{Work: newPainting(size)}
	if i := slices.IndexFunc(s.keeper.Earlier, func(p keptPainting) bool { return p.Work.cube.Size() == size }); i >= 0 {
		next = s.keeper.Earlier[i]
	}
	next.Work.walking = false // or the keys for the size would be gone
	s.show(next)
}

func (s *Screen) restore() {
	if len(s.keeper.Earlier) > 0 {
		s.show(s.keeper.Earlier[0])
	} else {
		s.app.Say("There is no earlier painting.")
	}
}

func (s *Screen) pickEarlier() {
	var items []widget.Item
	for _, p := range s.keeper.Earlier {
		item := widget.Item{Title: fmt.Sprintf("%dx%[1]d", p.Work.cube.Size()), Note: p.Work.progress(), Choose: s.keeping(func() tea.Cmd { s.show(p); return nil })}
		if !p.Changed.IsZero() {
			item.Right = p.Changed.In(s.app.Now().Location()).Format("2 Jan 2006 15:04")
		}
		items = append(items, item)
	}
	if len(items) == 0 {
		s.restore()
		return
	}
	s.app.Overlay(widget.NewPicker(s.app, "Earlier paintings", items, 0))
}

func (p *painting) progress() string {
	switch {
	case p.walk != nil:
		return fmt.Sprintf("%d of %d moves made", p.walk.Made(), len(p.walk.Script().Moves))
	case p.fault != nil:
		return "painted, with a mistake"
	case p.complete():
		return "painted"
	}
	return fmt.Sprintf("%d of %d stickers", p.paintedOn(faceOrder[:]...), p.cube.Len())
}
