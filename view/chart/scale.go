// Package chart draws series of numbers in text: a plot with round ticks, and bars.
// What it costs depends on its size, and not on the length of the series.
package chart

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"
)

// Tick is a labelled place on an axis.
type Tick struct {
	At    float64
	Label string
}

// Scale returns evenly spaced round ticks from low or below to high or above: the
// finest of which there are at most so many. It may need three where two are asked for.
type Scale func(low, high float64, most int) []Tick

// Counts is the scale of whole numbers.
func Counts(low, high float64, most int) []Tick {
	return stepped(low, high, most, []float64{1}, func(value, _ float64) string { return strconv.FormatFloat(value, 'f', 0, 64) })
}

// Seconds is the scale of times.
func Seconds(low, high float64, most int) []Tick {
	steps := []float64{0.01, 0.02, 0.05, 0.1, 0.2, 0.25, 0.5, 1, 2, 2.5, 5, 10, 15, 20, 30, 60, 120, 300, 600}
	return stepped(low, high, most, steps, func(value, step float64) string {
		_, decimals, _ := strings.Cut(strconv.FormatFloat(step, 'f', -1, 64), ".")
		if value < 60 {
			return fmt.Sprintf("%.*f", len(decimals), value)
		}
		return fmt.Sprintf("%d:%0*.*f", int(value/60), 2+len(decimals)+min(len(decimals), 1), len(decimals), math.Mod(value, 60))
	})
}

// stepped tries the steps in turn, and after them 2, 5, 10, 20… times the last.
func stepped(low, high float64, most int, steps []float64, label func(value, step float64) string) (ticks []Tick) {
	const slack = 1e-6 // for the rounding of floats
	for i := 0; ticks == nil; i++ {
		beyond := max(0, i+1-len(steps))
		step := steps[i-beyond] * [...]float64{1, 2, 5}[beyond%3] * math.Pow10(beyond/3)
		first := math.Floor(low/step + slack)
		last := max(math.Ceil(high/step-slack), first+1)
		for n := first; n <= last && last-first < float64(max(most, 3)); n++ {
			value := math.Round(n*step*100) / 100
			ticks = append(ticks, Tick{value, label(value, step)})
		}
	}
	return ticks
}

// Dates returns the scale of Unix times, as a calendar in that zone divides them.
func Dates(zone *time.Location) Scale {
	type unit struct {
		months, days, minutes int
		layout                string
	}
	var units []unit
	for _, minutes := range []int{1, 2, 5, 10, 15, 30, 60, 120, 180, 360} {
		units = append(units, unit{minutes: minutes, layout: "15:04"})
	}
	for _, days := range []int{1, 2, 7, 14} {
		units = append(units, unit{days: days, layout: "2 Jan"})
	}
	for _, months := range []int{1, 2, 3, 6} {
		units = append(units, unit{months: months, layout: "Jan '06"})
	}
	for _, years := range []int{1, 2, 5, 10, 20, 100, 1000, 10_000} {
		units = append(units, unit{months: 12 * years, layout: "2006"})
	}
	return func(low, high float64, most int) (ticks []Tick) {
		from := time.Unix(int64(low), 0).In(zone)
		for _, u := range units {
			month, day, minute := from.Year()*12+int(from.Month())-1, from.Day(), 0
			switch {
			case u.months > 0:
				month, day = month-month%u.months, 1
			case u.minutes > 0:
				minute = (from.Hour()*60 + from.Minute()) / u.minutes * u.minutes
			}
			ticks = ticks[:0]
			for n := range max(most, 3) {
				at := time.Date(0, time.Month(1+month+n*u.months), day+n*u.days, 0, minute+n*u.minutes, 0, 0, zone)
				ticks = append(ticks, Tick{float64(at.Unix()), at.Format(u.layout)})
				if n > 0 && float64(at.Unix()) >= high {
					return ticks
				}
			}
		}
		return ticks
	}
}
