package train_test

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"cubist/cube"
	"cubist/cube/method/cases"
	"cubist/cube/method/drill"
	"cubist/cube/notation"
	"cubist/internal/records/store"
	"cubist/model"
	"cubist/model/modeltest"
	"cubist/model/screen"
	"cubist/view"
)

func start(t *testing.T, home string) *modeltest.Program {
	t.Helper()
	return modeltest.Start(t, modeltest.Setup{Options: model.Options{Tab: "train"}, Home: home})
}

func attempts(t *testing.T, p *modeltest.Program, set string) []store.Attempt {
	t.Helper()
	all, err := p.Store.Attempts(set)
	if err != nil {
		t.Fatal(err)
	}
	return all
}

// shown returns the first group of a pattern in a frame that is wide enough not to wrap it.
func shown(t *testing.T, p *modeltest.Program, pattern string) string {
	t.Helper()
	p.Resize(200, 24)
	defer p.Resize(80, 24)
	found := regexp.MustCompile(pattern).FindStringSubmatch(p.Text())
	if found == nil {
		t.Fatalf("no %s in\n%s", pattern, p.Text())
	}
	return found[1]
}

// The keys that open each sheet from the first one.
const (
	toOLL   = "J "
	toF2L   = "J J "
	toCross = "J J J "
	toCLL   = "K K K K K "
)

// answerKeys returns the keys for the first round of a drill, which a twin with the same seeds gives away.
func answerKeys(t *testing.T, opening string) string {
	t.Helper()
	twin := start(t, "")
	twin.Press(opening + " H")
	return follow(twin)
}

// follow presses the keys that are drawn under the answer, and returns them.
func follow(p *modeltest.Program) (keys string) {
	p.Resize(200, 24)
	panes, _, _ := strings.Cut(p.Text(), "\n Next")
	p.Resize(80, 24)
	for _, keycap := range regexp.MustCompile(`\[(⇧?)(.)\]`).FindAllStringSubmatch(panes, -1) {
		if keycap[1] != "" {
			keycap[2] = strings.ToUpper(keycap[2])
		}
		keys += keycap[2] + " "
	}
	p.Press(keys)
	return keys
}

func TestACaseIsTimedFromWhenItAppears(t *testing.T) {
	for set, sheet := range map[string]string{"f2l": toF2L, "oll": toOLL, "pll": "", "cll": toCLL} {
		if testing.Short() && set != "pll" {
			continue
		}
		opening := sheet + "* space enter"
		p, keys := start(t, ""), strings.Fields(answerKeys(t, opening))
		p.Press(opening)
		p.WantNot("╭ " + strings.ToUpper(set) + " 1")
		p.Wait(2 * time.Second)
		first := slices.IndexFunc(keys, func(key string) bool { return !strings.ContainsAny(key, "xyzXYZ") }) + 1
		p.Press(strings.Join(keys[:first], " "))
		p.Wait(time.Second)
		p.Press(strings.Join(keys[first:], " "))
		p.Want("look 2.00 · turn 1.00", "1 of 1 · mean 3.00")
		if got := attempts(t, p, set); len(got) != 1 || got[0].Time != 3*time.Second || got[0].Failed {
			t.Errorf("%s: stored %+v", set, got)
		}
		p = start(t, p.Home)
		p.Want("╭ "+strings.ToUpper(set)+" ─", "Best   3.00")
	}
}

func TestACrossIsPlannedOffTheClock(t *testing.T) {
	const opening = toCross + "* * right right space enter"
	p := start(t, "")
	p.Press(opening)
	p.Want("It can be done in 3 turns")
	p.Wait(10 * time.Second)
	p.Press("u U")
	p.Wait(time.Second)
	p.Press(answerKeys(t, opening))
	p.Want("The shortest:", "best is 3", "mean 1.00")
}

func TestGivingUpFailsOnceAndTheAnswerCanBeFollowedOrPlayed(t *testing.T) {
	p := start(t, "")
	p.Press("enter space space")
	if got := attempts(t, p, "pll"); len(got) != 0 {
		t.Errorf("skipping stored %+v", got)
	}
	p.Press("r H")
	p.Want("given up", "Next ")
	follow(p)
	p.Want("✓ Done")
	p.Press("ctrl+a r P")
	p.WantNot("✓ Done")
	p.Wait(12 * time.Second)
	p.Want("✓ Done")
	p.Press("space")
	if got := attempts(t, p, "pll"); len(got) != 1 || !got[0].Failed {
		t.Errorf("stored %+v", got)
	}
}

func TestWatchingAnAlgorithmIsNoTry(t *testing.T) {
	p := start(t, "")
	p.Press("P")
	p.Wait(8 * time.Second)
	p.Want("PLL Aa", "✓ Done", "not timed", "Not tried yet")
}

func TestAnInterruptedDrillIsNotSaved(t *testing.T) {
	for name, interrupt := range map[string]func(*modeltest.Program){
		"a click on a tab": func(p *modeltest.Program) { p.Click(p.Find("Timer")) },
		"closing":          func(*modeltest.Program) {},
		"suspending": func(p *modeltest.Program) {
			p.Send(tea.ResumeMsg{})
			p.Wait(time.Second)
			p.Press("j U")
			follow(p)
		},
	} {
		for set, opening := range map[string]string{"pll": "enter u", "pll physical": "ctrl+k enter space"} {
			p := start(t, "")
			p.Press(opening)
			p.Wait(time.Second)
			interrupt(p)
			p.Close()
			if got := attempts(t, start(t, p.Home), set); len(got) != 0 {
				t.Errorf("%s: stored %+v as %s", name, got, set)
			}
		}
	}
}

func TestAPhysicalDrillScramblesToTheCase(t *testing.T) {
	p := start(t, "")
	p.Press("ctrl+k J enter")
	p.Want("yellow on top and green in front")
	mixed := cube.New(3).Apply(notation.MustParse(3, shown(t, p, `│ ((?:[URFDLB]['2]? ){12,})`))...)
	match, _ := cases.OLL.Recognise(mixed)
	p.WantNot("╭ " + match.Case.Name() + " ")
	p.Press("space")
	p.Wait(1500 * time.Millisecond)
	p.Press("j")
	p.Want("╭ "+match.Case.Name()+" ", "Best   1.50")
	p.Wait(time.Second)
	p.Press("space esc")
	p.Close()
	got := attempts(t, start(t, p.Home), "oll physical")
	if len(got) != 2 || got[0].Case != match.Case.Label || got[0].Time != 1500*time.Millisecond || got[0].Failed {
		t.Errorf("stored %+v", got)
	}
	start(t, p.Home).Want("on a physical cube")
}

func TestAHeldKeyNeitherStopsNorStartsTheClock(t *testing.T) {
	p := start(t, "")
	hold := func() {
		p.Press("space")
		p.Wait(500 * time.Millisecond)
		for range 10 {
			p.Wait(30 * time.Millisecond)
			p.Press("space")
		}
	}
	p.Press("ctrl+k enter")
	hold()
	p.Wait(2 * time.Second)
	hold()
	p.Wait(time.Second)
	p.Press("esc")
	if got := attempts(t, p, "pll physical"); len(got) != 1 || got[0].Time != 2*time.Second {
		t.Errorf("stored %+v", got)
	}
}

func TestHoldingAndLettingGoStartsTheClock(t *testing.T) {
	p := start(t, "")
	p.Send(tea.KeyboardEnhancementsMsg{Flags: ansi.KittyReportEventTypes})
	p.Press("ctrl+k " + toCross + "enter space")
	p.Want("Keep holding")
	p.Wait(time.Second)
	p.Want("Release to start")
	p.Send(tea.KeyReleaseMsg{Code: tea.KeySpace})
	p.Wait(3 * time.Second)
	p.Press("j")
	p.Want("The last scramble", "The shortest", "Best   3.00")
}

func TestAPhysicalTryCanBeMarkedAsFailed(t *testing.T) {
	p := start(t, "")
	p.Press("ctrl+k enter space")
	p.Wait(time.Second)
	p.Press("space")
	p.Wait(time.Second)
	p.Press("! esc")
	if got := attempts(t, p, "pll physical"); len(got) != 1 || !got[0].Failed {
		t.Errorf("stored %+v", got)
	}
}

func TestADrillListsItsTriesAndTheWeakestCases(t *testing.T) {
	p := start(t, "")
	p.Resize(120, 50)
	p.Press("ctrl+k * space right space enter")
	p.Want("Weakest", "0 of 2 tried")
	for _, took := range []time.Duration{time.Second, 3 * time.Second} {
		p.Press("space")
		p.Wait(took)
		p.Press("j")
		p.Wait(time.Second)
	}
	p.Want("This drill", "2 of 2 · mean 2.00")
	p.Press("!")
	p.Want("1 of 2 · mean 1.00")
	p.Press("esc")
	if order := regexp.MustCompile(`(?s)Weakest.*PLL A. +failed .*PLL A. +1\.00 `); !order.MatchString(p.Text()) {
		t.Errorf("the failed case is not first:\n%s", p.Text())
	}
}

func TestChoosingByCaseGroupAndMouse(t *testing.T) {
	p := start(t, "")
	p.Press("J W")
	p.Want("49 of 57 chosen")
	p.Press("* * space")
	p.Want("1 of 57 chosen")
	x, y := p.Find("square")
	p.Click(x, y)
	p.Click(x, y)
	p = start(t, p.Home)
	p.Press(toOLL)
	p.Want("2 of 57 chosen", "✓ 5")
}

func TestAnOwnAlgorithmIsCheckedKeptAndUsed(t *testing.T) {
	p := start(t, "")
	p.Press("* right space ctrl+e")
	p.Type("R' F R' B2 R F' R' B2 R2")
	p.Press("enter")
	p.Want("not kept: that solves PLL Aa, not PLL Ab")
	p.Press("esc ctrl+e")
	p.Paste("(L2 F2) L B L' F2 L B' L")
	p.Want("That solves PLL Ab")
	p.Press("enter")

	p = start(t, p.Home)
	p.Press("right")
	p.Want("Your own")
	p.Press("enter H")
	if keys := follow(p); !strings.Contains(keys, "l l f f l b L f f l B l") {
		t.Errorf("the answer takes %s", keys)
	}
	p.Press("esc ctrl+e ctrl+u enter")
	p.WantNot("Your own")
}

func TestAnotherScreenCanAskForCases(t *testing.T) {
	p := start(t, "")
	p.Send(screen.Drill{Set: "oll", Cases: []string{"OLL 27"}})
	p.Press("H")
	p.Want("OLL 27", "Sune")
	p.Press("esc")
	p.Want("57 of 57 chosen")
}

func TestEverySheetFitsEveryWindow(t *testing.T) {
	p := start(t, "")
	for _, size := range [][2]int{{view.MinWidth, view.MinHeight}, {80, 24}, {160, 50}} {
		if testing.Short() && size[0] > view.MinWidth {
			break
		}
		p.Resize(size[0], size[1])
		for _, keys := range []string{"K end", "ctrl+k enter H", "esc K end", "enter H", "esc K end #", "esc K end ctrl+k", toCLL + "P esc home", toCLL + "K K K enter H esc"} {
			p.Press(keys)
			p.WantNot("too small")
		}
	}
}

func TestAlternativesAreOfferedAndKept(t *testing.T) {
	p := start(t, "")
	p.Press("N")
	p = start(t, p.Home)
	p.Press("* enter H")
	if keys := follow(p); !strings.Contains(keys, "R f R b b r F R b b r r") {
		t.Errorf("the answer takes %s", keys)
	}
	p.Press("esc ctrl+e ctrl+u")
	p.Paste("y R' F R' B2 R F' R' B2 R2")
	p.Press("enter N")
	p.Want("You have your own", "Your own")
}

func TestMarkedCasesComeBackAtGrowingGaps(t *testing.T) {
	const day = 24 * time.Hour
	p := start(t, "")
	p.Press("Q")
	p.Want("Nothing is due")
	p.Press("@ ctrl+k")
	for _, gap := range []time.Duration{1, 2, 4} {
		p.Want("1 due")
		p.Press("Q space")
		p.Wait(2 * time.Second)
		p.Press("j")
		p.Want("Nothing more is due")
		p.Wait(time.Second)
		p.Press("esc")
		p.Want("learning, due ")
		p.Skip((gap - 1) * day)
		p.Press("home")
		p.WantNot("1 due")
		p.Skip(day)
		p.Press("home")
	}
	p.Press("ctrl+k Q H space")
	p.Want("Review")
	p.Press("esc")
	p.Want("learning, due today")
	p.Press("@")
	p.Want("learned, due in 8 days")
	p = start(t, p.Home)
	p.Press("G")
	p.Want("1 of 21 learned")
}

func TestCasesAreNamedBySight(t *testing.T) {
	p := start(t, "")
	p.Press("* space #")
	p.Wait(1200 * time.Millisecond)
	p.Click(p.Find("Aa corners"))
	p.Want("✓ PLL Aa in 1.20")
	p.Click(p.Find("Ab corners"))
	p.Want("✗ It is PLL Aa")
	p.Press("up space esc")
	p.Want("Sight  1.20", "Not tried yet")
	if got := attempts(t, p, "pll recognition"); len(got) != 2 || got[0].Failed || !got[1].Failed {
		t.Errorf("stored %+v", got)
	}
}

func TestASetOfOnesOwnIsAddedDrilledAndDeleted(t *testing.T) {
	const list = "Name,Algorithm\nsune,R U R' U R U2 R'\nline,F R U R' U' F'\n"
	p := start(t, "")
	p.Press("G home enter")
	p.Paste(list + "slip,R U R' U R U2\n")
	p.Type("easy oll")
	p.Press("enter")
	p.Want("line 4: slip breaks the first two layers")
	p.Press("esc G home enter")
	path := filepath.Join(t.TempDir(), "easy.csv")
	if err := os.WriteFile(path, []byte(list), 0o600); err != nil {
		t.Fatal(err)
	}
	p.Paste(path)
	p.Press("enter enter")
	p.Want("easy: 2 cases of the kind oll")

	p = start(t, p.Home)
	p.Press("G end enter * enter H")
	p.Want("easy sune")
	follow(p)
	p.Want("✓ Done")
	p.Press("esc G home down enter")
	p.Type("yes")
	p.Press("enter")
	p = start(t, p.Home)
	p.Press("G end")
	p.WantNot("easy")
}

// These are documents and attempts as the first release stored them.
func TestWhatTheFirstReleaseStoredIsKept(t *testing.T) {
	p := modeltest.Start(t, modeltest.Setup{})
	for key, data := range map[string]string{
		"train/chosen":     `{"pll":["Ab","T"],"cross":["3"]}`,
		"train/algorithms": `{"PLL Aa":"y R' F R' B2 R F' R' B2 R2"}`,
		"train/switches":   `{"physical":true}`,
	} {
		if err := p.Store.Put(key, []byte(data)); err != nil {
			t.Fatal(err)
		}
	}
	if err := p.Store.AddAttempt(store.Attempt{Set: "pll physical", Case: "Aa", Time: 2340 * time.Millisecond}); err != nil {
		t.Fatal(err)
	}
	p = start(t, p.Home)
	p.Want("2 of 21 chosen", "a physical cube", "Your own", "B2", "Best   2.34")
}

func TestTimesThatArriveLateLoseNoTry(t *testing.T) {
	p := start(t, "")
	p.Press("* enter H esc tab")
	p.Hold()
	p.Press("shift+tab enter H esc")
	p.Settle()
	p.Want("Tries  2")
}

func TestTimesThatAreOutOfDateAreReadAgain(t *testing.T) {
	p := modeltest.Start(t, modeltest.Setup{Options: model.Options{Tab: screen.PaintTab}})
	if err := p.Store.AddAttempt(store.Attempt{Set: "pll", Case: "Aa", Time: time.Second}); err != nil {
		t.Fatal(err)
	}
	p.Hold()
	p.Press("shift+tab * enter H esc")
	p.Settle()
	p.Want("Tries  2")
}

func TestALateScrambleReplacesNone(t *testing.T) {
	const scramble = `│ ((?:[URFDLB]['2]? ){12,})`
	p := start(t, "")
	p.Press("ctrl+k enter")
	first := shown(t, p, scramble)
	p.Hold()
	p.Send(screen.ScrambleMade{Source: drill.Crosses.Topics()[0]})
	if now := shown(t, p, scramble); now != first {
		t.Errorf("%s became %s", first, now)
	}
}

func TestAFinishedReviewTakesNoScramble(t *testing.T) {
	p := start(t, "")
	p.Press("@ ctrl+k Q space")
	p.Wait(time.Second)
	p.Press("j")
	p.Send(screen.ScrambleMade{Source: drill.Crosses.Topics()[0]})
	p.Want("Nothing more is due")
	p.WantNot("space start")
}

func BenchmarkSheet(b *testing.B) {
	p := modeltest.Start(b, modeltest.Setup{Options: model.Options{Tab: "train"}})
	p.Resize(200, 60)
	p.Press(toOLL)
	for b.Loop() {
		p.Root.View()
	}
}
