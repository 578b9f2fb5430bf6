// Package cubes keeps a screen's cubes in the store: the one in play, and those
// before it.
package cubes

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"cubist/internal/records/store"
	"cubist/model/screen"
)

// Work points to a cube and all that a screen keeps with it. It is stored as JSON.
type Work[W any] interface {
	comparable
	Clone() W
}

// Kind is a sort of work, of which the store keeps the latest so many.
type Kind struct {
	Tag  string
	Most int
}

// Blank is work that nobody will want back. It is stored only for the next start to open on.
var Blank = Kind{"blank", 1}

// Kept is work with its place in the store. For new work, set Work alone.
type Kept[W Work[W]] struct {
	Work    W
	Changed time.Time // zero if that is not known

	id *int64 // 0 until stored; once the work is in play, only writes use it
}

// Keeper stores work a moment after each change. Hand it every message.
type Keeper[W Work[W]] struct {
	Earlier []Kept[W] // the latest first

	app    *screen.App
	list   string
	atHand int // the most that Earlier holds
	kindOf func(W) Kind

	inPlay   Kept[W]
	unstored []Kept[W] // the latest last
	reported bool      // whether a failure to store has been shown
}

type (
	keepDue    struct{ list string }
	keepFailed struct {
		list string
		err  error
	}
)

// Load returns the keeper of a screen's work with none in play, and the latest, if
// there is any. It reads so many at once and waits for that, so it is for a screen's start.
func Load[W Work[W]](app *screen.App, tab string, atHand int, kindOf func(W) Kind) (k *Keeper[W], latest Kept[W]) {
	k = &Keeper[W]{app: app, list: tab + "/cubes", atHand: atHand, kindOf: kindOf}
	documents, err := app.Store.List(k.list, atHand)
	for i, document := range documents {
		kept, unread := decode[W](document)
		if i == 0 {
			latest, err = kept, unread // what was in play is missed; others only when they are listed
		}
		if unread == nil && document.Tag != Blank.Tag {
			k.Earlier = append(k.Earlier, kept)
		}
	}
	if err != nil {
		app.Fail(err)
	}
	return k, latest
}

// ReadAll returns a command that reads all the earlier work, at hand or not.
func (k *Keeper[W]) ReadAll(done func([]Kept[W], error) tea.Msg) tea.Cmd {
	records, list, inPlay := k.app.Store, k.list, k.inPlay.id
	return tea.Batch(k.store(), k.app.Write(func() tea.Msg {
		var all []Kept[W]
		documents, failure := records.List(list, -1)
		for _, document := range documents {
			kept, err := decode[W](document)
			failure = cmp.Or(failure, err)
			if err == nil && document.Tag != Blank.Tag && document.ID != *inPlay {
				all = append(all, kept)
			}
		}
		return done(all, failure)
	}))
}

func decode[W Work[W]](document store.Listed) (Kept[W], error) {
	var none W
	kept := Kept[W]{id: &document.ID}
	if err := json.Unmarshal(document.Data, &kept.Work); err != nil || kept.Work == none {
		return Kept[W]{}, fmt.Errorf("a stored cube cannot be read, and is left as it is: %w", cmp.Or(err, store.ErrDamaged))
	}
	if document.ID > 1 { // 1 is the cube from format 1, which has no date
		kept.Changed = time.UnixMilli(document.ID)
	}
	return kept, nil
}

// Open puts work in play, or none, and returns it. What was there joins the earlier work.
func (k *Keeper[W]) Open(next Kept[W]) W {
	var none W
	k.Earlier = slices.DeleteFunc(k.Earlier, next.is)
	switch {
	case k.inPlay.Work == none:
	case k.kindOf(k.inPlay.Work) == Blank:
		next.id = cmp.Or(next.id, k.inPlay.id)
	default:
		k.Earlier = slices.Insert(k.Earlier[:min(len(k.Earlier), k.atHand-1)], 0, k.inPlay)
	}
	next.id = cmp.Or(next.id, new(int64))
	k.inPlay = next
	return next.Work
}

func (k Kept[W]) is(other Kept[W]) bool { return k.Work == other.Work }

// Change notes that the work in play has changed. A run of turns is stored in one write.
func (k *Keeper[W]) Change() tea.Cmd {
	due := len(k.unstored) > 0
	k.inPlay.Changed = k.app.Now()
	k.unstored = append(slices.DeleteFunc(k.unstored, k.inPlay.is), k.inPlay)
	if due {
		return nil
	}
	return k.app.After(time.Second, keepDue{k.list})
}

// Update takes the keeper's own messages, and [screen.Closing].
func (k *Keeper[W]) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case screen.Closing:
		return k.store()
	case keepDue:
		if msg.list == k.list {
			return k.store()
		}
	case keepFailed:
		if msg.list == k.list && !k.reported { // once, and then play goes on
			k.reported = true
			k.app.Fail(fmt.Errorf("this cube will not be kept: %w", msg.err))
		}
	}
	return nil
}

func (k *Keeper[W]) store() tea.Cmd {
	var writes []tea.Cmd
	for _, kept := range k.unstored {
		work, kind, records, list := kept.Work.Clone(), k.kindOf(kept.Work), k.app.Store, k.list
		writes = append(writes, k.app.Write(func() tea.Msg {
			data, err := json.Marshal(work)
			if err != nil {
				return keepFailed{list, err}
			}
			id, err := records.AddToList(list, store.Listed{ID: *kept.id, Tag: kind.Tag, Data: data}, kept.Changed, kind.Most)
			if err != nil {
				return keepFailed{list, err}
			}
			*kept.id = id
			return nil
		}))
	}
	k.unstored = nil
	return tea.Batch(writes...)
}
