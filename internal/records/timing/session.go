package timing

import "cubist/internal/event"

// Session is a named series of solves of one event. Names may repeat.
type Session struct {
	ID    int64 // given by the store; 0 until then
	Name  string
	Event event.Event
}
