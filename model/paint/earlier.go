package paint

import (
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/model/widget"
)

// show puts a painting on the screen. The one that was there joins the earlier ones.
func (s *Screen) show(p *painting) {
	s.stopSearch()
	s.earlier = slices.DeleteFunc(s.earlier, func(e *painting) bool { return e == p })
	if !s.empty() || s.id != "" { // one that was rubbed out has yet to leave the store
		s.earlier = slices.Insert(s.earlier, 0, s.painting)
	}
	s.painting = p
}

func (s *Screen) restorable() []*painting {
	return slices.DeleteFunc(slices.Clone(s.earlier), (*painting).empty)
}

func (s *Screen) startAfresh(size int) {
	s.app.Say("")
	if !s.empty() {
		s.app.Say(s.app.Theme.Dim(s.app.Key(restoreKey) + " brings back the cube before this one."))
	}
	s.show(newPainting(size))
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
	next := newPainting(size)
	if i := slices.IndexFunc(s.earlier, func(p *painting) bool { return p.cube.Size() == size }); i >= 0 {
		next = s.earlier[i]
	}
	next.walking = false // or the keys for the size would be gone
	s.show(next)
}

func (s *Screen) restore() {
	if earlier := s.restorable(); len(earlier) > 0 {
		s.show(earlier[0])
	} else {
		s.app.Say("There is no earlier painting.")
	}
}

func (s *Screen) pickEarlier() {
	var items []widget.Item
	for _, p := range s.restorable() {
		item := widget.Item{Title: fmt.Sprintf("%dx%[1]d", p.cube.Size()), Note: p.progress(), Choose: s.keeping(func() tea.Cmd { s.show(p); return nil })}
		if !p.changed.IsZero() {
			item.Right = p.changed.In(s.app.Now().Location()).Format("2 Jan 2006 15:04")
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
