package tables

import (
	"errors"
	"io/fs"
	"sync"

	"cubist/cube/solve"
	"cubist/cube/solve/optimal"
	"cubist/cube/solve/twophase"
)

// Cache is the tables in one folder. It is safe for concurrent use.
type Cache struct {
	dir string
	// Damaged, if set before the first search, hears once of each table that is
	// there but cannot be used.
	Damaged func(t Table, why error)

	mutex    sync.Mutex
	opened   map[string][]byte // by name; nil for one that was found unusable
	twoPhase *twophase.Tables
	optimal  *optimal.Table
}

// In returns the cache in a folder, which need not exist. It touches no file.
func In(dir string) *Cache { return &Cache{dir: dir, opened: map[string][]byte{}} }

// Solver returns the best solver that the cache allows. It costs nothing until
// a search opens a table, and picks up tables that [Cache.Build] adds later.
func (c *Cache) Solver() *solve.Solver { return &solve.Solver{Large: c.large, Optimal: c.deepest} }

func (c *Cache) large() *twophase.Tables {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.twoPhase == nil {
		if data := c.open(TwoPhase()); data != nil {
			c.twoPhase = twophase.Large().Open(data)
		}
	}
	return c.twoPhase
}

func (c *Cache) deepest() *optimal.Table {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.optimal == nil {
		if data := c.open(HugeOptimal()); data != nil {
			c.optimal = optimal.Huge.Open(data)
		} else if data := c.open(Optimal()); data != nil {
			c.optimal = optimal.Standard.Open(data)
		}
	}
	return c.optimal
}

// open maps a table, once and for the life of the process, or returns nil.
func (c *Cache) open(t Table) []byte {
	data, tried := c.opened[t.Name]
	if !tried {
		var err error
		if data, err = c.load(t); err != nil && !errors.Is(err, fs.ErrNotExist) && c.Damaged != nil {
			c.Damaged(t, err)
		}
		c.opened[t.Name] = data
	}
	return data
}

// retry lets a table that was unusable be opened again.
func (c *Cache) retry(t Table) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.opened[t.Name] == nil {
		delete(c.opened, t.Name)
	}
}
