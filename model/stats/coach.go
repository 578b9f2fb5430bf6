package stats

import (
	"fmt"
	"strings"

	"cubist/cube/method/coach"
	"cubist/internal/records/timing"
	"cubist/model/screen"
	"cubist/model/solves"
	"cubist/view"
)

const (
	// studiedSolves is how many recordings the coach reads: older habits are no longer the player's.
	studiedSolves = 200
	drilledCases  = 5
	stepZone      = "step"
)

// study has the coach read the latest recorded solves.
func study(page solves.Page) coach.Habits {
	var reports []coach.Report
	left := studiedSolves
	for i := len(page.Solves) - 1; i >= 0 && left > 0; i-- {
		if solve := &page.Solves[i]; solve.Recording.Text != "" && solve.Penalty != timing.DidNotFinish {
			left--
			if report, ok := reportOn(page.Event, *solve); ok {
				reports = append(reports, report)
			}
		}
	}
	return coach.Study(reports)
}

func (s *Screen) slowest() []coach.CaseTime {
	cases := s.analysis.habits.Steps[s.step].Cases
	return cases[:min(len(cases), drilledCases)]
}

func (s *Screen) nextStep() {
	s.page, s.step = coachPage, (s.step+1)%max(len(s.analysis.habits.Steps), 1)
}

const nothingToCoach = "The coach reads 3x3 solves whose moves were recorded: those from Play, and imported ones from a virtual or smart cube."

func (s *Screen) drill() {
	if !s.analysed() || s.analysis.habits.Solves == 0 {
		s.page = coachPage // it says why
		return
	}
	step := s.analysis.habits.Steps[s.step]
	if step.Drill == "" {
		s.app.Say("There is no drill for " + step.Name + ".")
		return
	}
	drill := screen.Drill{Set: step.Drill}
	for _, slow := range s.slowest() {
		drill.Cases = append(drill.Cases, slow.Case.Name())
	}
	s.app.Open(screen.TrainTab, drill)
}

func (s *Screen) coachPane(width, height int) view.Block {
	t, c, inner := s.app.Theme, &s.analysis.habits, width-view.TextMargin
	if c.Solves == 0 {
		return t.TextPane("Coach", "", view.Wrap(inner, t.Dim(nothingToCoach)), width, height)
	}
	name := 0
	for _, step := range c.Steps {
		name = max(name, len(step.Name))
	}
	columns := fmt.Sprintf("%%-%ds", name) + " %6s %6s %5s %5s %5s "
	if inner < name+len("  12.34  12.34 moves share usual") {
		name = max(1, min(name, inner-len(" 12.34 12.34 share usual")))
		columns = fmt.Sprintf("%%-%d.%[1]ds", name) + "%6s%6s%.0s%6s%6s" // the moves give way
	}
	percent := func(share float64) string { return fmt.Sprintf("%.0f%%", 100*share) }
	steps := t.List(stepZone, len(c.Steps), s.step, func(i int) string {
		step := c.Steps[i]
		row := fmt.Sprintf(columns, step.Name, timing.Format(step.Thinking), timing.Format(step.Turning),
			fmt.Sprintf("%.1f", step.Moves), percent(step.Share), percent(step.Usual))
		return strings.TrimRight(row, " ")
	}, min(inner, len(fmt.Sprintf(columns, "", "", "", "", "", ""))), len(c.Steps))
	step, key := c.Steps[s.step], s.app.Key(drillKey)
	verdict := view.Wrap(inner, "", t.Warn(c.Steps[c.Weakest()].Name)+" is furthest over its usual share.", "")
	var lines []string
	if step.Drill != "" {
		lines = []string{"Press " + key + " to drill the " + step.Name + "."}
	}
	if slowest := s.slowest(); len(slowest) > 0 {
		lines = []string{t.Bold("Slowest "+step.Name+" cases") + t.Dim(" · ") + key + t.Dim(" drills them")}
		for _, slow := range slowest {
			lines = append(lines, fmt.Sprintf("%6s %s %s", timing.Format(slow.Mean), t.Dim(fmt.Sprintf("%3d×", slow.Seen)), slow.Case.Title()))
		}
	}
	heading := view.Text(inner, t.Dim(strings.TrimRight(fmt.Sprintf(columns, "", "think", "turn", "moves", "share", "usual"), " ")))
	return t.TextPane("Coach: "+c.Method, "last "+timing.Count(c.Solves, "solve"), view.Stack(heading, steps, verdict, view.Text(inner, lines...)), width, height)
}
