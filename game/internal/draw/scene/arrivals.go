package scene

import (
	"math"

	"metalrain/game/internal/draw/sprite"
	"metalrain/game/internal/view/flat"
)

// arrivals marks where each tank that is on its way will land: its hologram, in a ring that runs out.
type arrivals struct{ glow *sprite.Sprite }

func (a arrivals) draw(f *frame) {
	for _, arrival := range f.Arrivals {
		look := &f.looks[arrival.Army][arrival.Kind]
		colour := Colour(arrival.Army)
		at := f.Lens.Project(arrival.At)
		ring := 1.35 * f.size(3)
		left := flat.Progress(0, float64(f.rules.Commander.ArrivalTicks), float64(arrival.Due-f.Tick)+f.Behind)

		hologram := colour.Toward(sprite.Plain(), 0.3).Light(0.75 - 0.4*left + 0.06*math.Sin(12*f.now))
		f.Put(a.glow, at, 1.8*ring, colour.Light(0.3-0.2*left))
		f.Turn(look.hull, at, look.facing, f.radius, hologram)
		look.top(f.Batch, at, look.facing, f.radius, hologram)
		f.Circle(at, ring, f.Density, colour.Light(0.3))
		f.Wave(clockwise(at, left), ring, 2.5*f.Density, colour, sprite.Evenly)
	}
}
