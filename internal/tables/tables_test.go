package tables

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	"cubist/cube"
	"cubist/cube/solve"
)

// toy is a table that is built at once, and counts its builds.
func toy(builds *atomic.Int32) Table {
	return Table{Name: "toy", Size: 10_000, format: 1, build: func(ctx context.Context, data []byte, _ func(float64)) error {
		builds.Add(1)
		for i := range data {
			data[i] = byte(i)
		}
		return ctx.Err()
	}}
}

func TestDoubledBuildsMakeOneTable(t *testing.T) {
	var builds atomic.Int32
	dir, table := filepath.Join(t.TempDir(), "new"), toy(&builds)
	var group sync.WaitGroup
	for range 3 {
		group.Go(func() {
			if err := In(dir).Build(t.Context(), table, nil); err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	if err := In(dir).Check(table); err != nil || builds.Load() != 1 {
		t.Errorf("after %d builds: %v", builds.Load(), err)
	}
}

func TestSeveralTablesShareOneProgress(t *testing.T) {
	cache, tables, heard := In(t.TempDir()), []Table{{Name: "a", Size: 1, cpuSeconds: 1}, {Name: "b", Size: 1, cpuSeconds: 3}}, []float64(nil)
	for i := range tables {
		tables[i].build = func(_ context.Context, _ []byte, progress func(float64)) error {
			progress(0.5)
			progress(1)
			return nil
		}
	}
	err := cache.BuildAll(t.Context(), tables, func(done float64) { heard = append(heard, done) })
	if err = errors.Join(err, cache.Check(tables[0]), cache.Check(tables[1])); err != nil || !slices.Equal(heard, []float64{0.125, 0.25, 0.625, 1}) {
		t.Errorf("heard %v, %v", heard, err)
	}
}

func TestAnInterruptedBuildLeavesNothing(t *testing.T) {
	cache, table := In(t.TempDir()), toy(new(atomic.Int32))
	ctx, cancel := context.WithCancel(t.Context())
	interrupted := table
	interrupted.build = func(ctx context.Context, _ []byte, _ func(float64)) error {
		cancel()
		return ctx.Err()
	}
	if err := cache.Build(ctx, interrupted, nil); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	if left, _ := filepath.Glob(cache.Path(table) + "*"); left != nil {
		t.Errorf("left %v", left)
	}
	// A killed build does leave its draft.
	if err := os.WriteFile(cache.draftPath(table), make([]byte, 2*table.Size), 0o644); err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(cache.Build(t.Context(), table, nil), cache.Check(table), cache.Remove(t.Context(), table)); err != nil {
		t.Error(err)
	}
	if err := cache.Check(table); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("once removed: %v", err)
	}
}

func TestDamageIsNoticedAndMended(t *testing.T) {
	cache, table := In(t.TempDir()), toy(new(atomic.Int32))
	for name, damage := range map[string]func([]byte) []byte{
		"one bit":    func(data []byte) []byte { data[5000] ^= 4; return data },
		"the seal":   func(data []byte) []byte { data[len(data)-30]++; return data },
		"cut short":  func(data []byte) []byte { return data[:len(data)-1] },
		"emptied":    func([]byte) []byte { return nil },
		"lengthened": func(data []byte) []byte { return append(data, 0) },
		"zeroed":     func(data []byte) []byte { clear(data); return data },
	} {
		if err := cache.Build(t.Context(), table, nil); err != nil {
			t.Fatal(err)
		}
		data, err := os.ReadFile(cache.Path(table))
		if err = errors.Join(err, cache.Check(table), os.WriteFile(cache.Path(table), damage(data), 0o644)); err != nil {
			t.Fatal(err)
		}
		if err := cache.Check(table); !errors.Is(err, ErrDamaged) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestTheSolverDoesWithoutDamagedTables(t *testing.T) {
	cache := In(t.TempDir())
	var heard []string
	cache.Damaged = func(table Table, _ error) { heard = append(heard, table.Name) }
	for _, table := range All() {
		if err := os.WriteFile(cache.Path(table), []byte("no table"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	solver, c := cache.Solver(), cube.New(3).Apply(cube.Turn(3, cube.R, 1))
	for range 2 {
		if moves, err := solver.Solve(t.Context(), c, solve.Options{}); err != nil || moves.String() != "R'" || solver.Optimal(true) != nil {
			t.Errorf("got %v, %v", moves, err)
		}
	}
	if !slices.Equal(heard, []string{"two-phase", "optimal-huge", "optimal"}) {
		t.Errorf("heard of %v", heard)
	}
}

// The 7x7's own table is the quickest to build.
func TestABigCubesTableIsBuiltAtNeed(t *testing.T) {
	if testing.Short() {
		t.Skip("builds a table three times")
	}
	open := func(cache *Cache) (built bool) {
		if tables, err := cache.big(t.Context(), 7, func(float64) { built = true }); tables == nil || err != nil {
			t.Fatal(err)
		}
		return built
	}
	cache := In(t.TempDir())
	if !open(cache) || cache.Check(Big(7)) != nil || open(cache) {
		t.Error("it is not built once and kept")
	}
	if err := errors.Join(os.Remove(cache.Path(Big(7))), os.WriteFile(cache.Path(Big(7)), []byte("damaged"), 0o600)); err != nil {
		t.Fatal(err)
	}
	if !open(cache) || cache.Check(Big(7)) != nil {
		t.Error("a damaged one is not replaced")
	}
	unwritable, heard := In(filepath.Join(os.DevNull, "none")), ""
	unwritable.Unsaved = func(t Table, _ error) { heard = t.Name }
	if !open(unwritable) || heard != "7x7" {
		t.Errorf("without a folder, heard of %q", heard)
	}
}
