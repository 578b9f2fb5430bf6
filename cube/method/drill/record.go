package drill

import (
	"math/rand/v2"
	"slices"
	"strings"
	"time"
)

// remembered is how many of the latest tries say how well a topic is known.
const remembered = 5

// Try is one attempt at a topic.
type Try struct {
	Time   time.Duration
	Failed bool
}

// Record is how a topic has gone.
type Record struct {
	Tries  int
	Best   time.Duration // zero until a try succeeds
	latest []Try
}

// With returns the record after one more try.
func (r Record) With(try Try) Record {
	r.Tries++
	if !try.Failed && (r.Best == 0 || try.Time < r.Best) {
		r.Best = try.Time
	}
	r.latest = append(slices.Clone(r.latest[max(0, len(r.latest)-remembered+1):]), try)
	return r
}

// Lately returns the mean time of the latest tries that succeeded, or zero, and
// how many of them failed.
func (r Record) Lately() (mean time.Duration, failures int) {
	for _, try := range r.latest {
		if try.Failed {
			failures++
		} else {
			mean += try.Time
		}
	}
	return mean / time.Duration(max(1, len(r.latest)-failures)), failures
}

// Records holds the record of each topic that has been tried, by [Topic.ID].
type Records map[string]Record

// ID names the topic among those of every sheet.
func (t Topic) ID() string { return t.Sheet().ID(t.Label()) }

// ID returns the [Topic.ID] of the sheet's topic with a label.
func (s Sheet) ID(label string) string { return s.Key() + "\t" + label }

// Pick returns one of the topics, of which there must be some, and not the last
// one again if there is another. Against a topic of middling speed, one that is
// twice as slow comes four times as often, and a new one three times; each recent
// failure adds twice that middling chance.
func (rs Records) Pick(topics []Topic, last Topic, rng *rand.Rand) Topic {
	var means []time.Duration
	for _, topic := range topics {
		if mean, _ := rs[topic.ID()].Lately(); mean > 0 {
			means = append(means, mean)
		}
	}
	slices.Sort(means)
	picked, total := topics[0], 0.0
	for _, topic := range topics {
		if topic.ID() == last.ID() {
			continue
		}
		weight := 3.0
		mean, failures := rs[topic.ID()].Lately()
		if mean > 0 {
			slowness := min(max(float64(mean)/float64(means[len(means)/2]), 0.5), 2.5)
			weight = slowness * slowness
		}
		weight += 2 * float64(failures)
		total += weight
		if rng.Float64()*total < weight {
			picked = topic
		}
	}
	return picked
}

// SheetKey returns the [Sheet.Key] within a [Topic.ID].
func SheetKey(id string) string {
	key, _, _ := strings.Cut(id, "\t")
	return key
}
