package coord

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

// Threads returns how many threads to use when so many are asked for: 0 means
// one for each core.
func Threads(asked int) int {
	if asked <= 0 {
		return runtime.GOMAXPROCS(0)
	}
	return asked
}

// Parallel runs the jobs 0 to count-1, started in that order, on [Threads] threads.
// Once the context ends it starts no more, and returns the context's error.
func Parallel(ctx context.Context, count, threads int, do func(thread, job int)) error {
	var taken atomic.Int64
	work := func(thread int) {
		for job := int(taken.Add(1)) - 1; job < count && ctx.Err() == nil; job = int(taken.Add(1)) - 1 {
			do(thread, job)
		}
	}
	var others sync.WaitGroup
	for thread := 1; thread < min(Threads(threads), count); thread++ {
		others.Go(func() { work(thread) })
	}
	work(0)
	others.Wait()
	return ctx.Err()
}

// Meter adds up the work of several threads, and reports the share that is done.
type Meter struct {
	mutex       sync.Mutex
	done, total float64
	thousandths int
	report      func(done float64)
}

// NewMeter returns a meter that calls report, unless it is nil, at most a
// thousand times and never twice at once.
func NewMeter(total float64, report func(done float64)) *Meter {
	return &Meter{total: total, report: report}
}

// Add counts work that is done.
func (m *Meter) Add(work float64) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.done += work
	if now := min(int(m.done/m.total*1000+0.5), 1000); now > m.thousandths && m.report != nil {
		m.thousandths = now
		m.report(float64(now) / 1000)
	}
}
