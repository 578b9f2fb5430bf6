package stats

import (
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"cubist/internal/records/timing"
	"cubist/model/solves"
	"cubist/model/widget"
)

func (s *Screen) askSearch() {
	s.list.Prompt.Ask(s.app, widget.Question{
		Title: "Search the solves", Text: s.list.Query.Search, Hint: "Such as <10, >15, 9.8, DNF, +2, #120, 2026-03-01, a comment or R U R'",
		Accept: func(text string) (tea.Cmd, error) {
			s.list.Query.Search = text
			s.leaveRows()
			return s.list.Refilter(), nil
		},
	})
}

func (s *Screen) askPeriod() {
	s.list.Prompt.Ask(s.app, widget.Question{
		Title: "Period, or nothing for all time", Hint: "Such as today, 30 days, 2025, 2025-03 or 2025-03-01 to 2025-04-15",
		Accept: s.setPeriod,
	})
}

func (s *Screen) setPeriod(text string) (tea.Cmd, error) {
	period, err := timing.ParsePeriod(text, s.app.Now())
	if err != nil {
		return nil, err
	}
	s.list.Query.Period = period
	return s.list.Refilter(), nil
}

func (s *Screen) showDay(day timing.Day) tea.Cmd {
	s.turnTo(chartsPage)
	cmd, _ := s.setPeriod(day.Date.Format(time.DateOnly))
	return cmd
}

func (s *Screen) nextOrder() tea.Cmd {
	s.list.Query.Order = s.list.Query.Order.Next()
	s.leaveRows()
	return s.list.Refilter()
}

// leaveRows gives the keys back to the list of solves.
func (s *Screen) leaveRows() {
	if s.pageRows() > 0 {
		s.turnTo(solvePage)
	}
}

func (s *Screen) toggleWholeEvent() tea.Cmd {
	s.list.Query.WholeEvent = !s.list.Query.WholeEvent
	s.list.Unmark()
	return s.list.Reload()
}

// back takes off the marks, or else leaves the page, or else drops the search and then the period.
func (s *Screen) back() tea.Cmd {
	switch filter := &s.list.Query.Filter; {
	case s.list.Unmark():
		return nil
	case s.page != chartsPage && s.shownPage() != s.firstPage() && s.list.Rows() > 0:
		s.turnTo(chartsPage)
		return nil
	case filter.Search != "" || filter.Order != timing.NewestFirst:
		filter.Search, filter.Order = "", timing.NewestFirst
	case filter.Period != timing.Period{}:
		filter.Period = timing.Period{}
	default:
		return nil
	}
	return s.list.Refilter()
}

func (s *Screen) firstPage() page {
	if s.roomy() {
		return solvePage
	}
	return chartsPage
}

// title names what the statistics are of.
func (s *Screen) title(width int) string {
	name := s.list.Name
	if s.list.Query.WholeEvent && s.list.Event != "" {
		name = "All " + s.list.Input.Label(s.list.Event.Name())
	}
	if period := s.list.Query.Period.Name; period != "" {
		name = period + " · " + name
	}
	return solves.Excerpt(strings.TrimSuffix(name, " · "), width)
}

// listTitle names what is listed.
func (s *Screen) listTitle(width int) string {
	var parts []string
	if search := s.list.Query.Search; search != "" {
		parts = append(parts, "“"+solves.Excerpt(search, width)+"”")
	}
	if order := s.list.Query.Order; order != timing.NewestFirst {
		parts = append(parts, order.String())
	}
	if parts == nil {
		return "Solves"
	}
	return strings.Join(parts, ", ")
}
