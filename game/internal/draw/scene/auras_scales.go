package scene

import (
	"math"

	"metalrain/game/internal/draw/sprite"
	"metalrain/game/internal/view/flat"
	"metalrain/internal/sim/battle"
)

// The auras of buffs that scale damage or range. They differ in shape as well as colour, and a tank may have all.

// shield is a bubble.
func (a *auras) shield(f *frame, tank *battle.TankView) {
	shimmer := math.Sin(3*f.now + float64(tank.ID))
	f.Put(a.bubble, f.place(tank), f.radius*(1.6+0.03*shimmer), sprite.RGB(shieldColour).Light(0.62+0.08*shimmer))
}

// mark is a reticle that turns.
func (a *auras) mark(f *frame, tank *battle.TankView) {
	f.Turn(a.reticle, f.place(tank), flat.Heading(1.2*f.now), 1.75*f.radius, sprite.RGB(markColour).Fade(0.8))
}

// rage is chevrons that rise from the tank, over a throbbing glow.
func (a *auras) rage(f *frame, tank *battle.TankView, rich bool) {
	at := f.place(tank)
	colour := sprite.RGB(0xffb02e)
	chevrons := 1
	if rich {
		chevrons = 2
		f.Put(a.glow, at, 2.4*f.radius, colour.Light(0.25+0.1*math.Sin(11*f.now)))
	}
	for i := range chevrons {
		_, age := math.Modf(1.4*f.now + random(int64(tank.ID), 0) + float64(i)/2)
		above := at.Minus(flat.V(0, f.radius*(0.9+1.2*age)))
		f.Turn(a.chevron, above, flat.V(0, -1), 0.7*f.radius, colour.Fade(math.Sqrt(math.Sin(math.Pi*age))))
	}
}

// farSight is four chevrons that point outward. Set on the diagonals, they would be the brackets of a hold.
func (a *auras) farSight(f *frame, tank *battle.TankView) {
	at := f.place(tank)
	out := f.radius * (1.6 + 0.1*math.Sin(4*f.now))
	for quarter := range 4 {
		way := flat.Heading(math.Pi / 2 * float64(quarter))
		f.Turn(a.chevron, at.Plus(way.Times(out)), way, 0.42*f.radius, sprite.RGB(0xe4ff6a).Fade(0.9))
	}
}
