package exercise

import (
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"
	"time"
)

// outcome is what an exercise printed, and its refusals with their lines.
type outcome struct {
	out      string
	refusals []string
}

func newClassic(seed uint64) *Classic {
	return &Classic{Now: func() time.Time { return time.Time{} }, Rand: rand.New(rand.NewPCG(seed, 0))}
}

func converse(d Dialogue, in io.Reader) outcome {
	var out strings.Builder
	var refusals []string
	loop := Loop{In: in, Out: &out, Refuse: func(line int, why error) { refusals = append(refusals, atLine(line, why).Error()) }}
	if err := loop.Run(d); err != nil {
		refusals = append(refusals, err.Error())
	}
	return outcome{out.String(), refusals}
}

func runReader(name string, in io.Reader) outcome {
	if d, ok := map[string]Dialogue{"push": WordPush{}, "flat": &Flat{}, "classic": newClassic(1)}[name]; ok {
		return converse(d, in)
	}
	var out strings.Builder
	if err := map[string]func(io.Reader, io.Writer) error{"dice": Dice, "cubing": Cubing}[name](in, &out); err != nil {
		return outcome{out.String(), []string{err.Error()}}
	}
	return outcome{out: out.String()}
}

func run(name, input string) outcome { return runReader(name, strings.NewReader(input)) }

// eachCase passes on the exercise's name, input and answer of each case in testdata.
func eachCase(tb testing.TB, visit func(name, input, answer string)) {
	paths, _ := filepath.Glob("testdata/*.in")
	if len(paths) == 0 {
		tb.Fatal("no cases")
	}
	for _, path := range paths {
		input, err := os.ReadFile(path)
		if err != nil {
			tb.Fatal(err)
		}
		answer, err := os.ReadFile(strings.TrimSuffix(path, ".in") + ".out")
		if err != nil {
			tb.Fatal(err)
		}
		name, _, _ := strings.Cut(filepath.Base(path), "-")
		visit(name, string(input), string(answer))
	}
}

func TestCasesHoweverTheyAreSaved(t *testing.T) {
	forms := map[string]*strings.Replacer{
		"clean":       strings.NewReplacer(),
		"CRLF":        strings.NewReplacer("\n", "\r\n"),
		"CR":          strings.NewReplacer("\n", "\r"),
		"empty lines": strings.NewReplacer("\n", "\n \n\n"),
		"tabs":        strings.NewReplacer(" ", "\t ", "\n", " \n\t"),
		"web page":    strings.NewReplacer(" ", "\u00a0", "'", "’", "-", "−", "\n", "\u200b\u2028"),
	}
	eachCase(t, func(name, input, answer string) {
		for form, replacer := range forms {
			saved := replacer.Replace(strings.TrimSpace(input))
			if got := run(name, saved); got.out != answer || got.refusals != nil {
				t.Errorf("%s, %s: refused %q and printed\n%s\nwant\n%s", name, form, got.refusals, got.out, answer)
			}
		}
	})
}

func TestRefusalsSayWhereAndWhy(t *testing.T) {
	for _, c := range []struct{ name, input, want string }{
		{"push", "apple", "line 1: the number and the direction are missing"},
		{"push", "apple L", "the number or the direction is missing"},
		{"push", "red apple 3 L", `"L" is a field too many`},
		{"push", "\r\n\r\napple 1.5 L", `line 3: "1.5" is not a whole number`},
		{"push", "apple 100 L", `"100" is out of range`},
		{"push", "apple -101 L", `"-101" is out of range`},
		{"push", "apple 99999999999999999999 L", "out of range"},
		{"push", "apple 3 left", `"left" is not a direction`},
		{"push", "caf\xe9 1 L", "not UTF-8"},
		{"push", "\x1b[2Ja 1 L", "control character"},
		{"push", strings.Repeat("a", MaxLine) + " 1 L", "limit of 1 MiB"},
		{"flat", "UUF", `"F" is not a command`},
		{"flat", "U2", `"2" is not a command`},
		{"flat", "UQX", `"X" is not a command`},
		{"flat", "U''", "a prime must follow"},
		{"flat", "'U", "a prime must follow"},
		{"flat", "UQ'", "a prime must follow"},
		{"classic", "F22'", `"2" cannot follow F2`},
		{"classic", "U2'", `"'" cannot follow U2`},
		{"classic", "U'2", `"2" cannot follow U'`},
		{"classic", "2U", `"2" must follow a move`},
		{"classic", "R u", "capitals"},
		{"classic", "R M", `"M" is not a move`},
		{"classic", "R Q", `"Q" is not a move`},
		{"dice", "", "line 1: the input ends before the number of rows"},
		{"dice", "0 2 0 0 1", `the number of rows must be a whole number from 1 to 25000000, not "0"`},
		{"dice", "5001 5000 0 0 1", "past the limit of 25000000 cells"},
		{"dice", "2 3 2 0 1", `the die's row must be a whole number from 0 to 1, not "2"`},
		{"dice", "2 3 0 3 1", "the die's column must be a whole number from 0 to 2"},
		{"dice", "1 1 0 0 50000001", "the number of commands must be"},
		{"dice", "2 2 0 0 1\r0 1\r2\r\r", "line 3: the input ends before the cell in row 1, column 1"},
		{"dice", "1 2 0 0 1\n0 -1\n1", `line 2: the cell in row 0, column 1 (counted from 0) must be`},
		{"dice", "1 2 0 0 1\n0 18446744073709551617\n1", "from 0 to 999999999"},
		{"dice", "1 2 0 0 2\n0 1\n1 5", `line 3: command 2 of 2 must be 1 (east)`},
		{"dice", "1 2 0 0 2\n0 1\n1\n", "line 3: the input ends before command 2 of 2"},
		{"dice", "1 2 0 0 1\n0 1\n1\n\n2", `line 5: "2" is surplus: the number of commands was given as 1`},
		{"cubing", "10000001", "from 0 to 10000000"},
		{"cubing", "2\n1\nU+\n", "line 3: the input ends before the number of moves in case 2 of 2"},
		{"cubing", "2\n2\nU+\n1\nU+", `line 4: move 2 of 2 in case 1 must be one of U, D, F, B, L and R with + or -, not "1"`},
		{"cubing", "1\n1\nU'", `line 3: move 1 of 1 in case 1 must be`},
		{"cubing", "1\n1\nM+", `not "M+"`},
		{"cubing", "1\n1\nU+ U+", `line 3: "U+" is surplus`},
		{"cubing", "1\n1\nU+\n" + strings.Repeat("\x00", 100), "line 4: \"" + strings.Repeat("\ufffd", 23) + "…\" is too long"},
	} {
		got := run(c.name, c.input)
		if len(got.refusals) != 1 || !strings.Contains(got.refusals[0], c.want) {
			t.Errorf("%s %.40q: refused with %q, want %q", c.name, c.input, got.refusals, c.want)
		}
		if untouched := run(c.name, "").out; got.out != untouched {
			t.Errorf("%s %.40q: printed %q", c.name, c.input, got.out)
		}
	}
}

func TestBrokenInputIsNotItsEnd(t *testing.T) {
	for name, input := range map[string]string{"push": "a 1 L", "flat": "U", "classic": "U", "dice": "1 1 0 0 1 0 1", "cubing": "1 1 U+"} {
		got := runReader(name, io.MultiReader(strings.NewReader(input), iotest.ErrReader(io.ErrClosedPipe)))
		if fmt.Sprint(got.refusals) != "[io: read/write on closed pipe]" {
			t.Errorf("%s: %q", name, got.refusals)
		}
	}
}
