package drill_test

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"cubist/cube"
	"cubist/cube/cubie"
	"cubist/cube/method/cases"
	"cubist/cube/method/cross"
	"cubist/cube/method/drill"
	"cubist/cube/notation"
)

func TestPositionsShowTheirTopicAndAnswersSolveThem(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	solved := cube.New(3).Apply(notation.MustParse(3, "z2")...)
	for _, kind := range drill.Kinds {
		for _, topic := range kind.Topics() {
			positions := map[cube.Cube]bool{}
			for range 8 {
				c := topic.Position(solved, rng)
				positions[c] = true
				if _, _, err := cubie.Read(c); err != nil || kind.Done(c, c) {
					t.Fatalf("%s: %s is no exercise (%v)", topic.Name(), c, err)
				}
				var match cases.Match
				if kind != drill.Cross {
					match, _ = topic.Case.Set.Recognise(c)
				}
				if kind == drill.Cross && cross.Length(c, cube.U) != topic.Turns || kind != drill.Cross && match.Case != topic.Case {
					t.Errorf("%s: %s shows something else", topic.Name(), c)
				}
				for _, answer := range topic.Answers(c, nil) {
					if !kind.Done(c, c.Apply(answer...).Apply(cube.Rotation(3, cube.X, 1))) {
						t.Errorf("%s: %s does not solve %s", topic.Name(), answer, c)
					}
				}
			}
			if len(positions) < 2 {
				t.Errorf("%s always looks the same", topic.Name())
			}
		}
	}
}

func TestThePlayersOwnAlgorithmIsTheAnswer(t *testing.T) {
	ua := drill.PLL.Topics()[16]
	own := notation.MustParse(3, "R U' R U R U R U' R' U' R2")
	if got := ua.Answers(cube.New(3).Apply(own.Inverse()...), own); got[0].String() != own.String() {
		t.Errorf("got %s", got)
	}
}

func TestARecordGoesByTheLatestTries(t *testing.T) {
	var record drill.Record
	for _, seconds := range []time.Duration{1, 9, 2, 4, -1, 6, 4} {
		record = record.With(drill.Try{Time: seconds * time.Second, Failed: seconds < 0})
	}
	if mean, failures := record.Lately(); record.Tries != 7 || record.Best != time.Second || mean != 4*time.Second || failures != 1 {
		t.Errorf("got %+v, lately %s with %d failures", record, mean, failures)
	}
}

func TestSlowFailedAndNewTopicsComeMoreOften(t *testing.T) {
	topics, rng := drill.PLL.Topics()[:6], rand.New(rand.NewPCG(3, 4))
	usual := drill.Record{}.With(drill.Try{Time: 2 * time.Second})
	records := drill.Records{
		topics[0]: usual, topics[1]: usual, topics[2]: usual,
		topics[3]: drill.Record{}.With(drill.Try{Time: 4 * time.Second}),
		topics[4]: usual.With(drill.Try{Failed: true}),
	}
	counts := map[drill.Topic]float64{}
	for range 12000 {
		counts[records.Pick(topics, topics[0], rng)]++
	}
	for i, want := range []float64{0, 1000, 1000, 4000, 3000, 3000} {
		if math.Abs(counts[topics[i]]-want) > want/10 {
			t.Errorf("%s came %v times, not about %v", topics[i].Name(), counts[topics[i]], want)
		}
	}
	if got := records.Pick(topics[:1], topics[0], rng); got != topics[0] {
		t.Errorf("the only topic is not picked")
	}
}
