package play

import (
	"fmt"

	"cubist/cube"
	"cubist/internal/attempt"
	"cubist/model/hint"
	"cubist/model/widget"
	"cubist/view"
	"cubist/view/cubeview"
	"cubist/view/moveview"
)

// View implements [screen.Screen].
func (s *Screen) View(width, height int) view.Block {
	side, tall := s.room(width, height)
	upper := s.upperPanes(side, tall)
	panes := view.Beside(
		s.pane.ViewIn(s.colours(), fmt.Sprintf("Cube %dx%[1]d", s.size()), s.sideNote(), s.scene(), width-side, tall),
		view.Stack(upper, s.historyPane(side, tall-upper.Height())))
	if s.box.open {
		return view.Stack(panes, s.box.view(s.app.Theme, width, height))
	}
	return s.prompt.Over(panes)
}

// room returns the width beside the cube, and the height that the input box leaves.
func (s *Screen) room(width, height int) (side, tall int) {
	if s.box.open {
		height -= s.box.height(height)
	}
	return width - cubeview.PaneWidth(s.size(), width), height
}

// upperPanes returns all that stands above the history.
func (s *Screen) upperPanes(width, height int) view.Block {
	const roomForCoachAndMoves = 26
	top := s.timePane
	switch {
	case s.hint != nil:
		top = s.hintPane
	case s.find != nil:
		top = s.findPane
	case s.usesNISS():
		top = s.solutionPane
	case s.stepping && s.inPlay.Phase == attempt.Untimed && !s.isReplay() && s.awaited == nil:
		top = s.progressPane
	}
	panes := top(width, height)
	switch room := height - panes.Height(); {
	case s.distance != nil:
		return view.Stack(panes, s.distancePane(width, room))
	case s.report != nil && s.hint == nil && s.find == nil && (!s.stepping || room >= roomForCoachAndMoves):
		return view.Stack(panes, s.coachPane(width, room))
	}
	return panes
}

// paneHeight returns the height for a pane above the history. It takes all the
// room rather than leave the history none for a line.
func paneHeight(body view.Block, room int) int {
	if height := body.Height() + view.BorderSize; room-height > view.BorderSize {
		return height
	}
	return room
}

func (s *Screen) colours() *view.Theme {
	if s.own != nil {
		return s.app.Theme.With(*s.own)
	}
	return s.app.Theme
}

func (s *Screen) scene() cubeview.Scene {
	if s.hint != nil {
		return s.hint.Scene()
	}
	scene := cubeview.Scene{Cube: s.cube()}
	if !s.player.Playing() {
		scene.Next, _ = s.nextMove()
	}
	return scene
}

// nextMove returns the move that the player is being shown, if any.
func (s *Screen) nextMove() (cube.Move, bool) {
	switch {
	case len(s.plan) > 0:
		return s.plan[0], true
	case s.stepping:
		return s.history().Next()
	}
	return cube.Move{}, false
}

func (s *Screen) historyPane(width, height int) view.Block {
	t, h := s.app.Theme, s.history()
	inner, all := width-view.TextMargin, len(h.Script().Moves)
	if all == 0 {
		return t.TextPane("History", "", s.welcome(inner), width, height)
	}
	note := countMoves(s.turnsUpTo(all))
	if h.Made() < all {
		note = fmt.Sprintf("%d of %d", s.turnsUpTo(h.Made()), s.turnsUpTo(all))
	}
	return t.TextPane("History", note, moveview.DrawHistory(t, *s.historyView(), inner, height-view.BorderSize), width, height)
}

// welcome stands in the empty history.
func (s *Screen) welcome(width int) view.Block {
	t := s.app.Theme
	if s.newcomer {
		return view.Wrap(width, t.Bold("New to the cube?"), "Press "+t.Accent(s.app.Key(courseKey))+" for a course that starts from the first turn.",
			"", t.Dim("Your moves will be listed here."))
	}
	return view.Wrap(width, t.Dim("Your moves will be listed here."))
}

// status is the line below the panes: what comes next, what became of the last
// solve, or else the way into the input box.
func (s *Screen) status() string {
	t := s.app.Theme
	const staysOut = "This solve stays out of the records: "
	next, shown := s.nextMove()
	switch {
	case s.solving != nil:
		return widget.Searching(s.app, s.solving.Search) + t.Dim(" "+s.app.Key(giveUpKey)+" stops.")
	case s.copying != nil:
		return widget.Searching(s.app, s.copying.Search)
	case s.hint != nil:
		return s.hint.Status(s.app)
	case shown:
		return hint.NextMove(s.app, next)
	case s.strayed:
		return "You have left the moves that were listed. " + t.Accent(s.app.Key(returnKey)) + " goes back to them."
	case s.outcome != nil:
		return s.savedStatus()
	case s.unranked != "":
		return t.Dim(staysOut + s.unranked + ".")
	case s.inPlay.Live() && s.inPlay.Reinspected():
		return t.Warn(staysOut + attempt.SecondInspection + ".")
	}
	return t.Accent(">") + t.Dim(" Paste moves here, or press "+s.app.Key(typeKey)+" to type them.")
}
