package hud

import (
	"cmp"

	"metalrain/game/internal/draw/kit"
	"metalrain/game/internal/draw/scene"
	"metalrain/game/internal/draw/words"
	"metalrain/game/internal/session"
	"metalrain/game/internal/view/flat"
	"metalrain/internal/sim/rules"
)

// groundStrip shows who holds which capture point, between each side's income and its way to winning by them.
type groundStrip struct {
	terms  *rules.Commander
	points []rules.Control
	over   bool
	full   rules.Tick    // the time ahead that fills a bar
	sides  [2]groundSide // by army
}

// groundSide is one army's end of the strip.
type groundSide struct {
	held   int
	income int64      // in thousandths of energy a second
	ahead  rules.Tick // for how long in all it has held more points
}

func newGroundStrip(status *session.Status) groundStrip {
	s := groundStrip{terms: status.Config.Setup.Rules.Commander, points: status.Points(), over: status.Score.Over()}
	s.full = cmp.Or(s.terms.VictoryTicks, status.Config.Setup.Rules.LimitTicks)
	for i, control := range s.points {
		if control.Held {
			s.sides[control.Holder].income += s.terms.Points[i].Income
		}
	}
	for _, army := range rules.Armies {
		s.sides[army].held = status.Score.Held(army)
		s.sides[army].ahead = status.Score.Ahead[army]
	}
	return s
}

func (s groundStrip) draw(c kit.Canvas, strip flat.Rect) {
	const padding, chipRadius, mostChipRoom = 16, 12, 290
	c.Panel(strip, kit.Accent)
	count := float64(len(s.points))
	pitch := min(27, mostChipRoom/count)
	for i, control := range s.points {
		centre := strip.Centre().Plus(flat.V((float64(i)-(count-1)/2)*pitch, 0))
		drawChip(c, centre, min(chipRadius, pitch/2+1), s.terms, i, control)
	}
	width := (strip.W-max(count*pitch+padding, scoreMiddle))/2 - padding
	s.drawSide(c, flat.R(strip.X+padding, strip.Y, width, strip.H), rules.Red)
	s.drawSide(c, flat.R(strip.Right()-padding-width, strip.Y, width, strip.H), rules.Green)
}

// remark says how long a side must still hold more points to win, or where that wins no match, how long it has.
func (s groundStrip) remark(ahead rules.Tick, leading bool) string {
	toGo := timeLeft(s.terms.VictoryTicks - ahead)
	switch {
	case s.terms.VictoryTicks == 0:
		return words.Clock(ahead) + " ahead"
	case ahead >= s.terms.VictoryTicks:
		return "has won"
	case leading:
		return "wins in " + toGo
	}
	return toGo + " to hold"
}

// timeLeft writes the time that is left, rounded up, so that it shows 0:00 only when none is.
func timeLeft(left rules.Tick) string { return words.Clock(wholeSeconds(left) * rules.TicksPerSecond) }

// drawSide draws a bar that grows toward the middle, and wins on getting there. Green mirrors red.
func (s groundStrip) drawSide(c kit.Canvas, r flat.Rect, army rules.Army) {
	side := s.sides[army]
	colour := scene.Colour(army)
	leading := !s.over && side.held > s.sides[army.Enemy()].held
	remark, remarkStyle := s.remark(side.ahead, leading), kit.Bold(12, kit.Bright)
	if !leading {
		remarkStyle = kit.Medium(11, kit.Dim)
		colour = colour.Toward(kit.Groove, 0.45)
	}
	income, incomeStyle := describeIncome(side.income), kit.Bold(12, kit.Amber)
	if side.income == 0 {
		incomeStyle = kit.Medium(12, kit.Dim)
	}

	y := r.Y + 11
	bar := flat.R(r.X, r.Y+21, r.W, 4)
	c.Fill(bar, kit.Groove)
	bar.W *= flat.Progress(0, float64(s.full), float64(side.ahead))
	if army == rules.Red {
		c.Picture("energy", flat.V(r.X+4, y), 6, kit.Amber)
		c.Write(income, r.X+12, y, incomeStyle)
		c.Write(remark, r.Right(), y, remarkStyle.Right())
	} else {
		bar.X = r.Right() - bar.W
		c.Picture("energy", flat.V(r.Right()-4, y), 6, kit.Amber)
		c.Write(income, r.Right()-12, y, incomeStyle.Right())
		c.Write(remark, r.X, y, remarkStyle)
	}
	c.Fill(bar, colour)
}
