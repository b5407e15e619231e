package hud

import (
	"metalrain/game/internal/draw/kit"
	"metalrain/game/internal/draw/scene"
	"metalrain/game/internal/draw/wording"
	"metalrain/game/internal/draw/words"
	"metalrain/game/internal/view/flat"
	"metalrain/internal/sim/rules"
)

// drawPortrait draws a kind's tank about a point.
func drawPortrait(c kit.Canvas, army rules.Army, kind *rules.Kind, at flat.Vec, radius float64) {
	batch, atlas := c.Sprites()
	scene.Portrait(batch, atlas, army, *kind, at.Times(c.Scale), radius*c.Scale)
}

// kindTip returns the lines of a kind's tip, the heading first.
func kindTip(r *rules.Rules, kind *rules.Kind) []string {
	heading := words.Name(kind.Name)
	if r.Commander != nil {
		heading += " · " + words.Count(kind.Cost) + " energy"
	}
	return append([]string{heading}, wording.Kind(r, kind)...)
}
