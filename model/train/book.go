package train

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"cubist/cube/method/cases"
	"cubist/cube/method/drill"
	"cubist/cube/method/layers"
	"cubist/cube/notation"
	"cubist/internal/records/store"
	"cubist/model/screen"
)

const (
	choices    = screen.Document[[]string]("train/chosen")   // labels, by kind
	algorithms = screen.Document[string]("train/algorithms") // by the case's name
	switches   = screen.Document[bool]("train/switches")

	physicalSwitch = "physical"
)

// book is all that the trainer remembers. Each change goes to the store at once.
type book struct {
	app        *screen.App
	chosen     map[string][]string
	algorithms map[string]string
	physical   bool
	times      map[bool]drill.Records // by physical, since hands and keys differ in speed
	noted      int                    // tries since the screen was opened
}

// recordsRead is the stored times, as they were after so many tries had been noted.
type recordsRead struct {
	times map[bool]drill.Records
	noted int
	err   error
}

func openBook(app *screen.App) *book {
	chosen, err1 := choices.Read(app.Store)
	own, err2 := algorithms.Read(app.Store)
	on, err3 := switches.Read(app.Store)
	if err := cmp.Or(err1, err2, err3); err != nil {
		app.Fail(err)
	}
	maps.DeleteFunc(own, func(name, text string) bool {
		c, known := cases.Named(name)
		tidy, err := checked(c, text)
		return !known || err != nil || tidy != text
	})
	return &book{app: app, chosen: chosen, algorithms: own, physical: on[physicalSwitch], times: map[bool]drill.Records{false: {}, true: {}}}
}

// setName returns the name of a kind among the store's attempts.
func setName(kind drill.Kind, physical bool) string {
	if physical {
		return kind.Key() + " " + physicalSwitch
	}
	return kind.Key()
}

func (b *book) readRecords() tea.Cmd {
	stored, read := b.app.Store, recordsRead{times: map[bool]drill.Records{false: {}, true: {}}, noted: b.noted}
	return b.app.Write(func() tea.Msg {
		for physical, records := range read.times {
			for _, kind := range drill.Kinds {
				attempts, err := stored.Attempts(setName(kind, physical))
				read.err = cmp.Or(read.err, err)
				topics := map[string]drill.Topic{}
				for _, topic := range kind.Topics() {
					topics[topic.Label()] = topic
				}
				for _, a := range attempts {
					records[topics[a.Case]] = records[topics[a.Case]].With(drill.Try{Time: a.Time, Failed: a.Failed})
				}
			}
		}
		return read
	})
}

func (b *book) take(read recordsRead) {
	if read.err != nil {
		b.app.Fail(read.err)
	} else if read.noted == b.noted {
		b.times = read.times
	}
}

func (b *book) records() drill.Records { return b.times[b.physical] }

// note keeps a try, and reports whether it beats every earlier one.
func (b *book) note(topic drill.Topic, try drill.Try) (best bool, save tea.Cmd) {
	before := b.records()[topic]
	b.records()[topic] = before.With(try)
	b.noted++
	stored := b.app.Store
	attempt := store.Attempt{Set: setName(topic.Kind, b.physical), Case: topic.Label(), Date: b.app.Now(), Time: try.Time, Failed: try.Failed}
	return b.records()[topic].Best < before.Best, b.app.Write(func() tea.Msg { return screen.Report(stored.AddAttempt(attempt)) })
}

func (b *book) switchCube() tea.Cmd {
	physical := !b.physical
	b.physical = physical
	return switches.Change(b.app, func(on map[string]bool) { on[physicalSwitch] = physical })
}

// isChosen begins with every case, and with the crosses of middling length.
func (b *book) isChosen(topic drill.Topic) bool {
	if labels, ok := b.chosen[topic.Kind.Key()]; ok {
		return slices.Contains(labels, topic.Label())
	}
	return topic.Kind != drill.Cross || topic.Turns == 5
}

func (b *book) choice(kind drill.Kind) []drill.Topic {
	return slices.DeleteFunc(kind.Topics(), func(t drill.Topic) bool { return !b.isChosen(t) })
}

// choose makes the choice of a kind those topics for which the function is true.
func (b *book) choose(kind drill.Kind, chosen func(drill.Topic) bool) tea.Cmd {
	labels := []string{}
	for _, topic := range kind.Topics() {
		if chosen(topic) {
			labels = append(labels, topic.Label())
		}
	}
	b.chosen[kind.Key()] = labels
	return choices.Change(b.app, func(all map[string][]string) { all[kind.Key()] = labels })
}

// withAlgorithm returns the case with the player's own algorithm, if they have one.
func (b *book) withAlgorithm(c cases.Case) cases.Case {
	c.Algorithm = cmp.Or(b.algorithms[c.Name()], c.Algorithm)
	return c
}

// checked returns an algorithm that solves the case, in the player's spelling but without groups and comments.
func checked(c cases.Case, text string) (string, error) {
	script, err := notation.Read(layers.Size, text)
	if err == nil {
		err = c.Check(script.Moves)
	}
	return strings.Join(script.Written, " "), err
}

// setAlgorithm keeps an algorithm that has been [checked]. With none, the usual one is back.
func (b *book) setAlgorithm(c cases.Case, text string) tea.Cmd {
	change := func(own map[string]string) {
		if own[c.Name()] = text; text == "" || text == c.Algorithm {
			delete(own, c.Name())
		}
	}
	change(b.algorithms)
	return algorithms.Change(b.app, change)
}
