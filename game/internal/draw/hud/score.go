package hud

import (
	"strings"

	"metalrain/game/internal/draw/kit"
	"metalrain/game/internal/draw/scene"
	"metalrain/game/internal/draw/words"
	"metalrain/game/internal/session"
	"metalrain/game/internal/view/flat"
	"metalrain/internal/sim/rules"
)

// scorePanel shows each army's tanks on either side of the battle's clock.
type scorePanel struct {
	sides  [2]scoreSide // by army
	tick   rules.Tick
	remark string // under the clock
	behind bool   // whether the battle is paused or slowed, which turns the remark amber
}

// scoreSide is one army's half of the score.
type scoreSide struct {
	title string
	tanks int
	full  int // the tanks that would fill its bar
}

func newScorePanel(status *session.Status) scorePanel {
	score, setup := &status.Score, status.Config.Setup
	p := scorePanel{tick: score.Tick, behind: status.Slowed || status.Phase == session.Paused}
	for _, army := range rules.Armies {
		full := setup.Armies[army].Tanks()
		if commanded(status) { // commanders buy as they go, so the larger army sets the scale
			full = max(score.Tanks[rules.Red], score.Tanks[rules.Green], 1)
		}
		p.sides[army] = scoreSide{title: armyTitle(status, army), tanks: score.Tanks[army], full: full}
	}
	detail := words.Several(score.Bullets, "bullet")
	switch {
	case len(status.Points()) > 0: // whoever has held more of them for longer then wins
		detail = "ends at " + words.Clock(setup.Rules.LimitTicks)
	case commanded(status):
		detail = "a draw at " + words.Clock(setup.Rules.LimitTicks)
	}
	p.remark = describeSpeed(status) + " · " + detail
	return p
}

// armyTitle names an army's side of a panel.
func armyTitle(status *session.Status, army rules.Army) string {
	switch {
	case status.Role != session.Commanding:
		return strings.ToUpper(army.String())
	case army == session.Player:
		return "YOU"
	}
	return "COMPUTER · " + strings.ToUpper(string(status.Faced))
}

// describeSpeed gives the speed that was asked for, or the one achieved where that says more.
func describeSpeed(status *session.Status) string {
	flatOut := status.Speed == session.FlatOut && status.Achieved > 0
	switch {
	case status.Phase == session.Paused:
		return "paused"
	case status.Phase == session.Running && (status.Slowed || flatOut):
		return words.Times(status.Achieved)
	}
	return status.Speed.String()
}

func (p scorePanel) draw(c kit.Canvas, card flat.Rect) {
	c.Panel(card, kit.Accent)
	width := (card.W-scoreMiddle)/2 - 16
	p.sides[rules.Red].draw(c, flat.R(card.X+16, card.Y, width, card.H), rules.Red)
	p.sides[rules.Green].draw(c, flat.R(card.Right()-16-width, card.Y, width, card.H), rules.Green)

	x := card.Centre().X
	colour := kit.Dim
	if p.behind {
		colour = kit.Amber
	}
	c.Write(words.Clock(p.tick), x, card.Y+22, kit.Bold(22, kit.Bright).Centred())
	c.Write(p.remark, x, card.Y+44, kit.Medium(11, colour).Centred())
}

// draw shows an army's tanks, with a bar that shrinks toward the clock. Green mirrors red.
func (s scoreSide) draw(c kit.Canvas, r flat.Rect, army rules.Army) {
	bar := flat.R(r.X, r.Y+40, r.W, 6)
	c.Fill(bar, kit.Groove)
	bar.W *= min(float64(s.tanks)/float64(s.full), 1)

	colour := scene.Colour(army)
	faint := colour.Toward(kit.Groove, 0.5)
	title := kit.Bold(12, colour)
	number := kit.Bold(22, kit.Bright)
	if army == rules.Red {
		bar.X = r.Right() - bar.W
		c.ShadeAcross(bar, faint, colour)
		c.Write(s.title, r.X, r.Y+25, title)
		c.Write(words.Count(s.tanks), r.Right(), r.Y+22, number.Right())
		return
	}
	c.ShadeAcross(bar, colour, faint)
	c.Write(s.title, r.Right(), r.Y+25, title.Right())
	c.Write(words.Count(s.tanks), r.X, r.Y+22, number)
}
