package screen

import (
	"math/rand/v2"

	tea "charm.land/bubbletea/v2"
)

// ScrambleSource is a comparable value that makes scrambles, such as an event.
type ScrambleSource interface {
	Scramble(rng *rand.Rand) string
}

// ScrambleMade tells every screen that [App.TakeScramble] now has one from the source.
type ScrambleMade struct {
	Source ScrambleSource
	text   string
}

// scrambleQueue holds a source's scrambles, made before they are needed.
type scrambleQueue struct {
	ready  []string
	making bool
}

// scramblesAhead lets a player skip a scramble or two without waiting.
const scramblesAhead = 3

func (a *App) queueOf(source ScrambleSource) *scrambleQueue {
	if a.scrambles[source] == nil {
		a.scrambles[source] = &scrambleQueue{}
	}
	return a.scrambles[source]
}

// PrepareScramble returns a command that fills the source's queue, or nil if it
// is full or being filled.
func (a *App) PrepareScramble(source ScrambleSource) tea.Cmd {
	queue := a.queueOf(source)
	if queue.making || len(queue.ready) >= scramblesAhead {
		return nil
	}
	queue.making = true
	rng := a.Rand()
	return func() tea.Msg { return ScrambleMade{source, source.Scramble(rng)} }
}

// Enqueue is how the root model puts a new scramble in its queue.
func (a *App) Enqueue(made ScrambleMade) tea.Cmd {
	queue := a.queueOf(made.Source)
	queue.ready, queue.making = append(queue.ready, made.text), false
	return a.PrepareScramble(made.Source)
}

// TakeScramble returns the source's next scramble, and a command that replaces it.
// It never waits: if none is ready, try again on [ScrambleMade].
func (a *App) TakeScramble(source ScrambleSource) (text string, ok bool, refill tea.Cmd) {
	if queue := a.queueOf(source); len(queue.ready) > 0 {
		text, ok = queue.ready[0], true
		queue.ready = queue.ready[1:]
	}
	return text, ok, a.PrepareScramble(source)
}
