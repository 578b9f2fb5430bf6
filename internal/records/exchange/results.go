package exchange

import (
	"errors"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"

	"cubist/internal/records/timing"
)

var (
	errUnit = errors.New("it does not show whether it counts seconds, hundredths or milliseconds; " +
		`write times like 12.34, or head the column "Time (ms)" or "Time (s)"`)

	exponent     = pattern(`^\d[.,]?\d*[eE][-+]?\d+$`)
	thousands    = pattern(`^\d{1,3}(?:[,. ']\d{3})+$`)
	longFraction = pattern(`([.,]\d{3})(\d+)`)
	praise       = pattern(`(?i) *(?:\(?\bPB\b!*\)?|[*!]+)$`)
	markAfter    = pattern(`(?i)^(.*?\d) ?(?:s|secs?|seconds|moves)? ?(?:\(?(\+ ?2|\+|dnf)\)?)?$`)
)

// spellings are other ways to write a time, each with the usual way.
var spellings = [...]struct {
	pattern func() *regexp.Regexp
	usual   string
}{
	{pattern(`^(\d+)h ?(?:(\d+):)?(\d+[.,]?\d*)$`), "$1:0$2:$3"},             // 1h 2:03.45
	{pattern(`(?i)^(\d+) ?(?:m|min|['’]) ?(\d+(?:[.,"”]\d+)?)"?$`), "$1:$2"}, // 1m 2.5 and 1'02"50
	{pattern(`^((?:\d+:)?\d+)["”](\d+)$`), "$1.$2"},                          // 58"10
	{pattern(`^([1-9]\d?)\.([0-5]\d\.\d\d\d?)$`), "$1:$2"},                   // 1.02.50
}

// parseResult reads a time as a timer shows it or a person writes it, with its
// penalty. For the ways of saying that there is none, it returns a zero solve.
func parseResult(text string) (timing.Solve, error) {
	if taken, ok := plainSeconds(text); ok {
		return timing.Solve{Time: taken}, nil
	}
	if len(text) > 2 && text[0] == '(' && text[len(text)-1] == ')' { // dropped from an average
		text = text[1 : len(text)-1]
	}
	if saysNothing(text) || strings.EqualFold(text, "DNS") {
		return timing.Solve{}, nil
	}
	if len(text) > 100 {
		return timing.Parse("?")
	}
	if strings.Contains(text, "/") && strings.ContainsAny(text[:1], "0123456789") {
		return timing.ByPoints.Parse(text)
	}
	if bare := praise().ReplaceAllString(text, ""); bare != "" {
		text = strings.TrimPrefix(bare, "**") // bold
	}
	mark := ""
	if parts := markAfter().FindStringSubmatch(text); parts != nil {
		text, mark = parts[1], strings.ToUpper(parts[2])
	}
	if strings.ContainsAny(text, `hmM'’"”`) || strings.Count(text, ".") > 1 { // the quick way past the usual
		for _, spelling := range spellings {
			text = spelling.pattern().ReplaceAllString(text, spelling.usual)
		}
	}
	if days, err := parseNumber(text); err == nil && days > 0 && days < 0.01 && len(text) > len("0.0001") {
		text = strconv.FormatFloat(days*wholeDay.Seconds(), 'f', 3, 64) // a spreadsheet's duration
	} else if exponent().MatchString(text) {
		seconds, _ := parseNumber(text)
		text = strconv.FormatFloat(seconds, 'f', 6, 64)
	}
	if whole, err := strconv.Atoi(text); err == nil && whole >= 1000 {
		return timing.Solve{}, errUnit
	}
	var carry time.Duration
	if parts := longFraction().FindStringSubmatch(text); parts != nil {
		text = strings.Replace(text, parts[0], parts[1], 1)
		if strings.HasPrefix(parts[2], "99") {
			carry = time.Millisecond // a float's way to write the next millisecond
		}
	}
	if mark == "DNF" {
		text, mark = "DNF("+text+")", ""
	}
	solve, err := timing.Parse(text + mark)
	solve.Time += carry
	return solve, err
}

// plainSeconds is the quick way for most times, such as 12.34.
func plainSeconds(text string) (time.Duration, bool) {
	whole, fraction, _ := strings.Cut(text, ".")
	if len(whole) == 0 || len(whole) > 3 || len(fraction) > 3 {
		return 0, false
	}
	millis, err := strconv.ParseUint(whole+fraction+"000"[len(fraction):], 10, 32)
	return time.Duration(millis) * time.Millisecond, err == nil
}

func saysNothing(text string) bool {
	switch strings.ToLower(text) {
	case "", "-", "--", "–", "—", "n/a", "#n/a", "na", "nan", "null", "none":
		return true
	}
	return false
}

// parsePenalty reads a penalty as people write it.
func parsePenalty(text string) (timing.Penalty, error) {
	word := strings.TrimSuffix(strings.TrimPrefix(strings.ReplaceAll(strings.ToLower(text), " ", ""), "'"), "s")
	switch word {
	case "ok", "no", "n", "false", "clean", "nopenalty":
		return timing.NoPenalty, nil
	case "dnf", "dn", "didnotfinish", "-1": // DNS has lost its s
		return timing.DidNotFinish, nil
	case "+", "plus2", "plustwo", "plus_two", "plus_2", "(+2)":
		return timing.PlusTwo, nil
	}
	if saysNothing(text) {
		return timing.NoPenalty, nil
	}
	amount, err := parseNumber(word)
	if amount >= 1000 {
		amount /= 1000
	}
	if err != nil || amount < 0 || amount > 20 || math.Mod(amount, 2) != 0 {
		return 0, errors.New("a penalty is +2, DNF or nothing")
	}
	return timing.Penalty(time.Duration(amount) * time.Second), nil
}

// parseFlag reads yes or no, also as a spreadsheet in another language saves them.
func parseFlag(text string) (bool, error) {
	switch strings.ToLower(text) {
	case "true", "yes", "y", "x", "1", "1.0", "✓", "✔", "wahr", "ja", "vrai", "oui", "verdadero":
		return true, nil
	case "false", "no", "n", "0", "0.0", "falsch", "nein", "faux", "non", "falso":
		return false, nil
	}
	if saysNothing(text) {
		return false, nil
	}
	return false, errors.New("it is yes or no")
}

// penalise adds a penalty from a column of its own, unless the time has it marked already.
func penalise(solve *timing.Solve, penalty timing.Penalty) {
	switch {
	case penalty == timing.NoPenalty:
	case penalty == timing.DidNotFinish:
		*solve = solve.Failed()
	case solve.Penalty == timing.DidNotFinish:
		solve.BeforeDNF = penalty
	case solve.Penalty == timing.NoPenalty:
		solve.Penalty = penalty
	default: // the marked time is the total
		solve.Time, solve.Penalty = solve.Time+time.Duration(solve.Penalty-penalty), penalty
	}
}

// takeOutPlusTwo marks a +2 that a timer has added to the time itself.
func takeOutPlusTwo(solve *timing.Solve) {
	solve.Time, solve.Penalty = max(0, solve.Time-time.Duration(timing.PlusTwo)), timing.PlusTwo
}

// ungroup takes the marks out of a whole number such as 17,500 or 17.500.
func ungroup(text string) string {
	if strings.ContainsAny(text, ",. '") && thousands().MatchString(text) {
		return fold(text)
	}
	return text
}

// parseNumber reads a number with a decimal point or comma.
func parseNumber(text string) (float64, error) {
	number, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	if err != nil || math.IsNaN(number) || math.IsInf(number, 0) {
		return 0, errors.New("a number is needed")
	}
	return number, nil
}

// parseAmount reads a number of units, cut to milliseconds; none is 0. It leaves a
// number past the limits for [timing.Solve.Check] to refuse.
func parseAmount(text string, unit time.Duration) (time.Duration, error) {
	const (
		bound = 1e12 // milliseconds that a duration can hold
		noise = 0.01 // of a float that is meant to be a whole millisecond
	)
	number, err := parseNumber(text)
	if err != nil && saysNothing(text) {
		return 0, nil
	}
	millis := math.Floor(number*float64(unit/time.Millisecond) + noise)
	return time.Duration(max(-bound, min(millis, bound))) * time.Millisecond, err
}
