package cli

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

// batch answers lines on several threads, and writes each answer once all before it
// are written. Threads read and write for themselves, so that no line waits for a hand-over.
type batch struct {
	answer func(line string) (text string, last bool)
	ended  atomic.Bool
	more   atomic.Bool   // whether further input has come already
	ahead  chan struct{} // a token for each line that is read but not written

	reading sync.Mutex
	lines   *lineReader
	read    int

	writing sync.Mutex
	out     *bufio.Writer
	flusher *time.Timer
	written int
	waiting map[int]string
}

// mostAhead bounds the answers that wait behind a slow one.
const mostAhead = 4096

// gatherFor is how long an answer waits for others while more lines are at hand. Writing
// each by itself would take as long as finding it.
const gatherFor = 2 * time.Millisecond

// answerLines writes an answer for each line of standard input, in order. It
// reads no more once an answer is the last, or cannot be written.
func (env *Env) answerLines(threads int, answer func(line string) (text string, last bool)) error {
	env.askFor("one cube a line")
	b := &batch{answer: answer, ahead: make(chan struct{}, mostAhead), lines: newLineReader(env.In), out: bufio.NewWriter(env.Out), waiting: map[int]string{}}
	b.flusher = time.AfterFunc(gatherFor, func() { _ = b.flush() }) // the next write repeats an error
	defer b.flusher.Stop()
	var workers errgroup.Group
	for range threads {
		workers.Go(b.work)
	}
	err := workers.Wait()
	return cmp.Or(err, b.flush())
}

func (b *batch) work() error {
	for {
		number, line, err := b.take()
		if errors.Is(err, io.EOF) {
			return nil
		}
		last := false
		if err == nil {
			line, last = b.answer(line)
			err = b.put(number, line)
		}
		if last || err != nil {
			b.ended.Store(true)
			return err
		}
	}
}

func (b *batch) take() (number int, line string, err error) {
	b.reading.Lock()
	defer b.reading.Unlock()
	if b.ended.Load() {
		return 0, "", io.EOF
	}
	b.ahead <- struct{}{}
	line, err = b.lines.next()
	b.more.Store(b.lines.in.Buffered() > 0)
	if err != nil {
		b.ended.Store(true) // a terminal would let the next thread read on
	}
	b.read++
	return b.read - 1, line, err
}

func (b *batch) put(number int, text string) error {
	b.writing.Lock()
	defer b.writing.Unlock()
	b.waiting[number] = text
	if b.out.Buffered() == 0 {
		b.flusher.Reset(gatherFor)
	}
	for text, ok := b.waiting[b.written]; ok; text, ok = b.waiting[b.written] {
		delete(b.waiting, b.written)
		b.written++
		<-b.ahead
		if _, err := b.out.WriteString(text + "\n"); err != nil {
			return err
		}
	}
	if b.more.Load() {
		return nil
	}
	return b.out.Flush()
}

func (b *batch) flush() error {
	b.writing.Lock()
	defer b.writing.Unlock()
	return b.out.Flush()
}
