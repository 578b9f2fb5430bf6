package exercises_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"cubist/model"
	"cubist/model/modeltest"
	"cubist/model/screen"
	"cubist/view"
)

// firstSample is the die's first published sample. Its tops are 0 0 3 0 0 8 6 3.
const firstSample = "4 2 0 0 8\n0 2\n3 4\n5 6\n7 8\n4 4 4 1 3 3 3 2\n"

func start(tb testing.TB, keys string) *modeltest.Program {
	p := modeltest.Start(tb, modeltest.Setup{Options: model.Options{Tab: screen.ExercisesTab}})
	p.Press(keys)
	return p
}

// wantRows checks the rows of letters or numbers that the stage shows at rest.
func wantRows(t *testing.T, p *modeltest.Program, rows ...string) {
	t.Helper()
	p.Wait(time.Second)
	for i, row := range rows {
		rows[i] = strings.ReplaceAll(row, " ", `[ █▀▄]+`)
	}
	if !regexp.MustCompile(`(?s)` + strings.Join(rows, `.*\n.*`)).MatchString(p.Text()) {
		t.Fatalf("want the rows %q in\n%s", rows, p.Text())
	}
}

func TestListShowsEachRuleAndEntersAnExercise(t *testing.T) {
	p := start(t, "")
	p.Want("Word push", "Flat cube", "Line-mode cube", "Rolling die", "Cubing judge")
	for _, rule := range []string{"What falls off", "top row left", "half turn", "bottom face", "back row first"} {
		p.Want(rule)
		p.Press("down")
	}
	p.Press("up enter down")
	p.Want("cubist dice", "row 2, column 2")
	p.Press("esc up")
	p.Want("cubist classic")
	p.Click(p.Find("Flat cube"))
	p.Want("cubist flat", "esc list")
}

func TestWordSlides(t *testing.T) {
	p := start(t, "left")
	sliding := p.Text()
	wantRows(t, p, "u b i s t c")
	if p.Text() == sliding || !p.Idle() {
		t.Error("the word did not slide and come to rest")
	}
	p.Press("r r enter")
	p.Type("apple 3 L")
	p.Press("enter")
	wantRows(t, p, "l e a p p")
	p.Want("tcubis", "apple 3 L gives leapp")
	p.Paste("큐브놀이")
	p.Press("right")
	wantRows(t, p, "이 큐 브 놀")
}

func TestGridSlidesAndIsSolved(t *testing.T) {
	p := start(t, "2 u u r")
	wantRows(t, p, "W R W", "G C B", "G B R")
	p.Paste("l' b\nU'r'Lb'\nQ")
	wantRows(t, p, "R G B", "W C R", "W B G")
	p.Press("home right")
	wantRows(t, p, "R W R", "G C W", "G B B")

	p.Press("space")
	p.WantNot("is solved")
	p.Press("H end")
	p.Want("The grid is solved, with help.")
}

func TestGridSolvedByHandIsCounted(t *testing.T) {
	helped := start(t, "2 space H")
	p, moves := start(t, "2 space"), 0
	for next := regexp.MustCompile(`Next (\w)('?)`); !strings.Contains(helped.Text(), "is solved"); moves++ {
		move := next.FindStringSubmatch(helped.Text())
		if move[2] == "" {
			move[1] = strings.ToLower(move[1])
		}
		helped.Press("right")
		p.Press(move[1])
	}
	p.Want(fmt.Sprintf("The grid is solved! Your moves: %d. The fewest possible: %[1]d.", moves))
}

func TestDieStepsThroughAProblem(t *testing.T) {
	p := start(t, "")
	p.Paste(firstSample)
	wantRows(t, p, "0 2", "3 4", "5 6", "7 8")
	p.Press("n")
	p.Want("gave its 3 to the bottom face", "1 of 8", "row 1, column 0")
	p.Press("left")
	p.Want("would leave the board", "1 of 8")
	p.Press("right b b n n")
	p.Want("4 south  top 3", "1 east   next")
	p.Press("end")
	wantRows(t, p, "top 0", "top 3", "top 0", "top 0", "top 8", "top 6", "top 3")
	p.Want("8 of 8")
	p.Press("home")
	wantRows(t, p, "0 2", "3 4", "5 6", "7 8")
}

func TestLargeBoardFollowsTheDie(t *testing.T) {
	p := start(t, "4")
	p.Paste("100 100 99 97 1 " + strings.Repeat("1 ", 9999) + "777 1")
	p.Press("n")
	wantRows(t, p, "1 0 777")
}

func TestLinesAndCasesPlayOnTheMainCube(t *testing.T) {
	for text, rows := range map[string][]string{
		"2\r\nF+ B+\r\n": {"F\\+ B\\+"},
		"FRR'U2R\nQ\n":   {"F R R' U2 R"},
	} {
		p := start(t, "")
		p.Paste(text)
		p.Want("Cube 3x3")
		wantRows(t, p, rows...)
	}
	for text, rows := range map[string][]string{
		"F+ B+": {"B B B", "W W W", "G G G", "W G Y R R R W B Y O O O"},
		"F":     {"B B B", "B B B", "O O O", "O O R W W W B G G Y Y Y"},
	} {
		p := start(t, "")
		p.Send(tea.ColorProfileMsg{Profile: colorprofile.ASCII})
		p.Paste(text)
		p.Wait(5 * time.Second)
		p.Want("Cube 3x3")
		wantRows(t, p, rows...)
	}
}

func TestClassicStepsAndScrambles(t *testing.T) {
	p := start(t, "3 right")
	wantRows(t, p, "O O O", "W W W O O R B G G Y Y Y", "G G G")
	p.Press("space")
	p.Want("Cube 3x3", "Scramble", "Ready")
}

func TestCasesOfAProblemAreChosenFirst(t *testing.T) {
	p := start(t, "5")
	p.Paste("2\n1\nL-\n4\nU- D- L+ R+")
	p.Want("1 of 2", "rww")
	p.Press("right")
	p.Want("2 of 2", "gwg", "owr", "bwb")
	p.Press("P")
	p.Want("Cube 3x3", "U- D- L+ R+")
}

func TestBadInputIsExplainedAndChangesNothing(t *testing.T) {
	for _, c := range []struct{ keys, text, want string }{
		{"1", "a 1 L\nb 100 L", "line 2: \"100\" is out of range"},
		{"1", strings.Repeat("a", 201), "up to 200 characters"},
		{"1", "Q", "nothing in that"},
		{"2", "UU\nF", `line 2: "F" is not a command`},
		{"3", "U2'", "cannot follow U2"},
		{"down down", "F22", "cannot follow F2"},
		{"4", "2 2 0 0 1\n0 1\n2", "line 3: the input ends"},
		{"4", "\x1b[2J", "must be a whole number"},
		{"5", "F+ B", "move 2 of 2"},
		{"5", "2 1 U+", "the number of moves in case 2"},
		{"5", " \n", "nothing in that"},
	} {
		p := start(t, c.keys)
		before := p.Text()
		p.Paste(c.text)
		p.Want(c.want)
		p.Press("ctrl+g")
		if p.Text() != before {
			t.Errorf("%q changed the screen to\n%s", c.text, p.Text())
		}
	}
}

func TestOpeningAFile(t *testing.T) {
	p := start(t, "4 o")
	path := filepath.Join(p.Home, "my problem.txt")
	p.Paste("'" + path + "' ")
	p.Press("enter")
	p.Want("╭ File", "my problem.txt")
	if err := os.WriteFile(path, []byte("\ufeff"+strings.ReplaceAll(firstSample, "\n", "\r\n")), 0o600); err != nil {
		t.Fatal(err)
	}
	p.Press("enter")
	p.Want("0 of 8", "of 4x2")
	p.WantNot("File")
}

func TestAFileThatComesLateIsDropped(t *testing.T) {
	for _, meanwhile := range []string{"esc", "1", "tab shift+tab"} {
		p := start(t, "4 o")
		path := filepath.Join(p.Home, "problem.txt")
		if err := os.WriteFile(path, []byte(firstSample), 0o600); err != nil {
			t.Fatal(err)
		}
		p.Paste(path)
		p.Hold()
		p.Press("enter " + meanwhile)
		p.Settle()
		p.Press("4")
		p.WantNot("of 4x2")
	}
}

func TestATallWindowListsAnExercisesKeys(t *testing.T) {
	p := start(t, "2")
	p.Resize(160, 50)
	p.Want("Rule", "[⇧u]", "top row right")
}

func TestRandomUseKeepsTheFrame(t *testing.T) {
	keys := strings.Fields("1 2 3 4 5 up down left right left right enter esc esc space home end u U r R l L b B n n H V ]")
	pastes := []string{firstSample, "1 1 0 0 1 999999999 1", "30 30 15 15 0 " + strings.Repeat("12 ", 900), "2 0 1 U+", "UUR", "\u0301",
		"a👩\u200d👩\u200d👧큐e\u0301 -99 r", strings.Repeat("ab", 100), "scramble\nF2"}
	rng, p := rand.New(rand.NewPCG(1, 2)), start(t, "")
	width, height, steps := 80, 24, 1500
	if testing.Short() {
		steps = 100
	}
	for range steps {
		switch rng.IntN(20) {
		case 0:
			width, height = view.MinWidth+rng.IntN(80), view.MinHeight+rng.IntN(25)
			p.Resize(width, height)
		case 1, 2:
			p.Paste(pastes[rng.IntN(len(pastes))])
		case 3:
			p.Click(rng.IntN(width), 1+rng.IntN(height-1))
		case 4:
			p.Wait(20 * time.Millisecond)
		case 5:
			p.Send(tea.ColorProfileMsg{Profile: colorprofile.ASCII + colorprofile.Profile(rng.IntN(4))})
		default:
			p.Press(keys[rng.IntN(len(keys))])
		}
		frame := p.Text()
		if strings.Contains(frame, "Cube 3x3") {
			p.Press("shift+tab")
		}
		lines := strings.Split(frame, "\n")
		for _, line := range lines {
			if view.Width(line) != width || len(lines) != height {
				t.Fatalf("not %dx%d:\n%s", width, height, frame)
			}
		}
	}
}

// BenchmarkKey times a key and its frame in a large window.
func BenchmarkKey(b *testing.B) {
	for i, name := range []string{"push", "flat", "classic", "dice", "cubing"} {
		b.Run(name, func(b *testing.B) {
			p := start(b, fmt.Sprint(i+1))
			p.Resize(160, 45)
			for n := 0; b.Loop(); n++ {
				p.Press([]string{"right", "left"}[n%2])
			}
		})
	}
}

func TestTheLineModeCubeTurnsByKeys(t *testing.T) {
	p := modeltest.Start(t, modeltest.Setup{Options: model.Options{Tab: screen.ExercisesTab}})
	p.Press("3 f r R D")
	p.Want("F R R' D'", "4 of 4")
	p.Press("4")
	p.Want("→ ← ↑ ↓ roll")
}
