package exercise

import (
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"cubist/cube/notation"
	"cubist/internal/plain"
)

// fuzz holds an exercise to what all five promise, and then to its own check.
func fuzz(f *testing.F, exercise string, check func(t *testing.T, input string, got outcome)) {
	eachCase(f, func(name, input, _ string) {
		if name == exercise {
			f.Add(input)
		}
	})
	f.Fuzz(func(t *testing.T, input string) {
		got := run(exercise, input)
		for _, refusal := range got.refusals {
			if !strings.HasPrefix(refusal, "line ") || plain.Line(refusal) != refusal {
				t.Errorf("refusal %q has no place, or is not safe to show", refusal)
			}
		}
		if slow := runReader(exercise, iotest.OneByteReader(strings.NewReader(input))); !reflect.DeepEqual(slow, got) {
			t.Errorf("gives %q at once, but %q byte by byte", got, slow)
		}
		if plain.Lines(got.out) != got.out {
			t.Errorf("%q is not safe to show", got.out)
		}
		check(t, input, got)
	})
}

func FuzzPush(f *testing.F) {
	fuzz(f, "push", func(t *testing.T, input string, _ outcome) {
		fields := PushFields(input)
		if word, places, err := ParsePush(fields); err == nil {
			if back := Push(Push(word, places), -places); !slices.Equal(back, word) || word.String() != fields[0] {
				t.Errorf("%q came back as %q", fields[0], back)
			}
		}
	})
}

func FuzzFlat(f *testing.F) {
	fuzz(f, "flat", func(t *testing.T, _ string, got outcome) {
		if grids := strings.Count(got.out, " C "); strings.Count(got.out, "\n") != 5*grids {
			t.Errorf("the middle left its place in\n%s", got.out)
		}
	})
}

// The line-mode cube's notation is a part of the whole program's.
func FuzzClassic(f *testing.F) {
	fuzz(f, "classic", func(t *testing.T, input string, _ outcome) {
		if moves, err := ParseClassic(input); err == nil && len(moves) > 0 {
			if want, err := notation.Parse(3, signs(input)); err != nil || !slices.Equal(moves, want) {
				t.Errorf("read %v, want %v, %v", moves, want, err)
			}
		}
	})
}

func answersAllOrNothing(form string) func(*testing.T, string, outcome) {
	pattern := regexp.MustCompile(form)
	return func(t *testing.T, _ string, got outcome) {
		if got.refusals != nil && got.out != "" || !pattern.MatchString(got.out) {
			t.Errorf("refused %q and printed %q", got.refusals, got.out)
		}
	}
}

func FuzzDice(f *testing.F) { fuzz(f, "dice", answersAllOrNothing(`^(\d{1,9}\n)*$`)) }

func FuzzCubing(f *testing.F) {
	fuzz(f, "cubing", answersAllOrNothing(`^([wyrogb]{3}\n[wyrogb]w[wyrogb]\n[wyrogb]{3}\n)*$`))
}
