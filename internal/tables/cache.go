package tables

import (
	"context"
	"errors"
	"io/fs"
	"slices"
	"sync"
	"sync/atomic"

	"cubist/cube/solve"
	"cubist/cube/solve/big"
	"cubist/cube/solve/optimal"
	"cubist/cube/solve/twophase"
)

// Cache is the tables in one folder. It is safe for concurrent use.
type Cache struct {
	dir string
	// Damaged, if set before the first search, hears once of each table that is
	// there but cannot be used.
	Damaged func(t Table, why error)
	// Unsaved, likewise, hears of each big cube's table that has to be made in memory.
	Unsaved func(t Table, why error)

	twoPhase mapped[twophase.Tables]
	optimal  mapped[optimal.Table]
}

// In returns the cache in a folder, which need not exist. It touches no file.
func In(dir string) *Cache { return &Cache{dir: dir} }

// Solver returns the best solver that the cache allows. It costs nothing until
// a search opens a table, and picks up tables that [Cache.Build] adds later.
func (c *Cache) Solver() *solve.Solver {
	return &solve.Solver{Large: c.large, Optimal: c.deepest, Big: c.big}
}

// big opens a big cube's table, and builds it first if it is missing or damaged.
func (c *Cache) big(ctx context.Context, size int, progress func(done float64)) (*big.Tables, error) {
	t := Big(size)
	data, err := c.load(t)
	if err != nil {
		if size == withTwoPhase {
			err = c.BuildAll(ctx, []Table{TwoPhase(), t}, progress)
		} else {
			err = c.Build(ctx, t, progress)
		}
		if err == nil {
			data, err = c.load(t)
		}
	}
	switch {
	case err == nil:
		return big.Open(size, data), nil
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case c.Unsaved != nil:
		c.Unsaved(t, err)
	}
	return big.Make(ctx, size, progress)
}

// BuildAll is [Cache.Build] for each table in turn, with one measure of progress.
func (c *Cache) BuildAll(ctx context.Context, tables []Table, progress func(done float64)) error {
	before, total := 0.0, float64(cpuSeconds(tables))
	for _, t := range tables {
		share := float64(t.cpuSeconds)
		if err := c.Build(ctx, t, func(done float64) { progress((before + share*done) / total) }); err != nil {
			return err
		}
		before += share
	}
	return nil
}

func (c *Cache) large() *twophase.Tables {
	if !c.twoPhase.tried.Load() { // once only: a look at the disk takes as long as a solve
		c.twoPhase.open(c, TwoPhase(), twophase.Large().Open)
		c.twoPhase.tried.Store(true)
	}
	return c.twoPhase.table.Load()
}

func (c *Cache) deepest(open bool) *optimal.Table {
	if open {
		c.optimal.open(c, HugeOptimal(), optimal.Huge().Open)
		c.optimal.open(c, Optimal(), optimal.Standard().Open)
	}
	return c.optimal.table.Load()
}

// mapped holds a table once it is opened, for the life of the process.
type mapped[T twophase.Tables | optimal.Table] struct {
	table atomic.Pointer[T]
	tried atomic.Bool

	opening sync.Mutex
	refused []string // names of the tables found unusable
}

// open maps the table, if it is ready and none is mapped yet.
func (s *mapped[T]) open(c *Cache, t Table, use func(data []byte) *T) {
	s.opening.Lock()
	defer s.opening.Unlock()
	if s.table.Load() != nil || slices.Contains(s.refused, t.Name) {
		return
	}
	switch data, err := c.load(t); {
	case err == nil:
		s.table.Store(use(data))
	case !errors.Is(err, fs.ErrNotExist):
		s.refused = append(s.refused, t.Name)
		if c.Damaged != nil {
			c.Damaged(t, err)
		}
	}
}

// retry lets the next search look at the disk again.
func (s *mapped[T]) retry() {
	s.opening.Lock()
	defer s.opening.Unlock()
	s.refused = nil
	s.tried.Store(false)
}
