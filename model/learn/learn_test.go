package learn_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"cubist/cube"
	"cubist/cube/method/course"
	"cubist/cube/notation"
	"cubist/model"
	"cubist/model/modeltest"
	"cubist/model/screen"
	"cubist/view"
)

func start(t *testing.T, setup modeltest.Setup) *modeltest.Program {
	t.Helper()
	setup.Tab = "learn"
	return modeltest.Start(t, setup)
}

// pane returns the words of the pane on the right, as one line.
func pane(p *modeltest.Program) string {
	var words []string
	for line := range strings.Lines(p.Text()) {
		if _, side, ok := strings.Cut(line, "││"); ok {
			words = append(words, strings.Fields(strings.Trim(side, "│┃ \n"))...)
		}
	}
	return strings.Join(words, " ")
}

func says(t *testing.T, p *modeltest.Program, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !strings.Contains(pane(p), text) {
			t.Fatalf("%q is missing from\n%s", text, p.Text())
		}
	}
}

// open opens a lesson, and skips to the part with the title.
func open(p *modeltest.Program, lesson, title string) {
	p.Click(p.Find(lesson))
	p.Press("enter enter")
	for range 3 {
		if !strings.Contains(p.Text(), title) {
			p.Press("N")
		}
	}
	p.Want(title)
}

func openExercise(t *testing.T, lesson string) *modeltest.Program {
	t.Helper()
	p := start(t, modeltest.Setup{})
	open(p, lesson, "Your turn")
	return p
}

var (
	nextMove = regexp.MustCompile(`Next (\S+):`)
	keycap   = regexp.MustCompile(`\[(⇧?)([^]]+)\]`)
)

// keysFor returns the keys that the pane draws below the first move of that name.
func keysFor(p *modeltest.Program, move string) (keys []string) {
	lines := strings.Split(p.Text(), "\n")
	for i := 1; i < len(lines); i++ {
		_, above, _ := strings.Cut(lines[i-1], "││")
		_, below, _ := strings.Cut(lines[i], "││")
		moves, caps := strings.Fields(strings.Trim(above, "│ ")), strings.Fields(strings.Trim(below, "│ "))
		for at := range moves {
			if len(moves) == len(caps) && moves[at] == move && strings.HasPrefix(caps[at], "[") {
				for _, found := range keycap.FindAllStringSubmatch(caps[at], -1) {
					if found[1] != "" {
						found[2] = strings.ToUpper(found[2])
					}
					keys = append(keys, found[2])
				}
				return keys
			}
		}
	}
	return nil
}

// takeCourse only ever asks for hints and presses the keys shown.
func takeCourse(t *testing.T, p *modeltest.Program) {
	t.Helper()
	p.Press("enter")
	for presses := 0; !strings.Contains(p.Text(), "That was the last lesson"); presses++ {
		frame := p.Text()
		switch next := nextMove.FindStringSubmatch(frame); {
		case presses > 3000:
			t.Fatalf("stuck at\n%s", frame)
		case testing.Short() && strings.Contains(frame, "╭ The daisy"):
			return
		case strings.Contains(frame, "take me back"), strings.Contains(frame, "Nothing is broken"):
			t.Fatalf("the hint led astray:\n%s", frame)
		case strings.Contains(frame, "Watch: "):
			p.Press("N")
		case next != nil && keysFor(p, next[1]) == nil:
			t.Fatalf("no key is shown for %s:\n%s", next[1], frame)
		case next != nil:
			p.Press(strings.Join(keysFor(p, next[1]), " "))
		case strings.Contains(frame, " go on"):
			p.Press("enter")
		default:
			p.Press("H")
		}
	}
}

func TestTheScreenSaysEnoughToFinishEveryCourse(t *testing.T) {
	p := start(t, modeltest.Setup{})
	takeCourse(t, p)
	if testing.Short() {
		return
	}
	p.Want("12 of 12")
	p.Press("right")
	takeCourse(t, p)
	p.Want("6 of 6")

	p = start(t, modeltest.Setup{Options: model.Options{Keymap: "cstimer"}})
	p.Press("left")
	takeCourse(t, p)
	p.Want("4 of 4")
}

func TestProgressIsRemembered(t *testing.T) {
	p := start(t, modeltest.Setup{})
	p.Press("enter enter r enter f enter u")
	p.Want("Lesson finished")
	p.Press("enter enter r")
	p.Close()

	p = start(t, modeltest.Setup{Home: p.Home})
	p.Want("✓ The pieces", "… Reading moves", "1 of 12")
	p.Press("enter enter")
	p.Want("2 of 10", "R prime")
}

func TestProgressOfTheFirstReleaseStillCounts(t *testing.T) {
	p := modeltest.Start(t, modeltest.Setup{})
	stored := `{"pieces":3,"turns":10,"daisy":4,"cross":2,"corners":3,"middle":3,"top-cross":3,"top-edges":2,"place-corners":2,"twist-corners":2,"whole":1,"direct-cross":3,"pairs":1}`
	if err := p.Store.Put("learn", []byte(stored)); err != nil {
		t.Fatal(err)
	}
	p = start(t, modeltest.Setup{Home: p.Home})
	p.Want("✓ The cross, directly", "… Pairs", "1 of 4")
	p.Press("right")
	p.Want("11 of 12", "✓ A whole cube")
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

func TestADroppedCubeCanBeHadBack(t *testing.T) {
	p := openExercise(t, "A whole cube")
	p.Press("H H r u f")
	first := pane(p)
	p.Press("space H H l d")
	second := pane(p)
	p.Press("ctrl+u")
	if pane(p) != first {
		t.Errorf("after Space, the cube before is\n%s", p.Text())
	}
	p.Press("esc enter enter")
	if pane(p) != first {
		t.Errorf("after Esc, the cube is\n%s", p.Text())
	}
	p.Close()

	p = start(t, modeltest.Setup{Home: p.Home})
	open(p, "A whole cube", "the cube that you left")
	if pane(p) != first {
		t.Errorf("after a restart, the cube is\n%s", p.Text())
	}
	p.Press("ctrl+u")
	if pane(p) != second {
		t.Errorf("after a restart, the cube before is\n%s", p.Text())
	}
}

func TestTwoCopiesThatTurnOneCubeLeaveTwo(t *testing.T) {
	if testing.Short() {
		t.Skip("too slow under the race detector")
	}
	p := openExercise(t, "A whole cube")
	p.Press("H H H r")
	p.Close()
	copies, left := [2]*modeltest.Program{}, map[string]bool{}
	for i := range copies {
		copies[i] = start(t, modeltest.Setup{Home: p.Home})
		open(copies[i], "A whole cube", "the cube that you left")
	}
	copies[0].Wait(2 * time.Second) // the copies have one seed, so this write makes their next IDs differ
	for i, keys := range []string{"d l", "b f"} {
		copies[i].Press(keys)
		left[pane(copies[i])] = true
		copies[i].Close()
	}
	p = start(t, modeltest.Setup{Home: p.Home})
	open(p, "A whole cube", "the cube that you left")
	delete(left, pane(p))
	p.Press("ctrl+u")
	delete(left, pane(p))
	if len(left) > 0 {
		t.Errorf("lost: %v", left)
	}
}

func TestTheFrontStaysInSightAndKeysWaitUntilTheCubeIsLinedUp(t *testing.T) {
	p := openExercise(t, "The first layer")
	for range 12 {
		p.Wait(time.Second)
		p.WantNot("behind", "… ╮")
		if linedUp := strings.Contains(pane(p), "✓ Hold") && !strings.Contains(pane(p), "Turn the top until"); linedUp != strings.Contains(pane(p), "[⇧r]") {
			t.Fatalf("lined up: %t, at\n%s", linedUp, p.Text())
		}
		p.Press("space")
	}
	for p.Press("H"); !strings.Contains(p.Text(), "Next R"); {
		p.Press("right")
	}
	p.Press("ctrl+w")
	says(t, p, "[r] [u] [⇧r] [⇧u]")
}

func TestAHintOnAnUpsideDownCubeFirstSaysHowToHoldIt(t *testing.T) {
	p := modeltest.Start(t, modeltest.Setup{})
	p.Press("r f H H")
	says(t, p, "Hold yellow on top")
	if strings.Contains(pane(p), "It is in the") {
		t.Errorf("it names a layer before the cube is turned over:\n%s", p.Text())
	}
}

func TestNoMoveIsLeftAloneInItsRow(t *testing.T) {
	p := openExercise(t, "The top edges")
	for p.Press("H"); !strings.Contains(p.Text(), "Next R"); {
		p.Press("right")
	}
	says(t, p, "R U R' U [r] [u] [⇧r] [u] R U2 R' U [r] [u][u] [⇧r] [u]")
}

func TestAWrongKeyInATaskIsNamed(t *testing.T) {
	p := start(t, modeltest.Setup{})
	p.Press("enter enter l")
	says(t, p, "You turned L, but the next move was R. To get back, make this move. L' [⇧l]")
	p.Press("u")
	says(t, p, "You turned L instead of R, and went on from there.")
	p.Press("U L u left r")
	p.Want("That's it")
}

func TestABreakingTurnIsNoticedAndTakenBack(t *testing.T) {
	p := openExercise(t, "The top cross")
	before := pane(p)
	p.Press("d")
	says(t, p, "That turn broke the white cross.")
	p.Press("H")
	p.Wait(time.Second)
	if !strings.HasSuffix(before, pane(p)) {
		t.Errorf("going back gives\n%s", p.Text())
	}
}

func TestHintsHaveAShapeAndKeepTheirLevel(t *testing.T) {
	p := openExercise(t, "Twisting corners")
	says(t, p, "Stage 8 of 8", "Twist the", "Twist sequence")
	p.Press("H")
	says(t, p, "(R' D' R D) ×")
	for !strings.Contains(pane(p), "repeat 2 of") {
		p.Press("right")
	}
	p.Press("H")
	p.Wait(time.Minute)
	says(t, p, "1. Turn only the top", "2. Do the twist sequence")
	p.Press("y")
	says(t, p, "Do not turn the whole cube")
	p.Press("left ctrl+w")
	p.WantNot("Next ")
}

func TestASequenceThatMustBeRepeatedIsSaidToBe(t *testing.T) {
	p := openExercise(t, "Twisting corners")
	for p.Press("H"); !strings.Contains(p.Text(), "Next R'"); {
		p.Press("right")
	}
	p.Press("ctrl+w R D r d")
	says(t, p, "So far: R' D' R D", "do the sequence again")
}

func TestTheTextCanBeReadAgainWithoutLosingThePosition(t *testing.T) {
	p := openExercise(t, "The first layer")
	p.Press("u")
	before := pane(p)
	p.Press("I")
	p.Want("These corners finish")
	p.Press("enter")
	if pane(p) != before {
		t.Errorf("it comes back as\n%s", p.Text())
	}
}

func TestAnIdeaIsWatchedPartByPart(t *testing.T) {
	p := start(t, modeltest.Setup{})
	open(p, "The first layer", "how it works")
	p.Press("enter")
	p.Wait(time.Minute)
	p.Want("2 of 4")
	p.Press("left")
	p.Want("1 of 4")
	p.Press("r u R enter enter")
	p.Want("to see an example")
	for p.Press("enter"); !strings.Contains(p.Text(), "That is how it goes"); {
		p.Press("enter")
		p.Wait(time.Minute)
	}
	p.Press("esc")
	p.Want("0 of 12")
}

func TestARealCubeIsSolvedWithEnterAlone(t *testing.T) {
	if testing.Short() {
		t.Skip("too slow under the race detector")
	}
	for _, size := range []int{2, 3} {
		p := start(t, modeltest.Setup{Config: `up = "yellow"`})
		c := cube.New(size).Apply(cube.RandomMoves(size, 30, rand.New(rand.NewPCG(1, 1)))...)
		p.Send(screen.RealCube{Cube: c})
		var made cube.Moves
		for presses := 0; !strings.Contains(p.Text(), "You have solved your cube"); presses++ {
			frame := p.Text()
			if presses > 1000 || strings.Contains(frame, "[r]") {
				t.Fatalf("after %d presses:\n%s", presses, frame)
			}
			if presses == 120 && strings.Contains(frame, "╭ Your cube") {
				p.Close()
				p = start(t, modeltest.Setup{Home: p.Home})
				p.Press("ctrl+k")
			}
			// The real cube takes each move that the screen names.
			if next := nextMove.FindStringSubmatch(frame); next != nil && strings.Contains(frame, "╭ Your cube") {
				made = append(made, notation.MustParse(size, next[1])...)
				p.Press("right")
			} else {
				p.Press("enter")
			}
		}
		if !slices.ContainsFunc(cube.Orientations(size), func(hold cube.Moves) bool { return c.Apply(hold...).Apply(made...).Solved() }) {
			t.Errorf("%s does not solve the real cube", made)
		}
	}
}

func TestTheSheetIsSavedAndReplacesNothing(t *testing.T) {
	p, path := start(t, modeltest.Setup{}), filepath.Join(t.TempDir(), "s.html")
	p.Press("end enter")
	p.Want("How to solve the 3x3")
	for _, want := range []string{"Saved ", "there already"} {
		p.Press("ctrl+s ctrl+u")
		p.Paste(path)
		p.Press("enter")
		p.Want(want)
	}
	if page, err := os.ReadFile(path); err != nil || strings.Count(string(page), "<svg") != 8 {
		t.Errorf("the file holds %.200s, %v", page, err)
	}
}

func TestWhiteStaysFirstWhenYellowIsUp(t *testing.T) {
	p := start(t, modeltest.Setup{Config: `up = "yellow"`})
	p.Want("The white cross")
	p = start(t, modeltest.Setup{Config: "[colours]\nwhite = \"black\""})
	p.Want("The black cross")
}

func TestEveryPageCanBeReadInTheSmallestWindow(t *testing.T) {
	if testing.Short() {
		t.Skip("too slow under the race detector")
	}
	p := start(t, modeltest.Setup{})
	for _, c := range course.All() {
		for _, lesson := range c.Lessons {
			p.Resize(80, 24)
			p.Press("enter")
			if !lesson.Sheet {
				p.WantNot("more below", "… ╮")
			}
			p.Resize(view.MinWidth, view.MinHeight)
			p.Press("end")
			p.WantNot("more below", "too small")
			p.Press("esc down")
		}
		p.Press("right")
	}
}

// Commands that come late or out of order must neither lose a cube nor turn the wrong one.
func TestRandomUseWithLateCommands(t *testing.T) {
	keys := strings.Fields("enter enter enter H H r u R U f y left right space ctrl+u ctrl+w N J I esc down ctrl+k ( )")
	presses := 200
	if testing.Short() {
		presses = 40
	}
	for seed := range uint64(3) {
		p, rng := start(t, modeltest.Setup{Shuffle: seed + 1}), rand.New(rand.NewPCG(seed, 1))
		p.Press(strings.Repeat("right ", int(seed)) + "down down")
		for i := range presses {
			switch {
			case i == presses/2:
				p.Send(screen.RealCube{Cube: cube.New(3).Apply(cube.RandomMoves(3, 20, rng)...)})
			case strings.Contains(p.Text(), "╭ Colours"):
				p.Click(p.Find("Learn"))
			case rng.IntN(6) == 0:
				p.Skip(time.Second)
			default:
				p.Press(keys[rng.IntN(len(keys))])
			}
		}
		p.Settle()
		p.WantNot("cannot be")
	}
}

func TestEnterInAnUnfinishedExerciseSaysHowToGoOn(t *testing.T) {
	p := openExercise(t, "The top cross")
	p.Press("enter")
	p.Want("Your turn", "Not finished yet", "[H]", "[N]")
}
