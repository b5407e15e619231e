package hud

import (
	"metalrain/game/internal/draw/kit"
	"metalrain/game/internal/draw/scene"
	"metalrain/game/internal/draw/sprite"
	"metalrain/game/internal/session"
	"metalrain/game/internal/view/flat"
	"metalrain/internal/play/opponent"
	"metalrain/internal/sim/rules"
)

// debrief is the end screen of a match between commanders.
type debrief struct {
	result
	titles  [2]string // by army
	tallies []tally
	damage  []tally
	worth   worthGraph
	next    opponent.Strength // the opponent in the next match
}

// newDebrief describes a match that ended so many seconds ago.
func newDebrief(status *session.Status, secondsAgo float64) debrief {
	return debrief{
		result:  newResult(status, secondsAgo),
		titles:  [2]string{armyTitle(status, rules.Red), armyTitle(status, rules.Green)},
		tallies: talliesOf(status),
		damage:  damageByKind(status.Summary.Dealt, status.Config.Setup.Rules.Kinds),
		worth:   newWorthGraph(status),
		next:    status.Strength,
	}
}

func talliesOf(status *session.Status) []tally {
	score := &status.Score
	each := func(name string, figure func(rules.Army) int64) tally {
		return tally{name, [2]int64{figure(rules.Red), figure(rules.Green)}}
	}
	tallies := []tally{
		each("Kills", func(army rules.Army) int64 { return int64(score.Losses(army.Enemy())) }),
		each("Losses", func(army rules.Army) int64 { return int64(score.Losses(army)) }),
		{"Energy spent", score.Spent},
	}
	if len(status.Points()) == 0 {
		return tallies
	}
	return append(tallies,
		each("Paid by points", func(army rules.Army) int64 { return score.Earned[army] / 1000 }),
		each("Seconds ahead", func(army rules.Army) int64 { return int64(score.Ahead[army] / rules.TicksPerSecond) }),
	)
}

// draw dims the whole window, and opens a card in the middle of the room between the score and the bars.
func (d debrief) draw(c kit.Canvas, window, room flat.Rect) {
	const widest, tallest = 860, 480
	c.Fill(window, kit.Glass.Fade(0.45*d.entrance))
	card := flat.Around(room.Centre(), min(room.W, widest), min(room.H, tallest)*d.entrance)
	c.Fill(card, kit.Glass.Fade(0.85))
	c.Panel(card, d.colour)
	c.ShadeDown(flat.R(card.X, card.Y, card.W, card.H/4), d.colour.Light(0.16), sprite.Tint{})
	x := card.Centre().X
	d.drawBanner(c, flat.V(x, card.Y+40*d.entrance), 38)
	if d.entrance < 0.97 { // the card is still too low for the rest
		return
	}
	const side, head, foot = 24, 100, 94
	c.Write(d.outcome, x, card.Y+78, kit.Bold(15, kit.Bright).Centred())
	d.drawFigures(c, flat.R(card.X+side, card.Y+head, card.W-2*side, card.H-head-foot))
	d.drawChoices(c, flat.R(card.X+side, card.Bottom()-80, card.W-2*side, 50))
	c.Write(d.totals, x, card.Bottom()-15, kit.Medium(11, kit.Dim).Centred())
}

// drawFigures draws the two tables side by side, over the graph.
func (d debrief) drawFigures(c kit.Canvas, r flat.Rect) {
	const gap = 32
	left := flat.R(r.X, r.Y, (r.W-gap)/2, 0.52*r.H)
	c.Write(d.titles[rules.Red], left.X, left.Y+6, kit.Bold(11, scene.Colour(rules.Red)))
	c.Write(d.titles[rules.Green], left.Right(), left.Y+6, kit.Bold(11, scene.Colour(rules.Green)).Right())
	for i, t := range d.tallies {
		t.draw(c, tallyRow(left, i, len(d.tallies)), t.larger())
	}
	drawDamage(c, flat.R(left.Right()+gap, r.Y, left.W, left.H), d.damage)
	top := left.Bottom() + 8
	d.worth.draw(c, flat.R(r.X, top, r.W, r.Bottom()-top))
}

// drawChoices offers another match or the replay, in a row.
func (d debrief) drawChoices(c kit.Canvas, row flat.Rect) {
	const widest, gap = 236, 10
	against := "against " + string(d.next)
	play := kit.Prompt{Key: "Enter", Action: "Take command", Detail: against, Colour: kit.Amber, Pulsing: true}
	watch := kit.Prompt{Key: "V", Action: "Watch again", Detail: "from the start", Colour: kit.Accent}
	if !d.replayed {
		drawOpponents(c, flat.V(row.X+opponentsWidth/2, row.Centre().Y), d.next)
		row.X += opponentsWidth + gap
		row.W -= opponentsWidth + gap
		play.Action = "Rematch"
		play.Detail = "this map"
		watch.Action = "Watch replay"
	}
	width := min(widest, (row.W-gap)/2)
	c.Prompt(flat.R(row.Centre().X-gap/2-width, row.Y, width, row.H), play)
	c.Prompt(flat.R(row.Centre().X+gap/2, row.Y, width, row.H), watch)
}
