package exchange

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	textunicode "golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"cubist/internal/records/timing"
)

var zone = time.FixedZone("", -5*3600)

func sample(t testing.TB, name string) string {
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return lineEnds(string(data))
}

func read(t *testing.T, text string) []timing.Log {
	t.Helper()
	return parse(t, text).Logs
}

func parse(t *testing.T, text string) File {
	t.Helper()
	file, err := Parse(strings.NewReader(text), "file", zone)
	if err != nil {
		t.Errorf("%v\nin %q", err, text)
	}
	return file
}

func logsOf(r io.Reader) ([]timing.Log, error) {
	file, err := Parse(r, "file", zone)
	return file.Logs, err
}

// describe returns a line for each solve.
func describe(logs []timing.Log) string {
	var lines []string
	for _, log := range logs {
		for _, s := range log.Solves {
			date := "-"
			if !s.Date.IsZero() {
				date = s.Date.In(zone).Format(time.DateTime)
			}
			lines = append(lines, fmt.Sprintf("%s|%s|%s|%s|%s|%s|%v", log.Name, log.Event, date, s, s.Scramble, s.Comment, s.Splits))
		}
	}
	return strings.Join(lines, "\n")
}

func TestSamplesGiveTheirCounts(t *testing.T) {
	for _, line := range strings.Split(strings.TrimSpace(sample(t, "expected.tsv")), "\n")[1:] {
		want := strings.Split(line, "\t")
		logs := read(t, sample(t, want[0]))
		var all timing.Summary
		for _, log := range logs {
			all = all.With(log.Solves...)
		}
		if got := fmt.Sprint(len(logs), all.Solves(), all.DNFs(), all.PlusTwos(), int(all.Best())); got != strings.Join(want[1:6], " ") {
			t.Errorf("%s: got %s, want %v", want[0], got, want[1:6])
		}
	}
}

const (
	csTimerHeader = "No.;Time;Comment;Scramble;Date;P.1;P.2\n"
	bareHeader    = "No.;Time;Comment;Scramble;Date\n"
	twistyHeader  = "Puzzle,Category,Time(millis),Date(millis),Scramble,Penalty,Comment\n"
	twistyRow     = `"333";"A";"17500";"1700000000000";"F";"0";`
	twistyStart   = "3x3 A|333|2023-11-14 17:13:20|17.50|F|"
)

func TestTraps(t *testing.T) {
	for name, c := range map[string]struct{ file, want string }{
		"old csTimer export": {
			`{"session1":"[[[0,\"9870\"],\"R\",7]]","properties":"{\"sessionData\":\"{\\\"1\\\":{\\\"name\\\":2,\\\"scr\\\":\\\"222so\\\"}}\"}"}`,
			"2|222so|-|9.87|R|7|[]"},
		"sessions by rank": {
			`{"properties":{"sessionData":{"1":{"rank":2},"2":{"rank":1}}},"session1":[[[0,1000]]],"session2":[[[4000,2000,900,400],null,"",0,null]]}`,
			"2|333|-|6.00+|||[400ms 900ms]\n1|333|-|1.00|||[]"},
		"phases": {csTimerHeader + "1;14.34+;;R;N/A;2.30;10.04", "file|333|-|14.34+|R||[2.3s]"},
		"comment that opens a quote": {
			csTimerHeader + "1;9.00;\"wow;R;N/A;9.00;\n2;8.00;\"so\" good;U;N/A;8.00;\n3;7.00;\"a;\"\"b\";F;N/A;7.00;",
			"file|333|-|9.00|R|\"wow|[]\nfile|333|-|8.00|U|\"so\" good|[]\nfile|333|-|7.00|F|a;\"b|[]"},
		"comment that ends in a quote": {
			twistyHeader + twistyRow + `"a 5""` + "\n" + twistyRow + "\"two\n\"lines\"\"\n" + twistyRow + `""`,
			twistyStart + "a 5\"|[]\n" + twistyStart + "two\n\"lines\"|[]\n" + twistyStart + "|[]"},
		"quotes that a spreadsheet escaped": {twistyHeader + twistyRow + `"a ""b"""`, twistyStart + `a "b"|[]`},
		"the fork's header and multi-blind": {
			`"Puzzle";"Category";"Time(millis)";"Date(millis)";"Scramble";"Penalty";"Comment"` + "\n" + `"333mbld";"A";"997000600001";"1700000000000";"";"0";""`,
			"multi-blind A|r3ni|2023-11-14 17:13:20|10:00.00||4/5|[]"},
		"rows saved as one cell": {csTimerHeader + `"1;9.00;a 5"" cube;R;N/A;9.00"`, `file|333|-|9.00|R|a 5" cube|[]`},
		"a later date settles the order": {
			bareHeader + "1;9,00;;R;01/02/24 6:30 PM\n2;00:01:02,5;;R;13/02/2024 18:30:05",
			"file|333|2024-02-01 18:30:00|9.00|R||[]\nfile|333|2024-02-13 18:30:05|1:02.50|R||[]"},
		"other dates": {
			bareHeader + "1;9;;R;1.2.2024 18:30:00\n2;9;;R;45323.75\n3;9;;R;2024-02-01T23:30:00.500Z\n4;9;;R;1 Feb 2024 18:30",
			"file|333|2024-02-01 18:30:00|9.00|R||[]\nfile|333|2024-02-01 18:00:00|9.00|R||[]\nfile|333|2024-02-01 18:30:00|9.00|R||[]\nfile|333|2024-02-01 18:30:00|9.00|R||[]"},
		"numbers as a spreadsheet shows them": {twistyHeader + `333,A,"17,500",1.7E+12,F,0.0,`, twistyStart + "|[]"},
		"a 2x2 by its scrambles":              {`"3.21";"R U' F2 R' U R2 F' U R'";"2022-03-01T10:00:00.000+01:00"`, "file|222so|2022-03-01 04:00:00|3.21|R U' F2 R' U R2 F' U R'||[]"},
		"only a header":                       {csTimerHeader, ""},
	} {
		if got := describe(read(t, c.file)); got != c.want {
			t.Errorf("%s:\n got %q\nwant %q", name, got, c.want)
		}
	}
}

func TestPenaltyIsCountedOnce(t *testing.T) {
	for file, want := range map[string][2]time.Duration{
		csTimerHeader + "1;14.34+;;R;N/A;12.34":                   {12340, 2000},
		csTimerHeader + "1;14.34+;;R;N/A;10.34":                   {10340, 4000},
		twistyHeader + `"333";"A";"17500";"1700000000000";"";"1"`: {15500, 2000},
	} {
		s := read(t, file)[0].Solves[0]
		if got := [2]time.Duration{s.Time / time.Millisecond, time.Duration(s.Penalty) / time.Millisecond}; got != want {
			t.Errorf("%q: got %d, want %d", file, got, want)
		}
	}
}

func TestFilesSavedAgainReadTheSame(t *testing.T) {
	replace := func(old, with string) func(string) string {
		return func(text string) string { return strings.ReplaceAll(text, old, with) }
	}
	separator := regexp.MustCompile(`;(\S)`) // not the one inside a comment
	for _, name := range []string{"cstimer.csv", "twisty-backup.txt", "twisty-export.txt"} {
		clean := sample(t, name)
		for change, save := range map[string]func(string) string{
			"CRLF":  replace("\n", "\r\n"),
			"CR":    replace("\n", "\r"),
			"BOM":   func(text string) string { return "\ufeff" + text },
			"title": func(text string) string { return "sep=;\nMy solves;;\n\n" + text + "\n  \n;;;;\n" },
			"tabs": func(text string) string {
				return separator.ReplaceAllString(strings.ReplaceAll(text, ";;", "\t\t"), "\t$1")
			},
			"commas": func(text string) string {
				return separator.ReplaceAllString(strings.ReplaceAll(text, ";;", ",,"), ",$1")
			},
			"case": strings.NewReplacer("Time", "TIME ", "Scramble", " scramble").Replace,
			"UTF-16": func(text string) string {
				encoded, _ := textunicode.UTF16(textunicode.LittleEndian, textunicode.UseBOM).NewEncoder().String(text)
				return encoded
			},
		} {
			if got, want := describe(read(t, save(clean))), describe(read(t, clean)); got != want {
				t.Errorf("%s with %s:\n got %q\nwant %q", name, change, got, want)
			}
		}
	}
}

func TestBlanksAfterSeparatorsAreNoText(t *testing.T) {
	solve := read(t, "Time, Comment, Scramble, Date\n12.34, , R U F2, 2024-03-01 10:00:00 +0000\n")[0].Solves[0]
	if solve.Comment != "" || solve.Scramble != "R U F2" {
		t.Errorf("the comment is %q, and the scramble %q", solve.Comment, solve.Scramble)
	}
}

func TestRefusalsSayWhereAndWhy(t *testing.T) {
	for file, want := range map[string]string{
		" \n":                               "the file is empty",
		"R U R' U'":                         "no export of",
		"PK\x03\x04":                        "save the solves as CSV",
		`{"puzzles":[]}`:                    "no export of csTimer",
		"{\"session1\":[\n[[0,1],\"R\"":     "line 2, column 10: not valid JSON",
		`{"session1":[]} {}`:                "not valid JSON",
		`{"session1":7}`:                    "session 1 is no list",
		`{"session1":[[[0,1]],[0]]}`:        "session 1, solve 2: a solve looks like",
		`{"session3":[[[0,-5]]]}`:           "session 3, solve 1: the time is negative",
		`{"session1":[[[0,1e30]]]}`:         "longer than the limit of 7 days",
		`{"session1":[[[0,1],"","",1e14]]}`: "the date is not between",
		`{"session1":[[[0` + strings.Repeat(",1", 200) + `]]]}`:   "limit of 100 phases",
		csTimerHeader + "1;9.00;caf\xe9;R;N/A":                    "line 2 is not UTF-8",
		bareHeader + "\n1;fast\x1b[2J;;R;N/A":                     "line 3: time is \"fast\ufffd[2J\"",
		bareHeader + "1;9.00;;R;01/02/2024 10:00":                 "whether the day or the month comes first",
		bareHeader + "1;9.00;;R;yesterday":                        `line 2: date is "yesterday"`,
		csTimerHeader + "1;9.00;;R;N/A;9.00;\n2;8.00;;U;":         `line 3: the row "2;8.00;;U;" ends before the column "P.1"`,
		csTimerHeader + "1;9.00;;R":                               `ends before the column "Date"`,
		twistyHeader + `"333";"A";"1";"1700000000000";"";"7";""`:  `penalty is "7"`,
		twistyHeader + twistyRow + "\"open\n" + twistyRow + `""`:  "line 2: the row has more cells",
		`"x";"R";"2022-03-01"` + "\n" + `"9.00";"R";"2022-03-01"`: `line 1: time is "x"`,
	} {
		if logs, err := logsOf(strings.NewReader(file)); err == nil || logs != nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", file, err, want)
		}
	}
}

func TestCutOffFileGivesNoHalfSolve(t *testing.T) {
	var own strings.Builder
	if err := Write(&own, CSV, read(t, sample(t, "cstimer.txt"))); err != nil {
		t.Fatal(err)
	}
	identities := func(logs []timing.Log) (all []string) {
		for _, log := range logs {
			for _, s := range log.Solves {
				all = append(all, fmt.Sprint(s.Time, s.Scramble, s.Date.UnixMilli()))
			}
		}
		return all
	}
	for _, whole := range []string{own.String(), sample(t, "cstimer.csv"), sample(t, "twisty-backup.txt"), sample(t, "twisty-export.txt")} {
		known := identities(read(t, whole))
		for end := len(`"1:05.20";"`); end < len(whole); end++ { // a shorter one is a list of one time
			logs, _ := logsOf(strings.NewReader(whole[:end])) // a refusal gives none
			for _, solve := range identities(logs) {
				if !slices.Contains(known, solve) {
					t.Errorf("%q gives %s", whole[:end], solve)
				}
			}
		}
	}
}

func TestCSVThatWasSortedGoesByDate(t *testing.T) {
	const header, early, late = "session,time_ms,penalty_ms,date,solve_number\n", "A,1000,0,2024-01-01,", "A,2000,0,2024-01-02,"
	if read(t, header+late+"2\n"+early+"1")[0].KeepOrder || !read(t, header+late+"1\n"+early+"2")[0].KeepOrder {
		t.Error("only rising numbers vouch for the order")
	}
}

func TestLimits(t *testing.T) {
	huge := filepath.Join(t.TempDir(), "huge.txt")
	if err := errors.Join(os.WriteFile(huge, nil, 0o600), os.Truncate(huge, MaxFile+1)); err != nil {
		t.Fatal(err)
	}
	if _, err := ParseFile(huge, zone); !errors.Is(err, errTooLarge) {
		t.Errorf("a huge file gives %v", err)
	}
	many := strings.Builder{}
	for i := range MaxSessions + 1 {
		fmt.Fprintf(&many, "%d,1000,0\n", i)
	}
	if _, err := logsOf(strings.NewReader("session,time_ms,penalty_ms\n" + many.String())); !errors.Is(err, errSessions) {
		t.Errorf("too many sessions give %v", err)
	}
	if full := (collector{solves: MaxSolves}); !errors.Is(full.add(lineNumber(1), timing.Session{}, timing.Solve{Time: 1}), errSolves) {
		t.Error("a solve past the limit is taken")
	}
}

func anyLogs(t *rapid.T) []timing.Log {
	text := rapid.StringOf(rapid.SampledFrom([]rune("R U'\";,\n\t=+-@é가\\<")))
	millis := rapid.Map(rapid.Int64Range(1, 4e6), func(n int64) time.Duration { return time.Duration(n) * time.Millisecond })
	solve := rapid.Custom(func(t *rapid.T) timing.Solve {
		return timing.Solve{
			Date:      dateAt(1000 * float64(rapid.SampledFrom([]int{0, 1_700_000_001}).Draw(t, "date"))),
			Time:      millis.Draw(t, "time"),
			Penalty:   rapid.SampledFrom([]timing.Penalty{0, timing.PlusTwo, 2 * timing.PlusTwo, timing.DidNotFinish}).Draw(t, "penalty"),
			Scramble:  text.Draw(t, "scramble"),
			Comment:   text.Draw(t, "comment"),
			Splits:    append([]time.Duration(nil), rapid.SliceOfN(millis, 0, 3).Draw(t, "splits")...),
			Recording: rapid.SampledFrom([]timing.Recording{{}, {Text: "R@0"}, {Text: "R@0", Turns: 1}, {Text: "@", Puzzle: "333", Turns: 2}}).Draw(t, "recording"),
		}
	})
	return rapid.SliceOfN(rapid.Custom(func(t *rapid.T) timing.Log {
		name := rapid.SampledFrom([]string{"Main", "=1+1", "7", `"가;`}).Draw(t, "name")
		return timing.Log{Session: timing.Session{Name: name, Event: "sqrs"}, Solves: rapid.SliceOfN(solve, 1, 4).Draw(t, "solves")}
	}), 1, 3).Draw(t, "logs")
}

func TestRoundTripLosesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		logs := anyLogs(t)
		for _, format := range []Format{CsTimer, CSV} {
			var file bytes.Buffer
			if err := Write(&file, format, logs); err != nil {
				t.Fatal(err)
			}
			if back, err := logsOf(bytes.NewReader(file.Bytes())); err != nil || !reflect.DeepEqual(back, logs) {
				t.Fatalf("%s came back as %v, %v from\n%s", format, back, err, &file)
			}
		}
	})
}

func TestExportsHoldNoFormulaOrEscape(t *testing.T) {
	logs := []timing.Log{{Session: timing.Session{Name: "@x\u009b"}, Solves: []timing.Solve{{Time: time.Second, Scramble: " -1", Comment: "=cmd()\x1b[2J\u009b"}}}}
	for format, want := range map[Format]string{CSV: "'@x\ufffd,1,,,1.00,1000,0,' -1,'=cmd()", CsTimer: `"=cmd()\u001b[2J\u009b"`} {
		var file strings.Builder
		err := Write(&file, format, logs)
		if err != nil || !strings.Contains(file.String(), want) || strings.ContainsFunc(file.String(), func(r rune) bool { return r != '\n' && unicode.IsControl(r) }) {
			t.Errorf("%s: got %q, %v", format, file.String(), err)
		}
	}
}

func TestWriteFileReplacesNothing(t *testing.T) {
	path := filepath.Join(t.TempDir(), "solves.CSV")
	if err := WriteFile(path, nil); err != nil {
		t.Fatal(err)
	}
	err := WriteFile(path, read(t, sample(t, "cstimer.txt")))
	if data, _ := os.ReadFile(path); !errors.Is(err, os.ErrExist) || string(data) != strings.Join(ownColumns, ",")+"\n" {
		t.Errorf("got %v and %q", err, data)
	}
}

// FuzzRead checks that whatever is accepted can be exported and read again.
func FuzzRead(f *testing.F) {
	files, _ := os.ReadDir("testdata")
	for _, file := range files {
		if !file.IsDir() {
			f.Add(sample(f, file.Name()))
		}
	}
	f.Add(strings.Join(ownColumns, ",") + "\nA,1,333,31/1/24 1:00,,900,DNF,R,'=c,1 2,R@0,333,1")
	f.Fuzz(func(t *testing.T, text string) {
		logs, err := logsOf(strings.NewReader(text))
		if err != nil {
			return
		}
		for _, format := range []Format{CsTimer, CSV} {
			var file strings.Builder
			if err := Write(&file, format, logs); err != nil {
				t.Fatal(err)
			}
			if got, want := results(read(t, file.String())), results(logs); got != want {
				t.Fatalf("%s: %s came back as %s", format, want, got)
			}
		}
	})
}

func results(logs []timing.Log) (all string) {
	for _, log := range logs {
		all += fmt.Sprintln(log.Solves)
	}
	return all
}

func BenchmarkRead(b *testing.B) {
	for _, count := range []int{20_000, 200_000} {
		solves := make([]timing.Solve, count)
		for i := range solves {
			solves[i] = timing.Solve{
				Date: time.Unix(1_700_000_000+int64(i)*40, 0), Time: time.Duration(9000+i%7919) * time.Millisecond,
				Scramble: "U R' U D' F' U2 B2 L' D B2 U2 B D2 L2 B2 D2 B' D2 B' R2",
			}
		}
		for _, format := range []Format{CsTimer, CSV} {
			var file bytes.Buffer
			if err := Write(&file, format, []timing.Log{{Solves: solves}}); err != nil {
				b.Fatal(err)
			}
			b.Run(fmt.Sprint(format, "/", count), func(b *testing.B) {
				for b.Loop() {
					if _, err := logsOf(bytes.NewReader(file.Bytes())); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
