package training_test

import (
	"testing"
	"time"

	"cubist/cube"
	"cubist/cube/method/cases"
	"cubist/cube/method/drill"
	"cubist/cube/notation"
	"cubist/internal/attempt"
	"cubist/internal/records/store"
	"cubist/internal/records/training"
)

func TestWhichTriesCount(t *testing.T) {
	pll, cross := drill.Sheet{Set: cases.PLL}.Topics()[0], drill.Crosses.Topics()[0]
	for _, test := range []struct {
		topic  drill.Topic
		help   attempt.Help
		ending attempt.Ending
		want   drill.Try
		counts bool
	}{
		{pll, "", attempt.Finished, drill.Try{Time: 17 * time.Second}, true},
		{cross, "", attempt.Finished, drill.Try{Time: 2 * time.Second}, true},
		{pll, "", attempt.GivenUp, drill.Try{Time: 17 * time.Second, Failed: true}, true},
		{pll, attempt.Hint, attempt.Finished, drill.Try{}, false},
		{pll, "", attempt.Left, drill.Try{}, false},
		{pll, "", attempt.Interrupted, drill.Try{}, false},
	} {
		shown := time.Unix(0, 0)
		a := attempt.Drill(cube.New(3).Apply(notation.MustParse(3, "R F")...), shown)
		a.Helped(test.help)
		a.Turn(cube.Turn(3, cube.U, 1), shown.Add(time.Minute))
		now := shown.Add(time.Minute + 2*time.Second)
		a.End(test.ending, now)
		counts, _ := a.Ranked()
		if got := training.TryOf(test.topic, a, now); counts != test.counts || counts && got != test.want {
			t.Errorf("%s, %s, %q: %+v, %t", test.topic.Name(), test.ending, test.help, got, counts)
		}
	}
}

func TestTimesReadBeforeATryAreNotTaken(t *testing.T) {
	records := store.Open(t.TempDir())
	t.Cleanup(func() { _ = records.Close() })
	memory, _ := training.Open(records)
	times, err := memory.ReadTimes()()
	if err != nil {
		t.Fatal(err)
	}
	topic := drill.Crosses.Topics()[0]
	memory.Note(topic, training.Keyboard, drill.Try{Time: time.Second}, time.Unix(0, 0))
	if memory.Take(times) || memory.Records(training.Keyboard)[topic.ID()].Tries != 1 {
		t.Error("the try is lost")
	}
}
