package train_test

import (
	"regexp"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"cubist/cube"
	"cubist/cube/method/cases"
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

// answerKeys returns the keys for the first round of a drill, which a twin with the same seeds gives away.
func answerKeys(t *testing.T, opening string) string {
	t.Helper()
	twin := start(t, "")
	twin.Press(opening + " H")
	return shown(t, twin, `Keys: ([^│]*)`)
}

func TestACaseIsTimedFromWhenItAppears(t *testing.T) {
	for set, opening := range map[string]string{"f2l": "K K A space enter", "oll": "K K K A space enter", "pll": "A space enter"} {
		if testing.Short() && set != "pll" {
			continue
		}
		p, keys := start(t, ""), strings.Fields(answerKeys(t, opening))
		p.Press(opening)
		p.WantNot(strings.ToUpper(set) + " 1")
		p.Wait(2 * time.Second)
		p.Press(keys[0])
		p.Wait(time.Second)
		p.Press(strings.Join(keys[1:], " "))
		p.Want("look 2.00 · turn 1.00", "1 of 1 · mean 3.00")
		if got := attempts(t, p, set); len(got) != 1 || got[0].Time != 3*time.Second || got[0].Failed {
			t.Errorf("%s: stored %+v", set, got)
		}
		p = start(t, p.Home)
		p.Press(strings.TrimSuffix(opening, "A space enter"))
		p.Want("Best   3.00", "1 of ")
	}
}

func TestACrossIsPlannedOffTheClock(t *testing.T) {
	const opening = "K A A right right space enter"
	p := start(t, "")
	p.Press(opening)
	p.Want("It can be done in 3 turns")
	p.Wait(10 * time.Second)
	p.Press("u U")
	p.Wait(time.Second)
	p.Press(answerKeys(t, opening))
	p.Want("The shortest:", "best is 3", "mean 1.00")
}

func TestGivingUpFailsOnceAndTheAnswerCanBeFollowed(t *testing.T) {
	p := start(t, "")
	p.Press("enter space space")
	if got := attempts(t, p, "pll"); len(got) != 0 {
		t.Errorf("skipping stored %+v", got)
	}
	p.Press("r H")
	p.Want("given up", "Next ")
	p.Press(shown(t, p, `Keys: ([^│]*)`))
	p.WantNot("Next ")
	p.Press("ctrl+a r space")
	if got := attempts(t, p, "pll"); len(got) != 1 || !got[0].Failed {
		t.Errorf("stored %+v", got)
	}
}

func TestAPhysicalDrillScramblesToTheCase(t *testing.T) {
	p := start(t, "")
	p.Press("C K K K enter")
	p.Want("yellow on top and green in front")
	mixed := cube.New(3).Apply(notation.MustParse(3, shown(t, p, `│ ((?:[URFDLB]['2]? ){12,})`))...)
	match, _ := cases.OLL.Recognise(mixed)
	p.WantNot(match.Case.Name() + " ")
	p.Press("space")
	p.Wait(1500 * time.Millisecond)
	p.Press("j")
	p.Want(match.Case.Name()+" ", "Best   1.50")
	p.Wait(time.Second)
	p.Press("space esc")
	p.Root.Close()
	got := attempts(t, p, "oll physical")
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
	p.Press("C enter")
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
	p.Press("C K enter space")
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
	p.Press("C enter space")
	p.Wait(time.Second)
	p.Press("space")
	p.Wait(time.Second)
	p.Press("N esc")
	if got := attempts(t, p, "pll physical"); len(got) != 1 || !got[0].Failed {
		t.Errorf("stored %+v", got)
	}
}

func TestChoosingByCaseGroupAndMouse(t *testing.T) {
	p := start(t, "")
	p.Press("K K K G")
	p.Want("49 of 57 chosen")
	p.Press("A A space")
	p.Want("1 of 57 chosen")
	x, y := p.Find(" 6 ")
	p.Click(x, y)
	p.Click(x, y)
	p = start(t, p.Home)
	p.Press("K K K")
	p.Want("2 of 57 chosen", "✓ 6")
}

func TestAnOwnAlgorithmIsCheckedKeptAndUsed(t *testing.T) {
	p := start(t, "")
	p.Press("A right space O")
	p.Type("R' F R' B2 R F' R' B2 R2")
	p.Press("enter")
	p.Want("not kept: that solves PLL Aa, not PLL Ab")
	p.Press("esc O")
	p.Paste("(R2 B2) R F R' B2 R F' R")
	p.Want("That solves PLL Ab")
	p.Press("enter")

	p = start(t, p.Home)
	p.Press("right")
	p.Want("Your own")
	p.Press("enter H")
	shown(t, p, `(R2 B2 R F R' B2 R F' R)`)
	p.Press("esc O ctrl+u enter")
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
		for _, keys := range []string{"K end", "C enter H", "esc K end", "enter H", "esc K end", "K end C"} {
			p.Press(keys)
			p.WantNot("too small")
		}
	}
}

func BenchmarkSheet(b *testing.B) {
	p := modeltest.Start(b, modeltest.Setup{Options: model.Options{Tab: "train"}})
	p.Resize(200, 60)
	p.Press("K K K")
	for b.Loop() {
		p.Root.View()
	}
}
