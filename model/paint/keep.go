package paint

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/cube/notation"
	"cubist/model/screen"
)

// Each painting is an entry of its own, and gets a new ID with each change, so that two
// copies of the program that change one painting leave two.
const (
	paintings = screen.Document[entry]("paint/paintings")
	mostKept  = 30
	keepAfter = time.Second
)

type entry struct {
	record
	Changed time.Time `json:"changed"`
}

// record is a painting as it is stored.
type record struct {
	Stickers string `json:"stickers"` // a facelet string, with a dot for each sticker to paint
	Cursor   int    `json:"cursor"`
	Solution string `json:"solution,omitempty"`
	Made     int    `json:"made,omitempty"`
	Walking  bool   `json:"walking,omitempty"`
	Current  bool   `json:"current,omitempty"`
}

type keepNow struct{}

func (p *painting) record() record {
	stickers := []byte(p.cube.Facelets())
	for i, painted := range p.painted {
		if !painted {
			stickers[i] = '.'
		}
	}
	r := record{Stickers: string(stickers), Cursor: p.at, Walking: p.walking}
	if p.walk != nil {
		r.Solution, r.Made = p.walk.Script().String(), p.walk.Made()
	}
	return r
}

// painting returns nil for an entry that is damaged.
func (e entry) painting() *painting {
	size := cube.MinSize
	for size < cube.MaxSize && cube.New(size).Len() < len(e.Stickers) {
		size++
	}
	p := newPainting(size)
	if len(e.Stickers) != p.cube.Len() {
		return nil
	}
	for i := range p.painted {
		if colour := strings.IndexByte("URFDLB", e.Stickers[i]); colour >= 0 {
			p.cube, p.painted[i] = p.cube.With(i, cube.Face(colour)), true
		}
	}
	p.move(e.Cursor)
	p.check()
	if script, err := notation.Read(size, e.Solution); err == nil && p.solvable() && len(script.Moves) > 0 && p.cube.Apply(script.Moves...).Solved() {
		p.follow(script)
		p.walk.Seek(e.Made)
		p.walking = e.Walking
	}
	p.changed, p.kept = e.Changed, e.record
	return p
}

func latestFirst(entries map[string]entry) []string {
	return slices.SortedFunc(maps.Keys(entries), func(a, b string) int {
		return cmp.Or(entries[b].Changed.Compare(entries[a].Changed), cmp.Compare(b, a))
	})
}

// load waits for the store, since a key typed next must find its painting there.
func (s *Screen) load() {
	entries, err := paintings.Load(s.app)
	if err != nil {
		s.app.Fail(err)
	}
	for _, id := range latestFirst(entries) {
		if p := entries[id].painting(); p != nil {
			p.id = id
			s.earlier = append(s.earlier, p)
		}
	}
	s.painting = newPainting(3)
	if i := slices.IndexFunc(s.earlier, func(p *painting) bool { return p.kept.Current }); i >= 0 {
		s.show(s.earlier[i])
	}
}

// keeping returns a key's work, followed by storing what that has changed.
func (s *Screen) keeping(do func() tea.Cmd) func() tea.Cmd {
	return func() tea.Cmd { return tea.Batch(do(), s.keepSoon()) }
}

func (s *Screen) keepSoon() tea.Cmd {
	if s.keepDue {
		return nil
	}
	s.keepDue = true
	return s.app.After(keepAfter, keepNow{})
}

func (s *Screen) keep() tea.Cmd {
	s.keepDue = false
	changes := map[string]entry{}
	for _, p := range append([]*painting{s.painting}, s.earlier...) {
		now := p.record()
		now.Current = p == s.painting
		if now == p.kept || p.empty() && p.id == "" {
			continue
		}
		changes[p.id] = entry{} // an entry without stickers is dropped
		p.id = fmt.Sprintf("%d-%x", s.app.Now().UnixMilli(), s.app.Seed())
		p.kept, p.changed = now, s.app.Now()
		changes[p.id] = entry{now, p.changed}
	}
	if len(changes) == 0 {
		return nil
	}
	return paintings.Change(s.app, func(entries map[string]entry) {
		maps.Copy(entries, changes)
		maps.DeleteFunc(entries, func(_ string, e entry) bool { return strings.Trim(e.Stickers, ".") == "" })
		for _, id := range latestFirst(entries)[min(mostKept, len(entries)):] {
			delete(entries, id)
		}
	})
}
