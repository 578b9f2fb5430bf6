package keymap

import (
	"time"
	"unicode"

	tea "charm.land/bubbletea/v2"
)

// Where a terminal does not mark repeats, only their rhythm tells a held key from
// one that is pressed again.
const (
	repeatDelay = 950 * time.Millisecond // until the first repeat: systems take 250 to 660 ms, and a link adds to that
	// RepeatGap is the longest from the first repeat to the second.
	RepeatGap = 150 * time.Millisecond
	unevenGap = 400 * time.Millisecond // between later ones, which a slow link may delay
)

// Verdict is what a press turns out to be.
type Verdict uint8

// The verdicts.
const (
	Fresh  Verdict = iota // it is to act
	Repeat                // of a key that is to act once
	// Doubtful is a second press or a first repeat. [Keymap.ResolveDoubt] tells
	// which, given the next key or, after [RepeatGap], [Pause].
	Doubtful
)

// Pause stands for the key that has not come.
var Pause = tea.KeyPressMsg{}

type guard uint8

const (
	unguarded guard = iota
	once            // repeats are dropped, and a second press acts a moment late
	silenced        // whatever may be a repeat is dropped
)

// presses follows the latest key, which is the only one that a keyboard repeats.
type presses struct {
	code     rune
	at       time.Time
	guard    guard
	repeats  int
	doubtful tea.KeyPressMsg
	names    map[rune]string // what each key was called as it last went down
}

// IgnoreUntilReleased keeps the key that is being handled from doing anything more
// until it has been let go.
func (k *Keymap) IgnoreUntilReleased() { k.presses.guard, k.presses.repeats = silenced, 0 }

// ActOnce keeps the key that is being handled from acting again by auto-repeat.
func (k *Keymap) ActOnce() { k.presses.guard, k.presses.repeats = once, 0 }

// Press judges a press, given whether the terminal marks repeats.
func (k *Keymap) Press(key tea.KeyPressMsg, now time.Time, marksRepeats bool) Verdict {
	p := &k.presses
	held := p.guard != unguarded && codeOf(key.Code) == p.code
	if marksRepeats {
		held = held && key.IsRepeat
	} else {
		held = held && now.Sub(p.at) <= [...]time.Duration{repeatDelay, RepeatGap, unevenGap}[min(p.repeats, 2)]
	}
	p.at = now
	if !held {
		k.noteFresh(key)
		return Fresh
	}
	p.repeats++
	if p.guard == once && p.repeats == 1 && !marksRepeats {
		p.doubtful = key
		return Doubtful
	}
	return Repeat
}

func (k *Keymap) noteFresh(key tea.KeyPressMsg) {
	p := &k.presses
	p.code, p.guard, p.repeats = codeOf(key.Code), unguarded, 0
	if p.names == nil {
		p.names = map[rune]string{}
	}
	if !key.IsRepeat {
		p.names[p.code] = k.Name(key)
	}
}

// ResolveDoubt returns a [Doubtful] press that was deliberate after all, since what
// has followed it is no repeat.
func (k *Keymap) ResolveDoubt(next tea.KeyPressMsg) (deliberate tea.KeyPressMsg, ok bool) {
	p := &k.presses
	deliberate, p.doubtful = p.doubtful, Pause
	return deliberate, deliberate != Pause && codeOf(next.Code) != p.code
}

// Released reports whether a release is of one of the action's keys. It goes by the
// key's code, since a release carries whichever modifiers are down by then.
func (k *Keymap) Released(key tea.KeyReleaseMsg, action *Action) bool {
	name, ok := k.presses.names[codeOf(key.Code)]
	if !ok {
		name = tea.Key{Code: key.Code}.String()
	}
	return k.Is(name, action)
}

// codeOf is the same for a letter with and without Shift.
func codeOf(code rune) rune { return unicode.ToLower(code) }
