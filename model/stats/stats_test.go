package stats_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"cubist/cube/notation"
	"cubist/internal/event"
	"cubist/internal/records/exchange"
	"cubist/internal/records/store"
	"cubist/internal/records/timing"
	"cubist/model"
	"cubist/model/modeltest"
	"cubist/model/screen"
	"cubist/view"
)

// start opens the Stats screen on a store that holds the logs.
func start(tb testing.TB, logs ...timing.Log) *modeltest.Program {
	home := tb.TempDir()
	records := store.Open(home)
	if _, err := records.ImportFrom("test", logs); err != nil || records.Close() != nil {
		tb.Fatal(err)
	}
	return modeltest.Start(tb, modeltest.Setup{Home: home, Options: model.Options{Tab: screen.StatsTab}})
}

func logOf(name string, puzzle event.Event, solves ...timing.Solve) timing.Log {
	for i := range solves {
		solves[i].Date = time.Unix(1_700_000_000+60*int64(i), 0)
	}
	return timing.Log{Session: timing.Session{Name: name, Event: puzzle}, Solves: solves}
}

// rising returns solves of 10.00, 10.01 and so on.
func rising(count int) []timing.Solve {
	solves := make([]timing.Solve, count)
	for i := range solves {
		solves[i] = timing.Solve{Time: 10*time.Second + time.Duration(i%1000)*10*time.Millisecond, Scramble: "R U"}
	}
	return solves
}

// recorded returns a solve with a yellow cross, a pair, a Sune and a T permutation,
// at ten moves a second, with a pause of three seconds before the last.
func recorded() timing.Solve {
	const beforePLL = 12
	moves := notation.MustParse(3, "F2  U R U' R'  R U R' U R U2 R'  R U R' U' R' F R2 U' R' U' R U R' F'")
	timed := make([]timing.TimedMove, len(moves))
	for i, move := range moves {
		timed[i] = (timing.TimedMove{Move: move, At: time.Duration(i) * 100 * time.Millisecond})
		if i >= beforePLL {
			timed[i].At += 3 * time.Second
		}
	}
	return timing.Solve{Time: timed[len(timed)-1].At, Scramble: moves.Inverse().String(), Recording: timing.Record(timed)}
}

func TestListAveragesAndCharts(t *testing.T) {
	p := start(t, logOf("Main", "333", rising(100)...))
	p.Want("Main", "mean 10.50", "100 solves", "ao5           10.97      10.02", "singles and ao12", "median 10.50", "10.2  ▇", " 20")
	p.Press("end d")
	p.Want(" 1 DNF(10.00)", "1 DNF", "single        10.99      10.01")
	x, y := p.Find(" 1 DNF(10.00)")
	p.Click(x, y-2)
	p.Press("x u enter")
	p.Want("Solve 3", "100 solves", "R U")
}

func TestFollowsTheLatestSolve(t *testing.T) {
	p := start(t, logOf("Old", "333", rising(2)...), logOf("Older", "pyrso", rising(1)...))
	p.Want("╭ Old ")
	p.Press("s down enter shift+tab tab")
	p.Want("╭ Older ")
	p.Press("shift+tab enter 9 enter tab")
	p.Want("╭ Old ", "9.00")
}

func TestCoachNamesTheSlowestStageAndCase(t *testing.T) {
	p := start(t, logOf("Main", "333", recorded(), recorded()))
	p.Press("right")
	p.Want("3.10   1.30    14  PLL T", "OLL 27", "CFOP: 26 moves")
	p.Press("right")
	p.Want("last 2 solves", "PLL is furthest over", "4.40   2× PLL T")
	p.Press("f f f")
	p.Want("Slowest OLL cases", "OLL 27")
	p.Press("g")
	p.WantNot("Slowest OLL cases")
	p.Want("OLL")
}

func TestReplayKeepsThePace(t *testing.T) {
	p := start(t, logOf("Main", "333", recorded()))
	p.Press("p")
	p.Wait(3 * time.Second)
	p.Want("12 moves")
	p.Wait(4 * time.Second)
	p.Want("26 moves")
}

func TestAnySolveCanBeTriedAgain(t *testing.T) {
	p := start(t, logOf("Big", "444wca", timing.Solve{Time: time.Minute, Scramble: "Rw U2"}))
	p.Press("p")
	p.Want("no recording")
	p.Press("r")
	p.Want("Cube 4x4", "Rw U2", "Ready")
	p.Press("tab tab t")
	p.Want("╭ 4x4 ", "Rw   U2")

	p = start(t, logOf("Clock", "clkwca", timing.Solve{Time: time.Minute, Scramble: "UR5+ ALL1+"}))
	p.Press("r")
	p.Want("cannot turn this puzzle")
	p.Press("t")
	p.Want("UR5+   ALL1+", "╭ Clock ")
	p.Press("enter 9 enter")
	p.Want("2 solves")
}

func TestImportAndExport(t *testing.T) {
	p := start(t)
	p.Want("No solves here yet")
	file := filepath.Join(t.TempDir(), "my solves.csv")
	importFile := func(content string) {
		if err := os.WriteFile(file, []byte("No.;Time;Comment;Scramble;Date\n"+content), 0o600); err != nil {
			t.Fatal(err)
		}
		p.Press("i ctrl+u")
		p.Paste("'" + file + "' ")
		p.Press("enter")
	}
	importFile("1;soon;;R;N/A")
	p.Want(`nothing was added: line 2: time is "soon"`)
	importFile("1;9.87;;R;N/A")
	p.Want("would add 1 solve", "Nothing has changed yet")
	p.Press("enter")
	p.Want("added 1 solve to 1 session; already had 0", "╭ my solves ", "9.87")

	p.Press("e ctrl+u")
	p.Paste(file)
	p.Press("enter")
	p.Want("there already")
	p.Type(".txt")
	p.Press("enter")
	p.Want("Exported 1 solve")
	if read, err := exchange.ParseFile(file+".txt", time.UTC); err != nil || fmt.Sprint(read.Logs[0].Solves) != "[9.87]" {
		t.Errorf("the export holds %v, %v", read, err)
	}
}

func TestOddRecordsFitEveryWindow(t *testing.T) {
	nasty := strings.Repeat("가\x1b[2J\n\u202e ", 300)
	p := start(t, logOf("A", "333", recorded(), timing.Solve{}, timing.Solve{Penalty: timing.DidNotFinish}, timing.Solve{Time: timing.MaxTime}),
		logOf(nasty, event.Event(nasty), timing.Solve{Scramble: nasty, Comment: nasty, Splits: []time.Duration{time.Hour}}, timing.Solve{}),
		logOf("B", "777wca", timing.Solve{Scramble: nasty, Recording: timing.Recording{Text: nasty}}))
	rng := rand.New(rand.NewPCG(5, 6))
	keys := strings.Fields("up down left right right end enter enter esc s s t r 2 4 d x u u c a k f + - space S * m b h C z R B X M ctrl+e")
	width, height := 80, 24
	for step := range map[bool]int{false: 300, true: 50}[testing.Short()] {
		if step%25 == 0 {
			width, height = view.MinWidth+rng.IntN(100), view.MinHeight+rng.IntN(25)
			p.Resize(width, height)
			p.Press("a esc esc esc")
			p.Click(p.Find([]string{"Stats", "Stats", "Timer"}[rng.IntN(3)]))
		}
		p.Press(keys[rng.IntN(len(keys))])
		lines := strings.Split(p.Text(), "\n")
		for _, line := range lines {
			if len(lines) != height || view.Width(line) != width || strings.Contains(line, "\u202e") {
				t.Fatalf("step %d does not fit %dx%d:\n%s", step, width, height, p.Text())
			}
		}
		if strings.Contains(p.Root.View().Content, "\x1b[2J") {
			t.Fatalf("step %d lets an escape through", step)
		}
		if step%10 == 0 {
			p.Skip(200 * time.Millisecond)
		}
	}
}

func TestUnsavedSolvesAreShownAndExported(t *testing.T) {
	home := t.TempDir()
	if err := os.Mkdir(filepath.Join(home, store.FileName), 0o700); err != nil {
		t.Fatal(err)
	}
	p := modeltest.Start(t, modeltest.Setup{Home: home, Options: model.Options{Tab: screen.StatsTab}})
	p.Want("The records cannot be read: the data folder")
	p.Press("b")
	p.Want("The bin cannot be read")
	p.Press("esc")
	p.Press("shift+tab enter 9 enter enter 8 enter tab up")
	p.Want("╭ 3x3 ", "2 solves", "median 8.50", "8.00 is not saved yet")
	file := filepath.Join(t.TempDir(), "rescued.csv")
	p.Press("E ctrl+u")
	p.Paste(file)
	p.Press("enter")
	p.Want("exported 2 solves, but")
	if read, err := exchange.ParseFile(file, time.UTC); err != nil || fmt.Sprint(read.Logs[0].Solves) != "[9.00 8.00]" {
		t.Errorf("the export holds %v, %v", read, err)
	}
}

func TestLongTimesAndScramblesStayWhole(t *testing.T) {
	const row = "R-- D-- R++ D-- R-- D++ R-- D-- R-- D-- U'\n"
	p := start(t, logOf("Main", "mgmp", timing.Solve{Time: 194780 * time.Millisecond, Penalty: timing.DidNotFinish, Scramble: row + row}))
	p.Press("enter")
	for width := 64; width < 90; width++ {
		p.Resize(width, 24)
		p.Want(" 1 DNF(3:14.78)")
		if strings.Count(p.Text(), "D--") != 8 || strings.Count(p.Text(), " U'") != 2 {
			t.Fatalf("the scramble is not whole:\n%s", p.Text())
		}
	}
}

// BenchmarkKeys times the frame that answers a key, and then the work behind it, at 200,000 solves.
func BenchmarkKeys(b *testing.B) {
	rng := rand.New(rand.NewPCG(1, 2))
	solves := make([]timing.Solve, 200_000)
	for i := range solves {
		solves[i] = timing.Solve{Time: time.Duration(8000+rng.IntN(9000)) * time.Millisecond, Scramble: "D2 F2 U L2 B2 D' L2 B2 L2 U2 B2 R' D R2 F U B L R2 F'"}
	}
	p := start(b, logOf("Main", "333", solves...))
	for _, job := range []struct{ name, before, key, after string }{
		{"scroll", "", "down", ""}, {"page", "", "right", ""}, {"penalty", "esc", "2", ""}, {"delete", "", "x", ""},
		{"sort", "", "S", "esc"}, {"search", "/ R", "enter", "esc"}, {"period", "D 2 0 2 4", "enter", "esc"}, {"sessions", "", "s", "esc"},
		{"mark all", "", "M", "esc"}, {"open Stats", "shift+tab", "tab", ""}, {"open Timer", "", "shift+tab", "tab"},
		{"save", "shift+tab enter 9", "enter", "tab"}, {"timer penalty", "shift+tab", "2", "tab"},
	} {
		b.Run(job.name, func(b *testing.B) {
			frame, work := time.Hour, time.Hour // the least of the runs, which other programs disturb least
			for b.Loop() {
				p.Skip(time.Second)
				p.Press(job.before)
				p.Hold()
				began := time.Now()
				p.Press(job.key)
				p.Root.View()
				frame = min(frame, time.Since(began))
				p.Settle()
				work = min(work, time.Since(began))
				p.Press(job.after)
			}
			b.ReportMetric(frame.Seconds()*1000, "ms/frame")
			b.ReportMetric(work.Seconds()*1000, "ms/done")
		})
	}
}
