package scene

import (
	"math"

	"metalrain/game/internal/draw/sprite"
	"metalrain/game/internal/view/flat"
	"metalrain/internal/sim/rules"
)

// zoneFrame returns the pixels that tanks placed in an army's zone can cover.
func zoneFrame(f *frame, terms *rules.Commander, army rules.Army) flat.Rect {
	return f.Lens.Frame(terms.Zone(army)).Inset(-f.radius).Snap()
}

// zones marks a commanders' arena: each side's zone, with chevrons toward the enemy, and the halfway line.
func zones(f *frame, terms *rules.Commander) {
	line := max(1, math.Round(f.Density))
	for _, army := range rules.Armies {
		zone := zoneFrame(f, terms, army)
		colour := Colour(army)
		// The zone brightens toward the edge that faces the enemy, which for red is the right one.
		left, right := colour.Light(0.02), colour.Light(0.1)
		edge := zone.Right() - line
		forward := 1.0
		if army == rules.Green {
			left, right = right.Fade(0.7), left
			edge = zone.X
			forward = -1
		}
		f.ShadeAcross(zone, left, right)
		f.Outline(zone, line, colour.Light(0.18))
		f.Fill(flat.R(edge, zone.Y, line, zone.H), colour.Light(0.55))
		arm := min(zone.W, zone.H) / 9
		for i := -1.0; i <= 1; i++ {
			tip := zone.Centre().Plus(flat.V(forward*arm*(1.3*i+0.5), 0))
			for _, side := range [2]float64{-1.4, 1.4} {
				f.Line(tip, tip.Plus(flat.V(-forward*arm, side*arm)), 2*line, colour.Light(0.16+0.06*i))
			}
		}
	}
	arena := f.Lens.Frame(terms.Arena)
	tint := sprite.RGB(gridColour).Light(0.22)
	if len(terms.Points) == 0 { // or it would be taken for one
		f.Circle(arena.Centre(), min(arena.W, arena.H)/8, 1.3*line, tint)
	}
	f.Fill(flat.Around(arena.Centre(), line, arena.H).Snap(), tint)
}
