package drill_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"cubist/cube"
	"cubist/cube/cubie"
	"cubist/cube/method/cases"
	"cubist/cube/method/drill"
	"cubist/cube/method/layers"
	"cubist/cube/notation"
)

func TestPositionsShowTheirTopicAndAnswersSolveThem(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	scheme := cubie.Scheme(layers.See(cube.New(3).Apply(notation.MustParse(3, "z2")...)).Scheme())
	own, _ := cases.Parse("mine", "", "[M', U2]\n[R U R', E]\nR U x")
	for _, sheet := range drill.Sheets(own) {
		if testing.Short() && sheet.Set != cases.PLL {
			continue
		}
		for i, topic := range sheet.Topics() {
			for range 3 {
				c := topic.Position(scheme, rng)
				if _, held, err := cubie.Read(c); err != nil || held != scheme || sheet.Finished(c, c) {
					t.Fatalf("%s: %s is no exercise (%v)", topic.Name(), c, err)
				}
				wantTopic(t, topic, c)
				for _, answer := range topic.Answers(c) {
					if !sheet.Finished(c, c.Apply(answer...).Apply(cube.Rotation(sheet.Size(), cube.X, 1))) {
						t.Errorf("%s: %s does not solve %s", topic.Name(), answer, c)
					}
				}
			}
			if i%20 == 0 && !testing.Short() {
				wantTopic(t, topic, cube.New(sheet.Size()).Apply(notation.MustParse(sheet.Size(), topic.Scramble(rng))...))
			}
		}
	}
}

func wantTopic(t *testing.T, topic drill.Topic, c cube.Cube) {
	t.Helper()
	if topic.Sheet() == drill.Crosses {
		if got := len(topic.Answers(c)[0]); got != topic.Turns {
			t.Errorf("%s: %s needs %d", topic.Name(), c, got)
		}
	} else if match, _ := topic.Case.Set.Recognise(c); match.Case != topic.Case {
		t.Errorf("%s: %s shows %q", topic.Name(), c, match.Case.Name())
	}
}

func TestChoicesLookAlikeAndOnlyOneIsRight(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	sune := drill.Sheet{Set: cases.OLL}.Topics()[26]
	choices := sune.Choices(4, rng)
	if len(choices) != 4 || !slices.Contains(choices, sune) || slices.ContainsFunc(choices, func(c drill.Topic) bool { return c.Case.Group != "cross" }) {
		t.Error(choices)
	}
	twice, _ := cases.Parse("my oll", "", "a: R U R' U R U2 R'\nb: L U L' U L U2 L'\nc: F R U R' U' F'")
	if choices := (drill.Sheet{Set: twice}).Topics()[0].Choices(4, rng); len(choices) != 2 {
		t.Error(choices)
	}
}

func TestReviewsComeAtGrowingGaps(t *testing.T) {
	now := time.Date(2026, 3, 27, 23, 30, 0, 0, time.FixedZone("", -8*3600))
	review := drill.Mark(drill.Learning, now)
	for i, gap := range []int{1, 2, 4, 8, 16, 32, 64, 128, 128} {
		if !review.IsDue(now) {
			t.Fatalf("%v is not due on %s", review, now)
		}
		review = review.After(drill.Try{}, now).After(drill.Try{}, now)
		if review.DaysLeft(now) != gap || (review.Status() == drill.Learned) != (i >= 3) {
			t.Fatalf("after %d reviews: %v", i+1, review)
		}
		now = now.AddDate(0, 0, gap)
	}
	review = review.After(drill.Try{Failed: true}, now)
	if review.Status() != drill.Learning || !review.IsDue(now) {
		t.Errorf("after a failure: %v", review)
	}
	if unmarked := (drill.Review{}).After(drill.Try{Failed: true}, now); unmarked.Status() != drill.Unmarked {
		t.Errorf("a try has marked the case: %v", unmarked)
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
	topics, rng := drill.Sheet{Set: cases.PLL}.Topics()[:6], rand.New(rand.NewPCG(3, 4))
	usual := drill.Record{}.With(drill.Try{Time: 2 * time.Second})
	records := drill.Records{
		topics[0].ID(): usual, topics[1].ID(): usual, topics[2].ID(): usual,
		topics[3].ID(): drill.Record{}.With(drill.Try{Time: 4 * time.Second}),
		topics[4].ID(): usual.With(drill.Try{Failed: true}),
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

func BenchmarkRarestCross(b *testing.B) {
	rng := rand.New(rand.NewPCG(1, 2))
	for b.Loop() {
		drill.Topic{Turns: 1}.Position(cubie.Standard(), rng)
	}
}
