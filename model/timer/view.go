package timer

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"cubist/internal/records/timing"
	"cubist/model/solves"
	"cubist/view"
)

// The least rows in which a pane is worth showing.
const (
	leastList     = 4
	leastAverages = 6
	leastClock    = 3
	leastPicture  = 9
	usualClock    = 5
)

// zoom is what gets more room than usual.
type zoom int

const (
	noZoom zoom = iota
	largePicture
	largeScramble
	zooms
)

// View implements [screen.Screen]. Under the scramble stand the clock over the
// solves, and beside them the picture over the averages.
func (s *Screen) View(width, height int) view.Block {
	if s.watch.Busy() {
		return s.watch.View(width, height)
	}
	if s.zoom == largePicture && s.hour == nil {
		return s.list.Prompt.Over(s.picture(width, height))
	}
	scramble := s.scramblePane(width, height)
	height -= scramble.Height()
	var rest view.Block
	switch side := s.pictureWidth(width); {
	case s.hour != nil:
		solution := s.hour.solution.Prompt("Solution", width)
		height -= solution.Height()
		rest = view.Stack(view.Beside(s.countdown(width-side, height), s.picture(side, height)), solution)
	case s.zoom == largeScramble && height < leastPicture:
		rest = view.Beside(s.clock(width-side, height), s.list.View(s.listTitle(side), "", side, height))
	default:
		right, hasAverages := s.sideColumn(side, height)
		rest = view.Beside(s.mainColumn(width-side, height, hasAverages), right)
	}
	return s.list.Prompt.Over(view.Stack(scramble, rest))
}

func (s *Screen) sideColumn(width, height int) (column view.Block, hasAverages bool) {
	rows := s.pictureHeight(width)
	if height-rows < leastAverages {
		return s.picture(width, height), false
	}
	averages := s.list.AveragesPane("Averages", width, height-rows)
	return view.Stack(s.picture(width, height-averages.Height()), averages), true
}

func (s *Screen) mainColumn(width, height int, hasAverages bool) view.Block {
	lines := s.linesUnderClock(hasAverages)
	rows := min(view.DigitRows("00.00", width), max(usualClock, height*11/20-len(lines)), height-len(lines)-leastList)
	rows = max(1, (rows*2/5*5+1)/2) // no more than the digits take
	spare := max(0, min((height-rows-len(lines)-8)/4, 2))
	clock := view.Stack(view.Gap(width, spare), s.clock(width, rows), view.Gap(width, min(spare, 1)))
	for _, line := range lines {
		clock = view.Stack(clock, view.Text(min(view.Width(line), width), line).Centre(width, 1))
	}
	return view.Stack(clock, s.list.View(s.listTitle(width), "Your results will be listed here.", width, height-clock.Height()))
}

func (s *Screen) listTitle(width int) string {
	return cmp.Or(solves.Excerpt(s.list.Name, width), "Solves")
}

func (s *Screen) latest() (timing.Solve, bool) {
	if len(s.list.Solves) == 0 {
		return timing.Solve{}, false
	}
	return s.list.Solves[len(s.list.Solves)-1], true
}

// clock shows the latest solve, as it stands after any penalty.
func (s *Screen) clock(width, height int) view.Block {
	digits, pen := s.scoring().Single(0), s.app.Theme.Dim
	if s.scoring() == timing.ByPoints {
		digits = "0:00"
	}
	if solve, ok := s.latest(); ok {
		digits, pen = s.scoring().Text(solve), s.list.Pen(solve)
		if s.scoring().Result(solve) == timing.DNF {
			digits = "DNF"
		}
	}
	return view.Digits(digits, pen, width, height)
}

func (s *Screen) countdown(width, height int) view.Block {
	const lastMinutes = 5 * time.Minute
	left, pen := s.timeLeft(), s.app.Theme.Bold
	if left <= lastMinutes {
		pen = s.app.Theme.Warn
	}
	return view.Digits(timing.WholeSeconds(left+time.Second-1), pen, width-view.TextMargin, height).Centre(width, height)
}

func (s *Screen) linesUnderClock(hasAverages bool) (lines []string) {
	t, scoring, sum := s.app.Theme, s.scoring(), s.list.Summary
	if s.round != nil {
		return s.roundLines()
	}
	if solve, ok := s.latest(); ok && len(solve.Splits) > 0 {
		lines = append(lines, strings.Join(solve.Phases(), t.Dim(" + ")))
	}
	usual := s.list.UsualAverages()
	var bests []string
	for _, kind := range usual[:min(len(usual), 3)] {
		if best := s.list.Personal.Of(kind); best.IsTime() {
			bests = append(bests, t.Dim(kind.String()+" ")+scoring.Write(kind, best))
		}
		if !hasAverages && kind != timing.Single && (len(lines) == 0 || s.app.Height > 20) {
			lines = append(lines, t.Dim(fmt.Sprintf("%4s ", kind))+t.Bold(scoring.Average(sum.Current(kind)))+t.Dim(" · best ")+scoring.Average(sum.BestOf(kind)))
		}
	}
	if len(bests) > 0 && (hasAverages || len(lines) == 0) {
		lines = append(lines, t.Dim("PB ")+strings.Join(bests, t.Dim(" · ")))
	}
	return append(lines, "")[:max(len(lines), 1)]
}

// status says what became of the last solve, or else how to begin.
func (s *Screen) status() string {
	t, sum, scoring := s.app.Theme, s.list.Summary, s.scoring()
	figures := "best " + scoring.Single(sum.Best())
	if sum.Mean() != timing.None {
		figures += " · mean " + scoring.Average(sum.Mean())
	}
	if s.event.Rules().Blindfolded && scoring == timing.ByTime {
		figures += fmt.Sprintf(" · %d of %d solved", sum.Solves()-sum.DNFs(), sum.Solves())
	}
	switch chosen, _ := s.list.Chosen(); {
	case s.last != nil && !s.last.OnDisk() && (s.last.Solve.ID == 0 || s.last.Solve.ID == chosen.ID):
		return s.last.Status(t, figures)
	case s.list.Status() != "":
		return s.list.Status()
	case scoring.Remark(chosen) != "":
		return t.Comment(solves.Excerpt(scoring.Remark(chosen), s.app.Width))
	case s.last != nil && s.last.OnDisk() && (chosen.ID == s.last.Solve.ID || chosen.ID < 0):
		amended := *s.last
		amended.Solve = chosen
		return amended.Status(t, figures)
	case sum.Solves() > 0:
		return t.Dim(figures)
	case scoring == timing.ByMoves:
		return t.Dim(s.app.Key(startKey) + " begins the hour. " + s.app.Key(typeKey) + " takes a solution or a number of moves.")
	case scoring == timing.ByPoints:
		return t.Dim(s.app.Key(largerKey) + " and " + s.app.Key(smallerKey) + " set the number of cubes, and " + s.app.Key(startKey) + " starts.")
	case s.inspects():
		return t.Dim("Scramble your puzzle, and press " + s.app.Key(startKey) + " to begin the inspection.")
	}
	return t.Dim("Scramble your puzzle, " + s.watch.HowToStart())
}
