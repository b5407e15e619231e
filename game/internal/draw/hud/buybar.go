package hud

import (
	"fmt"
	"strings"

	"metalrain/game/internal/draw/kit"
	"metalrain/game/internal/draw/sprite"
	"metalrain/game/internal/draw/wording"
	"metalrain/game/internal/draw/words"
	"metalrain/game/internal/input/commander"
	"metalrain/game/internal/session"
	"metalrain/game/internal/view/flat"
	"metalrain/internal/sim/battle"
	"metalrain/internal/sim/rules"
)

// barGap is the points between two cards of the buy bar.
const barGap = 8

// buyBar shows the player's energy, the kinds that it buys, and the start button or the selection.
type buyBar struct {
	rules     *rules.Rules
	shop      *commander.Shop
	selected  []battle.TankView
	armed     commander.Armed
	hasRally  bool
	energy    int64
	tanks     int // the player's
	coming    int // the player's tanks that are on their way
	tick      rules.Tick
	deploying bool
}

func newBuyBar(status *session.Status, controls *commander.Controls) buyBar {
	r := &status.Config.Setup.Rules
	return buyBar{
		rules:     r,
		shop:      &controls.Shop,
		selected:  controls.Selected(),
		armed:     controls.Armed(),
		hasRally:  status.Score.Rallies[session.Player].Set,
		energy:    status.Score.Energy(r, session.Player),
		tanks:     status.Score.Tanks[session.Player],
		coming:    status.Score.Coming[session.Player],
		tick:      status.Score.Tick,
		deploying: status.Phase == session.Deploying,
	}
}

func (b buyBar) draw(c kit.Canvas, bar flat.Rect) {
	const endWidth, widestSlot = 178, 188
	shelf := b.shop.Shelf()
	slots := float64(len(shelf))
	page, pages := b.shop.Page()
	if pages > 1 { // every page has the same layout, and a slot that turns it
		slots = float64(len(commander.SlotKeys) + 1)
	}
	width := min(widestSlot, (bar.W-2*endWidth-barGap)/slots-barGap)
	x := bar.Centre().X - (2*endWidth+barGap+slots*(width+barGap))/2
	c.BlockClicks(flat.R(x, bar.Y, 2*(bar.Centre().X-x), bar.H)) // or a ghost would flicker in the gaps between cards
	nextCard := func(width float64) flat.Rect {
		card := flat.R(x, bar.Y, width, bar.H)
		x += width + barGap
		return card
	}

	drawArmed(c, b.armed, b.hasRally) // first, so that a card's own tip takes its place
	drawEnergy(c, nextCard(endWidth), b.energy, b.rules.Commander, b.tick)
	for i, kind := range shelf {
		b.drawSlot(c, nextCard(width), commander.SlotKeys[i:i+1], kind)
	}
	if pages > 1 {
		for range len(commander.SlotKeys) - len(shelf) {
			c.Panel(nextCard(width), kit.Groove)
		}
		drawPageTurner(c, nextCard(width), page, pages)
	}
	last := nextCard(endWidth)
	tanks := words.Several(b.tanks, "tank")
	switch {
	case b.deploying && b.tanks == 0:
		c.Prompt(last, kit.Prompt{Key: "Space", Action: "Start", Detail: "needs a tank", Colour: kit.Dim})
	case b.deploying:
		c.Prompt(last, kit.Prompt{Key: "Space", Action: "Start", Detail: tanks, Colour: kit.Amber, Pulsing: true})
	case b.tanks == 0:
		drawNoTanks(c, last, b.coming)
	case len(b.selected) == 0:
		c.Prompt(last, kit.Prompt{Key: "A", Action: "Select all", Detail: tanks, Colour: kit.Accent})
	default:
		drawSelection(c, last, b.selected, b.rules.Kinds)
	}
}

// drawEnergy shows what is left to spend, and the time to the next wave. A wave lights it up.
func drawEnergy(c kit.Canvas, card flat.Rect, energy int64, terms *rules.Commander, now rules.Tick) {
	left, right := card.X+12, card.Right()-12
	c.Panel(card, kit.Amber)
	sinceWave := now % terms.WaveTicks
	if terms.Released(now) > terms.Released(max(0, now-sinceWave-1)) { // unless the waves have run out
		c.Fill(card, kit.Amber.Light(0.45*flat.Progress(2*rules.TicksPerSecond, 0, float64(sinceWave))))
	}
	c.Picture("energy", flat.V(left+7, card.Y+20), 11, kit.Amber)
	c.Write(words.Count(energy), left+20, card.Y+20, kit.Bold(24, kit.Amber))
	c.Write("ENERGY", right, card.Y+21, kit.Bold(11, kit.Dim).Right())

	at, coming := terms.NextWave(now)
	if !coming {
		c.Write("No more waves", left, card.Y+45, kit.Medium(11, kit.Dim))
		return
	}
	wait := words.Clock(at - now + rules.TicksPerSecond - 1) // rounded up to a second
	c.Write("+"+words.Count(terms.WaveEnergy)+" in "+wait, left, card.Y+41, kit.Medium(11, kit.Plain))
	wave := fmt.Sprintf("wave %d of %d", at/terms.WaveTicks, terms.Waves)
	c.Write(wave, right, card.Y+41, kit.Medium(11, kit.Dim).Right())
	c.Gauge(flat.R(left, card.Y+50, right-left, 3), 1-float64(at-now)/float64(terms.WaveTicks), kit.Amber)
}

// drawSlot offers one kind, dimmed if the player can't afford it.
func (b buyBar) drawSlot(c kit.Canvas, card flat.Rect, key string, id rules.KindID) {
	kind := &b.rules.Kinds[id]
	s := slot{kind: kind, key: strings.ToUpper(key), edge: kit.Accent, name: kit.Bright, price: kit.Amber}
	if kind.Cost > b.energy {
		s.edge = kit.Dim
		s.name = kit.Dim
		s.price = kit.Dim
	}
	c.Card(card, s.edge)
	if hand, holding := b.shop.Hand(); holding && hand == id {
		c.Highlight(card, s.edge)
	}
	c.Clickable(card, key)
	if c.Hovered(card) {
		c.TipAbove(above(card), kit.Accent, kindTip(b.rules, kind)...)
	}
	if card.W < 170 {
		s.drawNarrow(c, card)
	} else {
		s.drawWide(c, card)
	}
}

// above returns where the tip of one of the bar's cards stands.
func above(card flat.Rect) flat.Vec { return flat.V(card.Centre().X, card.Y-barGap) }

// slot is what a kind's card shows, with the colours of its parts.
type slot struct {
	kind              *rules.Kind
	key               string
	edge, name, price sprite.Tint
}

// drawNarrow leaves the range, and a name that has no room, to the tip.
func (s slot) drawNarrow(c kit.Canvas, card flat.Rect) {
	cost := words.Count(s.kind.Cost)
	y := card.Bottom() - 12
	drawPortrait(c, session.Player, s.kind, flat.V(card.Centre().X-2, card.Y+20), min(12, card.W/4))
	c.Key(s.key, card.X+3, y, 16, s.edge)
	c.Write(cost, card.Right()-4, y, kit.Bold(12, s.price).Right())
	name := kit.Medium(11, s.name).Centred()
	left, right := card.X+22, card.Right()-8-c.Width(cost, kit.Bold(12, s.price))
	if right-left >= 36 {
		c.Write(c.Fit(words.Name(s.kind.Name), name, right-left), (left+right)/2, y, name)
	}
}

func (s slot) drawWide(c kit.Canvas, card flat.Rect) {
	left, right := card.X+60, card.Right()-10
	drawPortrait(c, session.Player, s.kind, flat.V(card.X+26, card.Centre().Y), 14)
	name := kit.Bold(14, s.name)
	c.Write(c.Fit(words.Name(s.kind.Name), name, right-24-left), left, card.Y+18, name)
	c.Key(s.key, right-20, card.Y+18, 20, s.edge)
	c.Picture("energy", flat.V(left+4, card.Y+42), 7, s.price)
	c.Write(words.Count(s.kind.Cost), left+12, card.Y+42, kit.Bold(15, s.price))
	c.Write("range "+wording.Range(s.kind.MinRange, s.kind.Range), right, card.Y+42, kit.Medium(11, kit.Plain).Right())
}

func drawPageTurner(c kit.Canvas, card flat.Rect, page, pages int) {
	c.Card(card, kit.Accent)
	c.Clickable(card, "b")
	if c.Hovered(card) {
		c.TipAbove(above(card), kit.Accent, "More kinds")
	}
	c.Key("B", card.Centre().X-10, card.Y+20, 20, kit.Accent)
	c.Write(fmt.Sprintf("%d/%d", page, pages), card.Centre().X, card.Y+45, kit.Medium(11, kit.Plain).Centred())
}

// drawNoTanks stands in for the selection while there is nothing to select.
func drawNoTanks(c kit.Canvas, card flat.Rect, coming int) {
	detail := "Buy more from this bar"
	if coming > 0 {
		detail = words.Count(coming) + " on the way"
	}
	c.Panel(card, kit.Amber)
	c.Write("No tanks", card.X+12, card.Centre().Y-8, kit.Bold(15, kit.Amber))
	c.Write(detail, card.X+12, card.Centre().Y+11, kit.Medium(11, kit.Plain))
}

// drawSelection shows how many tanks are selected, and their health taken together.
func drawSelection(c kit.Canvas, card flat.Rect, tanks []battle.TankView, kinds []rules.Kind) {
	var health, full float64
	for _, tank := range tanks {
		health += float64(tank.Health)
		full += float64(kinds[tank.Kind].Health)
	}
	x := card.X + 12
	c.Panel(card, kit.Accent)
	c.Write(words.Count(len(tanks)), x, card.Y+20, kit.Bold(24, kit.Bright))
	c.Write("SELECTED", card.Right()-12, card.Y+21, kit.Bold(11, kit.Dim).Right())
	c.Write(fmt.Sprintf("%.0f%% health", 100*health/full), x, card.Y+41, kit.Medium(11, kit.Plain))
	c.Gauge(flat.R(x, card.Y+50, card.W-24, 3), health/full, kit.Accent)
}
