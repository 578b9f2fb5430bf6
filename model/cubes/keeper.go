// Package cubes keeps a screen's cubes in the store: the one in play, and those
// before it.
package cubes

import (
	"cmp"
	"encoding/json"
	"fmt"
	"time"

	tea "charm.land/bubbletea/v2"

	"cubist/internal/attempt"
	"cubist/internal/records/store"
	"cubist/model/screen"
)

// A run of solves must not push out a cube that took an hour, so each kind has its own limit.
const (
	workTag, mostWork   = "work", 200 // cubes whose moves or position are nowhere else
	otherTag, mostOther = "other", 20 // cubist's scrambles, hardly touched, and solves that are in the records
)

// Cube is an attempt with its place among the kept cubes.
type Cube struct {
	*attempt.Attempt
	Changed time.Time // zero if that is not known

	id *int64 // 0 until stored; once the cube is in play, only writes use it
}

// Empty reports whether the cube is solved and has no history.
func (c Cube) Empty() bool { return len(c.History().Script().Moves) == 0 && c.Cube().Solved() }

// Keeper stores the cube in play a moment after each change. Hand it every message.
type Keeper struct {
	Cube
	app  *screen.App
	list string

	changed  bool // since the cube was last stored
	reported bool // whether a failure to store it has been shown
}

type (
	keepDue    struct{ keeper *Keeper }
	keepFailed struct {
		keeper *Keeper
		err    error
	}
)

// NewKeeper returns the keeper of a screen's cubes, with none in play yet.
func NewKeeper(app *screen.App, tab string) *Keeper {
	return &Keeper{app: app, list: tab + "/cubes"}
}

// Latest returns so many of the stored cubes, the latest first. It waits for the
// store, so it is for a screen's start. A cube that cannot be read stays as it is,
// and is reported only until there is one that can.
func (k *Keeper) Latest(count int) ([]Cube, error) {
	cubes, err := read(k.app.Store, k.list, count, 0)
	if len(cubes) > 0 {
		return cubes, nil
	}
	return nil, err
}

// Earlier returns a command that reads all stored cubes but the one in play.
func (k *Keeper) Earlier(done func([]Cube, error) tea.Msg) tea.Cmd {
	records, list, inPlay := k.app.Store, k.list, k.id
	return k.app.Write(func() tea.Msg { return done(read(records, list, -1, *inPlay)) })
}

func read(records *store.Store, list string, count int, except int64) (cubes []Cube, failure error) {
	documents, failure := records.List(list, count)
	for _, document := range documents {
		c := Cube{id: &document.ID}
		if document.ID > 1 { // 1 is the cube from format 1, which has no date
			c.Changed = time.UnixMilli(document.ID)
		}
		if err := json.Unmarshal(document.Data, &c.Attempt); err != nil || c.Attempt == nil {
			failure = fmt.Errorf("a stored cube cannot be read, and is left as it is: %w", cmp.Or(err, store.ErrDamaged))
		} else if document.ID != except {
			cubes = append(cubes, c)
		}
	}
	return cubes, failure
}

// Open puts a cube in play without storing it yet, after storing the one before.
func (k *Keeper) Open(c Cube) tea.Cmd {
	cmd := k.store()
	if c.id == nil {
		c.id = new(int64)
		if k.Attempt != nil && k.Empty() {
			c.id = k.id // nobody will want that one back
		}
	}
	k.Cube = c
	return cmd
}

// Change notes that the cube has changed. A run of turns is stored in one write.
func (k *Keeper) Change() tea.Cmd {
	if k.changed {
		return nil
	}
	k.changed = true
	return k.app.After(time.Second, keepDue{k})
}

// Update takes the keeper's own messages, and [screen.Closing].
func (k *Keeper) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case screen.Closing:
		return k.store()
	case keepDue:
		if msg.keeper == k {
			return k.store()
		}
	case keepFailed:
		if msg.keeper == k && !k.reported { // once, and then play goes on
			k.reported = true
			k.app.Fail(fmt.Errorf("this cube will not be kept: %w", msg.err))
		}
	}
	return nil
}

func (k *Keeper) store() tea.Cmd {
	if !k.changed {
		return nil
	}
	k.changed = false
	a, id, records, now := k.Clone(), k.id, k.app.Store, k.app.Now()
	return k.app.Write(func() tea.Msg {
		data, err := json.Marshal(a)
		if err != nil {
			return keepFailed{k, err}
		}
		tag, keep := kindOf(a)
		stored, err := records.AddToList(k.list, store.Listed{ID: *id, Tag: tag, Data: data}, now, keep)
		if err != nil {
			return keepFailed{k, err}
		}
		*id = stored
		return nil
	})
}

func kindOf(a *attempt.Attempt) (tag string, keep int) {
	ranked, _ := a.Ranked()
	recorded := ranked && a.Ending() == attempt.Finished
	slight := a.Length() <= attempt.FewTurns && (a.Source() == attempt.Dealt || a.Start().Solved())
	if recorded || slight {
		return otherTag, mostOther
	}
	return workTag, mostWork
}
