package modeltest

import (
	"math/rand/v2"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/view"
)

var (
	monkeyKeys = strings.Fields(`enter enter enter esc esc space space left right up down down home end pgup pgdown backspace delete
		tab shift+tab f1 ctrl+a ctrl+e ctrl+f ctrl+g ctrl+j ctrl+k ctrl+l ctrl+n ctrl+o ctrl+p ctrl+r ctrl+t ctrl+u ctrl+v alt+r alt+enter ㄱ`)
	monkeyPastes = []string{
		"R U R' U'", "y // 큐브 inspection\r[R, U]3 // pair\r\nM2 E2 S2", "Scramble: F R\nR' F'", "(R U", "R \x1b[2J\x07 U", "U // \x1b]0;x\x07\u202e",
		"https://alg.cubing.net/?setup=F_R&alg=R-_F-", "12.34", "DNF", "9.87, 10.11+, DNF(12.00)", "1. R U F\n2. L D B", "Scramble: R U F D\nD' ^(R)", "apple 3 L", "1\n2\nU+ L-", "2 2 0 0 2\n0 1\n2 3\n1 4", "",
		cube.New(3).Apply(cube.Turn(3, cube.R, 1)).Facelets(), cube.New(2).Facelets(), strings.Repeat("F2 ", 400), "👨‍👩‍👧 é́",
	}
	monkeyWindows = [][2]int{{80, 24}, {80, 24}, {80, 24}, {120, 40}, {200, 60}, {60, 20}, {61, 45}, {150, 21}, {30, 8}, {1, 1}}
)

// Monkey does one random thing: a key, a paste, the mouse, a resize or a pause.
// Some keys start long searches, so give the program a [Setup.Patience].
func (p *Program) Monkey(rng *rand.Rand) {
	switch roll, frame := rng.IntN(100), p.Text(); {
	case strings.Contains(frame, "Export to"): // a random path could lie anywhere
		p.Press([]string{"enter", "esc"}[roll%2])
	case p.Width < view.MinWidth: // where that prompt would not be seen
		p.Resize(80, 24)
	case roll < 42:
		p.Type(string(rune('!' + rng.IntN('~'-'!'+1))))
	case roll < 84:
		p.Press(monkeyKeys[rng.IntN(len(monkeyKeys))])
	case roll < 87:
		p.Paste(monkeyPastes[rng.IntN(len(monkeyPastes))])
	case roll < 91:
		p.Click(rng.IntN(p.Width), rng.IntN(p.Height))
	case roll < 93:
		x, y := rng.IntN(p.Width), rng.IntN(p.Height)
		p.Drag(x, y, x+rng.IntN(13)-6, y+rng.IntN(7)-3)
	case roll < 95:
		p.Send(tea.MouseWheelMsg{X: rng.IntN(p.Width), Y: rng.IntN(p.Height), Button: tea.MouseWheelUp + tea.MouseButton(rng.IntN(2))})
	case roll < 96:
		p.Send(tea.KeyReleaseMsg{Code: tea.KeySpace})
	case roll < 97:
		window := monkeyWindows[rng.IntN(len(monkeyWindows))]
		p.Resize(window[0], window[1])
	default:
		p.Skip(time.Duration(rng.IntN(1500)) * time.Millisecond)
	}
}
