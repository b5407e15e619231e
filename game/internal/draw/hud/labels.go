package hud

import (
	"strconv"

	"metalrain/game/internal/draw/kit"
	"metalrain/game/internal/view/flat"
	"metalrain/internal/sim/rules"
)

// drawLabels writes on the commanders' field, under the panels: a tag on each capture point, and a countdown on each
// tank that is on its way. The scene draws their marks, but has no text. It returns the pixels of the tags.
func drawLabels(c kit.Canvas, info Info) (tags []flat.Rect) {
	r := &info.Config.Setup.Rules
	scale := info.Lens.Scale / c.Scale // points to each of the rules' lengths
	place := func(p rules.Point) flat.Vec { return info.Lens.Project(p).Times(1 / c.Scale) }

	for i, control := range info.Points() {
		point := &r.Commander.Points[i]
		top := place(point.At).Minus(flat.V(0, float64(point.Radius)*scale))
		tags = append(tags, c.Pixels(drawPointTag(c, top, r.Commander, i, control)))
	}
	const smallestRadius = 3.5 // in points; on smaller tanks the digits would run together
	if radius := float64(r.TankRadius) * scale; radius >= smallestRadius {
		for _, arrival := range info.Arrivals {
			at := place(arrival.At)
			wait := strconv.Itoa(int(wholeSeconds(arrival.Due - info.Score.Tick)))
			c.Write(wait, at.X+1, at.Y+1, kit.Bold(12, kit.Glass).Centred()) // a shadow
			c.Write(wait, at.X, at.Y, kit.Bold(12, kit.Bright).Centred())
		}
	}
	return tags
}

// drawPointTag draws a point's chip and its income, standing on the top of its ring, and returns their place.
func drawPointTag(c kit.Canvas, top flat.Vec, terms *rules.Commander, index int, control rules.Control) flat.Rect {
	const side, gap = 18, 5
	income := describeIncome(terms.Points[index].Income)
	style := kit.Medium(11, kit.Amber)
	tag := flat.Around(top.Minus(flat.V(0, side/2+gap)), side+2.5*gap+c.Width(income, style), side)
	c.Round(tag, side/2, kit.Glass.Fade(0.8))
	drawChip(c, flat.V(tag.X+side/2, tag.Centre().Y), side/2+2, terms, index, control)
	c.Write(income, tag.X+side+gap, tag.Centre().Y, style)
	return tag
}

// wholeSeconds rounds a wait up, so that a countdown shows 0 only when it is over.
func wholeSeconds(wait rules.Tick) rules.Tick {
	return (max(wait, 0) + rules.TicksPerSecond - 1) / rules.TicksPerSecond
}
