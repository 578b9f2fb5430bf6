// Package modeltest runs the whole program without a terminal, for tests. Its
// clock stands still until told, and commands run one at a time, so a test gives
// the same frames on every run. A command must therefore end by itself.
package modeltest

import (
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"cubist/internal/config"
	"cubist/internal/records/store"
	"cubist/internal/tables"
	"cubist/model"
	"cubist/model/screen"
	"cubist/view"
)

// Setup is how a test's program starts. Every field may be left out.
type Setup struct {
	model.Options
	Home   string        // for a second start on the same files
	Config string        // the text of the config file
	Later  time.Duration // than the moment at which the clock usually starts
	// Shuffle, unless 0, seeds a busy machine: commands are held, and they start and
	// answer late and in any order. [Program.Settle] waits for them.
	Shuffle uint64
	// Patience, unless 0, is how long a search may take in real time before it is cancelled.
	Patience time.Duration
	// Draw draws a frame after every message, as the real program and every benchmark
	// do. Otherwise a frame is drawn only when it is looked at.
	Draw bool
}

// Program is a running cubist in an 80x24 window.
type Program struct {
	Root          *model.Root
	Store         *store.Store
	Home          string
	Clipboard     string
	Width, Height int
	Quit          bool // whether it has asked to end

	tb     testing.TB
	now    time.Time
	seed   uint64
	timers []timer

	draws    bool
	context  *patience
	patience time.Duration
	shuffle  *rand.Rand // nil while commands run at once
	holding  bool
	held     []func() // commands not yet run, and answers not yet delivered
}

type timer struct {
	due time.Time
	msg tea.Msg
}

// Start starts the program.
func Start(tb testing.TB, setup Setup) *Program {
	tb.Helper()
	p := &Program{tb: tb, Home: setup.Home, context: newPatience(tb.Context()), patience: setup.Patience, now: time.Date(2026, time.March, 1, 12, 0, 0, 0, time.UTC).Add(setup.Later)}
	if setup.Shuffle != 0 {
		p.shuffle = rand.New(rand.NewPCG(setup.Shuffle, 0))
		p.seed = p.shuffle.Uint64()
	}
	_, benchmark := tb.(*testing.B)
	p.draws = setup.Draw || benchmark
	if p.Home == "" {
		p.Home = tb.TempDir()
	}
	if setup.Config != "" {
		p.check(os.WriteFile(filepath.Join(p.Home, config.FileName), []byte(setup.Config), 0o600))
	}
	settings, err := config.Load(p.Home)
	p.check(err)
	p.Store = store.Open(p.Home)
	p.Root, err = model.New(screen.World{
		Context: p.context, Store: p.Store,
		Tables: tables.In(filepath.Join(os.DevNull, "none")), // so that no test builds one,
		Now:    func() time.Time { return p.now },
		Seed:   func() uint64 { p.seed++; return p.seed },
		After: func(wait time.Duration, msg tea.Msg) tea.Cmd {
			p.timers = append(p.timers, timer{p.now.Add(max(wait, 0)), msg})
			return nil
		},
		ReadClipboard:  func() (string, error) { return "", errors.New("none in a test") },
		WriteClipboard: func(text string) error { p.Clipboard = text; return nil },
	}, settings, setup.Options)
	p.check(err)
	tb.Cleanup(func() { _ = p.Store.Close() })
	p.Resize(80, 24)
	p.run(p.Root.Init())
	p.release()
	return p
}

// Close quits the program as the real one does, without waiting for its commands.
func (p *Program) Close() {
	p.tb.Helper()
	p.Root.Close()
	p.held = nil
	p.check(p.Store.Close())
}

func (p *Program) check(err error) {
	p.tb.Helper()
	if err != nil {
		p.tb.Fatal(err)
	}
}

// Wait lets time pass, and delivers what falls due.
func (p *Program) Wait(d time.Duration) {
	end := p.now.Add(d)
	for {
		slices.SortStableFunc(p.timers, func(a, b timer) int { return a.due.Compare(b.due) })
		if len(p.timers) == 0 || p.timers[0].due.After(end) {
			p.now = end
			return
		}
		next := p.timers[0]
		p.timers, p.now = p.timers[1:], next.due
		p.Send(next.msg)
	}
}

// Skip lets time pass without the frames in between, which is much quicker.
func (p *Program) Skip(d time.Duration) {
	p.now = p.now.Add(d)
	for i := range p.timers {
		if p.timers[i].due.Before(p.now) {
			p.timers[i].due = p.now
		}
	}
	p.Wait(0)
}

// Idle reports whether no timer is set.
func (p *Program) Idle() bool { return len(p.timers) == 0 }

// Resize changes the window.
func (p *Program) Resize(width, height int) {
	p.Width, p.Height = width, height
	p.Send(tea.WindowSizeMsg{Width: width, Height: height})
}

// Paste pastes a text.
func (p *Program) Paste(text string) { p.Send(tea.PasteMsg{Content: text}) }

// Press presses keys, named as in the config file with blanks between them.
func (p *Program) Press(keys string) {
	for name := range strings.FieldsSeq(keys) {
		p.Send(Key(name))
	}
}

// Type presses the key of each character.
func (p *Program) Type(text string) {
	for _, r := range text {
		p.Send(Key(string(r)))
	}
}

var namedKeys = map[string]rune{
	"enter": tea.KeyEnter, "esc": tea.KeyEscape, "tab": tea.KeyTab, "space": tea.KeySpace, "f1": tea.KeyF1,
	"backspace": tea.KeyBackspace, "delete": tea.KeyDelete, "home": tea.KeyHome, "end": tea.KeyEnd,
	"up": tea.KeyUp, "down": tea.KeyDown, "left": tea.KeyLeft, "right": tea.KeyRight, "pgup": tea.KeyPgUp, "pgdown": tea.KeyPgDown,
}

// Key returns the press of a named key.
func Key(name string) (key tea.KeyPressMsg) {
	for prefix, mod := range map[string]tea.KeyMod{"ctrl+": tea.ModCtrl, "alt+": tea.ModAlt, "shift+": tea.ModShift} {
		if strings.Contains(name, prefix) {
			name, key.Mod = strings.Replace(name, prefix, "", 1), key.Mod|mod
		}
	}
	key.Code = namedKeys[name]
	if key.Code == 0 {
		key.Code = []rune(name)[0]
	}
	if key.Mod == 0 && unicode.IsPrint(key.Code) {
		key.Text = string(key.Code)
	}
	return key
}

// Text returns the frame without its styles.
func (p *Program) Text() string { return ansi.Strip(p.Root.View().Content) }

// Want fails the test unless the frame shows every one of the texts.
func (p *Program) Want(texts ...string) { p.tb.Helper(); p.expect(true, texts) }

// WantNot fails the test if the frame shows any of the texts.
func (p *Program) WantNot(texts ...string) { p.tb.Helper(); p.expect(false, texts) }

func (p *Program) expect(shown bool, texts []string) {
	p.tb.Helper()
	frame := p.Text()
	for _, text := range texts {
		if strings.Contains(frame, text) != shown {
			p.tb.Fatalf("%q shown: %t, want %t\n%s", text, !shown, shown, frame)
		}
	}
}

// Find returns the cell at which a text first starts in the frame.
func (p *Program) Find(text string) (x, y int) {
	p.tb.Helper()
	p.Want(text)
	before, _, _ := strings.Cut(p.Text(), text)
	return view.Width(before[strings.LastIndex(before, "\n")+1:]), strings.Count(before, "\n")
}

// Click clicks a cell.
func (p *Program) Click(x, y int) {
	p.Send(tea.MouseClickMsg{X: x, Y: y, Button: tea.MouseLeft})
	p.Send(tea.MouseReleaseMsg{X: x, Y: y, Button: tea.MouseLeft})
}

// Drag drags from one cell to another.
func (p *Program) Drag(x, y, toX, toY int) {
	p.Send(tea.MouseClickMsg{X: x, Y: y, Button: tea.MouseLeft})
	p.Send(tea.MouseMotionMsg{X: toX, Y: toY, Button: tea.MouseLeft})
	p.Send(tea.MouseReleaseMsg{X: toX, Y: toY, Button: tea.MouseLeft})
}
