package event_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"cubist/cube/scramble"
	"cubist/internal/event"
	"cubist/internal/scheme"
)

func TestTheEighteenEventsScrambleAndReadBack(t *testing.T) {
	var ids []string
	for _, e := range event.All() {
		if e.Official() {
			ids = append(ids, e.ID())
		}
		if slow := e.CubeSize() < 5 && e.ID() != "333"; slow && testing.Short() {
			continue
		}
		rng := rand.New(rand.NewPCG(1, 2))
		want := []string{e.Scramble(rng), e.Scramble(rng)}
		got, err := e.Split(strings.Join(slices.Concat(e.Lines(want[0]), e.Lines(want[1])), "\r\n"))
		if err != nil || !slices.Equal(got, want) || want[0] == "" {
			t.Errorf("%s: %q read back as %q, %v", e.ID(), want, got, err)
		}
		if d, err := e.Draw(want[0], scheme.Standard()); (e.CubeSize() == 0) != (err == nil && len(d.Polygons) > 0) {
			t.Errorf("%s: drawing gave %v", e.ID(), err)
		}
	}
	if got := strings.Join(ids, " "); got != "333 222 444 555 666 777 333bf 333fm 333oh clock minx pyram skewb sq1 fto 444bf 555bf 333mbf" {
		t.Errorf("the official events are %s", got)
	}
}

func TestEveryTypeOfScrambleIsAnEvent(t *testing.T) {
	for _, kind := range scramble.Types()[1:] {
		if e, ok := event.ByID(string(kind)); !ok || e.Size() != kind.Size() || e.Size() == 0 {
			t.Errorf("%s is the event %q", kind, e)
		}
	}
}

func TestEveryCubeTypeOfCsTimersIsACube(t *testing.T) {
	for e, size := range map[event.Event]int{
		"easyc": 3, "333custom": 3, "lsll2": 3, "222eg": 2, "444m": 4, "RrUu": 4, "666si": 6, "7edge": 7,
		"r3ni": 0, "334": 0, "223": 0, "888": 0, "111": 0, "pyrl4e": 0, "": 0,
	} {
		if e.Size() != size {
			t.Errorf("%q has the size %d, want %d", e, e.Size(), size)
		}
	}
}

func TestSplitNamesTheScrambleAtFault(t *testing.T) {
	skewb, _ := event.ByID("skewb")
	if _, err := skewb.Split("1. R U\n2. R F"); err == nil || !strings.Contains(err.Error(), `scramble 2 is not for Skewb: "F" is no move`) {
		t.Errorf("got %v", err)
	}
	if got, err := event.Cube(3).Split("https://alg.cubing.net/?setup=R_U&alg=U-_R-"); err != nil || !slices.Equal(got, []string{"R U"}) {
		t.Errorf("a link to a solve gave %q, %v", got, err)
	}
}

func TestAPastedScrambleLosesNoMoveAndGainsNone(t *testing.T) {
	for _, c := range [][3]string{
		{"333", "Scramble: R U\nU' // cross\nR' // pair", "[R U]"},
		{"333", "R U F\nF' U' R'", "[R U F]"},
		{"333", "R U F\nF' U'", "[R U F F' U']"},
		{"sqrs", "(1,0)/ (3,0)// (3,0) // easy", "[(1,0) / (3,0) / / (3,0)]"},
	} {
		if list, err := event.Event(c[0]).Split(c[1]); err != nil || fmt.Sprint(list) != c[2] {
			t.Errorf("%q gives %q, %v", c[1], list, err)
		}
	}
}
