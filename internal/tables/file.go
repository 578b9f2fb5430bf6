package tables

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/edsrzf/mmap-go"
	"github.com/gofrs/flock"
)

// ErrDamaged is the refusal of a file that is not the table it should be.
var ErrDamaged = errors.New("the file is damaged, or from another version")

// Path returns the file that holds, or would hold, a table.
func (c *Cache) Path(t Table) string { return filepath.Join(c.dir, t.Name+".table") }

func (c *Cache) draftPath(t Table) string { return c.Path(t) + ".part" }

func checksum(data []byte) uint32 { return crc32.Checksum(data, crc32.MakeTable(crc32.Castagnoli)) }

// load maps a table and checks every byte, since one wrong bit could pass off a
// solution as the shortest.
func (c *Cache) load(t Table) (mmap.MMap, error) {
	file, err := os.Open(c.Path(t))
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // only read, and the mapping outlives it
	info, err := file.Stat()
	if err != nil {
		return nil, err
	}
	if info.Size() != int64(t.Size+len(t.seal(0))) {
		return nil, ErrDamaged
	}
	data, err := mmap.Map(file, mmap.RDONLY, 0)
	if err != nil {
		return nil, err
	}
	preferHugePages(data)
	if string(data[t.Size:]) != t.seal(checksum(data[:t.Size])) {
		return nil, errors.Join(ErrDamaged, data.Unmap())
	}
	return data, nil
}

// Check returns nil for a table that is ready, and otherwise why it is not:
// [fs.ErrNotExist], [ErrDamaged] or a failure to read it.
func (c *Cache) Check(t Table) error {
	data, err := c.load(t)
	if err != nil {
		return err
	}
	return data.Unmap()
}

// Build makes a table on every core, unless it is ready. Progress, which may be
// nil, hears of the share that is done, from one goroutine at a time. A file
// appears only once it is whole, and a second builder waits for the first.
func (c *Cache) Build(ctx context.Context, t Table, progress func(done float64)) error {
	defer c.twoPhase.retry()
	defer c.optimal.retry()
	if err := os.MkdirAll(c.dir, 0o755); err != nil {
		return err
	}
	return c.locked(ctx, t, func() error {
		if c.Check(t) == nil {
			return nil
		}
		// Opened first, so that a folder that cannot be written fails at once.
		draft, err := os.Create(c.draftPath(t))
		if err != nil {
			return err
		}
		err = errors.Join(write(ctx, draft, t, progress), draft.Close())
		if err == nil {
			err = os.Rename(draft.Name(), c.Path(t))
		}
		return errors.Join(err, remove(draft.Name()))
	})
}

func write(ctx context.Context, file *os.File, t Table, progress func(done float64)) (err error) {
	data, err := mmap.MapRegion(nil, t.Size, mmap.COPY, mmap.ANON, 0)
	if err != nil {
		return fmt.Errorf("building needs %s of memory: %w", t.SizeText(), err)
	}
	defer func() { err = errors.Join(err, data.Unmap()) }()
	preferHugePages(data)
	if err := t.build(ctx, data, progress); err != nil {
		return err
	}
	// There is no need to wait for the disk: the seal shows up what a crash leaves.
	if _, err := file.Write(data); err != nil {
		return err
	}
	_, err = file.WriteString(t.seal(checksum(data)))
	return err
}

// Remove deletes a table, and what a killed build left of it. It waits for a
// build that is under way.
func (c *Cache) Remove(ctx context.Context, t Table) error {
	if _, err := os.Stat(c.dir); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return c.locked(ctx, t, func() error { return errors.Join(remove(c.Path(t)), remove(c.draftPath(t))) })
}

func remove(path string) error {
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

func (c *Cache) locked(ctx context.Context, t Table, do func() error) error {
	lock := flock.New(filepath.Join(c.dir, "."+t.Name+".lock"))
	if _, err := lock.TryLockContext(ctx, 100*time.Millisecond); err != nil {
		return err
	}
	return errors.Join(do(), lock.Unlock())
}
