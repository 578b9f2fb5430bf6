package notation

import (
	"strings"
	"time"
)

var timeStamp = lazyPattern(`^@(?:\d{4}-\d\d-\d\d[ T]\d\d:\d\d(?::\d\d)?|\d+(?:\.\d+)?)`)

// stamp reads the time of the last of so many moves, or skips the date that
// csTimer lists after a solve.
func (p *parser) stamp(length int64) *Error {
	found := timeStamp().FindString(p.folded[p.at:])
	if found == "" {
		return p.errorAt(p.at, "@ needs a time after it, as in R@120")
	}
	p.at += len(found)
	p.keepTime(length, found[len("@"):])
	return nil
}

// keepTime notes when the last of so many moves was made: in milliseconds or,
// with a point, in seconds. A move in brackets may be repeated, so it has no time.
func (p *parser) keepTime(length int64, number string) {
	if !p.annotate || p.depth > 0 || length == 0 {
		return
	}
	unit := "ms"
	if strings.Contains(number, ".") {
		unit = "s"
	}
	if at, err := time.ParseDuration(number + unit); err == nil {
		p.times = append(p.times, make([]time.Duration, int(length)-len(p.times))...)
		p.times[length-1] = at
	}
}
