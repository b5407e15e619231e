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

// drawChip draws a capture point's letter on a disc of its holder's colour, as the strip and the field show it.
// It is round and solid, unlike a keycap, since some of those letters are keys too.
// A taker's colour runs round its rim, and the rim blinks while it is contested.
func drawChip(c kit.Canvas, at flat.Vec, radius float64, terms *rules.Commander, index int, control rules.Control) {
	const rim = 3
	c.Picture("disc", at, radius, kit.Glass)
	if control.Contested && math.Sin(9*c.Now().Seconds()) > -0.3 {
		c.Picture("disc", at, radius, kit.Amber)
	}
	if control.Progress > 0 {
		taken := min(float64(control.Progress)/float64(terms.CaptureTicks), 1)
		c.Slice(at, radius, taken, scene.Colour(control.Taker))
	}
	c.Picture("disc", at, radius-rim+1, kit.Glass)
	c.Picture("disc", at, radius-rim, scene.PointColour(control))
	c.Write(session.PointName(index), at.X, at.Y, kit.Bold(12, kit.Glass).Centred())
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
