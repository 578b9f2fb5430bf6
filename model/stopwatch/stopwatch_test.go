package stopwatch

import (
	"slices"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"cubist/model/screen"
)

func TestTheBellRingsOnceAtEachCall(t *testing.T) {
	var now time.Time
	watch := New(&screen.App{World: screen.World{Now: func() time.Time { return now }}}, nil, nil)
	rings := func(seconds int) (at []int) {
		for second := 1; second <= seconds; second++ {
			now = now.Add(time.Second)
			if cmd := watch.Update(screen.Frame{}); cmd != nil && cmd() == (tea.RawMsg{Msg: "\a"}) {
				at = append(at, second)
			}
		}
		return at
	}
	now = now.Add(time.Hour)
	watch.Press(true)
	if at := rings(20); !slices.Equal(at, []int{8, 12}) {
		t.Errorf("in inspection it rings at %v s", at)
	}
	watch.Press(true)
	if at := rings(20); at != nil {
		t.Errorf("in the solve it rings at %v s", at)
	}
}
