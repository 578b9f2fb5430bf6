package stats

import "testing"

func TestAnswersToEarlierQuestionsAreDropped(t *testing.T) {
	s := newScreen(nil)
	s.analyses, s.review.of = 2, reviewed{scramble: "R"}
	s.update(analysis{number: 2, session: 7})
	s.update(analysis{number: 1, session: 6})
	s.update(review{of: reviewed{scramble: "U"}, reported: true})
	if s.analysis.session != 7 || s.review.reported {
		t.Errorf("the analysis is of session %d, and the review of %q", s.analysis.session, s.review.of.scramble)
	}
	for session, want := range map[int64]bool{6: false, 7: true} {
		s.list.ID = session
		if s.analysed() != want {
			t.Errorf("session %d is analysed: %v", session, !want)
		}
	}
}
