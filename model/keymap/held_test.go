package keymap_test

import (
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"

	"cubist/internal/config"
	"cubist/model/keymap"
)

func newKeymap(t *testing.T, text string, groups ...*keymap.Group) (*keymap.Keymap, error) {
	t.Helper()
	settings, err := config.Parse("config.toml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return keymap.New(settings, append(groups, keymap.Everywhere, keymap.Common, keymap.Letters.Group, keymap.CSTimer.Group))
}

// acts counts how often x acts when it comes after each of the gaps, in milliseconds.
func acts(t *testing.T, guard func(*keymap.Keymap), marksRepeats bool, gaps ...int) (count int) {
	keys, _ := newKeymap(t, "")
	now := time.Unix(0, 0)
	act := func() { count++; guard(keys) }
	for i, gap := range append([]int{0}, gaps...) {
		key, next := tea.KeyPressMsg{Code: 'x', Text: "x", IsRepeat: marksRepeats && i > 0}, keymap.Pause
		wait := time.Duration(gap) * time.Millisecond
		if wait < keymap.RepeatGap {
			next = key
		}
		if _, deliberate := keys.ResolveDoubt(next); deliberate {
			act()
		}
		now = now.Add(wait)
		if keys.Press(key, now, marksRepeats) == keymap.Fresh {
			act()
		}
	}
	if _, deliberate := keys.ResolveDoubt(keymap.Pause); deliberate {
		act()
	}
	return count
}

func TestAHeldKeyActsOnce(t *testing.T) {
	for _, guard := range []func(*keymap.Keymap){(*keymap.Keymap).ActOnce, (*keymap.Keymap).IgnoreUntilReleased} {
		for _, delay := range []int{30, 250, 500, 660, 900} {
			for _, marksRepeats := range []bool{false, true} {
				if got := acts(t, guard, marksRepeats, delay, 33, 33, 300, 1, 1, 90, 90); got != 1 {
					t.Errorf("repeats from %d ms, marked: %t: acts %d times", delay, marksRepeats, got)
				}
			}
		}
		if got := acts(t, guard, false, 500, 33, 33, 900); got != 2 {
			t.Errorf("held, let go and pressed: acts %d times", got)
		}
	}
}

func TestEachDeliberatePressActs(t *testing.T) {
	if got := acts(t, (*keymap.Keymap).ActOnce, false, 200, 400, 300, 700, 2000); got != 6 {
		t.Errorf("six presses act %d times", got)
	}
}

func decode(sequence string) uv.Event {
	_, event := new(uv.EventDecoder).Decode([]byte(sequence))
	return event
}

func press(sequence string) tea.KeyPressMsg {
	key, _ := decode(sequence).(uv.KeyPressEvent)
	return keymap.Corrected(tea.KeyPressMsg(key))
}

// The sequences are those of kitty's keyboard protocol: code:shifted:base;modifiers;text.
func TestKeysOfOtherLayoutsAreNamedByTheirPlace(t *testing.T) {
	keys, _ := newKeymap(t, "keys.everywhere.help = 'ö'")
	for sequence, want := range map[string]string{
		"\x1b[1089::99;5u":           "ctrl+c", // Russian
		"\x1b[1082::114;;1082u":      "r",
		"\x1b[1082:1050:114;2;1050u": "R",
		"\x1b[1082:1050:114;2u":      "R", // without its text
		"\x1b[1093:1061:91;2;1061u":  "{",
		"\x1b[233::50;;233u":         "2", // AZERTY
		"\x1b[233:50:50;2;50u":       "2",
		"\x1b[97::113;5u":            "ctrl+a",
		"\x1b[97::113;;97u":          "a",
		"\x1b[246::59;;246u":         "ö",
		"\x1b[114;129;114u":          "r", // with Num Lock
		"\x1b[32;129;32u":            "space",
	} {
		if got := keys.Name(press(sequence)); got != want {
			t.Errorf("%q is named %q, want %q", sequence, got, want)
		}
	}
	if !keymap.IsModifier(press("\x1b[57441;2u")) || keymap.IsModifier(press("\x1b[13u")) {
		t.Error("Shift is a modifier, and Enter is none")
	}
}

func TestAReleaseIsMatchedWhateverModifiersAreDown(t *testing.T) {
	group := &keymap.Group{Name: "own"}
	start := group.Add("start", "space", "start")
	keys, _ := newKeymap(t, "", group)
	keys.Press(press("\x1b[32;;32u"), time.Time{}, true)
	release, _ := decode("\x1b[32;3:3u").(uv.KeyReleaseEvent)
	if !keys.Released(tea.KeyReleaseMsg(release), start) || keys.Released(tea.KeyReleaseMsg(release), keymap.Help) {
		t.Errorf("%s is not matched with the press of space alone", release)
	}
}
