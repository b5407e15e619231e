package scene

import (
	"cmp"
	"math"

	"metalrain/game/internal/draw/sprite"
	"metalrain/game/internal/view/flat"
	"metalrain/internal/sim/rules"
)

// gun is the middle of a range ring, and its range.
type gun struct {
	at    flat.Vec
	reach int64
}

// sees reports whether no wall lies between the gun and a pixel.
func (g gun) sees(f *frame, p flat.Vec) bool {
	return f.sight.Open() || !f.sight.Hides(f.Lens.Unproject(g.at), f.Lens.Unproject(p))
}

// rangeRings draws one outline around the rings of each range, since a ring apiece would hide the battle.
// It has a gap where walls keep the guns from firing that far.
func rangeRings(f *frame, guns []gun, tint sprite.Tint) {
	const most = 80 // more would hardly change the outline
	every := len(guns)/most + 1
	deck := f.Lens.Frame(f.deck)
	for i := 0; i < len(guns); i += every {
		own := guns[i]
		radius := float64(own.reach) * f.Lens.Scale
		f.Arcs(own.at, radius, 1.1*f.Density, tint, func(p flat.Vec) bool {
			for j := 0; j < len(guns); j += every {
				if j != i && guns[j].reach == own.reach && p.Minus(guns[j].at).Length() < p.Minus(own.at).Length() {
					return false
				}
			}
			return deck.Contains(p) && own.sees(f, p)
		})
	}
}

// fieldOfFire draws one gun's range. Among walls it also lights the ground that the gun can hit, so that their shadows
// show where there is cover.
func fieldOfFire(f *frame, g gun, tint sprite.Tint) {
	rangeRings(f, []gun{g}, tint)
	if f.sight.Open() {
		return
	}
	const rays = 720
	from := f.Lens.Unproject(g.at)
	reach := float64(cmp.Or(g.reach, f.deck.Min.To(f.deck.Max).Length()))
	pixel := max(1, int64(1/f.Lens.Scale))
	end := func(ray int) flat.Vec {
		way := flat.Heading(2 * math.Pi * float64(ray) / rays).Times(reach)
		return f.Lens.Project(f.sight.Farthest(from, rules.Vector{X: int64(way.X), Y: int64(way.Y)}, f.deck, pixel))
	}
	last := end(0)
	for ray := 1; ray <= rays; ray++ {
		next := end(ray)
		f.Triangle(g.at, last, next, tint.Fade(0.2))
		last = next
	}
}
