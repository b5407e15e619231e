package scene

import (
	"math"

	"metalrain/game/internal/draw/sprite"
	"metalrain/game/internal/view/flat"
	"metalrain/internal/sim/battle"
)

// spotlight marks the tank in the inspector, its range and its target. It shows at any zoom.
func spotlight(f *frame) {
	if f.Inspected == nil {
		return
	}
	place := func(tank *battle.Tank) flat.Vec {
		return f.place(&battle.TankView{ID: tank.ID, Position: tank.Position})
	}
	at := place(f.Inspected)
	own := gun{at: at, reach: f.InspectedRange, kind: &f.rules.Kinds[f.Inspected.Kind]}
	side := 3.3 * f.size(4)
	if f.Inspected.Health <= 0 {
		at = f.Lens.Project(f.Inspected.Position)
	} else {
		fieldOfFire(f, own, sprite.Plain().Light(0.35))
	}
	if f.Target != nil {
		to := place(f.Target)
		colour := sprite.RGB(hostileColour)
		hidden := !own.kind.Indirect && f.sight.Hides(f.Inspected.Position, f.Target.Position)
		if hidden { // it has just driven behind a wall
			colour = sprite.Plain().Fade(0.4)
		} else if way := to.Minus(at); way.Length() > side {
			clearance := way.Times(side / 2 / way.Length())
			f.Line(at.Plus(clearance), to.Minus(clearance), 1.2*f.Density, colour.Fade(0.7))
		}
		f.Circle(to, side/2, 1.4*f.Density, colour)
	}
	f.Brackets(flat.Around(at, side, side), side/4, math.Round(2*f.Density), sprite.Plain())
}
