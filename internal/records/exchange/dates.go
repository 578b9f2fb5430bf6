package exchange

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
)

// dateReader reads the dates of one file.
type dateReader struct {
	zone                 *time.Location
	dayFirst, monthFirst bool          // what the file's dates have shown so far
	slack                time.Duration // how coarse the coarsest was
	local                bool          // whether one named no zone
}

const wholeDay = 24 * time.Hour

var (
	errNoDate    = errors.New("a date looks like 2024-01-31 18:30:00")
	errDateOrder = errors.New("the file does not show whether the day or the month comes first; save the dates like 2024-01-31 18:30:00")

	yearLast = pattern(`^(\d\d?)([-./]) ?(\d\d?)[-./] ?(?:\d{4}|\d\d)\b`)
	// clockPart is the time of day, with AM or PM, a zone's name, an offset and a remark in brackets.
	clockPart = pattern(`T?(\d\d?):(\d\d)(?::(\d\d)([.,]\d+)?)?(?i: ?([ap])\.?m\b\.?)? ?([A-Za-z]+/[\w/-]+|[A-Z]{1,5}\b)? ?` +
		`(?:([+-])(\d\d?):?(\d\d)?\b)?(?: [A-Z]{3,5}\b| ?\(.*\)| ?\[.*\])?`)
)

// read returns a date, which is zero where the file says that it has none.
func (d *dateReader) read(text string) (time.Time, error) {
	if date, ok := d.readUsual(text); ok {
		return date, nil
	}
	if saysNothing(text) {
		return time.Time{}, nil
	}
	if number, err := parseNumber(text); err == nil {
		return d.fromNumber(number, text)
	}
	if len(text) > 100 {
		return time.Time{}, errNoDate
	}
	d.learn(text)
	clock := clockPart().FindStringSubmatch(text)
	if clock == nil {
		clock = make([]string, 10)
	}
	day, err := d.readDay(strings.Replace(text, clock[0], " ", 1))
	if err != nil {
		return time.Time{}, err
	}
	return d.atClock(day, clock)
}

// readUsual is the quick way for the timers' own forms.
func (d *dateReader) readUsual(text string) (time.Time, bool) {
	date, err := time.Time{}, errNoDate
	if len(text) == len(time.DateTime) && text[4] == '-' && text[10] == ' ' {
		date, err = time.ParseInLocation(time.DateTime, text, d.zone)
		d.local = d.local || err == nil
	} else if len(text) > len(time.DateTime) && text[10] == 'T' {
		date, err = time.Parse(time.RFC3339, text)
	}
	return dateAt(float64(date.UnixMilli())), err == nil
}

// readDay reads a year, a month and a day, which may stand among a weekday and small words.
func (d *dateReader) readDay(text string) (time.Time, error) {
	var numbers []int
	month, yearFirst := 0, false
	for _, word := range strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return r > unicode.MaxLatin1 || !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		number, err := strconv.Atoi(strings.TrimRight(word, "stndrh")) // as in 1st
		switch {
		case err == nil:
			yearFirst = yearFirst || len(numbers) == 0 && len(word) == 4 && number > 31
			numbers = append(numbers, number)
		case month == 0 && placeIn(monthNames, word) > 0:
			month = placeIn(monthNames, word)
		case placeIn(dayNames, word) == 0 && word != "at" && word != "of":
			return time.Time{}, errNoDate
		}
	}
	switch {
	case month != 0 && len(numbers) == 2:
		numbers = slices.Insert(numbers, 1, month)
	case month != 0 || len(numbers) != 3:
		return time.Time{}, errNoDate
	case yearFirst, numbers[0] == numbers[1]:
	case d.dayFirst == d.monthFirst:
		return time.Time{}, errDateOrder
	case d.monthFirst:
		numbers[0], numbers[1] = numbers[1], numbers[0]
	}
	if !yearFirst {
		slices.Reverse(numbers)
	}
	if numbers[0] < 100 {
		numbers[0] += 2000
	}
	day, err := time.Parse("2006-1-2", fmt.Sprintf("%d-%d-%d", numbers[0], numbers[1], numbers[2]))
	if err != nil || day.Year() < 1970 {
		return time.Time{}, errNoDate
	}
	return day, nil
}

const (
	monthNames = "january february march april may june july august september october november december"
	dayNames   = "monday tuesday wednesday thursday friday saturday sunday"
)

// placeIn returns the place, from 1, of the name that a word is or shortens, or 0.
func placeIn(names, word string) int {
	return 1 + slices.IndexFunc(strings.Fields(names), func(name string) bool { return len(word) >= 3 && strings.HasPrefix(name, word) })
}

// atClock returns the moment of a day that the parts of [clockPart] give.
func (d *dateReader) atClock(day time.Time, clock []string) (time.Time, error) {
	number := func(part int) int {
		n, _ := strconv.Atoi(clock[part]) // an absent part is 0
		return n
	}
	hour, half := number(1), strings.ToLower(clock[5])
	if hour > 23 || number(2) > 59 || number(3) > 59 || half != "" && hour > 12 {
		return time.Time{}, errNoDate
	}
	if half != "" {
		hour = hour%12 + 12*strings.Count(half, "p")
	}
	switch {
	case clock[0] == "":
		d.slack = max(d.slack, wholeDay)
	case clock[3] == "":
		d.slack = max(d.slack, time.Minute)
	}
	zone, err := d.zoneNamed(clock[6], day)
	if clock[7] != "" {
		offset := number(8)*3600 + number(9)*60
		if clock[7] == "-" {
			offset = -offset
		}
		zone, err = time.FixedZone("", offset), nil
	}
	if err != nil {
		return time.Time{}, err
	}
	d.local = d.local || clock[6]+clock[7] == ""
	fraction, _ := parseNumber("0" + clock[4])
	moment := time.Date(day.Year(), day.Month(), day.Day(), hour, number(2), number(3), 0, zone)
	return dateAt(float64(moment.UnixMilli()) + fraction*1000), nil
}

// zoneOffsets has the hours east of Greenwich of the zones whose short names mean only one.
const zoneOffsets = " Z=0 UT=0 UTC=0 GMT=0 WET=0 WEST=1 CET=1 CEST=2 EET=2 EEST=3 MSK=3 SGT=8 HKT=8 AWST=8 JST=9 KST=9 AEST=10 AEDT=11" +
	" NZST=12 NZDT=13 HST=-10 AKST=-9 AKDT=-8 PST=-8 PDT=-7 MST=-7 MDT=-6 CDT=-5 EST=-5 EDT=-4 "

func (d *dateReader) zoneNamed(name string, day time.Time) (*time.Location, error) {
	if own, _ := day.In(d.zone).Zone(); name == "" || name == own {
		return d.zone, nil
	}
	if _, after, known := strings.Cut(zoneOffsets, " "+name+"="); known {
		hours, _ := strconv.Atoi(strings.Fields(after)[0])
		return time.FixedZone(name, hours*3600), nil
	}
	if zone, err := time.LoadLocation(name); err == nil && strings.Contains(name, "/") {
		return zone, nil
	}
	return nil, fmt.Errorf("the time zone %s is unknown or has several meanings; write its offset, such as +05:30", excerpt(name))
}

// needsOrder reports whether a cell is a date such as 01/02/2024.
func (d *dateReader) needsOrder(cell string) bool {
	cell = strings.TrimSpace(cell)
	return len(cell) >= len("1/2/24") && cell[0] <= '9' && strings.ContainsAny(cell[1:3], "-./") && yearLast().MatchString(cell)
}

// learn notes what a date shows about the order of day and month.
func (d *dateReader) learn(text string) {
	if parts := yearLast().FindStringSubmatch(text); parts != nil {
		first, _ := strconv.Atoi(parts[1])
		second, _ := strconv.Atoi(parts[3])
		d.dayFirst = d.dayFirst || first > 12 || parts[2] == "." && second <= 12
		d.monthFirst = d.monthFirst || second > 12
	}
}

// fromNumber reads a spreadsheet's count of days, a day such as 20240131, or seconds
// or milliseconds since 1970. For the dates of solves, their ranges lie far apart.
func (d *dateReader) fromNumber(number float64, text string) (time.Time, error) {
	switch {
	case number == 0:
		return time.Time{}, nil
	case number > 30_000 && number < 100_000:
		days, fraction := math.Modf(number)
		if fraction == 0 {
			d.slack = max(d.slack, wholeDay)
		}
		d.slack, d.local = max(d.slack, time.Minute), true
		return time.Date(1899, 12, 30+int(days), 0, 0, int(math.Round(fraction*86400)), 0, d.zone), nil
	case len(text) == len("20240131") && number > 19700101 && number < 21000101:
		return d.read(text[:4] + "-" + text[4:6] + "-" + text[6:])
	case number > 1e8 && number < 1e10:
		return dateAt(number * 1000), nil
	case number > 1e11 && number < 1e13:
		if len(text) <= len("1.56511E+12") && exponent().MatchString(text) {
			d.slack = max(d.slack, 1e7*time.Millisecond)
		}
		return dateAt(number), nil
	}
	return time.Time{}, errNoDate
}

// dateAt returns the date so many milliseconds after 1970, or none for 0.
func dateAt(millis float64) time.Time {
	if millis == 0 {
		return time.Time{}
	}
	return time.UnixMilli(int64(math.Round(max(-1e15, min(millis, 1e15)))))
}
