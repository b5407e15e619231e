package scene

import (
	"math"

	"metalrain/game/internal/draw/sprite"
	"metalrain/game/internal/view/flat"
	"metalrain/game/internal/view/guides"
	"metalrain/internal/sim/battle"
)

const guideColour, refusedColour, hostileColour = 0x8fdcff, 0xff2a2a, 0xffc24d

// groundGuides draws the guides that lie under the tanks.
type groundGuides struct{ glow *sprite.Sprite }

func (g groundGuides) draw(f *frame) {
	colour := sprite.RGB(guideColour)
	shown := &f.Guides
	if shown.Placing {
		zone := zoneFrame(f, f.rules.Commander, shown.Army)
		f.Fill(zone.Clip(f.screen), Colour(shown.Army).Light(0.05+0.02*math.Sin(4*f.realNow)))
		f.Outline(zone, math.Round(f.Density), Colour(shown.Army).Light(0.6))
	}
	var guns []gun
	for _, tank := range shown.Selected {
		guns = append(guns, f.gunOf(&tank))
	}
	for _, ghost := range shown.Ghosts {
		if !ghost.Refused {
			guns = append(guns, f.gunOf(&battle.TankView{Kind: ghost.Kind, Position: ghost.At}))
		}
	}
	// A mixed army has an outline for each range, and at full strength so many would drown the tanks and their routes.
	rangeRings(f, guns, colour.Light(0.5/math.Sqrt(float64(max(1, countRanges(guns))))))
	if len(shown.Hovered) == 1 {
		tank := shown.Hovered[0]
		fieldOfFire(f, f.gunOf(&tank), Colour(tank.Army).Light(0.55))
	}

	drawRoutes(f)
	ring := 1.2*f.size(2) + f.Density
	for _, tank := range shown.Hovered {
		f.Circle(f.place(&tank), ring, f.Density, sprite.Plain().Light(0.55))
	}
	for _, tank := range shown.Selected {
		at := f.place(&tank)
		f.Put(g.glow, at, 1.8*ring, colour.Light(0.22))
		f.Circle(at, ring, 1.1*f.Density, colour.Fade(0.8))
	}
}

// airGuides draws the guides that lie over the battle.
type airGuides struct{ glow *sprite.Sprite }

func (g airGuides) draw(f *frame) {
	colour := sprite.RGB(guideColour)
	shown := &f.Guides
	for _, ghost := range shown.Ghosts {
		g.ghost(f, ghost)
	}
	for _, place := range shown.Places {
		f.Circle(f.Lens.Project(place), 0.8*f.size(3), 1.3*f.Density, taskColour(shown.Task))
	}
	drawQuarries(f)
	drawHolds(f)
	drawRally(f)
	for _, ping := range shown.Pings {
		spread, left := burst(ping.Age.Seconds(), guides.PingTime.Seconds())
		tint := colour
		if ping.Hostile {
			tint = sprite.RGB(hostileColour)
		}
		f.Circle(f.Lens.Project(ping.At), f.size(5)*(4.5-3*spread), 2*f.Density, tint.Light(1.3*left))
	}
	if shown.Box != nil {
		box := f.Lens.Frame(*shown.Box).Snap()
		f.Fill(box, colour.Light(0.07))
		f.Outline(box, math.Round(f.Density), colour.Fade(0.85))
	}
}

// ghost draws a tank that is about to be bought: pale blue, or red and struck through if it would be refused.
func (g airGuides) ghost(f *frame, ghost guides.Ghost) {
	look := &f.looks[f.Guides.Army][ghost.Kind]
	at := f.Lens.Project(ghost.At)
	ring := 1.4 * f.size(3)
	colour := sprite.RGB(guideColour)
	body := sprite.Tint{R: 0.8, G: 2.4, B: 3, A: 0.8}
	if ghost.Refused {
		colour = sprite.RGB(refusedColour)
		body = sprite.Tint{R: 0.8, G: 0.1, B: 0.1, A: 0.6}
	}
	f.Put(g.glow, at, 2*ring, colour.Light(0.35))
	f.Turn(look.hull, at, look.facing, f.radius, body)
	look.top(f.Batch, at, look.facing, f.radius, body)
	if ghost.Refused {
		slash := flat.Heading(-math.Pi / 4).Times(ring)
		f.Circle(at, ring, 1.6*f.Density, colour)
		f.Line(at.Minus(slash), at.Plus(slash), 1.6*f.Density, colour)
	}
}
