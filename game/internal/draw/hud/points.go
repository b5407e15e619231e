package hud

import (
	"math"

	"metalrain/game/internal/draw/kit"
	"metalrain/game/internal/draw/scene"
	"metalrain/game/internal/draw/words"
	"metalrain/game/internal/session"
	"metalrain/game/internal/view/camera"
	"metalrain/game/internal/view/flat"
	"metalrain/internal/sim/rules"
)

// drawChip draws a capture point's letter on its holder's colour, as the strip and the field show it.
// A taker's colour rises in it, and its edge blinks while it is contested.
func drawChip(c kit.Canvas, chip flat.Rect, terms *rules.Commander, index int, control rules.Control) {
	colour := scene.PointColour(control)
	ground := kit.Groove
	if control.Held {
		ground = colour.Toward(kit.Glass, 0.55)
	}
	if control.Contested && math.Sin(9*c.Now().Seconds()) > -0.3 {
		c.Round(chip.Inset(-2), 6, kit.Amber)
	}
	c.Round(chip, 4, colour.Toward(kit.Glass, 0.15))
	inside := chip.Inset(1)
	c.Round(inside, 3, ground)
	if control.Progress > 0 {
		risen := inside.H * min(float64(control.Progress)/float64(terms.CaptureTicks), 1)
		taker := scene.Colour(control.Taker).Toward(kit.Glass, 0.35)
		c.Fill(flat.R(inside.X, inside.Bottom()-risen, inside.W, risen), taker)
	}
	c.Write(session.PointName(index), chip.Centre().X, chip.Centre().Y, kit.Bold(12, kit.Bright).Centred())
}

// drawPointOnMap draws a capture point on the minimap or a thumbnail, whose lens gives pixels.
func drawPointOnMap(c kit.Canvas, lens camera.Lens, terms *rules.Commander, index int, control rules.Control) {
	batch, atlas := c.Sprites()
	point := &terms.Points[index]
	at := lens.Project(point.At)
	radius := max(float64(point.Radius)*lens.Scale, 3*c.Scale)
	colour := scene.PointColour(control)
	batch.Put(atlas.Sprite("disc"), at, radius, colour.Fade(0.25))
	if control.Contested {
		colour = kit.Amber
	}
	batch.Circle(at, radius, 1.2*c.Scale, colour)
	if radius >= 5*c.Scale { // the letter fits
		c.Write(session.PointName(index), at.X/c.Scale, at.Y/c.Scale, kit.Bold(9, kit.Bright).Centred())
	}
}

// describeIncome writes thousandths of energy a second.
func describeIncome(income int64) string { return "+" + words.Decimal(float64(income)/1000) + "/s" }
