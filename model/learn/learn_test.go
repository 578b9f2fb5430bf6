package learn_test

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"cubist/cube/method/course"
	"cubist/model"
	"cubist/model/modeltest"
	"cubist/view"
)

func start(t *testing.T, setup modeltest.Setup) *modeltest.Program {
	t.Helper()
	setup.Tab = "learn"
	return modeltest.Start(t, setup)
}

// openExercise opens the first exercise of a lesson that has a demonstration.
func openExercise(t *testing.T, title string) *modeltest.Program {
	t.Helper()
	p := start(t, modeltest.Setup{})
	x, y := p.Find(title)
	p.Click(x, y)
	p.Press("enter enter N")
	p.Want("Your turn", "1 of")
	return p
}

var keysLine = regexp.MustCompile(`(?s)Keys: (.*?)(│ +│\n|╯)`)

// keysShown returns the keys that the side pane asks for.
func keysShown(p *modeltest.Program) (keys string) {
	var pane []string
	for line := range strings.Lines(p.Text()) {
		if _, side, ok := strings.Cut(line, "││"); ok {
			pane = append(pane, "│"+side)
		}
	}
	if found := keysLine.FindStringSubmatch(strings.Join(pane, "") + "╯"); found != nil {
		keys = strings.ReplaceAll(found[1], "│", " ")
	}
	return keys
}

// A learner who only ever asks for hints and presses the keys shown gets through
// the whole course, in both key maps.
func TestTheScreenSaysEnoughToFinishTheCourse(t *testing.T) {
	for _, keymap := range []string{"letters", "cstimer"} {
		if keymap == "cstimer" && testing.Short() {
			break
		}
		p := start(t, modeltest.Setup{Options: model.Options{Keymap: keymap}})
		p.Press("enter")
		for presses := 0; !strings.Contains(p.Text(), "That was the last lesson"); presses++ {
			switch frame := p.Text(); {
			case presses > 2000:
				t.Fatalf("stuck at\n%s", frame)
			case testing.Short() && strings.Contains(frame, "╭ The daisy"):
				return
			case strings.Contains(frame, "enter go on"):
				p.Press("enter")
			case strings.Contains(frame, "H go back"):
				t.Fatalf("the hint led astray:\n%s", frame)
			case strings.Contains(frame, " Next "):
				p.Press(keysShown(p))
			default:
				p.Press("H")
			}
		}
		p.Want("15 of 15")
	}
}

func TestProgressIsRemembered(t *testing.T) {
	p := start(t, modeltest.Setup{})
	p.Press("enter enter r enter f enter u")
	p.Want("Lesson finished")
	p.Press("enter enter r")
	p.Root.Close()

	p = start(t, modeltest.Setup{Home: p.Home})
	p.Want("✓ The pieces", "… Reading moves", "1 of 15")
	p.Press("enter enter")
	p.Want("2 of 10", "R prime")
}

func TestUnreadableProgressIsLeftAlone(t *testing.T) {
	p := modeltest.Start(t, modeltest.Setup{})
	if err := p.Store.Put("learn", []byte("[")); err != nil {
		t.Fatal(err)
	}
	p = start(t, modeltest.Setup{Home: p.Home})
	p.Want("cannot be read")
	p.Press("enter enter r")
	if data, err := p.Store.Get("learn"); err != nil || string(data) != "[" {
		t.Errorf("the store holds %q, %v", data, err)
	}
}

func TestAWrongKeyInATaskIsNamed(t *testing.T) {
	p := start(t, modeltest.Setup{})
	p.Press("enter enter l")
	p.Want("That was L, not R.", "Keys: L")
	p.Press("L")
	p.Want("Keys: r")
	p.Press("u left r")
	p.Want("That's it")
}

func TestABreakingTurnIsNoticedAndTakenBack(t *testing.T) {
	p := openExercise(t, "The yellow cross")
	before := p.Text()
	p.Press("d")
	p.Want("broke the", "H go back")
	p.Press("H")
	p.Wait(time.Second)
	if p.Text() != before {
		t.Errorf("going back gives\n%s", p.Text())
	}
}

func TestHintsGrowAndThenPlay(t *testing.T) {
	p := openExercise(t, "The middle layer")
	p.Want("Put the", "●", "○", "Edge to the right")
	p.WantNot("Hold yellow")
	p.Press("H")
	p.Want("Hold yellow")
	p.Press("H")
	p.Want("Next ", "play them")
	p.Press("H")
	p.Wait(time.Minute)
	p.Want("That's it")
	if !p.Idle() {
		t.Error("a timer is still set")
	}
}

func TestALongHintKeepsItsGoal(t *testing.T) {
	p := openExercise(t, "The daisy")
	p.Press("N N H H")
	p.Want("Make the", "Keys: ")
}

func TestADaisyWithAnEdgeAtHomeIsExplained(t *testing.T) {
	p := openExercise(t, "The daisy")
	for range 200 { // until the wrong way round takes the edge home
		p.Press("space H H")
		keys := strings.Fields(keysShown(p))
		last := keys[len(keys)-1]
		p.Press(strings.Join(append(keys[:len(keys)-1], map[string]string{"f": "F", "F": "f"}[last]), " "))
		if strings.Contains(p.Text(), "That's it") {
			break
		}
	}
	p.Want("That's it", "A petal is missing")
}

func TestTheTextCanBeReadAgainWithoutLosingThePosition(t *testing.T) {
	p := openExercise(t, "The white corners")
	p.Press("u")
	before := p.Text()
	p.Press("T")
	p.Want("Find a corner with white")
	if p.Press("enter"); p.Text() != before {
		t.Errorf("it comes back as\n%s", p.Text())
	}
}

func TestADemonstrationPlaysPausesAndSteps(t *testing.T) {
	p := openExercise(t, "Placing corners")
	p.Press("P")
	p.Want("Watch")
	first := p.Text()
	p.Press("enter enter")
	p.Wait(time.Minute)
	if p.Press("left"); p.Text() != first {
		t.Errorf("a pause and an undo give\n%s", p.Text())
	}
	p.Press("right enter")
	p.Wait(time.Minute)
	p.Want("That is how it goes")
	p.Press("esc")
	p.Want("0 of 15")
}

func TestWhiteStaysFirstWhenYellowIsUp(t *testing.T) {
	p := start(t, modeltest.Setup{Config: `up = "yellow"`})
	p.Want("The white corners")
	p = start(t, modeltest.Setup{Config: "[colours]\nwhite = \"black\""})
	p.Want("The black corners")
}

func TestEveryPageCanBeReadInTheSmallestWindow(t *testing.T) {
	if testing.Short() {
		t.Skip("draws hundreds of frames")
	}
	p := start(t, modeltest.Setup{})
	for range course.Lessons {
		p.Resize(80, 24)
		p.Press("enter")
		p.WantNot("more below")
		p.Resize(view.MinWidth, view.MinHeight)
		p.Press(strings.Repeat("down ", 15))
		p.WantNot("more below", "too small")
		p.Press("esc down")
	}
}
