package big

import "context"

// New returns a size's tables without their data. [Tables.Use] hands them that.
func New(size int) *Tables { return &Tables{size: size} }

// Build is [Build] for the tables' size.
func (t *Tables) Build(ctx context.Context, data []byte, progress func(done float64)) error {
	return Build(ctx, t.size, data, progress)
}

// Use is [Open] for the tables' size.
func (t *Tables) Use(data []byte) { *t = *Open(t.size, data) }
