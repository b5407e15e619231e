package overlay

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"metalrain/game/internal/draw/kit"
	"metalrain/game/internal/draw/sprite"
	"metalrain/game/internal/draw/words"
	"metalrain/game/internal/view/flat"
	"metalrain/internal/builds"
	"metalrain/internal/play/compare"
	"metalrain/internal/sim/battle"
)

// The parts of a comparison's card, in points.
const (
	comparisonWidth, comparisonPadding = 664, 18
	comparisonHead, comparisonFoot     = 62, 52
	barRowHeight, gainRowHeight        = 20, 38
)

// factorColours tie a factor's column among the bars to its row of gains.
var factorColours = map[builds.Factor]sprite.Tint{
	builds.Layout: kit.Accent, builds.Algorithms: kit.Amber, builds.Threads: kit.Violet,
}

// Comparison is the card that shows what every build took for the same ticks, and what each factor bought.
type Comparison struct {
	*compare.Result
	Current builds.Mode // the build in use, whose row is lit
	Setup   *battle.Setup
}

// Size returns the card's width and height in points.
func (p Comparison) Size() (width, height float64) {
	bars := barRowHeight * float64(1+len(p.Times))
	gains := gainRowHeight * float64(len(builds.Factors))
	return comparisonWidth, comparisonHead + bars + comparisonPadding + gains + comparisonFoot
}

// Draw draws the card in a rectangle of its Size.
func (p Comparison) Draw(c kit.Canvas, card flat.Rect) {
	c.Fill(card, kit.Glass.Fade(0.7))
	c.Panel(card, kit.Accent)
	inside := card.Inset(comparisonPadding)
	c.Write("The same ticks in every build, on this PC", inside.X, card.Y+24, kit.Bold(16, kit.Bright))
	c.Write(p.subject(), inside.X, card.Y+45, kit.Medium(12, kit.Plain))

	y := p.drawBars(c, flat.R(inside.X, card.Y+comparisonHead, inside.W, barRowHeight))
	c.Rule(inside.X, y+comparisonPadding/2, inside.W, kit.Divider)
	row := flat.R(inside.X, y+comparisonPadding, inside.W, gainRowHeight)
	for _, factor := range builds.Factors {
		p.drawGains(c, row, factor)
		row.Y += row.H
	}
	c.Write(p.method(), card.Centre().X, card.Bottom()-40, kit.Medium(11, kit.Dim).Centred())
	hints := []kit.Hint{
		{Key: "Esc", Does: "close"}, {Key: "Space", Does: "play"}, {Key: "N", Does: "measure again"},
		{Key: "X", Does: "other radar"}, {Key: "P", Does: "battles"},
	}
	c.Hints(hints, card.Centre().X, card.Bottom()-18)
}

func (p Comparison) subject() string {
	from := "from " + words.Clock(p.From)
	if p.Rewound {
		from = "of the opening, as too little is left of this battle"
	}
	ticks := words.Several(p.Ticks, "tick")
	return fmt.Sprintf("%s %s · %s · tuned with the %s radar", ticks, from, words.Several(p.Tanks, "tank"), p.Radar)
}

func (p Comparison) method() string {
	rounds := words.Several(p.Rounds, "round")
	if !p.Conclusive() {
		return fmt.Sprintf("Time for only %s, too few to know the spread · all ended on %s", rounds, p.Checksum)
	}
	return fmt.Sprintf("Medians of %s; the white line is the spread · all ended on the checksum %s", rounds, p.Checksum)
}

// played returns the builds that were timed: the textbook ones first, and within those the ones on one thread.
func (p Comparison) played() []builds.Build {
	absent := func(b builds.Build) bool { return len(p.Times[b.Mode]) == 0 }
	played := slices.DeleteFunc(slices.Clone(builds.Table), absent)
	slices.SortFunc(played, func(a, b builds.Build) int { return rank(a) - rank(b) })
	return played
}

func rank(build builds.Build) int {
	place := 0
	for _, factor := range []builds.Factor{builds.Algorithms, builds.Threads, builds.Layout} {
		place *= 2
		if build.Has(factor) {
			place++
		}
	}
	return place
}

// drawBars draws the headings in a row and the builds under it, and returns where they end.
func (p Comparison) drawBars(c kit.Canvas, row flat.Rect) float64 {
	const nameWidth, factorWidth, figureWidth = 144, 82, 56
	factorsX := row.X + nameWidth
	trackX := factorsX + factorWidth*float64(len(builds.Factors))
	c.Write("BUILD", row.X, row.Centre().Y, kit.Bold(10, kit.Dim))
	for i, factor := range builds.Factors {
		heading := strings.ToUpper(string(factor))
		c.Write(heading, factorsX+factorWidth*float64(i), row.Centre().Y, kit.Bold(10, factorColours[factor]))
	}
	c.Write("MS A TICK: SHORTER IS FASTER", row.Right(), row.Centre().Y, kit.Bold(10, kit.Dim).Right())

	var longest time.Duration
	for _, times := range p.Times {
		longest = max(longest, times.Median())
	}
	for _, build := range p.played() {
		row.Y += row.H
		y := row.Centre().Y
		name := kit.Medium(12, kit.Plain)
		if build.Mode == p.Current {
			name = kit.Bold(12, kit.Bright)
			c.Round(flat.R(row.X-6, row.Y, row.W+12, row.H), 4, kit.Accent.Fade(0.13))
		}
		c.Write(string(build.Mode), row.X, y, name)
		for i, factor := range builds.Factors {
			style := kit.Medium(12, kit.Dim)
			if build.Has(factor) {
				style = kit.Medium(12, factorColours[factor])
			}
			c.Write(level(factor, build.Has(factor), p.Workers), factorsX+factorWidth*float64(i), y, style)
		}
		times := p.Times[build.Mode]
		drawTimes(c, flat.R(trackX, y-5, row.Right()-figureWidth-trackX, 10), times, longest)
		c.Write(milliseconds(times.Median()), row.Right(), y, kit.Bold(12, kit.Bright).Right())
	}
	return row.Bottom()
}

// milliseconds has a place more than usual for the quickest ticks, whose differences would otherwise be rounded away.
func milliseconds(d time.Duration) string {
	if d < 100*time.Microsecond {
		return fmt.Sprintf("%.4f", d.Seconds()*1000)
	}
	return words.Milliseconds(d)
}

// drawTimes draws a bar to the median, and a line over the spread.
func drawTimes(c kit.Canvas, track flat.Rect, times compare.Times, longest time.Duration) {
	length := func(d time.Duration) float64 { return min(track.W, 0.9*track.W*float64(d)/float64(longest)) }
	c.Fill(track, kit.Groove)
	c.Fill(flat.R(track.X, track.Y, max(2, length(times.Median())), track.H), kit.Accent.Toward(kit.Groove, 0.25))
	low, high := times.Spread()
	c.Rule(track.X+length(low), track.Centre().Y, length(high)-length(low), kit.Bright)
}

// drawGains draws what a factor has bought, for each setting of the other two.
func (p Comparison) drawGains(c kit.Canvas, row flat.Rect, factor builds.Factor) {
	const nameWidth, gainWidth = 144, 124
	upper, lower := row.Y+10, row.Y+25
	c.Write(strings.ToUpper(string(factor)), row.X, upper, kit.Bold(12, factorColours[factor]))
	c.Write(factor.Level(false)+" → "+level(factor, true, p.Workers), row.X, lower, kit.Medium(11, kit.Dim))

	x := row.X + nameWidth
	gains := p.Gains(factor)
	if err := builds.TextbookOOP.Check(p.Setup); err != nil && len(gains) == 0 {
		c.Write("Not measured: the textbook builds can't play this battle", x, upper, kit.Medium(12, kit.Plain))
		limit := words.Count(builds.OriginalRules.MostTanks)
		c.Write("They take up to "+limit+" plain standing tanks, in the open", x, lower, kit.Medium(11, kit.Dim))
	}
	for _, build := range p.played() {
		i := slices.IndexFunc(gains, func(gain compare.Gain) bool { return gain.From == build.Mode })
		if i < 0 {
			continue
		}
		style := kit.Medium(12, kit.Plain)
		if gains[i].Clear {
			style = kit.Bold(14, kit.Bright)
		}
		c.Write(p.wordGain(gains[i]), x, upper, style)
		c.Write(p.otherFactors(build, factor), x, lower, kit.Medium(11, kit.Dim))
		x += gainWidth
	}
}

func (p Comparison) wordGain(gain compare.Gain) string {
	ratio, way := gain.Speedup, "faster"
	if ratio < 1 {
		ratio, way = 1/ratio, "slower"
	}
	switch {
	case !p.Conclusive():
		return "too few rounds"
	case !gain.Clear:
		return "no clear difference"
	case ratio < 9.95:
		return fmt.Sprintf("%.1f× %s", ratio, way)
	}
	return words.Times(ratio) + " " + way
}

// otherFactors words what a build shares with its neighbour in a factor: "tuned, 1 thread".
func (p Comparison) otherFactors(build builds.Build, but builds.Factor) string {
	var levels []string
	for _, factor := range builds.Factors {
		if factor != but {
			levels = append(levels, level(factor, build.Has(factor), p.Workers))
		}
	}
	return strings.Join(levels, ", ")
}
