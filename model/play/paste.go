package play

import (
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"cubist/cube"
	"cubist/cube/notation"
	"cubist/internal/attempt"
	"cubist/model/screen"
)

// apply does what an accepted text says.
func (s *Screen) apply(p preview, text string) tea.Cmd {
	if len(p.Remarks) > 0 {
		s.app.Say(s.app.Theme.Warn(strings.Join(p.Remarks, " ")))
	}
	if p.Described {
		return s.load(screen.Load{Origin: p.Cube})
	}
	size := s.size()
	if len(p.Moves) > 0 {
		size = p.Moves[0].Size() // a link names its own
	}
	script, onInverse := p.Script, cube.Moves(nil)
	if size == 3 && (script.Setup > 0 || s.inPlay.CanSwitch()) {
		script, onInverse = withoutInverse(script)
	}
	cmds := s.rememberSolved(size, script.Moves)
	whole := script.Setup > 0 || size != s.size() || s.inPlay.Empty()
	if script.Setup > 0 || size != s.size() {
		load := screen.Load{Origin: cube.New(size), Script: script}
		if script.Times != nil {
			load.Times = script.Times[script.Setup:]
		}
		cmds = append(cmds, s.load(load), s.play(everyMove))
	} else {
		cmds = append(cmds, s.makeMoves(script))
	}
	if len(onInverse) > 0 {
		return tea.Batch(append(cmds, s.makeOnOtherSide(onInverse))...)
	}
	if whole && !strings.Contains(text, "alg=") { // a link is not the moves' own notation
		s.pasted = pastedText{strings.TrimSpace(text), s.history().Text()}
	}
	return tea.Batch(cmds...)
}

// rememberSolved notes as helped each scramble that pasted moves may go on to solve.
func (s *Screen) rememberSolved(size int, moves cube.Moves) (cmds []tea.Cmd) {
	for _, position := range attempt.SolvedOnTheWay(size, moves) {
		cmds = append(cmds, s.app.RememberHelp(position))
	}
	return cmds
}

// withoutInverse takes the moves that were written on the inverse out of a script.
func withoutInverse(script notation.Script) (notation.Script, cube.Moves) {
	end := len(script.Moves) - script.OnInverse
	if end == len(script.Moves) || end < script.Setup {
		return script, nil
	}
	normal := notation.Script{Moves: script.Moves[:end], Written: script.Written[:min(end, len(script.Written))], Setup: script.Setup}
	for _, c := range script.Comments {
		normal.Comments = append(normal.Comments, notation.Comment{After: min(c.After, end), Text: c.Text})
	}
	return normal, script.Moves[end:].Inverse()
}

// makeMoves makes pasted moves on the cube in play.
func (s *Screen) makeMoves(script notation.Script) tea.Cmd {
	isScramble := s.cube().Solved() && len(script.Moves) > 0
	s.closeFind()
	s.listMoves()
	cmd := s.change(func(time.Time) cube.Moves { return s.inPlay.Paste(script, s.conditions()) })
	if isScramble {
		s.recallHelp()
		s.forgetCube(s.own)
		s.stepping = true
		s.solved = s.cube().Solved() && script.Moves.Turns() > 0 // a whole solve, pasted with its scramble
	} else {
		s.report = s.solve().stages()
	}
	return cmd
}
