// Package words formats numbers, times and long lines for the window's panels, so that all of them write alike.
// Numbers and times are in words.go, the breaking of lines is in lines.go, and names.go tidies what a config's author
// wrote.
package words

import (
	"fmt"
	"math"
	"strconv"
	"time"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"metalrain/internal/sim/rules"
)

// Count writes a whole number with its thousands apart, as in "17,000".
func Count[N int | int64](n N) string { return message.NewPrinter(language.English).Sprint(n) }

// Several writes "1 tank" and "2 tanks".
func Several[N int | int64](n N, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return Count(n) + " " + noun + "s"
}

// Figure writes a measurement to about three digits.
func Figure(v float64) string {
	switch {
	case v >= 99.95:
		return Count(int(v + 0.5))
	case v >= 9.995:
		return fmt.Sprintf("%.1f", v)
	case v >= 0.0995:
		return fmt.Sprintf("%.2f", v)
	case v >= 0.00095:
		return fmt.Sprintf("%.3f", v)
	}
	return "<0.001"
}

// Decimal writes a setting, to two places at most.
func Decimal(v float64) string { return strconv.FormatFloat(math.Round(100*v)/100, 'f', -1, 64) }

// Times writes a multiple of real time.
func Times(v float64) string {
	if v >= 9.5 {
		return Count(int(v+0.5)) + "×"
	}
	return fmt.Sprintf("%.2g×", v)
}

// Milliseconds writes a duration as a number of milliseconds, without the unit.
func Milliseconds(d time.Duration) string { return Figure(d.Seconds() * 1000) }

// Units writes a length of the rules in the units that a config uses.
func Units(length int64) string { return Decimal(float64(length) / rules.Unit) }

// Seconds writes a number of ticks as "1.5 s".
func Seconds(ticks rules.Tick) string { return Decimal(float64(ticks)/rules.TicksPerSecond) + " s" }

// Clock writes a tick as minutes and seconds.
func Clock(tick rules.Tick) string {
	seconds := tick / rules.TicksPerSecond
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
